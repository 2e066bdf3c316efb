import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { example, PAIRS } from '../../../tests/support/cores';
import { openView, sceneOf } from '../../../tests/support/views';
import { Values } from '../../engine/signals';
import { isShowcase } from '../../model/design';
import { partsOf } from '../../model/energy';
import { heatSteps, withHeat } from './heat';
import { nameRows, orderOf } from './row-names';
import { SiteFinder } from './site-finder';
import { SettlingValues } from './unsettled';
import { describeCycle } from './wording';

const site = (scope, names, isRegister = false) => ({
  scope,
  isRegister,
  signals: names.map((signal) => ({ signal })),
});

/** Two rounds and a register. Each one's output is also named as the next one's input. */
const SITES = [
  site('gen_round[0].u_round', ['gen_round[0].result', 'gen_round[1].source']),
  site('gen_round[1].u_round', ['gen_round[1].result']),
  site('gen_round[1].u_round', []),
  site('', ['state_q', 'gen_round[0].source'], true),
];
const finder = new SiteFinder(SITES);
const round = (i, label) => ({ kind: 'block', label, covers: [`gen_round[${i}].*`] });

test('a shape covers the gates that make its signals, and not those that feed it', () => {
  expect([0, 1].map((i) => finder.sitesOf(round(i)))).toEqual([[0], [1, 2]]);
  expect(finder.sitesOf({ value: { signal: 'gen_round[0].source', lsb: 8, width: 8 } })).toEqual([3]);
  expect(finder.sitesOf({ kind: 'block', value: 'gen_round[0].source' })).toEqual([]);
});

test('rows take the drawing’s names, and the RTL’s where it has none or the same twice', () => {
  const rows = [[0], [1, 2]].map((sites, i) => ({ kind: 'chain', links: [[{ path: `u.gen_round[${i}]`, sites }]] }));
  const labelsIn = (...shapes) => nameRows({ rows, nets: [9, 9, 1, 4] }, finder, { shapes }).map(({ label }) => label);
  expect(labelsIn(round(0, 'round 6'), round(1, 'round 7'))).toEqual(['round 6', 'round 7']);
  expect(labelsIn(round(0, 'round'), round(1, 'round'))).toEqual(['round [0]', 'round [1]']);
  expect(labelsIn({ kind: 'block', label: 'Everything', covers: ['*'] })).toEqual(['gen_round[0]', 'gen_round[1]']);
});

test('numbered steps are put in order, and the rounds of a ring are not', () => {
  const orderFor = (kind, ...labels) => orderOf(labels.map((label) => ({ kind, label })));
  expect(orderFor('signal', 'step 4', 'step 2', 'keystream', 'step 1')).toEqual([3, 1, 2, 0]);
  expect(orderFor('chain', 'round 12', 'round 5')).toEqual([0, 1]);
});

describe('the overlay', () => {
  test('has round steps that follow the cycle’s energy', () => {
    expect(heatSteps(5950)).toEqual([20, 50, 100, 200, 500, 1000, 2000]);
    expect(heatSteps(12)).toEqual([0.02, 0.05, 0.1, 0.2, 0.5, 1, 2]);
    expect(heatSteps(0).every(Number.isFinite)).toBe(true);
  });

  test('sums a shape’s gates, and shares a signal among the cells that show it', () => {
    const found = { parts: partsOf(() => 150), bySite: { pj: [30, 400, 50, 120], glitchPj: [0, 300, 15, 0] } };
    const cell = (lsb) => ({ value: { signal: 'state_q', lsb, width: 8 } });
    const shapes = [
      round(1, 'round 1'),
      { kind: 'grid', cells: [cell(0), cell(8)] },
      { kind: 'wire', value: 'state_q' },
    ];
    const [block, grid, wire] = withHeat({ shapes }, finder, found).shapes;
    expect(block.heat).toEqual({
      level: 7,
      reading: 'round 1: 450 pJ, 75% of this cycle; 70% of it in glitches (estimated)',
    });
    expect(grid.cells[1].heat).toMatchObject({
      level: 5,
      reading: expect.stringContaining('share of its signal: 60 pJ'),
    });
    expect(wire.heat).toBeUndefined();
  });

  test('leaves a step that only rewires cold', () => {
    const found = { parts: partsOf(() => 150), bySite: { pj: [30], glitchPj: [0] } };
    const shapes = SITES[0].signals.map((value) => ({ kind: 'block', value }));
    expect(withHeat({ shapes }, finder, found).shapes.map(({ heat }) => heat?.level)).toEqual([4, undefined]);
  });
});

describe('the sentence', () => {
  const sentenceFor = (last, keySettlingNs = undefined) =>
    describeCycle({
      found: { last, parts: { clock: 12.34 }, useful: [[3]], glitches: [[1]] },
      status: { cycle: 9, running: true },
      timing: { periodNs: 2, criticalPath: { setupNs: 0.2 }, keySettlingNs },
      ...{ sites: SITES, rowOf: [0, 0, 0, 0], rows: [{ kind: 'chain', label: 'round 1 + K₁' }] },
    });

  test('holds the last transition against the critical path', () => {
    expect(sentenceFor({ site: 1, ns: 1.5 }, 30)).toMatch(
      /4 transitions, 25% of them glitches\. Last to settle is result in round 1, at 1\.50 ns\. .* critical path, 1\.80 ns/,
    );
  });

  test('explains a held key that outlasts the period, and an idle cycle', () => {
    expect(sentenceFor({ site: 1, ns: 25 }, 30)).toMatch(/25\.00 ns, too late .* held key.* 30\.00 ns/);
    expect(sentenceFor(undefined)).toBe('Nothing switches in cycle 9, yet the clock spends 12.3 pJ.');
  });
});

test.each(PAIRS.filter(isShowcase))('$name keeps its drawing whatever glitches do', async ({ point, algorithm }) => {
  const { view, simulation } = await openView(example(point.id, algorithm.id));
  simulation.advance(40);
  const scene = sceneOf(simulation);
  const { table, bytes } = scene.now;
  const [noise] = fc.sample(fc.uint8Array({ minLength: 509, maxLength: 509 }), { numRuns: 1, seed: 1 });
  const now = new SettlingValues(
    scene.now,
    new Values(
      table,
      bytes.map((_, i) => noise[i % noise.length]),
    ),
  );
  const [settled, glitching] = [scene, { ...scene, now }].map((each) => view.draw(each));
  expect(glitching.shapes.map(({ kind }) => kind)).toEqual(settled.shapes.map(({ kind }) => kind));
  expect(JSON.stringify(glitching)).not.toMatch(/undefined|NaN/);
});
