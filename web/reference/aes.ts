// AES-128 encryption as FIPS 197 defines it. A state or a round key is 16 bytes; byte n is row n mod 4 of column ⌊n/4⌋.
import { byteTable, fieldPower, fieldProduct, mulx, rotateByte } from './byte-field';

const ROUNDS = 10;
const POLYNOMIAL = 0x1b;

/** Section 5.1.1: the inverse in GF(2⁸), and then the affine map. */
export const AES_SBOX = byteTable((byte) => {
  const inverse = fieldPower(byte, 254, POLYNOMIAL);
  return [1, 2, 3, 4].reduce((sum, bits) => sum ^ rotateByte(inverse, bits), inverse ^ 0x63);
});

const [TIMES_2, TIMES_3] = [2, 3].map((factor) => byteTable((byte) => fieldProduct(byte, factor, POLYNOMIAL)));

export const subBytes = (state: Uint8Array): Uint8Array => state.map((byte) => AES_SBOX[byte]);

export const shiftRows = (state: Uint8Array): Uint8Array => state.map((_, n) => state[(n + 4 * (n % 4)) % 16]);

export function mixColumns(state: Uint8Array): Uint8Array {
  const below = (n: number, rows: number): number => state[(n & 12) + ((n + rows) % 4)];
  return state.map((byte, n) => TIMES_2[byte] ^ TIMES_3[below(n, 1)] ^ below(n, 2) ^ below(n, 3));
}

export const addRoundKey = (state: Uint8Array, roundKey: Uint8Array): Uint8Array =>
  state.map((byte, n) => byte ^ roundKey[n]);

/** Section 5.2: round keys 0 to 10. */
export function keyExpansion(key: Uint8Array): Uint8Array[] {
  const w = new Uint8Array(16 * (ROUNDS + 1));
  w.set(key);
  for (let at = 16, rcon = 1; at < w.length; at += 4) {
    let temp: Uint8Array = w.slice(at - 4, at);
    if (at % 16 === 0) {
      temp = subBytes(Uint8Array.of(temp[1], temp[2], temp[3], temp[0]));
      temp[0] ^= rcon;
      rcon = mulx(rcon, POLYNOMIAL);
    }
    w.set(addRoundKey(temp, w.subarray(at - 16)), at);
  }
  return Array.from({ length: ROUNDS + 1 }, (_, round) => w.subarray(16 * round, 16 * (round + 1)));
}

/** Section 5.1. */
export function cipher(roundKeys: readonly Uint8Array[], plaintext: Uint8Array): Uint8Array {
  let state = addRoundKey(Uint8Array.from(plaintext), roundKeys[0]);
  for (let round = 1; round <= ROUNDS; round++) {
    state = shiftRows(subBytes(state));
    state = addRoundKey(round < ROUNDS ? mixColumns(state) : state, roundKeys[round]);
  }
  return state;
}

/** Electronic codebook: each 16-byte block of `input` by itself. */
export function* aesEcb(key: Uint8Array, input: Uint8Array): Generator<Uint8Array> {
  const roundKeys = keyExpansion(key);
  for (let at = 0; at < input.length; at += 16) yield cipher(roundKeys, input.subarray(at, at + 16));
}
