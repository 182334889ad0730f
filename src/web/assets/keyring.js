// What this page keeps of whoever is signed in, and how it lets go of it. The next person may be at this computer.
// @ts-check

/** @typedef {{tab?: string, sessionKey?: string, pass?: string}} Keys */

/** How long another tab gets to offer its session, in milliseconds. */
const TIME_TO_LEND = 200;

/** A browser that blocks storage can still play, until it reloads. */
const storage = (/** @type {"sessionStorage" | "localStorage"} */ kind) => {
  try {
    return window[kind];
  } catch {
    return /** @type {Storage} */ (/** @type {unknown} */ ({}));
  }
};

/** `tab` names the session and `sessionKey` opens it. `signedInAfter` is the last sign-out that came before this sign-in. */
export const thisTab = storage("sessionStorage");
/** `pass` is there only if its owner asked. `signOut` changes with each sign-out, in any tab. */
export const thisBrowser = storage("localStorage");
const otherTabs = "BroadcastChannel" in window ? new BroadcastChannel("recreo") : undefined;

const lastSignOut = () => thisBrowser.signOut ?? "none";

export const isSignedIn = () => thisTab.signedInAfter !== undefined;

export const hasSignedOutElsewhere = () => isSignedIn() && thisTab.signedInAfter !== lastSignOut();

export const noteSignIn = () => {
  thisTab.signedInAfter ??= lastSignOut();
};

/** The session goes on in this tab, with nothing that could open another. Every other tab is signed out. */
export const signOutEverywhere = () => {
  delete thisTab.pass;
  delete thisTab.signedInAfter;
  delete thisBrowser.pass;
  thisBrowser.signOut = String(Math.random());
};

export const forgetSession = () => {
  for (const name of ["tab", "sessionKey", "pass", "page", "signedInAfter", "ifLost"]) delete thisTab[name];
};

/** @param {number} idleMinutes */
export const forgetWhatIsStale = (idleMinutes) => {
  if (hasSignedOutElsewhere()) forgetSession();
  const minutesUnused = (Date.now() - Number(thisTab.usedAt)) / 60000;
  if (minutesUnused > idleMinutes) delete thisTab.pass;
};

/**
 * Hands this tab's session to another that asks, once `letGo` agrees.
 * @param {() => boolean} letGo
 */
export const lendSession = (letGo) => {
  otherTabs?.addEventListener("message", ({ data }) => {
    if (data !== "borrow" || !isSignedIn() || !letGo()) return;
    otherTabs.postMessage({ tab: thisTab.tab, sessionKey: thisTab.sessionKey, pass: thisTab.pass });
    forgetSession();
  });
};

/** @returns {Promise<void>} Once another tab has handed its session over, or none will. */
export const borrowSession = () =>
  new Promise((resolve) => {
    const take = (/** @type {MessageEvent<Keys | string>} */ { data }) => {
      if (typeof data === "string") return;
      for (const [name, value] of Object.entries(data)) {
        if (value) thisTab[name] = value;
      }
      thisTab.usedAt = Date.now();
      finish();
    };
    const finish = () => {
      otherTabs?.removeEventListener("message", take);
      resolve();
    };
    otherTabs?.addEventListener("message", take);
    otherTabs?.postMessage("borrow");
    setTimeout(finish, TIME_TO_LEND);
  });
