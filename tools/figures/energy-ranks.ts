// How well our estimates order the designs whose energy a paper prints.

import { deviation, extent, group, mean } from 'd3';
import { DEFAULT_BASIS } from '../../web/figures/basis';
import type { PairFigures } from '../../web/figures/entries';
import { evaluate } from '../../web/figures/evaluate';
import { numberOf } from '../../web/figures/reading';
import { reportsOf } from '../../web/figures/reports';
import { fullName } from '../../web/model/paper';
import { type Cell, markdownTable } from './markdown';

/** Equal values share the mean of their places. */
const ranksOf = (values: readonly number[]): number[] =>
  values.map((value) => mean(values, (other) => (Math.sign(value - other) + 1) / 2) ?? 0);

/** Spearman's. */
export function rankCorrelation(xs: readonly number[], ys: readonly number[]): number {
  const [a, b] = [xs, ys].map(ranksOf).map((ranks) => ranks.map((rank) => (rank - 0.5) / (deviation(ranks) ?? 1)));
  return a.reduce((sum, each, i) => sum + each * b[i], 0) / (xs.length - 1);
}

export function energyRanksTable(pairs: readonly PairFigures[]): string {
  const both = pairs.flatMap((pair) => {
    const ours = numberOf(evaluate(pair, { ...DEFAULT_BASIS, source: 'synthesis' }).energy);
    return reportsOf(pair).flatMap(({ report }) => {
      const theirs = report.algorithms[pair.algorithm.id]?.energyPjPerBit?.value;
      return ours && theirs ? { ours, theirs, technology: fullName(report.technology), family: pair.family.name } : [];
    });
  });
  const rows = [...group(both, ({ technology }) => technology)].map(([technology, some]): Cell[] => {
    const [least = 0, most = 0] = extent(some, ({ ours, theirs }) => ours / theirs);
    const correlation = rankCorrelation(
      some.map(({ ours }) => ours),
      some.map(({ theirs }) => theirs),
    );
    const families = [...new Set(some.map(({ family }) => family))].join(', ');
    return [technology, families, some.length, correlation.toFixed(2), `${Math.round(least)} to ${Math.round(most)}`];
  });
  return markdownTable(['Papers’ technology', 'Families', 'Figures', 'Rank correlation', 'Ours over theirs'], rows);
}
