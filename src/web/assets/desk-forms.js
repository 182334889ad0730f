// Sending the desk's forms, so that a lost connection loses nothing typed and the page stays where it was.
// @ts-check

/** Every tab of the desk hears of a sign-out here. */
export const otherTabs = new BroadcastChannel("recreo-desk");

let isSending = false;
/** @type {HTMLFormElement | undefined} */
let typedIn;
let editCount = 0;
/**
 * The submit of a batch form that came while another was in flight.
 * @type {(() => void) | undefined}
 */
let queuedSubmit;
/**
 * Where a batch form's answer leads, once the teacher has left its inputs.
 * @type {string | undefined}
 */
let deferredAddress;

/** The form that was last typed in, if any was. */
export const unsentForm = () => (typedIn?.isConnected ? typedIn : undefined);

/** @param {boolean} isOffline */
export const showOffline = (isOffline) => document.getElementById("offline")?.toggleAttribute("hidden", !isOffline);

/**
 * As a browser does with no script, so that the server's answer is the next page.
 * @param {HTMLFormElement} form
 * @param {string} name Of a field to add.
 * @param {string} value
 */
export const sendPlainly = (form, name, value) => {
  form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  form.submit();
};

/** @param {string} address */
const goTo = (address) => {
  const next = new URL(address, location.href);
  if (next.pathname + next.search === location.pathname + location.search) location.reload();
  else location.assign(next);
};

/** @param {EventTarget | null} element */
const isAmongBatchInputs = (element) => element instanceof Element && !!element.closest("thead:has([form])");

/**
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement | null} button
 */
const send = async (form, button) => {
  const sentEditCount = editCount;
  const fields = new FormData(form, button);
  const pairs = Array.from(fields, ([name, value]) => [name, String(value)]);
  const body = form.enctype === "multipart/form-data" ? fields : new URLSearchParams(pairs);
  const answer = await fetch(form.action, { method: "POST", body, headers: { "Recreo-Script": "yes" }, keepalive: "batch" in form.dataset });
  if (form.action.endsWith("/sign-out")) otherTabs.postMessage("signed out");
  const next = answer.headers.get("Location");
  const isStillEditing = editCount > sentEditCount || (!button && isAmongBatchInputs(document.activeElement));
  if (next && "batch" in form.dataset && (queuedSubmit || isStillEditing)) {
    // Reloading now would discard what is being typed.
    const submit = queuedSubmit;
    [isSending, queuedSubmit, deferredAddress] = [false, undefined, next];
    submit?.();
  } else if (next) goTo(next);
  else sendPlainly(form, button?.name ?? "", button?.value ?? "");
};

/** @param {SubmitEvent} event */
const onSubmit = async (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.method !== "post" || "plain" in form.dataset) return;
  event.preventDefault();
  if (isSending) {
    if ("batch" in form.dataset) queuedSubmit = () => form.requestSubmit(event.submitter);
    return;
  }
  isSending = true;
  try {
    await send(form, /** @type {HTMLButtonElement | null} */ (event.submitter));
  } catch {
    isSending = false;
    showOffline(true);
  }
};

/** @param {Event} event */
const onChange = ({ target }) => {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
  if (target instanceof HTMLInputElement && target.files) {
    const isTooLarge = (target.files[0]?.size ?? 0) > Number(target.dataset.largest);
    target.setCustomValidity(isTooLarge ? (target.dataset.tooLarge ?? "") : "");
  }
  if (target.closest("[data-sends]")) target.form?.requestSubmit();
  const button = target.form?.querySelector("[data-ticked]");
  if (button instanceof HTMLElement && target.form) {
    const hasTicks = new FormData(target.form).has(target.name);
    button.textContent = (hasTicks ? button.dataset.ticked : button.dataset.all) ?? "";
  }
};

export const listenToForms = () => {
  addEventListener("submit", onSubmit);
  addEventListener("change", onChange);
  addEventListener("focusout", ({ relatedTarget }) => {
    const isLeavingPage = relatedTarget instanceof HTMLAnchorElement;
    if (deferredAddress && !isSending && !isLeavingPage && !isAmongBatchInputs(relatedTarget)) goTo(deferredAddress);
  });
  addEventListener("input", ({ target }) => {
    const { form, name } = /** @type {HTMLInputElement} */ (target);
    if (form?.method === "post") typedIn = form;
    // The server skips a value that equals the one shown, and a form that it has seen. Neither holds after an edit.
    const shown = form?.elements.namedItem(`shown-${name}`);
    if (shown instanceof HTMLInputElement) shown.value = `edit ${++editCount}`;
  });
};
