// Keeps a page of the desk up to date, and takes it away when its sign-in ends.
// @ts-check
import { otherTabs, sendPlainly, showOffline, unsentForm } from "./desk-forms.js";
import { arrangeTables } from "./desk-tables.js";
import { morph } from "./morph.js";

/** How often a page with no live part asks whether it is still signed in, in seconds. */
const PULSE = 10;
/** A list holds still for this long after the pointer has moved over it, in milliseconds. */
const AIMING = 3000;

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
let pointedAt = 0;
let isPressed = false;
/** Counts the questions, so that a slow answer never covers a newer one. */
let asked = 0;

/**
 * Whether someone is about to pick something in it.
 * @param {Element} part
 */
const isInUse = (part) => {
  const lists = [part, ...part.querySelectorAll("[data-holds]")].filter((list) => list.hasAttribute("data-holds"));
  const isAimedAt = Date.now() - pointedAt < AIMING && lists.some((list) => list.matches(":hover"));
  const hasFocus = lists.some((list) => list.querySelector("a:focus-visible, form :focus-visible"));
  return isPressed || isAimedAt || hasFocus;
};

/** @param {string} why */
const leave = (why) => {
  const form = unsentForm();
  document.body.hidden = true;
  if (form && why === "lapsed") sendPlainly(form, "holds", "yes");
  else location.replace(`/desk/sign-in?next=${encodeURIComponent(location.pathname + location.search)}`);
};

/** @param {string} html */
const show = (html) => {
  const fresh = new DOMParser().parseFromString(html, "text/html").querySelector("main");
  if (!fresh) return;
  if (fresh.dataset.layout !== main.dataset.layout) {
    if ("lapsed" in fresh.dataset) location.replace(main.dataset.refresh ?? "");
    else if (!unsentForm() && !document.querySelector("dialog[open]")) location.reload();
    return;
  }
  for (const part of /** @type {NodeListOf<HTMLElement>} */ (main.querySelectorAll("[data-live]"))) {
    const wanted = fresh.querySelector(`[data-live="${part.dataset.live}"]`);
    if (wanted && !isInUse(part)) morph(part, wanted.innerHTML);
  }
  arrangeTables();
};

/** @param {string} address */
const ask = async (address) => {
  asked += 1;
  const number = asked;
  try {
    const answer = await fetch(address, { headers: { "Recreo-Refresh": main.dataset.once ?? "" } });
    const text = await answer.text();
    showOffline(false);
    if (answer.status === 401) leave(text);
    else if (answer.status === 403 || answer.status === 404) location.reload();
    else if (answer.status === 200 && number === asked) show(text);
  } catch {
    showOffline(true);
  }
};

const refresh = () => ask(main.dataset.refresh ?? "/desk/pulse");

/** A form that says what it will do asks the server, with what has been typed so far. */
const describe = () => {
  const form = main.querySelector("form[data-describes]");
  if (!(form instanceof HTMLFormElement)) return;
  const address = new URL(location.href);
  for (const [name, value] of new FormData(form)) address.searchParams.append(name, String(value));
  ask(address.href);
};

export const keepUpToDate = () => {
  if (!("signedIn" in main.dataset)) return;
  const again = async () => {
    if (!document.hidden) await refresh();
    setTimeout(again, Number(main.dataset.seconds ?? PULSE) * 1000);
  };
  setTimeout(again, Number(main.dataset.seconds ?? PULSE) * 1000);
  document.addEventListener("visibilitychange", refresh);
  otherTabs.addEventListener("message", () => leave("ended"));
  addEventListener("input", describe);
  addEventListener("pointermove", () => {
    pointedAt = Date.now();
  });
  for (const name of ["pointerdown", "pointerup", "pointercancel"]) {
    addEventListener(name, () => {
      isPressed = name === "pointerdown";
    });
  }
};
