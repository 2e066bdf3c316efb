import type { Box } from './drawing';

export interface Pixel {
  readonly x: number;
  readonly y: number;
}

export type Segment = readonly [Pixel, Pixel];

export interface LabelRequest extends Pixel {
  readonly id: string;
  readonly width: number;
  readonly height: number;
  /** Of the mark that it names. */
  readonly radius: number;
  /** For the name of a line, which may stand anywhere along it, but not across it. */
  readonly line?: Segment;
}

export interface PlacedLabel extends Box {
  /** Joins a label to its mark where nearness alone would not tell them apart. */
  readonly leader?: Segment;
}

export interface Surroundings {
  readonly bounds: Box;
  /** Never covered. */
  readonly marks: readonly Box[];
  /** Crossed only where nothing else fits. */
  readonly lines?: readonly Segment[];
}

const DIRECTIONS = [
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
  [1, -1],
  [1, 1],
  [-1, -1],
  [-1, 1],
] as const;
const GAPS = [2, 14, 28, 44];
const COST = { perGap: 10, perLine: 16, perDirection: 0.5, nearOtherMark: 12, stacked: 8, perShift: 2, onOwnLine: 60 };
/** Fractions of a line's length, the best first. */
const SHIFTS = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8];

export const boxesOverlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export const contains = (outer: Box, inner: Box): boolean =>
  inner.x >= outer.x &&
  inner.y >= outer.y &&
  inner.x + inner.width <= outer.x + outer.width &&
  inner.y + inner.height <= outer.y + outer.height;

const grown = ({ x, y, width, height }: Box, dx: number, dy: number): Box => ({
  x: x - dx,
  y: y - dy,
  width: width + 2 * dx,
  height: height + 2 * dy,
});

export const boxAround = ({ x, y }: Pixel, radius: number): Box => grown({ x, y, width: 0, height: 0 }, radius, radius);

/** Clips the segment to the box on each axis in turn; it crosses if anything is left. */
function crosses([from, to]: Segment, box: Box): boolean {
  let [enter, leave] = [0, 1];
  for (const axis of ['x', 'y'] as const) {
    const size = axis === 'x' ? box.width : box.height;
    const run = to[axis] - from[axis] || Number.EPSILON;
    const [a, b] = [(box[axis] - from[axis]) / run, (box[axis] + size - from[axis]) / run];
    [enter, leave] = [Math.max(enter, Math.min(a, b)), Math.min(leave, Math.max(a, b))];
  }
  return enter < leave;
}

type Candidate = PlacedLabel & { readonly cost: number };

/** `twins` are the labels of other points on the same spot: a label stacked on one needs no way of its own to the mark. */
function* candidatesFor({ x, y, width, height, radius }: LabelRequest, twins: readonly Box[]): Generator<Candidate> {
  for (const twin of twins) {
    for (const top of [twin.y - height - 0.5, twin.y + twin.height + 0.5]) {
      yield { x: twin.x + (twin.width - width) / 2, y: top, width, height, cost: COST.stacked };
    }
  }
  for (const [ring, gap] of GAPS.entries()) {
    for (const [order, [dx, dy]] of DIRECTIONS.entries()) {
      const along = (distance: number): Pixel => ({
        x: x + (dx * distance) / Math.hypot(dx, dy),
        y: y + (dy * distance) / Math.hypot(dx, dy),
      });
      const corner = along(ring === 0 && dx !== 0 && dy !== 0 ? radius * Math.SQRT2 : radius + gap);
      yield {
        x: corner.x + ((dx - 1) * width) / 2,
        y: corner.y + ((dy - 1) * height) / 2,
        width,
        height,
        leader: ring > 0 ? [along(radius), corner] : undefined,
        cost: ring * COST.perGap + order * COST.perDirection,
      };
    }
  }
}

function* candidatesAlong(request: LabelRequest, line: Segment): Generator<Candidate> {
  const [from, to] = line;
  for (const [order, shift] of SHIFTS.entries()) {
    const at = { x: from.x + shift * (to.x - from.x), y: from.y + shift * (to.y - from.y) };
    for (const candidate of candidatesFor({ ...request, ...at }, [])) {
      const cost = candidate.cost + order * COST.perShift + (crosses(line, candidate) ? COST.onOwnLine : 0);
      yield { ...candidate, cost };
    }
  }
}

/** Gives each label, in order of priority, the best free place. One that has none is left out, never overlapped. */
export function placeLabels(
  requests: readonly LabelRequest[],
  { bounds, marks, lines = [] }: Surroundings,
): Map<string, PlacedLabel> {
  const placed = new Map<string, PlacedLabel>();
  for (const request of requests) {
    const labels = [...placed.values()];
    const otherMarks = marks.filter((mark) => !contains(mark, boxAround(request, 0)));
    let best: Candidate | undefined;
    const twins = requests
      .filter(({ x, y }) => Math.hypot(x - request.x, y - request.y) < 1)
      .flatMap(({ id }) => placed.get(id) ?? []);
    for (const candidate of request.line ? candidatesAlong(request, request.line) : candidatesFor(request, twins)) {
      const { leader } = candidate;
      if (best && best.cost <= candidate.cost) continue;
      const isFree =
        contains(bounds, candidate) &&
        !marks.some((mark) => boxesOverlap(mark, candidate)) &&
        !labels.some(
          (label) =>
            boxesOverlap(grown(label, 4, 0), candidate) ||
            (label.leader && crosses(label.leader, candidate)) ||
            (leader && crosses(leader, label)),
        );
      if (!isFree) continue;
      const crossings =
        lines.filter((line) => crosses(line, candidate)).length +
        otherMarks.filter((mark) => leader && crosses(leader, mark)).length;
      const ambiguous = !leader && otherMarks.some((mark) => boxesOverlap(grown(mark, 8, 4), candidate));
      const cost = candidate.cost + crossings * COST.perLine + (ambiguous ? COST.nearOtherMark : 0);
      if (!best || cost < best.cost) best = { ...candidate, cost };
    }
    if (best) placed.set(request.id, best);
  }
  return placed;
}
