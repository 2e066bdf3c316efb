import { formatNumber } from '../model/figure';
import { isEstimated } from './energy';
import type { Evaluation } from './metrics';
import { isFigure } from './reading';

/** "×3" for a large change, "−17%" for a small one. */
export function formatRatio(ratio: number): string {
  if (ratio >= 1.995) return `×${formatNumber(Number(ratio.toPrecision(3)))}`;
  const percent = 100 * (ratio - 1);
  if (Math.abs(percent) < 0.05) return 'same';
  return `${percent < 0 ? '−' : '+'}${Math.abs(percent).toFixed(Math.abs(percent) < 9.95 ? 1 : 0)}%`;
}

export const CHANGE_NAMES = {
  clock: 'clock',
  rate: 'bits/cycle',
  area: 'area',
  throughput: 'throughput',
  energy: 'energy',
} as const;
export type ChangeId = keyof typeof CHANGE_NAMES;
export const CHANGE_IDS = Object.keys(CHANGE_NAMES) as ChangeId[];

/** After over before, if both are known and alike: cycle counts always are, the rest only on one technology. */
export function ratioOf(metric: ChangeId, before: Evaluation, after: Evaluation): number | undefined {
  const [from, to] = [before[metric], after[metric]];
  const alike = metric === 'rate' || (before.technology === after.technology && isEstimated(from) === isEstimated(to));
  return isFigure(from) && isFigure(to) && alike ? to.value / from.value : undefined;
}

/** What a step bought and cost, leaving out what stayed the same. */
export const describeChanges = (before: Evaluation, after: Evaluation, metrics = CHANGE_IDS): string[] =>
  metrics.flatMap((metric) => {
    const change = formatRatio(ratioOf(metric, before, after) ?? 1);
    return change === 'same'
      ? []
      : [`${isEstimated(after[metric]) ? 'estimated ' : ''}${CHANGE_NAMES[metric]} ${change}`];
  });
