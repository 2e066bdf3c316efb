// SNOW 3G, as in ETSI/SAGE UEA2 & UIA2, Document 2. The S-boxes are built from their algebraic definitions.

import { AES_SBOX } from './aes';
import { byteTable, fieldPower, fieldProduct, mulx } from './byte-field';
import { wordChunks } from './word-chunks';
import { bigEndianWords } from './words';

/** The Dickson polynomial g₄₉. */
const SQ = byteTable((x) => [1, 9, 13, 15, 33, 41, 45, 47, 49].reduce((sum, n) => sum ^ fieldPower(x, n, 0x69), 0x25));

const pack = (b0: number, b1: number, b2: number, b3: number): number => (b0 << 24) | (b1 << 16) | (b2 << 8) | b3;

function alphaTable(exponents: readonly number[]): readonly number[] {
  const factors = exponents.map((exponent) => fieldPower(2, exponent, 0xa9));
  return byteTable((c) => factors.reduce((word, factor) => (word << 8) | fieldProduct(c, factor, 0xa9), 0));
}

export const MUL_ALPHA = alphaTable([23, 245, 48, 239]);
export const DIV_ALPHA = alphaTable([16, 39, 6, 64]);

function substitute(word: number, box: readonly number[], polynomial: number): number {
  const w0 = box[word >>> 24];
  const w1 = box[(word >>> 16) & 255];
  const w2 = box[(word >>> 8) & 255];
  const w3 = box[word & 255];
  return pack(
    mulx(w0, polynomial) ^ w1 ^ w2 ^ mulx(w3, polynomial) ^ w3,
    mulx(w0, polynomial) ^ w0 ^ mulx(w1, polynomial) ^ w2 ^ w3,
    w0 ^ mulx(w1, polynomial) ^ w1 ^ mulx(w2, polynomial) ^ w3,
    w0 ^ w1 ^ mulx(w2, polynomial) ^ w2 ^ mulx(w3, polynomial),
  );
}

/** One column of an AES round, with the low byte as its first row. */
export const s1 = (word: number): number => substitute(word, AES_SBOX, 0x1b);

export function snow3gKeystream(key: Uint8Array, iv: Uint8Array): Iterator<Uint8Array> {
  const [k0, k1, k2, k3] = bigEndianWords(key);
  const [iv0, iv1, iv2, iv3] = bigEndianWords(iv);
  const s = [~k0, ~k1, ~k2, ~k3, k0, k1, k2, k3, ~k0, ~k1 ^ iv3, ~k2 ^ iv2, ~k3, k0 ^ iv1, k1, k2, k3 ^ iv0];
  let r1 = 0;
  let r2 = 0;
  let r3 = 0;

  function step(initialising: boolean): number {
    const f = (s[15] + r1) ^ r2;
    const z = f ^ s[0];
    const r = (r2 + (r3 ^ s[5])) | 0;
    r3 = substitute(r2, SQ, 0x69);
    r2 = s1(r1);
    r1 = r;

    const v = (s[0] << 8) ^ MUL_ALPHA[s[0] >>> 24] ^ s[2] ^ (s[11] >>> 8) ^ DIV_ALPHA[s[11] & 255];
    s.push(initialising ? v ^ f : v);
    s.shift();
    return z;
  }

  for (let round = 0; round < 32; round++) step(true);
  step(false);
  return wordChunks(() => step(false));
}
