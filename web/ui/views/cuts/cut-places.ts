// Where a cut's line, registers and handle are drawn.

import type { Dataflow } from '../../../workshop/cuts/dataflow';
import { type Cut, sidesOf, timeOf } from '../../../workshop/cuts/placement';
import type { Pixel } from '../plot/place-labels';
import type { GraphLayout } from './layout';

export interface CutPlace {
  readonly x: number;
  /** From top to bottom. It bends round any operation that a straight line would pass through. */
  readonly line: readonly Pixel[];
  /** One for each node whose result crosses it. */
  readonly bars: readonly (Pixel & { readonly node: number; readonly isSkipped: boolean })[];
}

const CLEARANCE = 8;
const BEND = 9;

export function placeCut(flow: Dataflow, layout: GraphLayout, cut: Cut): CutPlace {
  const { nodes, wires, spans, rowYs } = layout;
  const isBefore = sidesOf(flow, cut);
  const x = layout.x(timeOf(flow, cut));
  const bars = flow.nodes.flatMap(({ name }, node) => {
    const own = isBefore[node] ? wires.filter(({ from }) => from === node) : [];
    const [crossing, staying] = [false, true].map((side) => own.filter(({ to }) => isBefore[to] === side));
    if (crossing.length === 0) return [];
    const earliest = Math.max(layout.x(spans[node].endNs), ...staying.map(({ tapX }) => tapX + CLEARANCE));
    const latest = Math.min(...crossing.map(({ tapX }) => tapX - CLEARANCE));
    const isSkipped = cut.skips?.includes(name) ?? false;
    return { node, isSkipped, x: Math.min(latest, Math.max(earliest, x)), y: nodes[node].middleY };
  });

  function crossingOf(y: number): number {
    const bar = bars.find((each) => each.y === y);
    if (bar) return bar.x;
    const node = nodes.findIndex((place) => place.middleY === y && place.x < x && x < place.x + place.width);
    return node < 0 ? x : layout.x(isBefore[node] ? spans[node].endNs : spans[node].startNs);
  }
  const reach = Math.max(BEND, ...nodes.map(({ height }) => height / 2));
  const through = rowYs.flatMap((y) => [-reach, reach].map((offset) => ({ x: crossingOf(y), y: y + offset })));
  return { x, bars, line: [{ x, y: layout.top - 4 }, ...through, { x, y: layout.bottom + 4 }] };
}

/** The middles of handles of one width, each as near to its own place as the others allow. */
export function spreadHandles(xs: readonly number[], width: number, from: number, to: number): number[] {
  const order = [...xs.keys()].sort((a, b) => xs[a] - xs[b]);
  const groups: { members: number[]; left: number }[] = [];
  for (const handle of order) {
    let members = [handle];
    for (;;) {
      const middle = members.reduce((sum, each) => sum + xs[each], 0) / members.length;
      const left = Math.max(from, Math.min(to - width * members.length, middle - (width * members.length) / 2));
      const last = groups.at(-1);
      if (!last || last.left + width * last.members.length <= left) {
        groups.push({ members, left });
        break;
      }
      members = [...last.members, ...members];
      groups.pop();
    }
  }
  const middles: number[] = [];
  for (const { members, left } of groups)
    for (const [i, handle] of members.entries()) middles[handle] = left + (i + 0.5) * width;
  return middles;
}
