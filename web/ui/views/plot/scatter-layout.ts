import { type SymbolType, symbolCircle, symbolDiamond, symbolStar } from 'd3';
import { describeChanges } from '../../../figures/changes';
import { evaluate } from '../../../figures/evaluate';
import { axisTitle } from '../../../figures/labels';
import { METRICS, type MetricId } from '../../../figures/metrics';
import { numberOf } from '../../../figures/reading';
import { markLines, namedPoints } from '../../../figures/space/naming';
import { isWrong, type SpacePoint, usesExtension } from '../../../figures/space/points';
import { bestWithinBudget, describeQuestion, floorOf, isAsked } from '../../../figures/space/question';
import type { Plotted, Space } from '../../../figures/space/space';
import { describeTrade, drawnSteps, type StepInView } from '../../../figures/space/steps';
import { architectureNameOf } from '../../../model/architectures';
import { familiesOf, WRONG_OUTPUT } from '../../../model/catalogue';
import { headingOf, OWN_FAMILY } from '../../../model/design';
import type { Box } from '../../../model/drawing';
import { MOVES, type MoveId } from '../../../model/moves';
import { type Canvas, labelRequest, layOutLegend, type PlotFrame, plotFrameOf, segmentsOf } from './frame';
import { boxAround, type LabelRequest, type Pixel, type PlacedLabel, placeLabels, type Segment } from './place-labels';
import { familyLooks, nthShape, shapePath } from './symbols';

export interface PlotMark {
  readonly plotted: Plotted;
  readonly name: readonly string[];
  /** Its family's, where families are told apart. */
  readonly ink?: string;
  readonly at: Pixel;
  readonly radius: number;
  /** An SVG path round the origin. */
  readonly shape: string;
  readonly isSelected: boolean;
  readonly isBest: boolean;
  /** Where it would stand if the host's cycles counted, if that is elsewhere. */
  readonly withHost?: Pixel;
}

export interface Arrow {
  readonly id: string;
  readonly line: Segment;
  readonly isSelected: boolean;
  readonly move?: MoveId;
  /** All that it has to say, for the pointer and for screen readers. */
  readonly description: string;
  readonly text: readonly string[];
  /** For where `text` finds no room: its number in the list of steps. */
  readonly shortText: readonly string[];
}

interface LegendKey {
  readonly text: string;
  readonly kind: 'simulated' | 'quoted' | 'user' | 'wrong' | 'front' | 'host' | 'best' | 'note' | 'move';
  readonly move?: MoveId;
  readonly shape?: string;
  /** Where families are told apart. */
  readonly family?: { readonly id: string; readonly ink: string };
}

export type LegendEntry = LegendKey & Pixel;

export interface ScatterLayout {
  readonly frame: PlotFrame;
  readonly marks: readonly PlotMark[];
  readonly fronts: readonly (readonly Pixel[])[];
  readonly arrows: readonly Arrow[];
  /** Where a point is too large or too slow for the question. */
  readonly ruledOut: readonly Box[];
  readonly legend: readonly LegendEntry[];
  /** By point key or arrow id. */
  readonly labels: ReadonlyMap<string, PlacedLabel>;
}

const USER_SHAPE = symbolStar;
const WRONG_INK = 'ink-alarm';
const COLOUR_BAR = 'M-6,-2.5h12v5h-12Z';

const NOTICEABLE = 0.01;

/** A staircase through the front's points, run on to the edge on the side where x is worse. */
function staircase(front: readonly Pixel[], edge: number): Pixel[] {
  return front.flatMap((point, index) => [point, { x: front[index + 1]?.x ?? edge, y: point.y }]);
}

function arrowsOf(steps: readonly StepInView[], marks: readonly PlotMark[], space: Space): Arrow[] {
  return steps.flatMap((found): Arrow | [] => {
    const { number, step, move, from, to, isSelected } = found;
    const [tail, head] = [from, to].map((end) => marks.find(({ plotted }) => plotted.point === end));
    if (!tail || !head) return [];
    const [dx, dy] = [head.at.x - tail.at.x, head.at.y - tail.at.y];
    const length = Math.hypot(dx, dy) || 1;
    const along = (distance: number): Pixel => ({
      x: tail.at.x + (dx * distance) / length,
      y: tail.at.y + (dy * distance) / length,
    });
    const clearance = Math.min(length / 2, head.radius + 3);
    const changes = describeChanges(from.figures, to.figures);
    const text = isSelected
      ? [step.change, ...[0, 2, 4].map((at) => changes.slice(at, at + 2).join(', '))].filter(Boolean)
      : move && !space.choices.everyStep
        ? [step.change, ...describeTrade(found, space)]
        : [String(number)];
    return {
      id: `step ${number}`,
      line: [along(clearance), along(length - clearance)],
      ...{ isSelected, move, text },
      description: `${step.change}, ${from.label} to ${to.label}: ${changes.join(', ')}`,
      shortText: [String(number)],
    };
  });
}

function ruledOutBoxes(space: Space, { plot, ...axes }: PlotFrame): Box[] {
  const limits: Partial<Record<MetricId, number>> = { area: space.budget ?? undefined, throughput: floorOf(space) };
  return (['x', 'y'] as const).flatMap((axis) => {
    const metric = space.choices[axis];
    const limit = limits[metric];
    if (limit === undefined) return [];
    const size = axis === 'x' ? 'width' : 'height';
    const [start, end] = [plot[axis], plot[axis] + plot[size]];
    const edge = Math.max(start, Math.min(end, axes[axis].scale(limit)));
    // Pixels count downwards.
    const [from, to] = (metric === 'area') === (axis === 'x') ? [edge, end] : [start, edge];
    return { ...plot, [axis]: from, [size]: to - from };
  });
}

export function layOutScatter(space: Space, showsSteps: boolean, canvas: Canvas): ScatterLayout {
  const { plotted, basis, choices } = space;
  const radius = 0.42 * canvas.fontSize;
  const ofKind = (kind: SpacePoint['kind']): SpacePoint[] =>
    plotted.map(({ point }) => point).filter((point) => point.kind === kind);
  const technologiesIn = (points: readonly SpacePoint[]): string[] => [
    ...new Set(points.map(({ figures }) => figures.technology)),
  ];
  const technologies = technologiesIn(ofKind('simulated'));
  const families = familiesOf(plotted.flatMap(({ point }) => point.entry ?? []));
  // With plain names, the table has a family's mark too.
  const showsFamilies = families.length > 1 || choices.plainNames || families[0]?.id === OWN_FAMILY;
  const looks = showsFamilies ? familyLooks(space.pairs) : undefined;
  /** Shapes tell technologies apart where several share the axes, and families otherwise. */
  function shapeOf({ kind, entry, figures }: SpacePoint): SymbolType {
    if (!entry) return kind === 'user' ? USER_SHAPE : symbolDiamond;
    if (technologies.length > 1) return nthShape(technologies.indexOf(figures.technology));
    return looks?.get(entry.family.id)?.shape ?? symbolCircle;
  }
  const best = isAsked(space) ? bestWithinBudget(space).best : undefined;

  const withHost = plotted.map(({ point: { entry }, x, y }) => {
    if (!entry || basis.countHost || basis.messageBytes !== null) return undefined;
    const figures = evaluate(entry, { ...basis, countHost: true });
    const slowed = [choices.x, choices.y].map((metric) =>
      metric === 'latency' ? undefined : numberOf(figures[metric]),
    );
    const moved = { x: slowed[0] ?? x.value, y: slowed[1] ?? y.value };
    return [moved.x / x.value, moved.y / y.value].some((ratio) => Math.abs(ratio - 1) > NOTICEABLE) ? moved : undefined;
  });
  const fronts = choices.showFront && choices.x !== choices.y ? space.fronts.filter(() => plotted.length > 1) : [];

  const named = namedPoints(space);
  const keys: LegendKey[] = [];
  const estimated = basis.source === 'synthesis' ? ', estimated before layout' : '';
  if (technologies.length === 1) keys.push({ kind: 'note', text: technologies[0] + estimated });
  else
    keys.push(
      ...technologies.map((text, i): LegendKey => ({ kind: 'simulated', text, shape: shapePath(nthShape(i), radius) })),
    );
  for (const family of families) {
    const look = looks?.get(family.id);
    // Where shapes stand for technologies, a family has only its colour.
    const shape = technologies.length > 1 ? COLOUR_BAR : shapePath(look?.shape ?? symbolCircle, radius);
    if (look || technologies.length === 1)
      keys.push({
        kind: 'simulated',
        text: headingOf(family),
        shape,
        family: look && { id: family.id, ink: look.ink },
      });
  }
  if (ofKind('simulated').some(isWrong))
    keys.push({ kind: 'wrong', text: `${WRONG_OUTPUT}, so on no front`, shape: shapePath(USER_SHAPE, 0.8 * radius) });
  if (ofKind('user').length > 0) {
    const elsewhere = technologiesIn(ofKind('user')).filter((name) => !technologies.includes(name));
    keys.push({ kind: 'user', text: ['yours', ...elsewhere].join(', '), shape: shapePath(USER_SHAPE, 1.3 * radius) });
  }
  if (ofKind('quoted').length > 0)
    keys.push({ kind: 'quoted', text: 'third party, quoted only', shape: shapePath(symbolDiamond, radius) });
  if (fronts.length > 0)
    keys.push({ kind: 'front', text: `Pareto front${fronts.length > 1 ? ' of each technology' : ''}` });
  const steps = drawnSteps(space, showsSteps);
  for (const move of new Set(steps.flatMap((step) => step.move ?? [])))
    keys.push({ kind: 'move', move, text: MOVES[move].name });
  if (withHost.some(Boolean)) keys.push({ kind: 'host', text: 'with host cycles' });
  if (best) keys.push({ kind: 'best', text: describeQuestion(space) });
  if ([...named].some(usesExtension)) keys.push({ kind: 'note', text: '* with our extension' });

  const request = (axis: 'x' | 'y', log: boolean) => ({
    title: axisTitle(
      choices[axis],
      plotted.map((item) => item[axis]),
    ),
    values: [...plotted.map((point) => point[axis].value), ...withHost.flatMap((moved) => moved?.[axis] ?? [])],
    log,
    fromZero: axis === 'y',
  });
  const yAxis = request('y', choices.logY);
  const legend = layOutLegend(
    keys,
    canvas,
    ({ kind }) => (kind === 'note' ? 1.5 : kind === 'move' ? 4 : 3),
    yAxis.title,
  );
  const legendLines = new Set(legend.map(({ y }) => y)).size;
  const frame = plotFrameOf(canvas, request('x', choices.logX), yAxis, legendLines);
  const { plot } = frame;
  const place = (x: number, y: number): Pixel => ({ x: frame.x.scale(x), y: frame.y.scale(y) });
  const placePoint = ({ x, y }: Plotted): Pixel => place(x.value, y.value);

  const ends = new Set<SpacePoint>(
    choices.everyStep ? [] : steps.flatMap(({ move, from, to }) => (move ? [from, to] : [])),
  );
  /** The ends of one family's moves are the textbook's architectures, and go by those names. */
  function nameOf(point: SpacePoint): string[] {
    const isLandmark = choices.plainNames && families.length === 1 && ends.has(point);
    const architecture = isLandmark && point.entry && architectureNameOf(point.entry.point);
    return architecture ? [architecture] : markLines(point);
  }
  const marks = plotted.map((item, index): PlotMark => {
    const isSelected = space.selected.some((point) => point === item.point);
    const size = isSelected || item.point.kind === 'user' || item.point.entry?.source ? 1.4 * radius : radius;
    const moved = withHost[index];
    const isBest = item.point === best;
    return {
      plotted: item,
      name: nameOf(item.point),
      ink: isWrong(item.point) ? WRONG_INK : item.point.entry && looks?.get(item.point.entry.family.id)?.ink,
      at: placePoint(item),
      radius: isBest ? size + 4 : size,
      shape: shapePath(shapeOf(item.point), size),
      isSelected,
      isBest,
      withHost: moved && place(moved.x, moved.y),
    };
  });
  const edge = METRICS[choices.x].better === 'lower' ? plot.x + plot.width : plot.x;
  const stairs = fronts.map((front) => staircase(front.map(placePoint), edge));
  const arrows = arrowsOf(steps, marks, space);

  function rank({ isSelected, isBest, plotted: item }: PlotMark): number {
    if (isSelected || isBest || item.point.kind === 'user' || item.point.entry?.source) return 0;
    if (ends.has(item.point)) return 1.5;
    if (space.fronts.some((front) => front.includes(item))) return 2;
    return item.point.entry ? 3 : 5;
  }
  const middle = ([from, to]: Segment): Pixel => ({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
  const requestsFor = (shown: readonly PlotMark[], drawn: readonly Arrow[]): LabelRequest[] =>
    [
      ...shown
        .filter((mark) => named.has(mark.plotted.point))
        .map((mark) => ({
          rank: rank(mark),
          ...labelRequest(
            canvas,
            mark.plotted.point.key,
            mark.at,
            mark.radius + 1,
            mark.name,
            mark.isSelected || mark.plotted.point.kind === 'user',
          ),
        })),
      ...drawn.map(({ id, line, isSelected, move, text }) => ({
        rank: move ? (isSelected ? 0.5 : 1) : isSelected ? 2.5 : 4,
        ...labelRequest(canvas, id, middle(line), text.length > 1 ? 4 : 0, text, true),
        line: move && line,
      })),
    ].sort((a, b) => a.rank - b.rank);
  const surroundings = {
    bounds: { ...plot, y: plot.y - 2, width: canvas.width - plot.x - 2 },
    marks: marks.map(({ at, radius }) => boxAround(at, radius)),
    lines: [
      ...stairs.flatMap(segmentsOf),
      ...arrows.map(({ line }) => line),
      ...marks.flatMap(({ at, withHost }) => (withHost ? segmentsOf([at, withHost]) : [])),
    ],
  };
  // A name of two lines that finds no room makes do with the first, which is its family.
  const inFull = placeLabels(requestsFor(marks, arrows), surroundings);
  const fitted = marks.map((mark) =>
    inFull.has(mark.plotted.point.key) ? mark : { ...mark, name: mark.name.slice(0, 1) },
  );
  const fittedArrows = arrows.map((arrow) => (inFull.has(arrow.id) ? arrow : { ...arrow, text: arrow.shortText }));
  const labels = placeLabels(requestsFor(fitted, fittedArrows), surroundings);
  const ruledOut = ruledOutBoxes(space, frame);
  return { frame, marks: fitted, fronts: stairs, arrows: fittedArrows, ruledOut, legend, labels };
}
