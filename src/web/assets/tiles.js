// Tiles that slide and cards that turn. The server has already made the move; this only shows the way there.
// @ts-check
import { wantsStillness } from "./morph.js";

/** @typedef {{value: number, isNew: boolean, isDown: boolean, element: HTMLElement}} Piece */
/** @typedef {{pieces: Piece[], columns: number}} Board */

const SLIDE = 110;
export const DIRECTIONS = ["left", "right", "up", "down"];

/**
 * @param {ParentNode} root
 * @returns {Board}
 */
export const readBoard = (root) => ({
  columns: root.querySelector("[role=row]")?.childElementCount ?? 0,
  pieces: Array.from(root.querySelectorAll("[role=gridcell] > span"), (element) => ({
    value: Number(element.textContent) || 0,
    isNew: element.classList.contains("new"),
    isDown: element.classList.contains("down"),
    element: /** @type {HTMLElement} */ (element),
  })),
});

/**
 * Each line's cells, from the edge that tiles move towards.
 * @param {number} side
 * @param {string} direction
 */
const lines = (side, direction) =>
  Array.from({ length: side }, (_, line) => {
    const isAcross = direction === "left" || direction === "right";
    const cells = Array.from({ length: side }, (_, step) => (isAcross ? line * side + step : step * side + line));
    return direction === "left" || direction === "up" ? cells : cells.reverse();
  });

/**
 * Where each tile came from, if one move that way leads from one board to the other. Tiles keep their order, and add up.
 * @param {Board} before
 * @param {Board} after
 * @param {string} direction
 */
const sources = (before, after, direction) => {
  /** @type {Map<number, number>} */
  const from = new Map();
  for (const line of lines(after.columns, direction)) {
    const waiting = line.filter((at) => before.pieces[at].value);
    for (const at of line.filter((at) => after.pieces[at].value && !after.pieces[at].isNew)) {
      let sum = 0;
      while (sum < after.pieces[at].value) {
        const source = waiting.shift();
        if (source === undefined || line.indexOf(source) < line.indexOf(at)) return undefined;
        sum += before.pieces[source].value;
        from.set(at, source);
      }
      if (sum !== after.pieces[at].value) return undefined;
    }
    if (waiting.length) return undefined;
  }
  return from;
};

/**
 * @param {Board} before
 * @param {Board} after
 * @param {Map<number, number>} from
 */
const slide = (before, after, from) => {
  const cell = (/** @type {number} */ at) => /** @type {HTMLElement} */ (after.pieces[at].element.parentElement);
  for (const [at, { element, value, isNew }] of after.pieces.entries()) {
    const source = from.get(at) ?? at;
    for (const running of element.getAnimations()) running.finish();
    if (source !== at) {
      const across = cell(source).offsetLeft - cell(at).offsetLeft;
      const down = cell(source).offsetTop - cell(at).offsetTop;
      element.animate({ translate: [`${across}px ${down}px`, "0 0"] }, { duration: SLIDE, easing: "ease-out" });
    }
    const afterSliding = { duration: SLIDE, delay: SLIDE };
    if (isNew) {
      element.animate({ scale: [0, 1] }, { ...afterSliding, fill: "backwards" });
    } else if (value > before.pieces[source].value) {
      element.animate({ scale: [1, 1.15, 1] }, afterSliding);
    }
  }
};

/**
 * @param {Board} before
 * @param {Board} after
 * @param {string} likeliest The direction that was last asked for.
 */
export const animate = (before, after, likeliest) => {
  if (wantsStillness() || before.pieces.length !== after.pieces.length) return;
  const changed = after.pieces.filter((piece, at) => piece.value !== before.pieces[at].value);
  if ([...before.pieces, ...after.pieces].some((piece) => piece.isDown)) {
    for (const { element } of changed) element.animate({ rotate: ["y 90deg", "y 0deg"] }, 180);
  } else if (changed.length && after.pieces.length === after.columns ** 2) {
    const from = [likeliest, ...DIRECTIONS].map((direction) => sources(before, after, direction)).find(Boolean);
    if (from) slide(before, after, from);
  }
};
