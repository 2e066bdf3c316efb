import { greatest } from 'd3';
import { MODES } from '../../model/conditions';
import type { PairFigures } from '../entries';
import type { MetricId } from '../metrics';
import { type OwnRow, subjectOfRow } from '../user/rows';
import type { SpaceChoices } from './choices';
import { algorithmsOf, type SpacePoint } from './points';
import { pointsOf, type Space, spaceOf } from './space';

type Changes = Partial<SpaceChoices>;

export interface Wanted {
  /** Ids of our points. */
  readonly designs: readonly string[];
  readonly rows: readonly OwnRow[];
}

/** Pairs of axes for rows that lack what the usual ones need. */
const OTHER_AXES: readonly (readonly [x: MetricId, y: MetricId])[] = [
  ['area', 'throughput'],
  ['clock', 'throughput'],
  ['area', 'clock'],
  ['area', 'rate'],
  ['power', 'throughput'],
  ['power', 'rate'],
  ['area', 'power'],
  ['clock', 'clock'],
];

/** The fewest changes that put the most of what the user has just given on the plot. */
export function revealing(choices: SpaceChoices, pairs: readonly PairFigures[], { designs, rows }: Wanted): Changes {
  const countAmong = (points: readonly SpacePoint[]): number =>
    designs.filter((id) => points.some(({ entry }) => entry?.point.id === id)).length +
    rows.filter(({ id }) => points.some((point) => point.kind === 'user' && point.row.id === id)).length;
  const spaceWith = (changes: Changes): Space => spaceOf({ ...choices, ...changes }, pairs);
  const inView = (changes: Changes): number => countAmong(pointsOf(spaceWith(changes)));
  const onPlot = (changes: Changes): number => countAmong(spaceWith(changes).plotted.map(({ point }) => point));

  const algorithms = algorithmsOf(pairs);
  const named = [
    ...pairs.filter(({ point }) => designs.includes(point.id)).map(({ algorithm }) => algorithm.id),
    ...rows.flatMap((row) => subjectOfRow(row, algorithms).algorithm?.id ?? []),
  ];
  const filters = [...new Set([...named, null])].map((algorithm) => ({ algorithm, family: null }));
  // On a tie `greatest` keeps the earlier.
  const filter = greatest<Changes>([{}, ...filters], inView) ?? {};

  const memories = [{}, { withMemory: !choices.withMemory }];
  const workloads = [{}, { messageBytes: null }, ...MODES.map((mode) => ({ messageBytes: null, mode }))];
  const conditions = workloads.flatMap((workload) => memories.map((memory) => ({ ...filter, ...workload, ...memory })));
  const otherAxes = OTHER_AXES.map(([x, y]) => ({ x, y }));
  // A row that has only its power to show cannot stand beside our estimates.
  const withoutEstimates = otherAxes.map((axes) => ({ ...axes, source: 'papers' as const }));
  for (const axes of [{}, ...otherAxes, ...withoutEstimates]) {
    const best =
      greatest<Changes>(
        conditions.map((changes) => ({ ...changes, ...axes })),
        onPlot,
      ) ?? {};
    if (onPlot(best) > 0) return best;
  }
  return filter;
}
