// ZUC, as in ETSI/SAGE 128-EEA3 & 128-EIA3, Document 2. The S-boxes are built from their algebraic definitions.
import { byteTable, fieldPower, rotateByte } from './byte-field';
import { wordChunks } from './word-chunks';
import { rotateLeft } from './words';

const MODULUS = 2 ** 31 - 1;

const D = [
  0x44d7, 0x26bc, 0x626b, 0x135e, 0x5789, 0x35e2, 0x7135, 0x09af, 0x4d78, 0x2f13, 0x6bc4, 0x1af1, 0x5e26, 0x3c4d,
  0x789a, 0x47ac,
];

const P1 = [9, 15, 0, 14, 15, 15, 2, 10, 0, 4, 0, 12, 7, 5, 3, 9];
const P2 = [8, 13, 6, 5, 7, 0, 12, 4, 11, 1, 14, 10, 15, 3, 9, 2];
const P3 = [2, 6, 10, 6, 0, 13, 10, 15, 3, 3, 13, 5, 0, 9, 12, 13];

/** Three Feistel rounds on nibbles, then a rotation. */
const S0 = byteTable((x) => {
  const first = (x >> 4) ^ P1[x & 15];
  const second = (x & 15) ^ P2[first];
  return rotateByte(((first ^ P3[second]) << 4) | second, 5);
});

const S1_COLUMNS = [0x97, 0x3e, 0x6d, 0xcb, 0xee, 0xdd, 0xbb, 0x77];

/** An affine map of the inverse modulo x⁸ + x⁷ + x³ + x + 1. */
const S1 = byteTable((x) => {
  const inverse = fieldPower(x, 254, 0x8b);
  return S1_COLUMNS.reduce((sum, column, bit) => ((inverse >> bit) & 1 ? sum ^ column : sum), 0x55);
});

const l1 = (x: number): number => x ^ rotateLeft(x, 2) ^ rotateLeft(x, 10) ^ rotateLeft(x, 18) ^ rotateLeft(x, 24);
const l2 = (x: number): number => x ^ rotateLeft(x, 8) ^ rotateLeft(x, 14) ^ rotateLeft(x, 22) ^ rotateLeft(x, 30);
const substitute = (x: number): number =>
  (S0[x >>> 24] << 24) | (S1[(x >>> 16) & 255] << 16) | (S0[(x >>> 8) & 255] << 8) | S1[x & 255];

const high = (cell: number): number => cell >>> 15;
const join = (upper: number, lower: number): number => (upper << 16) | (lower & 0xffff);

export function zucKeystream(key: Uint8Array, iv: Uint8Array): Iterator<Uint8Array> {
  const s = D.map((d, i) => (key[i] << 23) | (d << 8) | iv[i]);
  let r1 = 0;
  let r2 = 0;

  function step(initialising: boolean): number {
    const x0 = join(high(s[15]), s[14]);
    const x1 = join(s[11], high(s[9]));
    const x2 = join(s[7], high(s[5]));
    const x3 = join(s[2], high(s[0]));

    const w = ((x0 ^ r1) + r2) >>> 0;
    const w1 = (r1 + x1) >>> 0;
    const w2 = r2 ^ x2;
    r1 = substitute(l1(join(w1, w2 >>> 16)));
    r2 = substitute(l2(join(w2, w1 >>> 16)));

    // The sum stays below 2⁵³, so it is exact.
    const v = 2 ** 15 * s[15] + 2 ** 17 * s[13] + 2 ** 21 * s[10] + 2 ** 20 * s[4] + (1 + 2 ** 8) * s[0];
    s.push((v + (initialising ? w >>> 1 : 0)) % MODULUS || MODULUS);
    s.shift();
    return w ^ x3;
  }

  for (let round = 0; round < 32; round++) step(true);
  step(false);
  return wordChunks(() => step(false));
}
