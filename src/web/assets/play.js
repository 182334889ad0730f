// Recreo in a page. The server decides everything, and sends each screen as finished HTML, and each move as its tiles.
// @ts-check
import { followScreen } from "./back.js";
import { fit } from "./fit.js";
import { listen } from "./input.js";
import { Connection } from "./connection.js";
import { morph } from "./morph.js";
import "./starter.js";
import { animate, readBoard } from "./tiles.js";

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const app = part("app");
part("too-old").remove();
/** Each of the page's own messages is there in both languages, since a player can change theirs. */
const inLanguage = (/** @type {string} */ id) => part(`${id}-${document.documentElement.lang}`);
let screen = 0;
let lastSlide = "left";

/** Where the keyboard, and a screen reader, start on a new screen. */
const focusOnArrival = () => {
  const hasKeyboard = matchMedia("(hover: hover)").matches;
  const first =
    app.querySelector("input") ??
    app.querySelector("[role=grid]") ??
    (hasKeyboard ? app.querySelector(".menu button") : null) ??
    app.querySelector("h1");
  // A phone's keyboard would cover an answer that only needs accepting.
  if (first instanceof HTMLInputElement && (first.value || first.placeholder) && !hasKeyboard) return;
  if (first instanceof HTMLElement) first.focus({ preventScroll: true });
  if (first instanceof HTMLInputElement && first.type === "text") first.select();
};

const fitNumbers = () => {
  const width = app.querySelector("[role=gridcell]")?.clientWidth ?? 0;
  app.style.setProperty("--cell", `${width}px`);
};
addEventListener("resize", fitNumbers);

/** @param {import("./connection.js").Frame} frame */
const show = (frame) => {
  if (frame.leadsTo) return location.replace(frame.leadsTo);
  const before = readBoard(app);
  const isNew = frame.screen !== screen;
  if (isNew) app.replaceChildren();
  screen = frame.screen;
  morph(app, frame.html);
  const after = readBoard(app);
  if (after.columns) app.style.setProperty("--shape", String(after.columns ** 2 / after.pieces.length));
  fitNumbers();
  fit();
  followScreen();
  animate(before, after, lastSlide);
  document.title = frame.title === "Recreo" ? frame.title : `${frame.title} · Recreo`;
  document.documentElement.lang = frame.lang;
  if (part("spoken").textContent !== frame.spoken) part("spoken").textContent = frame.spoken;
  if (isNew) {
    scrollTo(0, 0);
    focusOnArrival();
  }
};

/**
 * Leaves nothing of the last screen.
 * @param {string} words
 */
const takeLeave = (words = "") => {
  const template = /** @type {HTMLTemplateElement} */ (inLanguage("parting"));
  app.replaceChildren(template.content.cloneNode(true));
  app.querySelector("p")?.append(words);
  document.title = "Recreo";
  part("spoken").textContent = "";
  part("offline").hidden = true;
};

const connection = new Connection(app.dataset, {
  frame: show,
  offline: (isOffline, isBlocked) => {
    const { offline = "", blocked = "" } = inLanguage("parting").dataset;
    part("offline").textContent = isBlocked ? blocked : offline;
    part("offline").hidden = !isOffline;
    app.classList.toggle("offline", isOffline);
  },
  restarted: (words) => {
    part("restarted").textContent = words || (inLanguage("parting").dataset.restarted ?? "");
    part("restarted").hidden = false;
    setTimeout(() => part("restarted").toggleAttribute("hidden", true), 10000);
  },
  parting: (words) => takeLeave(words ?? inLanguage("parting").dataset.moved),
  signedOut: () => takeLeave(inLanguage("parting").dataset.signedOut),
});

listen(app, (said) => {
  if ("slide" in said) lastSlide = String(said.slide);
  connection.send(screen, said);
});

// Back must not bring an earlier person's screen out of the browser's memory, and a slip may be scanned into this tab.
addEventListener("pagehide", () => app.replaceChildren());
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});
addEventListener("hashchange", () => location.reload());
