import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyFlow } from '../../../../tests/support/dataflows';
import { stopsOf } from '../../../workshop/cuts/placement';
import { placeCut, spreadHandles } from './cut-places';
import { layOutGraph } from './layout';

const CANVAS = { width: 900, height: 400, fontSize: 12, textWidth: (text) => 7 * text.length };
const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test('no operations overlap, and every wire runs to the right past all but its own', () => {
  fc.assert(
    fc.property(anyFlow(20), (flow) => {
      const { nodes, wires, width } = layOutGraph(flow, CANVAS, 30, 80);
      for (const [i, node] of nodes.entries()) {
        expect(node.x + node.width).toBeLessThan(width);
        expect(nodes.slice(0, i).filter((other) => overlap(node, other))).toEqual([]);
      }
      for (const { points } of wires) {
        const [start, tap] = points;
        expect(tap.x).toBeGreaterThan(start.x);
        const run = { x: start.x + 0.1, y: start.y - 1, width: tap.x - start.x - 0.2, height: 2 };
        expect(nodes.filter((node) => overlap(run, node))).toEqual([]);
      }
    }),
  );
});

test('a cut’s registers stand on their wires, and in no operation', () => {
  fc.assert(
    fc.property(anyFlow(12), (flow) => {
      const layout = layOutGraph(flow, CANVAS, 30, 80);
      for (const { node, x, y } of stopsOf(flow).flatMap(({ cut }) => placeCut(flow, layout, cut).bars)) {
        expect(layout.wires.some(({ from, points, tapX }) => from === node && points[0].x < x && x < tapX)).toBe(true);
        expect(layout.nodes.filter((other) => overlap({ x, y, width: 1, height: 1 }, other))).toEqual([]);
      }
    }),
  );
});

test('handles keep their order and their distance, and move only if they must', () => {
  expect(spreadHandles([300, 100], 50, 0, 900)).toEqual([300, 100]);
  fc.assert(
    fc.property(fc.array(fc.nat(900), { maxLength: 12 }), (xs) => {
      const middles = spreadHandles(
        xs.sort((a, b) => a - b),
        50,
        0,
        900,
      );
      for (const [i, x] of middles.entries()) expect(x - (middles[i - 1] ?? -25)).toBeGreaterThan(49.99);
      expect(Math.max(...middles)).toBeLessThanOrEqual(875.01);
    }),
  );
});
