import { filterPairs } from '../../model/catalogue';
import type { Figure } from '../../model/figure';
import type { Technology } from '../../model/paper';
import type { Basis } from '../basis';
import { isEstimated, usesEstimates } from '../energy';
import type { PairFigures } from '../entries';
import { METRICS, type MetricId } from '../metrics';
import { paretoFront } from '../pareto';
import { isFigure } from '../reading';
import { ALL_TECHNOLOGIES, reportsOf, technologiesOf } from '../reports';
import type { SpaceChoices } from './choices';
import { ownFiguresIn } from './choices';
import {
  isWrong,
  type QuotedPoint,
  quotedPoints,
  type SimulatedPoint,
  type SpacePoint,
  simulatedPoints,
  type UserPoint,
  userPoints,
} from './points';

export interface Plotted {
  readonly point: SpacePoint;
  readonly x: Figure;
  readonly y: Figure;
}

/** What the choices come to: the points in view, and where each stands. */
export interface Space {
  readonly choices: SpaceChoices;
  /** All of them, in view or not. */
  readonly pairs: readonly PairFigures[];
  readonly basis: Basis;
  /** Those that have a report on a point in view. */
  readonly technologies: readonly Technology[];
  readonly simulated: readonly SimulatedPoint[];
  readonly quoted: readonly QuotedPoint[];
  readonly yours: readonly UserPoint[];
  readonly plotted: readonly Plotted[];
  /** The labels of the points that are not on the plot, by reason. */
  readonly absent: ReadonlyMap<string, readonly string[]>;
  /** One for each technology, since a front across two would compare unlike things. */
  readonly fronts: readonly (readonly Plotted[])[];
  /** The selected points that are in view, oldest first. */
  readonly selected: readonly SimulatedPoint[];
  readonly areaUnit: string;
  readonly budget: number | null;
}

type Arrangement = Omit<Space, 'choices' | 'pairs' | 'technologies'>;

export const pointsOf = ({ simulated, yours, quoted }: Arrangement): SpacePoint[] => [
  ...simulated,
  ...yours,
  ...quoted,
];

/** Gates and slices cannot share an axis, so the unit that most of our points have wins. */
function commonAreaUnit(points: readonly SpacePoint[]): string | undefined {
  const units = points.flatMap(({ figures: { area } }) => (isFigure(area) ? [area.unit] : []));
  const count = (unit: string): number => units.filter((other) => other === unit).length;
  return [...new Set(units)].sort((a, b) => count(b) - count(a))[0];
}

/** A point's figure, if it can stand beside the others'. */
export function readOnAxis(
  { figures }: SpacePoint,
  metric: MetricId,
  { areaUnit, basis }: Pick<Space, 'areaUnit' | 'basis'>,
): Figure | string {
  const { area } = figures;
  const isSpending = (metric === 'energy' || metric === 'power') && isFigure(figures[metric]);
  if (isSpending && usesEstimates(basis) && !isEstimated(figures[metric]))
    return 'your power never shares an axis with our estimates';
  const inOtherUnit = (metric === 'area' || metric === 'efficiency') && isFigure(area) && area.unit !== areaUnit;
  return inOtherUnit ? `sized in ${area.unit} on ${figures.technology}, not in ${areaUnit}` : figures[metric];
}

/** Its figures are true, and the table has them. On the plot they would pass for a pipeline that CBC does not slow. */
export const escapesChain = ({ entry }: SpacePoint, { mode }: SpaceChoices): boolean =>
  mode === 'cbc' && entry?.point.decrypts === true;

/** Why a point in view is not on the plot, if it is not. */
export function whyAbsent(point: SpacePoint, space: Pick<Space, 'choices' | 'areaUnit' | 'basis'>): string | undefined {
  const { choices } = space;
  if (escapesChain(point, choices)) return 'deciphering CBC waits for no block, so it runs as in ECB';
  return [choices.x, choices.y]
    .map((metric) => readOnAxis(point, metric, space))
    .find((reading) => typeof reading === 'string');
}

function arrange(choices: SpaceChoices, all: readonly PairFigures[], basis: Basis): Arrangement {
  const pairs = filterPairs(all, choices);
  const simulated = simulatedPoints(pairs, basis, choices.plainNames);
  const showsQuoted = choices.showThirdParties && basis.source === 'papers';
  const quoted = showsQuoted ? quotedPoints(choices.algorithm, all, pairs, basis) : [];
  const yours = userPoints(choices.ownRows, choices.algorithm, all, simulated, basis);
  const areaUnit = commonAreaUnit(simulated) ?? commonAreaUnit(yours) ?? 'kGE';
  const plotted: Plotted[] = [];
  const absent = new Map<string, string[]>();
  for (const point of [...simulated, ...yours, ...quoted]) {
    const [x, y] = [choices.x, choices.y].map((metric) => readOnAxis(point, metric, { areaUnit, basis }));
    const why = whyAbsent(point, { choices, areaUnit, basis });
    if (why) absent.set(why, [...(absent.get(why) ?? []), point.label]);
    else if (isFigure(x) && isFigure(y)) plotted.push({ point, x, y });
  }
  const rivals = plotted.filter(({ point }) => point.kind !== 'quoted' && !isWrong(point));
  const fronts = [...new Set(rivals.map(({ point }) => point.figures.technology))].map((technology) =>
    paretoFront(
      rivals.filter(({ point }) => point.figures.technology === technology),
      { of: ({ x }) => x.value, better: METRICS[choices.x].better },
      { of: ({ y }) => y.value, better: METRICS[choices.y].better },
    ),
  );
  const selected = choices.selected.flatMap((key) => simulated.find((point) => point.key === key) ?? []);
  const budget = choices.budget?.unit === areaUnit ? choices.budget.area : null;
  return { basis, simulated, yours, quoted, plotted, absent, fronts, selected, areaUnit, budget };
}

export function spaceOf(choices: SpaceChoices, pairs: readonly PairFigures[]): Space {
  const technologies = technologiesOf(
    filterPairs(pairs, choices).flatMap((pair) =>
      reportsOf(pair).flatMap(({ report }) => (pair.algorithm.id in report.algorithms ? report : [])),
    ),
  );
  const ids = [...technologies.map(({ id }) => id), ALL_TECHNOLOGIES];
  const automatic = choices.source === 'papers' ? ids : [ALL_TECHNOLOGIES];
  const { source, countHost, countKeySettling, messageBytes, mode } = choices;
  const asked = { source, countHost, countKeySettling, messageBytes, mode, ...ownFiguresIn(choices) };

  // On a tie the earlier wins, so one technology comes before a mixture.
  const count = ({ plotted }: Arrangement): number => plotted.filter(({ point }) => point.entry).length;
  const fullest = (withMemory: boolean): Arrangement =>
    (choices.technology && automatic.includes(choices.technology) ? [choices.technology] : automatic)
      .map((technology) => arrange(choices, pairs, { ...asked, technology, withMemory }))
      .reduce((best, candidate) => (count(candidate) > count(best) ? candidate : best));
  if (choices.withMemory !== null) return { ...fullest(choices.withMemory), choices, pairs, technologies };

  // Leaving memory out makes tables in RAM look free, so it is left out only if the source is mostly silent on it.
  const [counted, uncounted] = [fullest(true), fullest(false)];
  const sized = ({ simulated }: Arrangement): number =>
    simulated.filter(({ figures }) => isFigure(figures.area)).length;
  return { ...(2 * sized(counted) > sized(uncounted) ? counted : uncounted), choices, pairs, technologies };
}
