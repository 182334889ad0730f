// Sorting and searching the desk's tables.
// @ts-check

/** @type {Map<string, {column: number, direction: number}>} By the table's id. */
const orders = new Map();
const collator = new Intl.Collator(document.documentElement.lang, { numeric: true, sensitivity: "base" });

/** Lower case, with no accents. */
const folded = (/** @type {string} */ text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * A cell with no number comes before every number.
 * @param {HTMLTableCellElement} one
 * @param {HTMLTableCellElement} other
 */
const compare = (one, other) => {
  const [first, second] = [one, other].map((cell) => (cell.dataset.sort ?? cell.textContent ?? "").trim());
  const [firstNumber, secondNumber] = [first, second].map((text) => Number(text.split(" ")[0] || Number.NaN));
  if (Number.isNaN(firstNumber) && Number.isNaN(secondNumber)) return collator.compare(first, second);
  if (Number.isNaN(firstNumber)) return -1;
  if (Number.isNaN(secondNumber)) return 1;
  return firstNumber - secondNumber;
};

/** @param {HTMLTableElement} table */
const sort = (table) => {
  const order = orders.get(table.id);
  if (!order) return;
  const { column, direction } = order;
  const rows = Array.from(table.tBodies[0].rows);
  rows.sort((one, other) => direction * compare(one.cells[column], other.cells[column]));
  if (rows.some((row, at) => row.sectionRowIndex !== at)) table.tBodies[0].append(...rows);
  for (const head of table.rows[0].cells) {
    if (head.cellIndex === column) head.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
    else head.removeAttribute("aria-sort");
  }
};

/** @param {HTMLTableElement} table */
const search = (table) => {
  const field = document.querySelector(`[data-searches="${table.id}"]`);
  const words = folded(field instanceof HTMLInputElement ? field.value : "").split(" ");
  for (const row of table.tBodies[0].rows) {
    const text = folded(row.textContent ?? "");
    row.hidden = !words.every((word) => text.includes(word));
  }
};

/** As the reader has asked, also after the server has sent their rows again. */
export const arrangeTables = () => {
  for (const table of /** @type {NodeListOf<HTMLTableElement>} */ (document.querySelectorAll(".scroll > table"))) {
    sort(table);
    search(table);
  }
};

export const listenToTables = () => {
  addEventListener("click", ({ target }) => {
    const head = /** @type {Element} */ (target).closest("button.sort")?.closest("th");
    const table = head?.closest("table");
    if (!head || !table) return;
    orders.set(table.id, { column: head.cellIndex, direction: head.ariaSort === "ascending" ? -1 : 1 });
    sort(table);
  });
  addEventListener("input", ({ target }) => {
    if (target instanceof HTMLElement && target.dataset.searches) arrangeTables();
  });
  // Enter in a search must not send the form that its table is in.
  addEventListener("keydown", (event) => {
    if (event.key === "Enter" && /** @type {HTMLElement} */ (event.target).dataset.searches) event.preventDefault();
  });
};
