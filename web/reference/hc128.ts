// HC-128, as in Wu, "The Stream Cipher HC-128", Section 2. Words are little-endian.

import { littleEndianBytes, littleEndianWords, rotateLeft, rotateRight } from './words';

const f1 = (x: number): number => rotateRight(x, 7) ^ rotateRight(x, 18) ^ (x >>> 3);
const f2 = (x: number): number => rotateRight(x, 17) ^ rotateRight(x, 19) ^ (x >>> 10);
const g1 = (x: number, y: number, z: number): number => (rotateRight(x, 10) ^ rotateRight(z, 23)) + rotateRight(y, 8);
const g2 = (x: number, y: number, z: number): number => (rotateLeft(x, 10) ^ rotateLeft(z, 23)) + rotateLeft(y, 8);

/** h1 when `table` is Q, and h2 when it is P. */
const h = (table: Uint32Array, x: number): number => table[x & 0xff] + table[256 + ((x >>> 16) & 0xff)];

function expand(key: Uint8Array, iv: Uint8Array): Uint32Array {
  const w = new Uint32Array(1280);
  w.set(littleEndianWords(Uint8Array.of(...key, ...key, ...iv, ...iv)));
  for (let i = 16; i < 1280; i++) w[i] = f2(w[i - 2]) + w[i - 7] + f1(w[i - 15]) + w[i - 16] + i;
  return w;
}

/** The endless keystream for a 16-byte key and a 16-byte IV, a word at a time. */
export function* hc128Keystream(key: Uint8Array, iv: Uint8Array): Generator<Uint8Array, never> {
  const w = expand(key, iv);
  const p = w.slice(256, 768);
  const q = w.slice(768);

  for (let step = 0; ; step++) {
    const [table, other, g] = step % 1024 < 512 ? [p, q, g1] : [q, p, g2];
    const j = step % 512;
    const back = (distance: number): number => table[(j - distance) & 511];
    table[j] += g(back(3), back(10), back(511));
    const word = h(other, back(12)) ^ table[j];
    // The first 1024 steps finish the set-up: their words go back into the tables.
    if (step < 1024) table[j] = word;
    else yield littleEndianBytes([word]);
  }
}
