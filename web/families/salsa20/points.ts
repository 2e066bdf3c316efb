import { salsa20 } from '../../algorithms/salsa20';
import { cutRoundPoint, foldedPoint, type RingCipher, ringPoints } from '../../kit/ring/shape';
import type { DesignPoint } from '../../model/point';

export const ROUNDS = 20;

const CIPHER: RingCipher = { family: 'salsa20', algorithm: salsa20, rounds: ROUNDS, stateBits: 512 };

const WHOLE_ROUNDS = ringPoints(CIPHER, [
  { h: 1, u: 1, id: 'salsa20-i20', title: 'Iterative I.x20' },
  { h: 2, u: 2, id: 'salsa20-i10', title: 'Iterative I.x10' },
  { h: 20, u: 1, id: 'salsa20-p20', title: 'Pipelined P.x20' },
  { h: 20, u: 2, id: 'salsa20-p10', title: 'Pipelined P.x10' },
  { h: 20, u: 20, id: 'salsa20-comb', title: 'Combinational' },
]);

const QUARTER_ROUND: DesignPoint = { ...foldedPoint(CIPHER, 128), id: 'salsa20-quarter', title: 'One quarter round' };

export const POINTS: readonly DesignPoint[] = [
  ...WHOLE_ROUNDS,
  cutRoundPoint(CIPHER, 1, 2),
  cutRoundPoint(CIPHER, 1, 4),
  QUARTER_ROUND,
].map((point) => ({ ...point, rounds: [ROUNDS] }));
