import { aes128 } from '../../algorithms/aes128';
import { cutRoundPoint, foldedPoint, type RingCipher, ringPoints } from '../../kit/ring/shape';
import type { DesignPoint } from '../../model/point';

export const ROUNDS = 10;
export const BLOCK_BYTES = aes128.blockBytes;

const AES: RingCipher = { family: 'aes', algorithm: aes128, rounds: ROUNDS, stateBits: 128 };

export const POINTS: readonly DesignPoint[] = [
  ...ringPoints(AES),
  ...[1, ROUNDS].flatMap((h) => [2, 4].map((c) => cutRoundPoint(AES, h, c))),
  ...[32, 8].map((w) => foldedPoint(AES, w)),
];
