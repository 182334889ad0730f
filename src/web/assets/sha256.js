// SHA-256, as in FIPS 180-4. A browser offers its own only to pages that came over HTTPS.
// @ts-check

/** @type {number[]} */
const PRIMES = [];
for (let number = 2; PRIMES.length < 64; number += 1) {
  if (PRIMES.every((prime) => number % prime !== 0)) PRIMES.push(number);
}

/** The first 32 bits after the point. */
const fraction = (/** @type {number} */ root) => Math.floor((root % 1) * 2 ** 32);
const START = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUND_CONSTANTS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));

/**
 * @param {number} word
 * @param {number} bits
 */
const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

/**
 * The text, a one bit, zeros and the length, in blocks of 64 bytes.
 * @param {string} text
 */
const padded = (text) => {
  const bytes = new TextEncoder().encode(text);
  const blocks = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  blocks.set(bytes);
  blocks[bytes.length] = 0x80;
  const view = new DataView(blocks.buffer);
  view.setUint32(blocks.length - 4, bytes.length * 8);
  return view;
};

/**
 * @param {DataView} message
 * @param {number} offset
 */
const schedule = (message, offset) => {
  const words = Array.from({ length: 16 }, (_, at) => message.getUint32(offset + 4 * at));
  for (let at = 16; at < 64; at += 1) {
    const early = words[at - 15];
    const late = words[at - 2];
    const fromEarly = rotate(early, 7) ^ rotate(early, 18) ^ (early >>> 3);
    const fromLate = rotate(late, 17) ^ rotate(late, 19) ^ (late >>> 10);
    words.push((words[at - 16] + fromEarly + words[at - 7] + fromLate) >>> 0);
  }
  return words;
};

/**
 * @param {number[]} state
 * @param {number[]} words
 */
const compress = (state, words) => {
  let working = state;
  for (const [round, word] of words.entries()) {
    const [a, b, c, d, e, f, g, h] = working;
    const choice = (e & f) ^ (~e & g);
    const majority = (a & b) ^ (a & c) ^ (b & c);
    const first = h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + choice + ROUND_CONSTANTS[round] + word;
    const second = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + majority;
    working = [(first + second) >>> 0, a, b, c, (d + first) >>> 0, e, f, g];
  }
  return state.map((word, at) => (word + working[at]) >>> 0);
};

/**
 * In hexadecimal.
 * @param {string} text
 */
export const sha256 = (text) => {
  const message = padded(text);
  let state = START;
  for (let offset = 0; offset < message.byteLength; offset += 64) {
    state = compress(state, schedule(message, offset));
  }
  return state.map((word) => word.toString(16).padStart(8, "0")).join("");
};
