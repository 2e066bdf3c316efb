// Threefish-512, after "The Skein Hash Function Family", version 1.3, and the two hardened variants of the CoARX paper.
import { add64, littleEndianBytes64, littleEndianWords64, rotateLeft64 } from './words64';

/** 72 is the standard. 80 adds two groups of four rounds; 81 adds a fifth round to every other group. */
export type ThreefishRounds = 72 | 80 | 81;

const C240 = 0x1bd11bdaa9fc1a22n;
const PERMUTATION = [2, 1, 4, 7, 6, 5, 0, 3];
const ROTATIONS = [
  [46, 36, 19, 37],
  [33, 27, 14, 42],
  [17, 49, 36, 39],
  [44, 9, 54, 56],
  [39, 30, 34, 24],
  [13, 50, 10, 17],
  [25, 29, 39, 43],
  [8, 35, 56, 22],
];

/** The paper does not give its fifth round, so these pairs and rotations are our own, and unanalysed. */
const FIFTH_ROUND = [
  [4, 1, 25],
  [6, 3, 29],
  [0, 5, 39],
  [2, 7, 43],
];

function mix(v: bigint[], even: number, odd: number, rotation: number): void {
  v[even] = add64(v[even], v[odd]);
  v[odd] = rotateLeft64(v[odd], rotation) ^ v[even];
}

export function encipher(
  key: readonly bigint[],
  tweak: readonly bigint[],
  block: readonly bigint[],
  rounds: ThreefishRounds = 72,
): bigint[] {
  const k = [...key, key.reduce((parity, word) => parity ^ word, C240)];
  const t = [...tweak, tweak[0] ^ tweak[1]];
  const addSubkey = (words: readonly bigint[], s: number): bigint[] => {
    const extras = [0n, 0n, 0n, 0n, 0n, t[s % 3], t[(s + 1) % 3], BigInt(s)];
    return words.map((word, i) => add64(word, k[(s + i) % 9] + extras[i]));
  };

  let v = addSubkey(block, 0);
  for (let group = 0; group < (rounds === 80 ? 20 : 18); group++) {
    for (let d = 4 * group; d < 4 * group + 4; d++) {
      for (let j = 0; j < 4; j++) mix(v, 2 * j, 2 * j + 1, ROTATIONS[d % 8][j]);
      v = PERMUTATION.map((from) => v[from]);
    }
    if (rounds === 81 && group % 2 === 0) for (const [even, odd, rotation] of FIFTH_ROUND) mix(v, even, odd, rotation);
    v = addSubkey(v, group + 1);
  }
  return v;
}

/** ECB under one tweak, a block at a time. */
export function* threefish512(
  key: Uint8Array,
  tweak: Uint8Array,
  input: Uint8Array,
  rounds: ThreefishRounds,
): Generator<Uint8Array> {
  const [k, t] = [littleEndianWords64(key), littleEndianWords64(tweak)];
  for (let at = 0; at < input.length; at += 64) {
    yield littleEndianBytes64(encipher(k, t, littleEndianWords64(input.subarray(at, at + 64)), rounds));
  }
}
