import type { Figure } from '../model/figure';
import { MESSAGE_BYTES } from '../model/measurement';
import type { Basis } from './basis';
import type { PairFigures } from './entries';
import { evaluate } from './evaluate';
import { isFigure } from './reading';

export type LengthMetric = 'throughput' | 'energy';

export interface LengthPoint {
  readonly bytes: number;
  readonly value: number;
}

export interface LengthSample extends LengthPoint {
  readonly figure: Figure;
}

/** A figure at each measured message length, set-up included. Empty where the source has none. */
export const lengthCurve = (pair: PairFigures, basis: Basis, metric: LengthMetric = 'throughput'): LengthSample[] =>
  MESSAGE_BYTES.flatMap((bytes) => {
    const figure = evaluate(pair, { ...basis, messageBytes: bytes })[metric];
    return isFigure(figure) ? [{ bytes, value: figure.value, figure }] : [];
  });

export interface Crossover extends LengthPoint {
  /** Which curve is better for longer messages. */
  readonly betterBeyond: 0 | 1;
}

/**
 * The last length at which two curves over the same lengths change places. Between samples it interpolates the
 * message's time or energy, which grows in proportion to length, rather than the figure itself, which does not.
 */
export function crossover(
  first: readonly LengthPoint[],
  second: readonly LengthPoint[],
  metric: LengthMetric = 'throughput',
): Crossover | undefined {
  if (first.length !== second.length) return undefined;
  // From a figure to the cost of a bit, and back.
  const perBit = (value: number): number => (metric === 'throughput' ? 1 / value : value);
  const costOf = ({ bytes, value }: LengthPoint): number => bytes * perBit(value);
  const leads = first
    .map((sample, index) => ({
      bytes: sample.bytes,
      cost: costOf(sample),
      lead: costOf(second[index]) - costOf(sample),
    }))
    .filter((sample) => Math.abs(sample.lead) > sample.cost * 1e-9);
  const index = leads.findLastIndex(({ lead }, at) => at > 0 && lead > 0 !== leads[at - 1].lead > 0);
  if (index < 0) return undefined;
  const [before, after] = [leads[index - 1], leads[index]];
  const share = before.lead / (before.lead - after.lead);
  const bytes = before.bytes + share * (after.bytes - before.bytes);
  return {
    bytes,
    value: perBit((before.cost + share * (after.cost - before.cost)) / bytes),
    betterBeyond: after.lead > 0 ? 0 : 1,
  };
}
