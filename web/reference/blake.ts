// BLAKE-256 and BLAKE-512 with a zero salt, after the final-round SHA-3 proposal.

const SIGMA = [
  [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15],
  [14, 10, 4, 8, 9, 15, 13, 6, 1, 12, 0, 2, 11, 7, 5, 3],
  [11, 8, 12, 0, 5, 2, 15, 13, 10, 14, 3, 6, 7, 1, 9, 4],
  [7, 9, 3, 1, 13, 12, 11, 14, 2, 6, 5, 10, 4, 0, 15, 8],
  [9, 0, 5, 7, 2, 4, 10, 15, 14, 1, 11, 12, 6, 8, 3, 13],
  [2, 12, 6, 10, 0, 11, 8, 3, 4, 13, 7, 5, 15, 14, 1, 9],
  [12, 5, 1, 15, 14, 13, 4, 10, 0, 7, 6, 3, 9, 2, 8, 11],
  [13, 11, 7, 14, 12, 1, 3, 9, 5, 0, 15, 4, 8, 6, 2, 10],
  [6, 15, 14, 9, 11, 3, 0, 8, 12, 2, 13, 7, 1, 4, 10, 5],
  [10, 2, 8, 4, 7, 6, 1, 5, 15, 11, 9, 14, 3, 12, 13, 0],
];

/** The words of G0 to G7: four columns, then four diagonals. */
const G_WORDS = [
  [0, 4, 8, 12],
  [1, 5, 9, 13],
  [2, 6, 10, 14],
  [3, 7, 11, 15],
  [0, 5, 10, 15],
  [1, 6, 11, 12],
  [2, 7, 8, 13],
  [3, 4, 9, 14],
];

/** The constants are the leading bits of π's fraction. */
const PI_DIGITS =
  '243f6a8885a308d313198a2e03707344a4093822299f31d0082efa98ec4e6c89' +
  '452821e638d01377be5466cf34e90c6cc0ac29b7c97c50dd3f84d5b5b5470917' +
  '9216d5d98979fb1bd1310ba698dfb5ac2ffd72dbd01adfb7b8e1afed6a267e96' +
  'ba7c9045f12c7f9924a19947b3916cf70801f2e2858efc16636920d871574e69';

/** The initial value is SHA-2's: the fractions of these primes' square roots. */
const PRIMES = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n];

interface Variant {
  readonly bits: number;
  readonly rounds: number;
  readonly rotations: readonly bigint[];
}

export const BLAKE_256: Variant = { bits: 32, rounds: 14, rotations: [16n, 12n, 8n, 7n] };
export const BLAKE_512: Variant = { bits: 64, rounds: 16, rotations: [32n, 25n, 16n, 11n] };

function rootFraction(prime: bigint, bits: number): bigint {
  let root = 0n;
  for (let bit = 1n << BigInt(bits + 2); bit > 0n; bit >>= 1n) {
    if ((root + bit) ** 2n <= prime << BigInt(2 * bits)) root += bit;
  }
  return BigInt.asUintN(bits, root);
}

const bigEndianValue = (bytes: Uint8Array): bigint => bytes.reduce((value, byte) => (value << 8n) | BigInt(byte), 0n);

const bigEndianBytes = (value: bigint, count: number): number[] =>
  Array.from({ length: count }, (_, i) => Number((value >> BigInt(8 * (count - 1 - i))) & 0xffn));

function compress(
  variant: Variant,
  c: readonly bigint[],
  h: readonly bigint[],
  m: readonly bigint[],
  t: bigint,
): bigint[] {
  const { bits, rounds, rotations } = variant;
  const wrap = (value: bigint): bigint => BigInt.asUintN(bits, value);
  const rotateRight = (word: bigint, by: bigint): bigint => wrap((word >> by) | (word << (BigInt(bits) - by)));
  const [t0, t1] = [wrap(t), t >> BigInt(bits)];
  const v = [...h, c[0], c[1], c[2], c[3], t0 ^ c[4], t0 ^ c[5], t1 ^ c[6], t1 ^ c[7]];
  for (let round = 0; round < rounds; round++) {
    const sigma = SIGMA[round % 10];
    for (const [i, [va, vb, vc, vd]] of G_WORDS.entries()) {
      for (const half of [0, 1]) {
        v[va] = wrap(v[va] + v[vb] + (m[sigma[2 * i + half]] ^ c[sigma[2 * i + 1 - half]]));
        v[vd] = rotateRight(v[vd] ^ v[va], rotations[2 * half]);
        v[vc] = wrap(v[vc] + v[vd]);
        v[vb] = rotateRight(v[vb] ^ v[vc], rotations[2 * half + 1]);
      }
    }
  }
  return h.map((word, i) => word ^ v[i] ^ v[i + 8]);
}

/** Yields an empty chunk after each block, and then the digest. */
export function* blakeInPieces(variant: Variant, message: Uint8Array): Generator<Uint8Array> {
  const size = variant.bits / 8;
  const blockBytes = 16 * size;
  const constants = Array.from({ length: 16 }, (_, i) =>
    BigInt(`0x${PI_DIGITS.slice(2 * size * i, 2 * size * (i + 1))}`),
  );

  const padding = [0x80];
  while ((message.length + padding.length + 2 * size) % blockBytes !== 0) padding.push(0);
  padding[padding.length - 1] |= 1;
  padding.push(...bigEndianBytes(8n * BigInt(message.length), 2 * size));
  const padded = new Uint8Array(message.length + padding.length);
  padded.set(message);
  padded.set(padding, message.length);

  let h = PRIMES.map((prime) => rootFraction(prime, variant.bits));
  for (let at = 0; at < padded.length; at += blockBytes) {
    const m = Array.from({ length: 16 }, (_, i) => bigEndianValue(padded.subarray(at + size * i, at + size * (i + 1))));
    // A block of nothing but padding counts zero bits.
    const bytesSoFar = at < message.length ? Math.min(at + blockBytes, message.length) : 0;
    h = compress(variant, constants, h, m, 8n * BigInt(bytesSoFar));
    yield new Uint8Array();
  }
  yield Uint8Array.from(h.flatMap((word) => bigEndianBytes(word, size)));
}

export const blake = (variant: Variant, message: Uint8Array): Uint8Array =>
  Uint8Array.from([...blakeInPieces(variant, message)].flatMap((chunk) => [...chunk]));
