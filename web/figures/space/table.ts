// The explorer's table, as the page and the LaTeX export both have it.

import { architectureNameOf } from '../../model/architectures';
import { WRONG_OUTPUT } from '../../model/catalogue';
import { formatBytes } from '../../model/conditions';
import { shortNameOf } from '../../model/design';
import { describeOrigins, type Figure, originsOf } from '../../model/figure';
import type { Measurement } from '../../model/measurement';
import type { Performance } from '../../model/paper';
import { quoteFigure } from '../../model/paper';
import { QUOTED_ONLY, VERDICT_LABELS, type Verdict } from '../../model/verdict';
import { isEstimated } from '../energy';
import { METRICS, type MetricId } from '../metrics';
import { describedRateFigure, rateFigure } from '../rates';
import { conditionsOf, isFigure, numberOf, type Reading } from '../reading';
import { judgeLatency } from '../verdict';
import { asksOfEnergy } from './choices';
import { isWrong, type SpacePoint } from './points';
import { pointsOf, type Space } from './space';

export interface Column {
  readonly id: string;
  readonly name: string;
  /** Where its figures come from. */
  readonly origin?: string;
  /** A column has figures or words. */
  readonly read?: (point: SpacePoint) => Reading | undefined;
  readonly words?: (point: SpacePoint) => string | undefined;
  /** On the figure beside it, or in place of one. */
  readonly verdict?: (point: SpacePoint) => Verdict | undefined;
  /** Its figures differ in unit, so each names its own. */
  readonly showsUnits?: boolean;
}

function publishedReading(
  point: SpacePoint,
  field: Exclude<keyof Performance, 'whyDifferent'>,
  label: string,
  unit: string,
): Reading | undefined {
  const { paper, performance } =
    point.kind === 'quoted' ? { paper: point.paper, performance: point.design } : (point.entry?.published ?? {});
  const quote = performance?.[field];
  return paper && quote && quoteFigure(paper, quote, label, unit);
}

const verdictOf = (point: SpacePoint): Verdict | undefined =>
  point.kind === 'quoted' ? QUOTED_ONLY : point.entry?.published?.verdict;

const idColumn: Column = { id: 'id', name: 'Id', words: ({ entry }) => entry?.point.id };

const architectureColumn: Column = {
  id: 'architecture',
  name: 'Architecture',
  words: ({ entry }) => entry && architectureNameOf(entry.point)?.replace(' pipelining', ''),
};

const answersColumn: Column = {
  id: 'answers',
  name: 'Known answers',
  words: (point) => (isWrong(point) ? WRONG_OUTPUT : undefined),
};

const verdictColumn: Column = {
  id: 'verdict',
  name: 'Verdict',
  origin: 'on the published rate',
  verdict: verdictOf,
  words(point) {
    const verdict = verdictOf(point);
    return verdict && VERDICT_LABELS[verdict.kind];
  },
};

/** A paper gives either a latency, which ours can be held against, or the length of its set-up alone. */
const publishedCycles: Column = {
  id: 'publishedCycles',
  name: 'Cycles',
  origin: 'published',
  read: (point) =>
    publishedReading(point, 'latencyCycles', 'Latency', 'cycles') ??
    publishedReading(point, 'setupCycles', 'Set-up', 'cycles'),
  verdict: ({ entry }) =>
    entry?.published?.performance.latencyCycles && judgeLatency(entry.published.performance, entry.measurement),
};

/** Takes its origin and unit from its figures. Rows of the user's or of third parties are marked as such. */
function figureColumn(
  id: string,
  name: string | ((unit?: string) => string),
  points: readonly SpacePoint[],
  read: NonNullable<Column['read']>,
): Column {
  const figures = points.map(read).filter(isFigure);
  const units = [...new Set(figures.map(({ unit }) => (unit === 'cycle' ? 'cycles' : unit)))];
  const ours = points
    .filter(({ entry }) => entry)
    .map(read)
    .filter(isFigure);
  const telling = ours.length > 0 ? ours : figures.slice(0, 1);
  // One count with a wait for the key in it is enough to give the column two origins.
  const mixed = isEstimated(telling[0]) ? 'estimated' : 'computed';
  const origin = telling[0] && (new Set(telling.flatMap(originsOf)).size > 1 ? mixed : describeOrigins(telling[0]));
  return {
    id,
    name: typeof name === 'string' ? name : name(units.length === 1 ? units[0] : undefined),
    origin: origin === 'published' ? VERDICT_LABELS.quoted : origin,
    read,
    showsUnits: units.length > 1,
  };
}

/** Those after the point's name: first the figures under the chosen conditions, then ours beside the papers'. */
export function columnsOf(space: Space): Column[] {
  const { basis, choices } = space;
  const points = pointsOf(space);
  const hasAny = ({ read }: Column): boolean => points.some((point) => isFigure(read?.(point)));
  const ifAny = (...columns: Column[]): Column[] => columns.filter(hasAny);
  const withUnit = (id: MetricId, unit?: string): string =>
    unit && (id === 'efficiency' || id === 'energy') ? unit : [METRICS[id].name, unit].filter(Boolean).join(', ');
  const metric = (id: MetricId, name?: string): Column =>
    figureColumn(id, name ?? ((unit) => withUnit(id, unit)), points, ({ figures }) => figures[id]);

  const { mode = 'ecb' } = conditionsOf(points.map(({ figures }) => figures.rate).filter(isFigure));
  const under = [
    basis.messageBytes && ` at ${formatBytes(basis.messageBytes)}`,
    mode !== 'ecb' && ` in ${mode.toUpperCase()}`,
  ]
    .filter(Boolean)
    .join('');
  const isAsInPapers = under === '' && !basis.countHost;
  const hasOwnPower = points.some(({ figures: { power } }) => isFigure(power) && power.origin === 'user');
  const hasEstimates = points.some(({ figures }) => figures.estimate);
  const isOnAxis = (id: MetricId): boolean => id === choices.x || id === choices.y || id === choices.goal;
  const spending = (['power', 'energy'] as const).flatMap((id) => {
    if (!hasEstimates) return isOnAxis(id) || hasOwnPower ? metric(id) : [];
    // Sorting a column ranks it, so the user's figures get one of their own.
    const ofKind = (columnId: string, isOurs: boolean): Column =>
      figureColumn(
        columnId,
        (unit) => withUnit(id, unit),
        points,
        ({ entry, figures }) => (Boolean(entry) === isOurs ? figures[id] : undefined),
      );
    return [...(id === 'energy' || isOnAxis(id) ? [ofKind(id, true)] : []), ...ifAny(ofKind(`your ${id}`, false))];
  });
  // Among other families it would be mostly empty, in a table that has no room to spare.
  const shipped = space.simulated.filter(({ entry }) => !entry.source);
  const isAllNamed = shipped.length > 0 && shipped.every(({ entry }) => entry.point.architecture);
  const isMixed = new Set(points.flatMap(({ figures }) => figures.technology || [])).size > 1;
  const ofEntry = (id: string, name: string, read: (measurement: Measurement) => Figure | undefined): Column =>
    figureColumn(id, name, points, ({ entry }) => entry?.measurement && read(entry.measurement));
  const published = (
    id: string,
    name: string,
    field: 'bitsPerCycle' | 'gbps',
    label: string,
    unit: string,
  ): Column => ({
    ...{ id, name, origin: 'published' },
    read: (point) => publishedReading(point, field, label, unit),
  });
  return [
    ...(choices.plainNames ? [idColumn] : []),
    ...(isAllNamed ? [architectureColumn] : []),
    ...(points.some(isWrong) ? [answersColumn] : []),
    ...(isMixed
      ? [{ id: 'technology', name: 'Technology', words: ({ figures }: SpacePoint) => figures.technology }]
      : []),
    ...(basis.messageBytes ? [figureColumn('messageCycles', 'Cycles', points, ({ figures }) => figures.cycles)] : []),
    ...ifAny(figureColumn('keyWait', 'Of them, key wait', points, ({ figures }) => figures.keyWait)),
    metric('rate', 'Bits/cycle'),
    metric('clock'),
    { ...metric('throughput', `Gbit/s${under}`), origin: 'rate × clock' },
    metric('area'),
    ...(['efficiency', 'latency'] as const).filter(isOnAxis).map((id) => metric(id)),
    ...spending,
    ...(hasEstimates && asksOfEnergy(choices) ? [metric('glitches', 'Glitches, %')] : []),
    figureColumn('cycles', 'Latency, cycles', points, ({ figures }) => figures.latencyCycles),
    ...ifAny(publishedCycles),
    ...(isAsInPapers ? [] : ifAny(ofEntry('steadyRate', mode === 'ecb' ? 'Peak bits/cycle' : 'Peak, ECB', rateFigure))),
    ...ifAny(ofEntry('describedRate', 'No extension', describedRateFigure)),
    ...ifAny(published('publishedRate', 'Bits/cycle', 'bitsPerCycle', 'Rate', 'bits/cycle')),
    // The papers' throughput is for long messages at their own clock.
    ...(basis.source === 'papers' && isAsInPapers
      ? ifAny(published('publishedThroughput', 'Gbit/s', 'gbps', 'Throughput', 'Gbit/s'))
      : []),
    ...(points.some(verdictOf) ? [verdictColumn] : []),
  ];
}

export const nameOf = (point: SpacePoint): string =>
  point.kind === 'quoted'
    ? point.design.name
    : (point.plainName?.at(-1) ?? (point.entry && shortNameOf(point.entry)) ?? point.label);

const collator = new Intl.Collator('en', { numeric: true });

/** Rows with no value go last in either direction. An unknown column leaves the order alone. */
export function sortedPoints(space: Space, columns: readonly Column[], id: string, descending: boolean): SpacePoint[] {
  const column = columns.find((candidate) => candidate.id === id);
  const keyOf = (point: SpacePoint): number | string | undefined =>
    id === 'design'
      ? (point.entry?.key ?? point.label)
      : (numberOf(column?.read?.(point)) ?? (column?.words?.(point) || undefined));
  return pointsOf(space)
    .map((point) => ({ point, key: keyOf(point) }))
    .sort(({ key: a }, { key: b }) => {
      if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
      const order = typeof a === 'number' && typeof b === 'number' ? a - b : collator.compare(String(a), String(b));
      return descending ? -order : order;
    })
    .map(({ point }) => point);
}
