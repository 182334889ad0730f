// Showing that this page holds a pass without sending it. `src/people/pass_proof.rs` is the other half.
// @ts-check
import { sha256 } from "./sha256.js";

/** A code has no 0, O, 1, I or L. */
const NOT_IN_A_CODE = /[^A-HJKMNP-Z2-9]/g;

const lettersOf = (/** @type {string} */ typed) => typed.toUpperCase().replace(/[^\p{L}\p{N}]/gu, "");

/** As it is printed, however it was typed. */
export const canonical = (/** @type {string} */ typed) => (lettersOf(typed).match(/.{1,4}/g) ?? []).join("-");

/**
 * @param {"pass" | "key" | "resume" | "starter"} purpose
 * @param {string} challenge
 * @param {string} secret
 */
export const prove = (purpose, challenge, secret) => sha256(`${purpose} ${challenge} ${secret}`);

/**
 * Whether what was typed in place of a name is a slip's pass or code, or a near miss that would give one away.
 * @param {string} typed
 */
export const looksLikeCode = (typed) => {
  const letters = lettersOf(typed);
  const strays = letters.match(NOT_IN_A_CODE)?.length ?? 0;
  const groups = typed.trim().split(/[^\p{L}\p{N}]+/u);
  const isGrouped = groups.length > 1 && groups.every((group) => group.length === 4);
  // Names have their digits at the end.
  const hasInnerDigit = /\d[A-Z]/.test(letters);
  if (letters.length === 12 && strays === 0 && (isGrouped || groups.length === 1)) return true;
  if (letters.length === 8) return strays === 0 && (hasInnerDigit || (isGrouped && !/[a-z]/.test(typed)));
  const isNearlyAPass = Math.abs(letters.length - 12) <= 1 && strays <= 2;
  return isNearlyAPass && (hasInnerDigit || typed.split("-").length === 3);
};
