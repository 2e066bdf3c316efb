/** 32-bit words, as the reference models use them. Every result is unsigned. */
export const rotateLeft = (word: number, bits: number): number => ((word << bits) | (word >>> (32 - bits))) >>> 0;

export const rotateRight = (word: number, bits: number): number => rotateLeft(word, 32 - bits);

function wordsOf(bytes: Uint8Array, isLittleEndian: boolean): number[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const words: number[] = [];
  for (let at = 0; at < bytes.length; at += 4) words.push(view.getUint32(at, isLittleEndian));
  return words;
}

export const littleEndianWords = (bytes: Uint8Array): number[] => wordsOf(bytes, true);

export const bigEndianWords = (bytes: Uint8Array): number[] => wordsOf(bytes, false);

export function littleEndianBytes(words: readonly number[]): Uint8Array {
  const bytes = new Uint8Array(4 * words.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = words[at >> 2] >>> (8 * (at & 3));
  return bytes;
}
