// The figures that the Workshop shows of a build. They are the explorer's, on our synthesis.

import { type Basis, DEFAULT_BASIS } from '../../../figures/basis';
import type { PairFigures } from '../../../figures/entries';
import { evaluate } from '../../../figures/evaluate';
import type { Evaluation } from '../../../figures/metrics';
import { synthesisFigures } from '../../../figures/synthesis';
import { figuredPairs } from '../common/own-pairs';
import type { OwnDesign } from '../own/own-designs';

export const WORKSHOP_BASIS: Basis = { ...DEFAULT_BASIS, source: 'synthesis' };

/** For the source's algorithm. A program of the user's own has no rate, so another algorithm stands in. */
export function pairOf(own: OwnDesign): PairFigures | undefined {
  const pairs = figuredPairs(own);
  return pairs.find(({ algorithm }) => algorithm.id === own.build.source.algorithm) ?? pairs.at(0);
}

/** With no algorithm, a design still has a clock and an area. */
export function evaluationOf(own: OwnDesign): Partial<Evaluation> {
  const pair = pairOf(own);
  if (pair) return evaluate(pair, WORKSHOP_BASIS);
  const { clock, area } = own.synthesis ? synthesisFigures(own.synthesis) : {};
  return { clock, area };
}

/** Why it will have no energy, if that is known. `isStuck` is from its known answers, which come before all else. */
export function energyRefusalOf(own: OwnDesign, isStuck: boolean): string | undefined {
  const pair = pairOf(own);
  if (!pair) return 'choose an algorithm, which gives it a job to run';
  if (isStuck && !pair.measurement) return 'it is counted for each bit of output, and none comes';
  return own.synthesis?.energyRefusals?.[pair.algorithm.id];
}

export const isWrong = ({ design, build }: OwnDesign): boolean =>
  design.failedAlgorithms?.includes(build.source.algorithm ?? '') ?? false;
