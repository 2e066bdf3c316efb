// SNOW 2.0, as in Ekdahl and Johansson, "A New Version of the Stream Cipher SNOW". SNOW 3G kept its field and S-box.

import { DIV_ALPHA, MUL_ALPHA, s1 } from './snow3g';
import { wordChunks } from './word-chunks';
import { bigEndianWords } from './words';

export const timesAlpha = (word: number): number => (word << 8) ^ MUL_ALPHA[word >>> 24];
export const overAlpha = (word: number): number => (word >>> 8) ^ DIV_ALPHA[word & 255];

/** Word 0 is the last of the string. */
const wordsOf = (bytes: Uint8Array): number[] => bigEndianWords(bytes).reverse();

export function snow2Keystream(key: Uint8Array, iv: Uint8Array): Iterator<Uint8Array> {
  const k = wordsOf(key);
  const complement = k.map((word) => ~word);
  const s = [...complement, ...k, ...complement, ...k].slice(0, 16);
  const [iv0, iv1, iv2, iv3] = wordsOf(iv);
  s[15] ^= iv0;
  s[12] ^= iv1;
  s[10] ^= iv2;
  s[9] ^= iv3;
  let r1 = 0;
  let r2 = 0;

  function step(initialising: boolean): number {
    const f = (s[15] + r1) ^ r2;
    const z = f ^ s[0];
    [r1, r2] = [(s[5] + r2) | 0, s1(r1)];
    s.push(overAlpha(s[11]) ^ s[2] ^ timesAlpha(s[0]) ^ (initialising ? f : 0));
    s.shift();
    return z;
  }

  for (let round = 0; round < 32; round++) step(true);
  step(false);
  return wordChunks(() => step(false));
}
