// Serpent in the bitslice form of Anderson, Biham and Knudsen's proposal, with NESSIE's byte order.
import { littleEndianBytes, littleEndianWords, rotateLeft, rotateRight } from './words';

/** Four 32-bit words, X0 first. */
export type Block = readonly number[];

const ROUNDS = 32;
const GOLDEN_RATIO = 0x9e3779b9;

const SBOXES: readonly (readonly number[])[] = [
  [3, 8, 15, 1, 10, 6, 5, 11, 14, 13, 4, 2, 7, 0, 9, 12],
  [15, 12, 2, 7, 9, 0, 5, 10, 1, 11, 14, 8, 6, 13, 3, 4],
  [8, 6, 7, 9, 3, 12, 10, 15, 13, 1, 14, 4, 0, 11, 5, 2],
  [0, 15, 11, 8, 12, 9, 6, 3, 13, 1, 2, 4, 10, 7, 5, 14],
  [1, 15, 8, 3, 12, 0, 11, 6, 2, 5, 4, 10, 9, 14, 7, 13],
  [15, 5, 2, 11, 4, 10, 9, 12, 0, 3, 14, 8, 13, 6, 7, 1],
  [7, 2, 12, 5, 8, 4, 6, 11, 14, 9, 1, 15, 13, 3, 10, 0],
  [1, 13, 15, 0, 14, 8, 2, 11, 7, 4, 12, 10, 9, 3, 5, 6],
];

const INVERSE_SBOXES = SBOXES.map((table) => table.map((_, output) => table.indexOf(output)));

/** Looks up each of the 32 columns: bit j of the four words, with X0 as the lowest bit. */
function lookUpColumns(table: readonly number[], [x0, x1, x2, x3]: Block): Block {
  let [y0, y1, y2, y3] = [0, 0, 0, 0];
  for (let j = 0; j < 32; j++) {
    const column = ((x0 >>> j) & 1) | (((x1 >>> j) & 1) << 1) | (((x2 >>> j) & 1) << 2) | (((x3 >>> j) & 1) << 3);
    const entry = table[column];
    y0 |= (entry & 1) << j;
    y1 |= ((entry >> 1) & 1) << j;
    y2 |= ((entry >> 2) & 1) << j;
    y3 |= (entry >> 3) << j;
  }
  return [y0 >>> 0, y1 >>> 0, y2 >>> 0, y3 >>> 0];
}

/** Applies S-box `box` mod 8. */
export const substitute = (box: number, block: Block): Block => lookUpColumns(SBOXES[box & 7], block);

export const mixKey = (block: Block, subkey: Block): Block => block.map((word, i) => (word ^ subkey[i]) >>> 0);

export function linearTransform([x0, x1, x2, x3]: Block): Block {
  x0 = rotateLeft(x0, 13);
  x2 = rotateLeft(x2, 3);
  x1 = rotateLeft(x1 ^ x0 ^ x2, 1);
  x3 = rotateLeft(x3 ^ x2 ^ (x0 << 3), 7);
  x0 = rotateLeft(x0 ^ x1 ^ x3, 5);
  x2 = rotateLeft(x2 ^ x3 ^ (x1 << 7), 22);
  return [x0, x1, x2, x3];
}

function inverseLinearTransform([x0, x1, x2, x3]: Block): Block {
  x2 = rotateRight(x2, 22) ^ x3 ^ (x1 << 7);
  x0 = rotateRight(x0, 5) ^ x1 ^ x3;
  x3 = rotateRight(x3, 7) ^ x2 ^ (x0 << 3);
  x1 = rotateRight(x1, 1) ^ x0 ^ x2;
  return [rotateRight(x0, 13), x1 >>> 0, rotateRight(x2, 3), x3 >>> 0];
}

/** K0 to K32, from a key of up to 32 bytes. SOSEMANUK uses the first 25. */
export function subkeysOf(key: Uint8Array): Block[] {
  const padded = new Uint8Array(32);
  padded.set(key);
  if (key.length < padded.length) padded[key.length] = 1;

  // w[i + 8] is the specification's prekey i.
  const w = littleEndianWords(padded);
  for (let i = 0; i < 4 * (ROUNDS + 1); i++) {
    w.push(rotateLeft(w[i] ^ w[i + 3] ^ w[i + 5] ^ w[i + 7] ^ GOLDEN_RATIO ^ i, 11));
  }
  return Array.from({ length: ROUNDS + 1 }, (_, i) => substitute(3 - i, w.slice(8 + 4 * i, 12 + 4 * i)));
}

/** Round `round` with its linear transform, which Serpent's last round lacks and SOSEMANUK's keeps. */
export const serpentRound = (round: number, block: Block, subkey: Block): Block =>
  linearTransform(substitute(round, mixKey(block, subkey)));

export function encryptBlock(subkeys: readonly Block[], plaintext: Uint8Array): Uint8Array {
  let block: Block = littleEndianWords(plaintext);
  for (let round = 0; round < ROUNDS - 1; round++) block = serpentRound(round, block, subkeys[round]);
  block = substitute(ROUNDS - 1, mixKey(block, subkeys[ROUNDS - 1]));
  return littleEndianBytes(mixKey(block, subkeys[ROUNDS]));
}

export function decryptBlock(subkeys: readonly Block[], ciphertext: Uint8Array): Uint8Array {
  let block: Block = littleEndianWords(ciphertext);
  for (let round = ROUNDS - 1; round >= 0; round--) {
    block = round === ROUNDS - 1 ? mixKey(block, subkeys[ROUNDS]) : inverseLinearTransform(block);
    block = mixKey(lookUpColumns(INVERSE_SBOXES[round & 7], block), subkeys[round]);
  }
  return littleEndianBytes(block);
}

/** Electronic codebook: each 16-byte block of `input` by itself. */
export function* serpentEcb(key: Uint8Array, input: Uint8Array, decrypt: boolean): Generator<Uint8Array> {
  const subkeys = subkeysOf(key);
  const transform = decrypt ? decryptBlock : encryptBlock;
  for (let at = 0; at < input.length; at += 16) yield transform(subkeys, input.subarray(at, at + 16));
}
