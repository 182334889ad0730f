// Swipes and taps on a board, and the taps that were meant for the screen before.
// @ts-check

/** @typedef {(said: object) => void} Say */

const SHORTEST_SWIPE = 24;
/** A second tap within this many pixels and milliseconds of one that ended a game is part of it. */
const DOUBLE_TAP = { reach: 48, time: 700 };

/** Whether the pointer's last press has had its effect, so that the click that follows it must have none. */
let isSpent = false;
/** @type {{x: number, y: number, at: number} | undefined} The last tap during a game. */
let lastTap;

/**
 * Whether a click only repeats what a swipe or a tap has done.
 * @param {HTMLElement} app
 * @param {MouseEvent} click
 */
export const isEcho = (app, click) => {
  if (click.detail === 0) return false;
  const wasSpent = isSpent;
  isSpent = false;
  const tap = { x: click.clientX, y: click.clientY, at: click.timeStamp };
  if (!app.querySelector(".over")) {
    lastTap = app.querySelector(".playing") ? tap : undefined;
    return wasSpent;
  }
  if (wasSpent || !lastTap) return wasSpent;
  return Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < DOUBLE_TAP.reach && tap.at - lastTap.at < DOUBLE_TAP.time;
};

/**
 * @param {HTMLElement} app
 * @param {Say} say
 */
export const hearBoard = (app, say) => {
  /** @type {PointerEvent | undefined} */
  let swipe;
  /** @type {HTMLElement | null} The cell that took a tile or a flip when the pointer went down on it. */
  let cell = null;
  app.addEventListener("pointerdown", (event) => {
    const target = /** @type {Element} */ (event.target);
    isSpent = false;
    swipe = target.closest("[role=grid][data-slides]") ? event : undefined;
    cell = event.button === 0 ? target.closest("[data-cell]") : null;
  });
  // It counts as soon as it is long enough, without waiting for the finger to lift.
  addEventListener("pointermove", (event) => {
    if (swipe?.pointerId !== event.pointerId || !event.buttons) return;
    const across = event.clientX - swipe.clientX;
    const down = event.clientY - swipe.clientY;
    if (Math.hypot(across, down) < SHORTEST_SWIPE) return;
    swipe = undefined;
    isSpent = true;
    if (Math.abs(across) > Math.abs(down)) say({ slide: across > 0 ? "right" : "left" });
    else say({ slide: down > 0 ? "down" : "up" });
  });
  // A phone sends no click for a tap that follows a quick swipe, which it takes for stopping a scroll.
  addEventListener("pointerup", (event) => {
    if (!cell?.dataset.cell || !cell.contains(document.elementFromPoint(event.clientX, event.clientY))) return;
    say({ cell: Number(cell.dataset.cell) });
    cell = null;
    isSpent = true;
  });
  const stopScroll = (/** @type {TouchEvent} */ event) => {
    if ((swipe || isSpent) && event.cancelable) event.preventDefault();
  };
  app.addEventListener("touchmove", stopScroll, { passive: false });
};
