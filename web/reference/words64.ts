/** 64-bit words, as the reference models use them. Every result is unsigned. */
export const add64 = (a: bigint, b: bigint): bigint => BigInt.asUintN(64, a + b);

export const rotateLeft64 = (word: bigint, bits: number): bigint =>
  BigInt.asUintN(64, (word << BigInt(bits)) | (word >> BigInt(64 - bits)));

export function littleEndianWords64(bytes: Uint8Array): bigint[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  return Array.from({ length: bytes.length / 8 }, (_, i) => view.getBigUint64(8 * i, true));
}

export function littleEndianBytes64(words: readonly bigint[]): Uint8Array {
  const view = new DataView(new ArrayBuffer(8 * words.length));
  for (const [i, word] of words.entries()) view.setBigUint64(8 * i, word, true);
  return new Uint8Array(view.buffer);
}
