// Skein-512-512 for plain hashing, after "The Skein Hash Function Family", version 1.3.
import { encipher } from './threefish';
import { littleEndianBytes64, littleEndianWords64 } from './words64';

const TYPE = { configuration: 4n, message: 48n, output: 63n };
const [FIRST, FINAL] = [1n << 62n, 1n << 63n];

/** Unique Block Iteration (Section 3.4). Yields an empty chunk after each block. */
function* ubi(start: readonly bigint[], message: Uint8Array, type: bigint): Generator<Uint8Array, readonly bigint[]> {
  let chain = start;
  for (let at = 0; at === 0 || at < message.length; at += 64) {
    const end = Math.min(at + 64, message.length);
    const block = new Uint8Array(64);
    block.set(message.subarray(at, end));
    const words = littleEndianWords64(block);
    const tweak = [BigInt(end), (type << 56n) | (at === 0 ? FIRST : 0n) | (end === message.length ? FINAL : 0n)];
    chain = encipher(chain, tweak, words).map((word, i) => word ^ words[i]);
    yield new Uint8Array();
  }
  return chain;
}

/** The digest is the last chunk, and the only one that is not empty. */
export function* skein512(message: Uint8Array): Generator<Uint8Array> {
  // "SHA3" and version 1, the output length in bits, and no tree.
  const configuration = littleEndianBytes64([0x1_3341_4853n, 512n, 0n, 0n]);
  const configured = yield* ubi(new Array<bigint>(8).fill(0n), configuration, TYPE.configuration);
  const hashed = yield* ubi(configured, message, TYPE.message);
  yield littleEndianBytes64(yield* ubi(hashed, new Uint8Array(8), TYPE.output));
}
