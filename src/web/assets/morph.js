// Brings a part of the page up to date in place, so that the focus and what is being typed stay.
// @ts-check

/**
 * @param {Node} shown
 * @param {Node} wanted
 */
const patch = (shown, wanted) => {
  if (shown instanceof Element && wanted instanceof Element) {
    // Only scripts set a style, and only the reader opens a fold.
    for (const name of shown.getAttributeNames()) {
      if (!["style", "open"].includes(name) && !wanted.hasAttribute(name)) shown.removeAttribute(name);
    }
    for (const { name, value } of wanted.attributes) {
      if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
    }
    patchChildren(shown, wanted);
  } else if (shown.nodeValue !== wanted.nodeValue) {
    shown.nodeValue = wanted.nodeValue;
  }
};

/**
 * @param {Node} shown
 * @param {Node} wanted
 */
const patchChildren = (shown, wanted) => {
  const old = Array.from(shown.childNodes);
  const fresh = Array.from(wanted.childNodes);
  for (const [at, node] of fresh.entries()) {
    if (!old[at]) shown.appendChild(node);
    else if (old[at].nodeName === node.nodeName) patch(old[at], node);
    else old[at].replaceWith(node);
  }
  for (const node of old.slice(fresh.length)) node.remove();
};

export const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Rows that changed place slide from where they were, and take the focus along.
 * @param {HTMLElement} root
 * @param {string} html Finished and escaped by the server.
 */
export const morph = (root, html) => {
  const rows = () => /** @type {HTMLElement[]} */ (Array.from(root.querySelectorAll("[data-row]")));
  const before = new Map(rows().map((row) => [row.dataset.row, row.offsetParent ? row.offsetTop : undefined]));
  const template = document.createElement("template");
  template.innerHTML = html;
  const focusedRow = () => /** @type {HTMLElement | null | undefined} */ (document.activeElement?.closest("[data-row]"));
  const focused = focusedRow()?.dataset.row;
  patchChildren(root, template.content);
  if (focused && focusedRow()?.dataset.row !== focused) {
    const moved = rows().find((row) => row.dataset.row === focused);
    moved?.querySelector("a")?.focus({ preventScroll: true });
  }
  if (wantsStillness()) return;
  for (const row of rows()) {
    const shift = (before.get(row.dataset.row) ?? row.offsetTop) - row.offsetTop;
    if (shift) row.animate([{ transform: `translateY(${shift}px)` }, { transform: "none" }], 200);
  }
};
