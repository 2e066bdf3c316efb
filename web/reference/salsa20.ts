// Salsa20, after Bernstein's specification.
import { littleEndianBytes, littleEndianWords, rotateLeft } from './words';

const COLUMNS = [
  [0, 4, 8, 12],
  [5, 9, 13, 1],
  [10, 14, 2, 6],
  [15, 3, 7, 11],
];

const ROWS = [
  [0, 1, 2, 3],
  [5, 6, 7, 4],
  [10, 11, 8, 9],
  [15, 12, 13, 14],
];

function quarterRound(x: number[], [a, b, c, d]: readonly number[]): void {
  x[b] ^= rotateLeft(x[a] + x[d], 7);
  x[c] ^= rotateLeft(x[b] + x[a], 9);
  x[d] ^= rotateLeft(x[c] + x[b], 13);
  x[a] ^= rotateLeft(x[d] + x[c], 18);
}

/** The sixteen words that block `counter` starts from. A 16-byte key fills both halves of the key's place. */
export function initialState(key: Uint8Array, nonce: Uint8Array, counter: bigint): number[] {
  const [c0, c1, c2, c3] = littleEndianWords(new TextEncoder().encode(`expand ${key.length}-byte k`));
  const keyWords = littleEndianWords(key);
  const position = [counter, counter >> 32n].map((half) => Number(BigInt.asUintN(32, half)));
  return [c0, ...keyWords.slice(0, 4), c1, ...littleEndianWords(nonce), ...position, c2, ...keyWords.slice(-4), c3];
}

/** The state after `rounds` rounds, which take columns and rows in turn; before the final addition. */
export function stateAfter(initial: readonly number[], rounds: number): number[] {
  const x = [...initial];
  for (let round = 0; round < rounds; round++) {
    for (const words of round % 2 === 0 ? COLUMNS : ROWS) quarterRound(x, words);
  }
  return x.map((word) => word >>> 0);
}

/** The keystream in 64-byte blocks, from block `counter` on. */
export function* salsa20(key: Uint8Array, nonce: Uint8Array, counter: bigint, rounds: number): Generator<Uint8Array> {
  for (let block = counter; ; block++) {
    const initial = initialState(key, nonce, block);
    yield littleEndianBytes(stateAfter(initial, rounds).map((word, i) => word + initial[i]));
  }
}
