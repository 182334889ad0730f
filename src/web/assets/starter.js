// Saving or copying a starter. A page that holds a pass puts a token into it here, so that none crosses the network.
// @ts-check
import { thisTab } from "./keyring.js";
import { canonical, prove } from "./proof.js";

/**
 * Fills in a starter's text, and returns the field that holds it. `src/people/pass_proof.rs` makes the same token.
 * @param {Element} starter
 */
const filledIn = (starter) => {
  const field = /** @type {HTMLTextAreaElement} */ (starter.querySelector("textarea"));
  if (starter.hasAttribute("data-takes-token") && thisTab.pass) {
    const token = `slip${prove("starter", "token", canonical(thisTab.pass)).slice(0, 32)}`;
    field.value = field.defaultValue.replace('TOKEN = ""', `TOKEN = "${token}"`);
  }
  return field;
};

/**
 * @param {string} name
 * @param {string} text
 */
const save = (name, text) => {
  const link = document.createElement("a");
  // As text, Safari would add .txt to the name.
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
};

addEventListener("click", ({ target }) => {
  const starter = target instanceof HTMLElement && target.closest(".starter");
  if (!starter) return;
  const field = filledIn(starter);
  const { saves, copies } = target.dataset;
  if (saves) save(saves, field.value);
  if (copies) {
    field.select();
    // The newer way to the clipboard needs HTTPS.
    if (document.execCommand("copy")) target.textContent = copies;
  }
});
