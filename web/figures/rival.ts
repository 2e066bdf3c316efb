import { least } from 'd3';
import { DEFAULT_BASIS } from './basis';
import type { PairFigures } from './entries';
import { evaluate } from './evaluate';
import { numberOf } from './reading';

/**
 * The shipped pair that a user's design is best held against: the point that it is an edit of, or else the nearest
 * that runs its algorithm, or else one of its kind. Nearest is in area, or in rate until it has been synthesised.
 */
export function rivalOf(own: PairFigures, shipped: readonly PairFigures[]): PairFigures | undefined {
  const alike = shipped.filter(({ point }) => Boolean(point.decrypts) === Boolean(own.point.decrypts));
  const sameAlgorithm = alike.filter(({ algorithm }) => algorithm.id === own.algorithm.id);
  const [candidates = shipped] = [
    sameAlgorithm.filter(({ point }) => point.id === own.original?.design),
    sameAlgorithm,
    alike.filter(({ algorithm }) => algorithm.kind === own.algorithm.kind),
  ].filter(({ length }) => length > 0);
  const sizeOf = (pair: PairFigures): number | undefined =>
    numberOf(
      evaluate(pair, { ...DEFAULT_BASIS, source: 'synthesis', withMemory: true })[own.synthesis ? 'area' : 'rate'],
    );
  const size = sizeOf(own);
  return least(candidates, (pair) => (size ? Math.abs(Math.log((sizeOf(pair) ?? Infinity) / size)) : 0));
}
