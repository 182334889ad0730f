// Taps, swipes, keys and forms, as what the server is told. `src/session/html/input.rs` reads them.
// @ts-check
import { hearBoard, isEcho } from "./touch.js";

/** @typedef {(said: object) => void} Say */

const BUTTONS = "[data-pick], [data-act], [data-slide], [data-cell], [data-language]";
/** @type {Record<string, string>} */
const SLIDES = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  w: "up",
  s: "down",
  a: "left",
  d: "right",
};
/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
const all = (root, selector) => /** @type {HTMLElement[]} */ (Array.from(root.querySelectorAll(selector)));

/**
 * Moves the focus to the nearest of `targets` that way.
 * @param {HTMLElement[]} targets
 * @param {[number, number]} step
 */
const moveFocus = (targets, [across, down]) => {
  const current = targets.find((target) => target === document.activeElement);
  if (!current) return targets[0]?.focus();
  const from = current.getBoundingClientRect();
  const distance = (/** @type {HTMLElement} */ target) => {
    const { x, y } = target.getBoundingClientRect();
    const ahead = (x - from.x) * across + (y - from.y) * down;
    const aside = Math.abs((x - from.x) * down + (y - from.y) * across);
    return ahead > 1 ? ahead + 3 * aside : Number.POSITIVE_INFINITY;
  };
  const thatWay = targets.filter((target) => Number.isFinite(distance(target)));
  thatWay.sort((one, other) => distance(one) - distance(other));
  thatWay[0]?.focus();
};

/**
 * Returns whether the key was one of ours.
 * @param {HTMLElement} app
 * @param {KeyboardEvent} event
 * @param {Say} say
 */
const press = (app, event, say) => {
  const target = /** @type {HTMLElement} */ (event.target);
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
  const isTyping = target.matches("input, textarea, select") && key !== "Escape" && key !== "F2";
  const pressesFocus = key === "Enter" && target.matches("button, a");
  if (hasModifier || isTyping || pressesFocus) return false;

  const shortcut = all(app, "[data-key]").find((button) => button.dataset.key === key);
  if (shortcut) {
    if (!event.repeat || key in STEPS) shortcut.click();
    return true;
  }
  if (key in SLIDES && app.querySelector("[data-slides]")) {
    say({ slide: SLIDES[key] });
    return true;
  }
  const cells = all(app, "[data-cell]");
  if ((key === "Enter" || key === " ") && cells.includes(target)) {
    target.click();
    return true;
  }
  const focusable = [...cells, ...all(app, ".menu button, [data-pick] button")];
  if (key in STEPS && focusable.length > 0) {
    moveFocus(focusable, STEPS[key]);
    return true;
  }
  return false;
};

/**
 * @param {HTMLElement} app
 * @param {Say} say
 */
export const listen = (app, say) => {
  hearBoard(app, say);
  addEventListener("keydown", (event) => {
    if (press(app, event, say)) event.preventDefault();
  });
  app.addEventListener("click", (event) => {
    const pressed = /** @type {Element} */ (event.target).closest(BUTTONS);
    if (isEcho(app, event) || !(pressed instanceof HTMLElement)) return;
    const { pick, act, slide, cell } = pressed.dataset;
    if (pick) say({ pick: Number(pick) });
    else if (cell) say({ cell: Number(cell) });
    else if (act) say({ act });
    else if (slide) say({ slide });
    else say({ language: null });
  });
  app.addEventListener("submit", (event) => {
    event.preventDefault();
    // Only a size has two fields, its rows and its columns.
    const fields = /** @type {HTMLInputElement[]} */ (all(app, "input, select"));
    say({ text: fields.map((field) => field.value).join("x") });
    for (const secret of fields.filter((field) => field.type === "password")) secret.value = "";
  });
};
