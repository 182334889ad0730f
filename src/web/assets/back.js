// The browser's Back leads to the screen before, and leaves Recreo only from the first one.
// @ts-check

const INNER = "inner";

/** Whether this script is taking its own entry off the history. */
let isUnwinding = false;

const wayBack = () => /** @type {HTMLElement | null} */ (document.querySelector("#app .back, #app [data-leaves]"));

/** Keeps one entry in the history for as long as the screen has a way back. */
export const followScreen = () => {
  if (isUnwinding) return;
  const hasEntry = history.state === INNER;
  if (wayBack() && !hasEntry) {
    history.pushState(INNER, "");
  } else if (!wayBack() && hasEntry) {
    isUnwinding = true;
    history.back();
  }
};

addEventListener("popstate", () => {
  if (isUnwinding) {
    isUnwinding = false;
    followScreen();
  } else if (!location.hash) {
    wayBack()?.click();
  }
});
