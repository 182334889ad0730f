// Plays a finished game in the page.
// @ts-check

/** @typedef {{score: number, wait: number | null, mistake: boolean, words: string, cells: [number, string, string][]}} Frame */

(async () => {
  /** @param {string} id */
  const part = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
  const cells = part("replay").querySelectorAll("td");
  const response = await fetch(part("replay").dataset.frames ?? "");
  if (!response.ok) return;
  /** @type {Frame[]} */
  const frames = await response.json();
  const last = frames.length - 1;
  let position = -1;
  let timer = 0;

  /**
   * Frames hold only what changed, so going back starts again from the first.
   * @param {number} wanted
   * @param {boolean} goOn
   */
  const show = (wanted, goOn) => {
    const target = Math.max(0, Math.min(last, wanted));
    const first = target > position ? position + 1 : 0;
    for (const frame of frames.slice(first, target + 1)) {
      for (const [index, className, text] of frame.cells) {
        cells[index].className = className;
        cells[index].textContent = text;
      }
    }
    position = target;
    const { score, wait, mistake, words } = frames[position];
    part("mistake").classList.toggle("shown", mistake);
    part("words").textContent = words;
    part("score").textContent = String(score);
    part("position").textContent = String(position);
    part("seek").value = String(position);
    clearTimeout(timer);
    timer = 0;
    if (goOn && wait !== null) {
      const speed = Number(part("speed").value);
      timer = setTimeout(() => show(position + 1, true), wait / speed);
    }
    part("toggle").textContent = part("toggle").dataset[timer ? "pause" : "play"] ?? "";
  };

  part("toggle").onclick = () => show(position === last ? 0 : position, !timer);
  part("previous").onclick = () => show(position - 1, false);
  part("next").onclick = () => show(position + 1, false);
  part("seek").oninput = () => show(Number(part("seek").value), false);
  for (const link of document.querySelectorAll("a.mistake")) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      show(Number(link.getAttribute("data-move")), false);
    });
  }
  part("steps").hidden = true;
  part("controls").hidden = false;
  const asked = new URLSearchParams(location.search).get("move");
  show(Number(asked) || 0, asked === null);
})();
