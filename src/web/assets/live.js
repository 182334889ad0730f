// Keeps a page's live part up to date.
// @ts-check
import { fit } from "./fit.js";
import { morph } from "./morph.js";

/** The server beats every two seconds. */
const SILENCE = 6000;
/** A browser opens six connections to one server. With more pages in view than this, each asks now and then instead. */
const MOST_STREAMS = 4;
const ASK_EVERY = 1000;

const live = /** @type {HTMLElement} */ (document.getElementById("live"));
const offline = /** @type {HTMLElement} */ (document.getElementById("offline"));
/** @type {EventSource | undefined} */
let events;
let timer = 0;

const otherPages = "BroadcastChannel" in window ? new BroadcastChannel("recreo-live") : undefined;
const thisPage = Math.random();
/** @type {Map<number, number>} When each other page in view was last heard. */
const heardAt = new Map();
otherPages?.addEventListener("message", ({ data }) => {
  heardAt.set(data, Date.now());
  if (shown && events?.readyState === EventSource.OPEN && isCrowded()) takeTurns();
});

const isCrowded = () => Array.from(heardAt.values()).filter((at) => Date.now() - at < SILENCE).length >= MOST_STREAMS;

/** The live part as the server last sent it. */
let shown = "";

/**
 * `patch.rs` has the format.
 * @param {(number | string | [number])[]} steps
 */
const patched = (steps) => {
  const old = shown.match(/\d+|\D+/g) ?? [];
  let cursor = 0;
  let html = "";
  for (const step of steps) {
    if (Array.isArray(step)) {
      cursor = step[0];
    } else if (typeof step === "number") {
      html += old.slice(cursor, cursor + step).join("");
      cursor += step;
    } else {
      html += step;
      cursor += 1;
    }
  }
  return html;
};

/** @param {string} html */
const show = (html) => {
  shown = html;
  offline.hidden = true;
  morph(live, html);
  fit();
  // What it shows may have been renamed, and a reload must find it.
  const address = live.querySelector("[data-address]")?.getAttribute("data-address");
  if (address && address !== location.pathname) history.replaceState(null, "", address + location.search);
  expectMore();
  if (isCrowded()) takeTurns();
};

const takeTurns = () => {
  close();
  timer = setTimeout(connect, ASK_EVERY);
};

const close = () => {
  events?.close();
  clearTimeout(timer);
};

const lose = () => {
  close();
  offline.hidden = false;
  timer = setTimeout(connect, 1000 + Math.random() * 2000);
};

const expectMore = () => {
  otherPages?.postMessage(thisPage);
  clearTimeout(timer);
  timer = setTimeout(lose, SILENCE);
};

// A page that is out of sight gives its connection back.
const connect = () => {
  close();
  if (document.hidden) return;
  events = new EventSource(live.dataset.events ?? "");
  events.onmessage = (event) => show(event.data);
  events.addEventListener("patch", (event) => show(patched(JSON.parse(event.data))));
  events.addEventListener("beat", expectMore);
  events.onerror = lose;
  expectMore();
};

document.addEventListener("visibilitychange", connect);
addEventListener("pagehide", close);
addEventListener("pageshow", (event) => {
  if (event.persisted) connect();
});
fit();
connect();
