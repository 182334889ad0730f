// The connection to the server. It comes back by itself, and sends again whatever the server had not taken.
// @ts-check
import * as keyring from "./keyring.js";
import { canonical, looksLikeCode, prove } from "./proof.js";
import { afterMove } from "./slid.js";

/**
 * @typedef {object} Frame
 * @property {number} screen
 * @property {string} title
 * @property {string} lang
 * @property {string} html
 * @property {string} spoken
 * @property {"pass" | "password" | null} signedInBy
 * @property {boolean} waitsWithPass
 * @property {string} ifLost
 * @property {boolean} asksForPass
 * @property {boolean} remember
 * @property {"left" | "dismissed" | "replaced" | "stopping" | null} end
 * @property {string | null} leadsTo
 */

/**
 * @typedef {object} Notice
 * @property {string} [challenge]
 * @property {boolean} [isPrivate]
 * @property {string} [tab]
 * @property {string} [renamed]
 * @property {number} [taken]
 * @property {import("./slid.js").Slid} [slid]
 * @property {boolean} [moved]
 * @property {string} [refusal]
 */

/**
 * @typedef {object} Listener
 * @property {(frame: Frame) => void} frame
 * @property {(isOffline: boolean, isBlocked?: boolean) => void} offline
 * @property {(words?: string) => void} restarted
 * @property {(words?: string) => void} parting
 * @property {() => void} signedOut
 */

/** The server beats every two seconds. */
const SILENCE = 5000;
/** Once so many sockets in a row have failed to a server that answers, something between blocks them. */
const BLOCKED_AFTER = 3;
const PROBE_TIME = 1500;

const { thisTab, thisBrowser } = keyring;

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {{number: number, message: object}[]} */
  #untaken = [];
  /** @type {Frame | undefined} The last whole one. */
  #frame;
  #lastNumber = 0;
  #timer = 0;
  #isOnline = false;
  #challenge = "";
  #isPrivate = false;
  #asksForPass = false;
  #failedSockets = 0;
  #isLeaving = false;
  /** The pass of a student who has waited in a contest past the idle limit. Only this very page has it. */
  #waitingPass = "";
  /** What was last offered as a pass. It is kept once the server has taken it. */
  #offered = "";
  /** @type {"resume" | "move" | "link"} Why this page names the tab's earlier session. */
  #errand = "resume";

  /**
   * @param {DOMStringMap} page What the page was opened for.
   * @param {Listener} listener
   */
  constructor(page, listener) {
    this.page = page;
    this.listener = listener;
    // A pass comes after the #, which no server or log sees. It leaves the address bar at once.
    this.linked = canonical(location.hash.slice(1));
    history.replaceState(null, "", location.pathname + location.search);
    if (this.linked) this.#errand = "link";
    else if (thisTab.page !== location.pathname) this.#errand = "move";
    addEventListener("storage", () => this.#followSignOut());
    keyring.lendSession(() => this.#giveWay());
    addEventListener("pagehide", () => {
      this.#isLeaving = true;
      this.#close();
    });
    this.#begin();
  }

  async #begin() {
    keyring.forgetWhatIsStale(Number(this.page.idleMinutes));
    if (this.page.game && !this.linked && !thisTab.tab) await keyring.borrowSession();
    this.#connect();
  }

  /**
   * @param {number} screen
   * @param {object} said
   */
  send(screen, said) {
    if (!this.#isOnline) return;
    this.#lastNumber += 1;
    const isText = "text" in said && thisTab.signedInAfter === undefined;
    const message = { screen, said: isText ? this.#withoutPass(String(said.text)) : said };
    const numbered = { number: this.#lastNumber, message };
    this.#untaken.push(numbered);
    this.#socket?.send(JSON.stringify(numbered));
    thisTab.usedAt = Date.now();
  }

  /**
   * Where the network can read it, a typed pass is proved and never sent.
   * @param {string} text
   */
  #withoutPass(text) {
    this.#offered = canonical(text);
    const isSuggestedName = text === "" || text === document.querySelector("input")?.placeholder;
    const isPass = this.#asksForPass || looksLikeCode(text);
    if (this.#isPrivate || isSuggestedName || !isPass) return { text };
    thisTab.sessionKey = prove("key", this.#challenge, this.#offered);
    return { proof: prove("pass", this.#challenge, this.#offered) };
  }

  #connect() {
    keyring.forgetWhatIsStale(Number(this.page.idleMinutes));
    const origin = location.origin.replace("http", "ws");
    const socket = new WebSocket(`${origin}/socket?lang=${document.documentElement.lang}`);
    socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    socket.onclose = () => this.#lose();
    this.#socket = socket;
    this.#expectMore();
  }

  /** @param {Notice} notice */
  #greet({ challenge = "", isPrivate = false }) {
    this.#challenge = challenge;
    this.#isPrivate = isPrivate;
    this.#failedSockets = 0;
    const pass = this.linked || thisTab.pass || thisBrowser.pass || this.#waitingPass;
    if (pass) this.#offered = pass;
    const hello = {
      tab: thisTab.tab,
      errand: this.#errand,
      resume: thisTab.sessionKey && prove("resume", challenge, thisTab.sessionKey),
      proof: pass ? prove("pass", challenge, pass) : undefined,
      remember: Boolean(pass) && pass === thisBrowser.pass,
      stay: "stay" in this.page,
      game: this.page.game,
      mode: this.page.mode,
    };
    this.#socket?.send(JSON.stringify(hello));
  }

  #close() {
    clearTimeout(this.#timer);
    this.#isOnline = false;
    this.#frame = undefined;
    this.#offered = "";
    if (!this.#socket) return;
    this.#socket.onmessage = null;
    this.#socket.onclose = null;
    this.#socket.close();
  }

  #lose() {
    this.#close();
    this.listener.offline(true, this.#failedSockets >= BLOCKED_AFTER);
    this.#timer = setTimeout(() => this.#retry(), 300 + Math.random() * 1200);
  }

  /** Firefox waits longer after each socket that fails, so none is opened while the server refuses. */
  async #retry() {
    const patience = new AbortController();
    setTimeout(() => patience.abort(), PROBE_TIME);
    const request = fetch("/assets/icon.svg", { method: "HEAD", cache: "no-store", signal: patience.signal });
    const answers = await request.then((answer) => answer.ok).catch(() => false);
    if (this.#isLeaving) return;
    this.#failedSockets = answers ? this.#failedSockets + 1 : 0;
    // Silence may only mean that the request took a connection that had been cut.
    if (answers || patience.signal.aborted) this.#connect();
    else this.#lose();
  }

  #expectMore() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose(), SILENCE);
  }

  #followSignOut() {
    if (!keyring.hasSignedOutElsewhere()) return;
    if (this.#isOnline) this.#socket?.send(JSON.stringify({ leave: true }));
    this.#isLeaving = true;
    this.#close();
    keyring.forgetSession();
    this.listener.signedOut();
  }

  /** Returns whether it had a session to give to another tab. */
  #giveWay() {
    if (!this.#isOnline) return false;
    this.#close();
    this.listener.parting();
    return true;
  }

  /** @param {Partial<Frame> & Notice} news */
  #hear(news) {
    this.#expectMore();
    const { tab, taken = 0 } = news;
    this.#untaken = this.#untaken.filter(({ number }) => number > taken);
    if (news.challenge) this.#greet(news);
    if (tab) this.#resume(tab, taken);
    if (news.renamed) thisTab.tab = news.renamed;
    if (news.screen) this.#frame = /** @type {Frame} */ (news);
    if (this.#frame && news.slid) this.#show(afterMove(this.#frame, news.slid));
    else if (this.#frame && news.screen) this.#show(this.#frame);
    if (news.moved || news.refusal) {
      this.#close();
      keyring.forgetSession();
      this.listener.parting(news.refusal);
    }
  }

  /**
   * @param {string} tab
   * @param {number} taken
   */
  #resume(tab, taken) {
    if (tab === thisTab.tab) {
      this.#offered = "";
    } else {
      if (thisTab.tab && this.#errand === "resume") this.listener.restarted(thisTab.ifLost);
      this.#untaken = [];
      keyring.forgetSession();
      thisTab.sessionKey = prove("key", this.#challenge, this.#offered);
    }
    if (this.linked) thisTab.usedAt = Date.now();
    thisTab.tab = tab;
    thisTab.page = location.pathname;
    this.linked = "";
    this.#errand = "resume";
    this.#lastNumber = this.#untaken.at(-1)?.number ?? taken;
    for (const numbered of this.#untaken) this.#socket?.send(JSON.stringify(numbered));
    this.#isOnline = true;
    this.listener.offline(false);
  }

  /** @param {Frame} frame */
  #show(frame) {
    this.#asksForPass = frame.asksForPass;
    if (frame.waitsWithPass) this.#waitingPass = thisTab.pass || this.#waitingPass;
    else if (frame.end !== "stopping") this.#waitingPass = "";
    if (frame.ifLost) thisTab.ifLost = frame.ifLost;
    else if (frame.end !== "stopping") delete thisTab.ifLost;
    const hasFinishedItsGame = frame.end === "left" && Boolean(this.page.game);
    const isOver = frame.end !== null && frame.end !== "stopping";
    if (frame.signedInBy && !isOver) this.#keepKeys(frame);
    else if (!hasFinishedItsGame && frame.end !== "replaced") this.#dropKeys();
    if (isOver) {
      this.#close();
      keyring.forgetSession();
    }
    this.listener.frame(frame);
  }

  /** @param {Frame} frame */
  #keepKeys({ signedInBy, remember }) {
    keyring.noteSignIn();
    if (signedInBy === "pass" && this.#offered) thisTab.pass = this.#offered;
    this.#offered = "";
    if (!remember) delete thisBrowser.pass;
    else if (thisTab.pass) thisBrowser.pass = thisTab.pass;
  }

  #dropKeys() {
    if (keyring.isSignedIn()) keyring.signOutEverywhere();
    // A pass that was refused is not tried again.
    if (this.#offered === thisBrowser.pass) delete thisBrowser.pass;
  }
}
