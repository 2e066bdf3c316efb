// Mapping dissolves the RTL's wires, but many of its nets still compute one of them, or its inverse. Giving both
// netlists the same random inputs finds those.

import { sha256 } from '@noble/hashes/sha2.js';
import { evaluateWords, type Logic } from './logic';

/** Of 32 cases each. */
const ROUNDS = 8;
/** A bit that is nearly constant under random inputs would match any other such bit. */
const LEAST_MINORITY = 4;

export const NO_TWIN = -1;

const countOnes = (word: number): number => (word === 0 ? 0 : 1 + countOnes(word & (word - 1)));

/** For each bit: a hash of its values, turned so that the first is 0; NaN if it hardly changes. */
function signaturesOf(logic: Logic, sources: Int32Array): { hashes: Float64Array; isTurned: Uint8Array } {
  const { bitCount } = logic;
  const [words, low, high, ones] = Array.from({ length: 4 }, () => new Int32Array(bitCount));
  const isTurned = new Uint8Array(bitCount);
  words[1] = -1;
  for (let round = 0; round < ROUNDS; round++) {
    for (let i = 0; i < sources.length; i += 8) {
      const noise = new Int32Array(sha256(new Uint8Array(Int32Array.of(round, i).buffer)).buffer);
      for (const [j, bit] of sources.subarray(i, i + 8).entries()) if (bit > 1) words[bit] = noise[j];
    }
    evaluateWords(logic, words);
    for (let bit = 0; bit < bitCount; bit++) {
      if (round === 0) isTurned[bit] = words[bit] & 1;
      const word = words[bit] ^ -isTurned[bit];
      low[bit] = Math.imul(low[bit] ^ word, 0x9e3779b1) ^ (low[bit] >>> 15);
      high[bit] = Math.imul(high[bit] + word, 0x85ebca6b) ^ (word >>> 13);
      ones[bit] += countOnes(word);
    }
  }
  const hashes = Float64Array.from(ones, (count, bit) =>
    Math.min(count, 32 * ROUNDS - count) < LEAST_MINORITY ? Number.NaN : (high[bit] >> 12) * 2 ** 32 + (low[bit] >>> 0),
  );
  return { hashes, isTurned };
}

export interface Side {
  readonly logic: Logic;
  /** The bits that no gate drives, in the same order on both sides. */
  readonly sources: Int32Array;
}

/** For each bit of each side: twice the first bit of the other side that equals it, plus 1 if that is its inverse. */
export function findTwins(a: Side, b: Side): [Int32Array, Int32Array] {
  const [first, second] = [a, b].map((side) => ({ ...side, ...signaturesOf(side.logic, side.sources) }));
  function twinsIn(own: typeof first, other: typeof first): Int32Array {
    const earliest = new Map<number, number>();
    for (const bits of [other.sources, other.logic.outputs]) {
      for (const bit of bits) {
        const hash = other.hashes[bit];
        if (!Number.isNaN(hash) && !earliest.has(hash)) earliest.set(hash, bit);
      }
    }
    return Int32Array.from(own.hashes, (hash, bit) => {
      const twin = earliest.get(hash);
      return twin === undefined ? NO_TWIN : 2 * twin + (own.isTurned[bit] ^ other.isTurned[twin]);
    });
  }
  return [twinsIn(first, second), twinsIn(second, first)];
}
