// Where a dataflow graph's nodes and wires go. Time runs from left to right, and the cuts do not move anything.

import { range, type ScaleLinear, scaleLinear } from 'd3';
import type { Box } from '../../../model/drawing';
import { type Dataflow, type Span, spansOf } from '../../../workshop/cuts/dataflow';
import type { Canvas } from '../plot/frame';
import type { Pixel } from '../plot/place-labels';
import { rowsOf, startsOf } from './lanes';

export interface NodePlace extends Box {
  readonly row: number;
  readonly middleY: number;
  /** An XOR with room above and below, which wires enter from there. */
  readonly isRound: boolean;
}

export interface WirePlace {
  readonly from: number;
  readonly to: number;
  /** From its source to its reader. */
  readonly points: readonly Pixel[];
  /** Where it leaves its source's row, or else where it ends. */
  readonly tapX: number;
  /** Where the stretch starts that no earlier reader shares. */
  readonly ownX: number;
  /** Where a register on this wire alone is drawn. */
  readonly spot: Pixel & { readonly isOnUpright: boolean };
}

export interface GraphLayout {
  readonly width: number;
  /** Of the rows. */
  readonly top: number;
  readonly bottom: number;
  readonly rowYs: readonly number[];
  readonly spans: readonly Span[];
  readonly totalNs: number;
  /** Linear, but for where a quick operation needs more room than its time gives it. */
  readonly x: ScaleLinear<number, number>;
  readonly pixelsPerNs: number;
  readonly outputX: number;
  readonly nodes: readonly NodePlace[];
  readonly wires: readonly WirePlace[];
}

/** Kept clear on each side of an operation, for a cut's registers. */
const CUT_ROOM = 8;
const SLOT_WIDTH = 7;
const ARROW_ROOM = 7;
const ROUND_SIZE = 18;
const LEAST_BOX = 24;
/** However little room there is, a slow operation must look slower than a quick one. The graph then scrolls. */
const LEAST_PIXELS_PER_NS = 60;
/** With more than this to each row, the graph keeps to the middle. */
const MOST_ROW_EMS = 5;
const LEAST_ROW_EMS = 2.1;

type Stretch = readonly [from: number, to: number];
const stretchOf = (a: number, b: number): Stretch => [Math.min(a, b), Math.max(a, b)];
const meet = (a: Stretch, b: Stretch): boolean => a[0] <= b[1] && b[0] <= a[1];

function roundNodes({ nodes }: Dataflow, spans: readonly Span[], rows: readonly number[]): boolean[] {
  return nodes.map(({ operator, reads }, i) => {
    const others = reads.filter(({ from }) => rows[from] !== rows[i]);
    if (operator !== 'xor' || others.length > 1) return false;
    const crossed = stretchOf(rows[i], rows[others[0]?.from ?? i]);
    const isInTheWay = ({ startNs, endNs }: Span, other: number): boolean =>
      other !== i && startNs < spans[i].endNs && spans[i].startNs < endNs && meet(crossed, [rows[other], rows[other]]);
    return !spans.some(isInTheWay);
  });
}

/** For each node and each that it reads from another row: which upright it takes, of those that start together. */
function slotsOf(
  flow: Dataflow,
  starts: readonly number[],
  rows: readonly number[],
  isRound: readonly boolean[],
): Map<number, number>[] {
  const taken = new Map<number, Stretch[][]>();
  return flow.nodes.map(({ reads }, to) => {
    const slots = taken.get(starts[to]) ?? [];
    taken.set(starts[to], slots);
    const changing = isRound[to] ? [] : reads.filter(({ from }) => rows[from] !== rows[to]);
    // The nearest source turns in last, so that wires into one box do not cross.
    const nearestLast = changing.toSorted(
      (a, b) => Math.abs(rows[b.from] - rows[to]) - Math.abs(rows[a.from] - rows[to]),
    );
    return new Map(
      nearestLast.map(({ from }) => {
        const stretch = stretchOf(rows[from], rows[to] + Math.sign(rows[from] - rows[to]) / 4);
        const free = slots.findIndex((others) => !others.some((other) => meet(stretch, other)));
        const slot = free < 0 ? slots.push([]) - 1 : free;
        slots[slot].push(stretch);
        return [from, slot];
      }),
    );
  });
}

/** As many pixels to the nanosecond as fit, with each operation at least its least width. */
function timeScale(
  spans: readonly Span[],
  leastWidths: readonly number[],
  left: number,
  room: number,
): Pick<GraphLayout, 'x' | 'pixelsPerNs'> {
  const times = [...new Set(spans.map(({ endNs }) => endNs))].sort((a, b) => a - b);
  const totalNs = times[times.length - 1];
  if (totalNs === 0) return { x: scaleLinear([0, 1], [left + room / 2, left + room]), pixelsPerNs: room / 2 };
  const ending = times.map((ns) => spans.flatMap(({ endNs, startNs }, i) => (endNs === ns && startNs < ns ? i : [])));
  const firsts = spans.map(({ startNs }) => times.indexOf(startNs));
  function placesAt(pixelsPerNs: number): number[] {
    const xs = [left];
    for (let i = 1; i < times.length; i++) {
      const linear = xs[i - 1] + pixelsPerNs * (times[i] - times[i - 1]);
      xs[i] = Math.max(linear, ...ending[i].map((node) => xs[firsts[node]] + leastWidths[node]));
    }
    return xs;
  }
  let [low, high] = [LEAST_PIXELS_PER_NS, room / totalNs];
  while (high - low > 0.1) {
    const middle = (low + high) / 2;
    if ((placesAt(middle).at(-1) ?? 0) <= left + room) low = middle;
    else high = middle;
  }
  return { x: scaleLinear(times, placesAt(low)), pixelsPerNs: low };
}

/** `above` and `below` are kept clear of rows. */
export function layOutGraph(flow: Dataflow, canvas: Canvas, above: number, below: number): GraphLayout {
  const { nodes } = flow;
  const { fontSize, textWidth } = canvas;
  const spans = spansOf(flow);
  const [starts, rows] = [startsOf(flow, spans), rowsOf(flow, spans)];
  const isRound = roundNodes(flow, spans, rows);
  const slots = slotsOf(flow, starts, rows, isRound);
  const slotCounts = new Map<number, number>();
  for (const [i, own] of slots.entries())
    slotCounts.set(starts[i], Math.max(slotCounts.get(starts[i]) ?? 0, ...[...own.values()].map((slot) => slot + 1)));
  const leadOf = (node: number): number => CUT_ROOM + ARROW_ROOM + SLOT_WIDTH * (slotCounts.get(starts[node]) ?? 0);

  const widestOf = (kind: string): number =>
    Math.max(...nodes.map((node) => (node.kind === kind ? textWidth(node.label, true) : 0)));
  const hasEarlyNote = nodes.some(({ reads }, i) => starts[i] === 0 && reads.some(({ note }) => note));
  const inputX = widestOf('input') + 1.3 * fontSize;
  const left = inputX + (hasEarlyNote ? 5 : 1.5) * fontSize;
  const outputLead = leadOf(nodes.length - 1) + 6;
  const rightRoom = outputLead + widestOf('output') + 3.2 * fontSize;
  const leastWidths = nodes.map((_, i) =>
    isRound[i] ? 2 * CUT_ROOM + 2.2 * fontSize : leadOf(i) + LEAST_BOX + CUT_ROOM,
  );
  const { x, pixelsPerNs } = timeScale(spans, leastWidths, left, canvas.width - left - rightRoom);
  const totalNs = Math.max(...spans.map(({ endNs }) => endNs));
  const outputX = x(totalNs) + outputLead;

  const rowCount = Math.max(...rows) + 1;
  const room = canvas.height - above - below;
  const pitch = Math.max(LEAST_ROW_EMS * fontSize, Math.min(MOST_ROW_EMS * fontSize, room / rowCount));
  const bottom = above + Math.max(room, rowCount * pitch);
  const rowYs = range(rowCount).map((row) => Math.round((above + bottom) / 2 + (row - (rowCount - 1) / 2) * pitch));
  const boxHeight = Math.min(3.1 * fontSize, pitch - 6);

  const places = nodes.map(({ kind }, i): NodePlace => {
    const placed = (from: number, to: number, height: number): NodePlace => ({
      ...{ x: from, y: rowYs[rows[i]] - height / 2, width: to - from, height },
      ...{ row: rows[i], middleY: rowYs[rows[i]], isRound: isRound[i] },
    });
    if (kind === 'input') return placed(inputX, inputX, 0);
    if (kind === 'output') return placed(outputX - 4, outputX + 4, Math.min(boxHeight, 2 * fontSize));
    const [from, to] = [x(spans[i].startNs), x(spans[i].endNs)];
    if (isRound[i]) return placed((from + to - ROUND_SIZE) / 2, (from + to + ROUND_SIZE) / 2, ROUND_SIZE);
    return placed(from + leadOf(i), to - CUT_ROOM, boxHeight);
  });

  const routes = nodes.flatMap(({ reads }, to) =>
    reads.map(({ from }) => ({ from, to, points: routeOf(from, to, slots[to], x(starts[to]), places) })),
  );
  const wires = routes.map((route): WirePlace => {
    const [start, tap, turn] = route.points;
    const earlier = routes.flatMap(({ from, points }) =>
      from === route.from && points[1].x < tap.x ? points[1].x : [],
    );
    const ownX = Math.max(start.x, ...earlier);
    const spot = turn
      ? { x: tap.x, y: tap.y + Math.sign(turn.y - tap.y) * Math.min(11, pitch / 3), isOnUpright: true }
      : { x: tap.x - Math.min(24, (tap.x - ownX) / 2), y: tap.y, isOnUpright: false };
    return { ...route, tapX: tap.x, ownX, spot };
  });
  const width = Math.max(canvas.width, x(totalNs) + rightRoom - 1);
  return { width, top: above, bottom, rowYs, spans, totalNs, x, pixelsPerNs, outputX, nodes: places, wires };
}

function routeOf(
  from: number,
  to: number,
  slots: ReadonlyMap<number, number>,
  startX: number,
  places: readonly NodePlace[],
): Pixel[] {
  const [source, reader] = [places[from], places[to]];
  const start = { x: source.x + source.width, y: source.middleY };
  const side = Math.sign(source.row - reader.row);
  if (side === 0) return [start, { x: reader.x, y: start.y }];
  if (reader.isRound) {
    const x = reader.x + reader.width / 2;
    return [start, { x, y: start.y }, { x, y: reader.middleY + (side * reader.height) / 2 }];
  }
  const x = startX + CUT_ROOM + 2 + SLOT_WIDTH * (slots.get(from) ?? 0);
  const sameSide = [...slots.keys()].filter((other) => Math.sign(places[other].row - reader.row) === side);
  const y = reader.middleY + (side * (reader.height / 2) * (sameSide.indexOf(from) + 1)) / (sameSide.length + 1);
  return [start, { x, y: start.y }, { x, y }, { x: reader.x, y }];
}
