// The figures that the Workshop shows of a build. They are the explorer's, on our synthesis.

import { type Basis, DEFAULT_BASIS } from '../../../figures/basis';
import type { PairFigures } from '../../../figures/entries';
import { evaluate } from '../../../figures/evaluate';
import type { Evaluation } from '../../../figures/metrics';
import { figuredPairs } from '../common/own-pairs';
import type { OwnDesign } from '../own/own-designs';

export const WORKSHOP_BASIS: Basis = { ...DEFAULT_BASIS, source: 'synthesis' };

/** For the source's algorithm. A program of the user's own has no rate, so another algorithm stands in. */
export function pairOf(own: OwnDesign): PairFigures | undefined {
  const pairs = figuredPairs(own);
  return pairs.find(({ algorithm }) => algorithm.id === own.build.source.algorithm) ?? pairs.at(0);
}

export function evaluationOf(own: OwnDesign): Evaluation | undefined {
  const pair = pairOf(own);
  return pair && evaluate(pair, WORKSHOP_BASIS);
}

export const isWrong = ({ design, build }: OwnDesign): boolean =>
  design.failedAlgorithms?.includes(build.source.algorithm ?? '') ?? false;
