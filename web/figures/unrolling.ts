import { nearestPoint } from '../model/axes';
import type { Subject } from '../model/catalogue';
import type { Figure } from '../model/figure';
import type { Basis } from './basis';
import type { PairFigures } from './entries';
import { evaluate } from './evaluate';

/** The energy of a point with several rounds in a stage, over that of the same rounds with a register after each. */
export function unrollingCost(subject: Subject, pairs: readonly PairFigures[], basis: Basis): Figure | undefined {
  const { position } = subject.point;
  const pipelined = position && position.u > 1 ? nearestPoint(subject, 'u', { ...position, u: 1 }) : undefined;
  if (!pipelined || pipelined.position.h !== position?.h) return undefined;
  const [here, there] = [subject.point, pipelined].map(({ id }) => {
    const pair = pairs.find(({ point, algorithm }) => point.id === id && algorithm.id === subject.algorithm.id);
    const energy = pair && evaluate(pair, basis).estimate?.energy;
    return energy && { ...energy, label: `Energy of ${id}` };
  });
  if (!here || !there) return undefined;
  const ratio = here.value / there.value;
  return {
    label: 'Against 1 round a stage',
    value: ratio,
    shownAs: `×${ratio.toFixed(1)}`,
    unit: '',
    origin: 'estimated',
    source: `Both have ${position.h} rounds in hardware. Glitches multiply from round to round, until a register stops them`,
    formula: 'this energy / that with a register after every round',
    inputs: [here, there],
    conditions: here.conditions,
  };
}
