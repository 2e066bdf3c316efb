// Speck128/128, after Beaulieu et al., "The SIMON and SPECK Families of Lightweight Block Ciphers".
import { add64, littleEndianBytes64, littleEndianWords64, rotateLeft64 } from './words64';

const ROUNDS = 32n;

function round(x: bigint, y: bigint, key: bigint): [bigint, bigint] {
  const mixed = add64(rotateLeft64(x, 64 - 8), y) ^ key;
  return [mixed, rotateLeft64(y, 3) ^ mixed];
}

/** ECB, a block at a time. Bytes hold y before x, and k before l, each little-endian. */
export function* speck128(key: Uint8Array, input: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; at < input.length; at += 16) {
    let [k, l] = littleEndianWords64(key);
    let [y, x] = littleEndianWords64(input.subarray(at, at + 16));
    for (let i = 0n; i < ROUNDS; i++) {
      [x, y] = round(x, y, k);
      [l, k] = round(l, k, i);
    }
    yield littleEndianBytes64([y, x]);
  }
}
