// Shrinks a projector's letters until all of its stage is in view, whatever the window, the font and the names.
// @ts-check

const SMALLEST = 0.4;
const STEP = 0.96;

const page = document.documentElement;
let scale = 1;
/** What was fitted last. Within one stage the letters only shrink, so that they don't pulse. */
let fitted = "";

/** @param {Element} stage */
const overflows = (stage) => {
  const isCut = (/** @type {Element} */ part) => part.scrollWidth > part.clientWidth + 1;
  const isOutside = page.scrollHeight > page.clientHeight || page.scrollWidth > page.clientWidth;
  return isOutside || Array.from(stage.querySelectorAll(".name, code, .summary, li")).some(isCut);
};

export const fit = () => {
  const stage = document.querySelector(".projector .stage, .projected .stage, .projected .grid");
  const isProjected = matchMedia("(min-width: 50rem)").matches && !document.querySelector(".everyone");
  const shape = `${stage?.className} ${stage?.querySelector(".headline")?.textContent} ${innerWidth} ${innerHeight}`;
  const isSame = shape === fitted || stage?.matches(".debrief, .reel") && fitted.startsWith(stage.className);
  if (!isSame) scale = 1;
  fitted = shape;
  page.style.setProperty("--fit", String(scale));
  while (stage && isProjected && scale > SMALLEST && overflows(stage)) {
    scale *= STEP;
    page.style.setProperty("--fit", String(scale));
  }
};

addEventListener("resize", () => {
  fitted = "";
  fit();
});
