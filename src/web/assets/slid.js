// A move's frame holds only the tiles and the numbers. This puts them into the last whole frame.
// @ts-check

/**
 * @typedef {object} Slid
 * @property {[string[], number | null][]} tiles
 * @property {number} moves
 * @property {string} facts
 * @property {string} empty
 * @property {string} spoken
 * @property {string} ifLost
 */

/**
 * @param {import("./connection.js").Frame} whole
 * @param {Slid} slid
 * @returns {import("./connection.js").Frame}
 */
export const afterMove = (whole, { tiles, moves, facts, empty, spoken, ifLost }) => {
  const page = document.createElement("template");
  page.innerHTML = whole.html;
  const list = page.content.querySelector(".facts dl");
  if (list) list.outerHTML = facts;
  page.content.querySelector("[role=grid]")?.setAttribute("data-moves", String(moves));
  page.content.querySelectorAll("[role=gridcell] > span").forEach((tile, at) => {
    const [classes, number] = tiles[at];
    const text = String(number ?? "");
    tile.className = [...classes, `d${text.length}`].filter(Boolean).join(" ");
    tile.textContent = text;
    if (text) tile.parentElement?.removeAttribute("aria-label");
    else tile.parentElement?.setAttribute("aria-label", empty);
  });
  return { ...whole, html: page.innerHTML, spoken, ifLost };
};
