// The little that the desk's pages need beyond HTML. Everything works without it, with a reload now and then.
// @ts-check
import { listenToForms } from "./desk-forms.js";
import { keepUpToDate } from "./desk-live.js";
import { listenToTables } from "./desk-tables.js";

/** In milliseconds. A message that offers nothing and warns of nothing goes by itself. */
const TIME_TO_READ = 8000;

const scrollers = () => Array.from(document.querySelectorAll(".scroll[id]"));

/** A browser puts the page back where it was after a reload, but not the tables that scroll inside it. */
const keepScroll = () => {
  for (const box of scrollers()) {
    const [left, top] = history.state?.[box.id] ?? [0, 0];
    box.scrollTo(left, top);
  }
  const note = () => {
    const places = scrollers().map((box) => [box.id, [box.scrollLeft, box.scrollTop]]);
    history.replaceState(Object.fromEntries(places), "");
  };
  addEventListener("submit", note, true);
  addEventListener("click", note, true);
};

const showOutcome = () => {
  const question = document.querySelector("dialog");
  question?.close();
  question?.showModal();
  const toast = document.querySelector(".toast");
  if (toast && !toast.querySelector("form, .warning, code")) setTimeout(() => toast.remove(), TIME_TO_READ);
};

/** @param {MouseEvent} event */
const onClick = (event) => {
  const target = /** @type {Element} */ (event.target);
  const button = target.closest("button");
  // The second half of a double click may land on the next page, where another button has taken that place.
  if (event.detail > 1 && button?.type === "submit") event.preventDefault();
  if (button?.dataset.closes) button.closest(button.dataset.closes)?.remove();
  if (button && "prints" in button.dataset) print();
  for (const menu of document.querySelectorAll("details.menu[open]")) {
    if (!menu.contains(target) || target.closest("a")) menu.removeAttribute("open");
  }
  const drawer = target.closest("summary")?.parentElement;
  const first = drawer?.querySelector("input:not([type=hidden]), select");
  if (first instanceof HTMLElement) requestAnimationFrame(() => first.focus());
};

addEventListener("click", onClick, true);
// A page that the browser has kept may be of a sign-in that has ended.
addEventListener("pagehide", ({ persisted }) => document.body.toggleAttribute("hidden", persisted));
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) location.reload();
});
keepScroll();
showOutcome();
listenToTables();
listenToForms();
keepUpToDate();
