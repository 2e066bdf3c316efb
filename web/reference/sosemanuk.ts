// SOSEMANUK, as in Berbain et al., "Sosemanuk, a fast software-oriented stream cipher".
import { type Block, mixKey, serpentRound, subkeysOf, substitute } from './serpent';
import { overAlpha, timesAlpha } from './snow2';
import { littleEndianBytes, littleEndianWords, rotateLeft } from './words';

const trans = (word: number): number => rotateLeft(Math.imul(word, 0x54655307), 7);

/** The outputs of Serpent24's rounds 12, 18 and 24, the last with its final subkey. */
function injectIv(key: Uint8Array, iv: Uint8Array): Block[] {
  const subkeys = subkeysOf(key);
  const after: Block[] = [littleEndianWords(iv)];
  for (let round = 0; round < 24; round++) after.push(serpentRound(round, after[round], subkeys[round]));
  return [after[12], after[18], mixKey(after[24], subkeys[24])];
}

export function* sosemanukKeystream(key: Uint8Array, iv: Uint8Array): Generator<Uint8Array> {
  const [y12, y18, y24] = injectIv(key, iv);
  // s[i] is s(t + i), from t = 1.
  const s = [y24[3], y24[2], y24[1], y24[0], y18[1], y18[3], y12[3], y12[2], y12[1], y12[0]];
  let r1 = y18[0];
  let r2 = y18[2];

  for (;;) {
    const f: number[] = [];
    const dropped = s.slice(0, 4);
    for (let step = 0; step < 4; step++) {
      [r1, r2] = [(r2 + (r1 & 1 ? s[1] ^ s[8] : s[1])) | 0, trans(r1)];
      f.push((s[9] + r1) ^ r2);
      s.push(s[9] ^ overAlpha(s[3]) ^ timesAlpha(s[0]));
      s.shift();
    }
    yield littleEndianBytes(mixKey(substitute(2, f), dropped));
  }
}
