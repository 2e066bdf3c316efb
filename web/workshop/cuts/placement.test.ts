import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyFlow, flowOf } from '../../../tests/support/dataflows';
import { balance, usefulStages } from './balance';
import { estimate } from './estimate';
import { flipFlopsOf, sidesOf, stopsOf, timeOf, UNCUT } from './placement';

// c passes by the first two operations.
const CHAIN = flowOf(
  ['a', 'b', 'c'],
  [
    ['x', 1, 'a', 'b'],
    ['y', 2, 'x', 'a'],
    ['z', 1, 'y', 'c'],
  ],
  ['z'],
);
const cutsAfter = (...names) => ({ cuts: names.map((name) => ({ after: [name] })), registers: [] });
const namesOf = (nodes) => nodes.map((i) => CHAIN.nodes[i].name);

describe('an estimate', () => {
  test('of no cut is one stage, with the output register and its valid bit', () => {
    expect(estimate(CHAIN, UNCUT)).toMatchObject({ stages: 1, periodNs: 4.5, flipFlops: 9, areaGe: 436 });
  });

  test('counts a register on every wire that a cut crosses, and is set by the slowest stage', () => {
    const result = estimate(CHAIN, cutsAfter('x'));
    expect(flipFlopsOf(CHAIN, { after: ['x'] })).toBe(24);
    expect(result).toMatchObject({ stages: 2, periodNs: 3.5, flipFlops: 24 + 8 + 2, slowest: 1, imbalance: undefined });
    expect(result.paths.map(({ nodes }) => namesOf(nodes))).toEqual([['x'], ['y', 'z']]);
  });

  test('finds the two paths that a missing register puts out of step', () => {
    const { imbalance } = estimate(CHAIN, { cuts: [{ after: ['y'], skips: ['c'] }], registers: [] });
    expect([namesOf(imbalance.shorter.nodes), imbalance.shorter.registers]).toEqual([['c', 'z'], 0]);
    expect([namesOf(imbalance.longer.nodes).slice(-2), imbalance.longer.registers]).toEqual([['y', 'z'], 1]);
  });

  test('takes single registers that make a whole cut as that cut', () => {
    const registers = ['y', 'c'].map((from) => ({ from, to: 'z' }));
    expect(estimate(CHAIN, { cuts: [], registers })).toEqual(estimate(CHAIN, cutsAfter('y')));
    expect(estimate(CHAIN, { cuts: [], registers: registers.slice(1) }).imbalance).toBeDefined();
  });

  test('finds outputs that are out of step with each other', () => {
    const flow = flowOf(['a'], [['x', 1, 'a']], ['x', 'a']);
    expect(estimate(flow, { cuts: [], registers: [{ from: 'x', to: 'x_o' }] }).imbalance.longer.registers).toBe(1);
  });

  test('passes over names that the function no longer has', () => {
    const placement = { cuts: [{ after: ['x', 'gone'] }], registers: [{ from: 'gone', to: 'z' }] };
    expect(estimate(CHAIN, placement)).toEqual(estimate(CHAIN, cutsAfter('x')));
  });

  test('of any cuts has every path in step, and no more flip-flops than their handles show', () => {
    fc.assert(
      fc.property(anyFlow(12), fc.array(fc.array(fc.nat(11)), { maxLength: 5 }), (flow, picks) => {
        const cuts = picks.map((each) => ({ after: each.map((i) => `n${i}`) }));
        const { imbalance, stages, flipFlops, outputBits } = estimate(flow, { cuts, registers: [] });
        expect([imbalance, stages]).toEqual([undefined, cuts.length + 1]);
        // Two cuts that cross each other may share a register.
        expect(flipFlops).toBeLessThanOrEqual(
          cuts.reduce((sum, cut) => sum + flipFlopsOf(flow, cut), outputBits + stages),
        );
      }),
    );
  });
});

test('a cut snaps to the ends of operations, from the inputs to the outputs', () => {
  expect(stopsOf(CHAIN).map(({ atNs, cut }) => [atNs, ...cut.after])).toEqual([[0], [1, 'x'], [3, 'y'], [4, 'z']]);
  fc.assert(
    fc.property(anyFlow(12), (flow) => {
      const stops = stopsOf(flow);
      expect(stops[0].cut.after).toEqual([]);
      expect(sidesOf(flow, stops.at(-1).cut)).toEqual(flow.nodes.map(({ kind }) => kind !== 'output'));
      for (const { cut, atNs } of stops) expect(timeOf(flow, cut)).toBe(atNs);
      const cuts = stops.map(({ cut }) => cut);
      const { flipFlops, outputBits, stages } = estimate(flow, { cuts, registers: [] });
      expect(flipFlops).toBe(cuts.reduce((sum, cut) => sum + flipFlopsOf(flow, cut), outputBits + stages));
    }),
  );
});

describe('balancing', () => {
  /** Tries every way of giving each operation a stage. */
  function shortestPeriod({ nodes, overheadNs }, stages, levels = [], arrivals = []) {
    const node = nodes[levels.length];
    if (!node || node.kind === 'output') return Math.max(...arrivals) + overheadNs;
    const first = Math.max(0, ...node.reads.map(({ from }) => levels[from]));
    const choices = Array.from({ length: node.kind === 'input' ? 1 : stages - first }, (_, i) => first + i);
    const periods = choices.map((level) => {
      const start = Math.max(0, ...node.reads.map(({ from }) => (levels[from] === level ? arrivals[from] : 0)));
      return shortestPeriod({ nodes, overheadNs }, stages, [...levels, level], [...arrivals, start + node.delayNs]);
    });
    return Math.min(...periods);
  }

  test('gives the stages asked for, and a period that no other cuts beat', () => {
    fc.assert(
      fc.property(anyFlow(6), fc.integer({ min: 1, max: 4 }), (flow, stages) => {
        const periodNs = shortestPeriod(flow, stages);
        expect(estimate(flow, balance(flow, stages))).toMatchObject({ stages, periodNs, imbalance: undefined });
      }),
    );
  });

  test('of equally fast cuts takes those with fewer flip-flops', () => {
    // Whether `spare` works before or after the cut changes no period, but before it one wire crosses and not two.
    const operations = [
      ['x', 2, 'a'],
      ['spare', 1, 'b', 'c'],
      ['y', 2, 'x', 'spare'],
    ];
    const flow = flowOf(['a', 'b', 'c'], operations, ['y']);
    expect(balance(flow, 2).cuts).toEqual([{ after: ['x', 'spare'] }]);
  });

  test('stops gaining once the slowest operation has a stage to itself', () => {
    expect(usefulStages(CHAIN)).toBe(3);
    expect([2, 3, 5].map((stages) => estimate(CHAIN, balance(CHAIN, stages)).periodNs)).toEqual([3.5, 2.5, 2.5]);
  });
});
