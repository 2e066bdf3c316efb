import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { CATALOGUE } from '../../../wasm/build/designs';
import { OPENINGS } from '../../builtin/catalogue';
import { originsOf } from '../../model/figure';
import { explorerSchema } from '../../ui/state/explorer/document';
import { formatRatio, ratioOf } from '../changes';
import { loadFigures } from '../entries';
import { integrationBalances } from '../integration';
import { absencesOf } from './absences';
import { spaceChoicesSchema, WHOLE_SPACE } from './choices';
import { plainGrids, plainScatter } from './for-latex';
import { gridsInView } from './grids';
import { markLines, namedPoints } from './naming';
import { bestWithinBudget } from './question';
import { spaceOf } from './space';
import { compareStep, stepsInView } from './steps';
import { columnsOf } from './table';

const pairs = await loadFigures(CATALOGUE.pairs);
const space = (choices) => spaceOf(v.parse(spaceChoicesSchema, { ...OPENINGS.explorer, ...choices }), pairs);
const plotted = (state, axis = 'y') =>
  Object.fromEntries(space(state).plotted.map((item) => [item.point.label, item[axis].value]));

test('a saved state of format 1 is read back whole', () => {
  const saved = JSON.parse(readFileSync('tests/fixtures/explorer/state-v1.json', 'utf8'));
  expect(v.parse(explorerSchema, saved)).toEqual({
    ...saved,
    paneSizes: {},
    countKeySettling: true,
    mode: 'ecb',
    ownRows: [],
    plainNames: false,
    importing: null,
  });
  expect(v.is(explorerSchema, { ...saved, format: 2 })).toBe(false);
});

test('throughput is the simulated rate times the chosen device’s clock', () => {
  const onDevice = (technology) => plotted({ algorithm: 'salsa20', family: 'salsa20', technology }).p20;
  expect(onDevice('spartan-6')).toBeCloseTo(512 * 0.0659);
  expect(onDevice('spartan-3')).toBeCloseTo(512 * 0.0416);
});

test('throughput per slice and latency come out as the paper prints them', () => {
  const state = { algorithm: 'serpent', family: 'serpent', x: 'latency', y: 'efficiency' };
  expect(plotted(state).pipe).toBeCloseTo(1.66, 2);
  expect(plotted(state, 'x').pipe).toBeCloseTo(208, 0);
});

test('an area that the paper does not give is unknown, never zero or the other area', () => {
  const { absent } = space({ algorithm: 'zuc', withMemory: true });
  expect(absent.get('the paper gives no area with memory')).toEqual(['10k', 'fault']);
  expect(plotted({ algorithm: 'zuc', withMemory: false }, 'x')['10k']).toBe(16.886);
});

test('memory counts unless the papers are mostly silent on it', () => {
  expect(space({ algorithm: 'zuc' }).basis.withMemory).toBe(true);
  expect(space({ algorithm: 'rc4' }).basis.withMemory).toBe(false);
});

test('gates and slices never share an axis', () => {
  const mixed = space({ algorithm: 'serpent', technology: 'all', showThirdParties: true });
  expect(new Set(mixed.plotted.map(({ x }) => x.unit))).toEqual(new Set(['kGE']));
  expect([...mixed.absent.keys()].join()).toContain('sized in slices');
});

test('each technology has a Pareto front of its own', () => {
  const { fronts } = space({ algorithm: 'hc128', technology: 'all' });
  expect(fronts.map((front) => front.map(({ point }) => point.label))).toEqual([['intacc-hc128'], ['coarx-pe2']]);
});

test('CoARX’s three arrangements come all from Table 1, or not at all', () => {
  const clocks = (technology) => plotted({ algorithm: 'chacha', x: 'clock', technology }, 'x');
  expect(clocks('90nm-table1')).toEqual({ pe1: 1075, pe2: 913, pe3: 610 });
  expect(clocks('90nm')).toEqual({ pe2: 700 });
  expect(clocks('all')).toEqual({ pe2: 700 });
});

test('the best point depends on the message length and on the budget', () => {
  const best = (state) => bestWithinBudget(space({ algorithm: 'sosemanuk', ...state })).best?.label;
  const budget = { area: 100, unit: 'kGE' };
  expect(best({})).toBe('eno3-u');
  expect(best({ budget })).toBe('eo3-u');
  expect(best({ budget, messageBytes: 16 })).toBe('eno3');
  expect(best({ budget: { area: 10, unit: 'kGE' } })).toBeUndefined();
});

test('a typed clock applies to every point, and a mistyped one to none', () => {
  const state = { algorithm: 'zuc', source: 'user', x: 'rate' };
  expect(plotted({ ...state, clockText: '0.5 GHz' })).toMatchObject({ '3k': 16, 'zuc-x2': 32 });
  expect(plotted({ ...state, clockText: 'fast' })).toEqual({});
});

test('a step is shown only where both its ends run the algorithm', () => {
  const steps = stepsInView(space({ algorithm: 'rc4' }));
  expect(steps.map(({ step }) => step.change)).toEqual(['add HC-128']);
});

test('integration sets each shared core beside the sum of the separate ones', () => {
  const balances = integrationBalances(pairs, space({ withMemory: false }).basis);
  const balance = (design) => balances.find(({ shared }) => shared.name === design);
  expect(balance('intacc').partsArea).toBeCloseTo(2.49 + 9.42);
  expect(balance('coarx-pe2').partsArea).toBeCloseTo(181, 0);
  // Tables in RAM are reloaded for each cipher; tables in logic are not.
  expect(balance('hipacc-3k').algorithms[0].switchCycles.value).toBeGreaterThan(256);
  expect(balance('hipacc-macro').algorithms[0].switchCycles.value).toBeLessThan(64);
});

test('a paper’s saving is taken at one clock where it has one, and says so where it has not', () => {
  const balance = (design, choices) =>
    integrationBalances(pairs, space(choices).basis).find(({ shared }) => shared.name === design);
  const { shared, partsArea, algorithms, note } = balance('hipacc-3k', { withMemory: false });
  expect(100 * (1 - shared.area.value / partsArea)).toBeCloseTo(14.9, 1);
  expect(note).toContain('All at 1,000 MHz');
  for (const each of algorithms) expect([each.shared.value, each.standalone.value]).toEqual([32, 32]);
  expect(balance('hipacc-3k', { withMemory: true }).shared.area.value).toBeCloseTo(59.9 - 16.887 + 15.696);
  expect(balance('hipacc-macro', {}).note).toContain('unlike, from 900 to 1,650 MHz');
  expect(balance('hipacc-3k', { source: 'synthesis' })).toMatchObject({ likeClockMhz: undefined, note: undefined });
});

test.each([false, true])('only our own small changes are the mapper’s noise; memory counted: %s', (withMemory) => {
  const view = space({ algorithm: 'serpent', withMemory });
  const noiseIn = (change, adjust = (step) => step) => {
    const found = stepsInView(view).find(({ step }) => step.change === change);
    return Object.fromEntries(compareStep(adjust(found), view.basis).map(({ name, noise }) => [name, noise]));
  };
  expect(noiseIn('shadow three LFSR cells')).toEqual({ published: [], synthesised: ['clock', 'throughput'] });
  expect(noiseIn('two stages instead of three').synthesised).toEqual([]);
  const oneGateMore = ({ from, to, ...rest }) => {
    const synthesis = { ...from.entry.synthesis, combinationalGe: from.entry.synthesis.combinationalGe + 1 };
    return { ...rest, from, to: { ...to, entry: { ...to.entry, synthesis } } };
  };
  expect(noiseIn('two stages instead of three', oneGateMore).synthesised).toEqual(['clock', 'area']);

  const noisy = (source) =>
    integrationBalances(pairs, { ...view.basis, source, withMemory: false }).flatMap(({ shared, isNoise }) =>
      isNoise ? shared.name : [],
    );
  expect([noisy('papers'), noisy('synthesis')]).toEqual([[], ['triples-en2']]);
});

test('a grid and its export say where more changes than the axes', () => {
  const captionFor = (algorithm) => plainGrids(gridsInView(space({ algorithm })).grids, 'clock')[0].caption.join(' ');
  expect(captionFor('serpent')).toMatch(/Below h = 8 .* At h = 32 more than h changes/);
  expect(captionFor('salsa20')).not.toContain('h = ');
});

test('a grid holds cut and folded points as fractions of a round', () => {
  const [{ axes, cells }] = gridsInView(space({ algorithm: 'aes128' })).grids;
  const placeOf = (id) => {
    const { column, row } = cells.find(({ point }) => point.entry.point.id === id);
    return [axes[0].values[column], axes[1].values[row]];
  };
  expect(['aes-h10-c4', 'aes-w32', 'aes-h5-u5'].map(placeOf)).toEqual([
    ['10', '1/4'],
    ['1/4', '1/4'],
    ['5', '5'],
  ]);
  expect(new Set(cells.map(({ column, row }) => `${column} ${row}`)).size).toBe(15);
});

test('moves are drawn as chosen, unasked only where there is no paper, and never on the papers’ figures', () => {
  const kinds = (choices) => [...new Set(stepsInView(space(choices)).flatMap(({ move }) => move ?? []))];
  expect(kinds({ algorithm: 'aes128', source: 'synthesis' })).toEqual(['fold', 'unroll', 'outer', 'inner']);
  expect(kinds({ algorithm: 'aes128', source: 'synthesis', moves: [] })).toEqual([]);
  expect(kinds({ algorithm: 'serpent', source: 'synthesis' })).toEqual([]);
  expect(kinds({ algorithm: 'serpent', source: 'synthesis', moves: ['fold', 'outer'] })).toEqual(['outer']);
  expect(kinds({ algorithm: 'serpent', source: 'papers', moves: ['outer'] })).toEqual([]);
});

test('an export holds each move as an arrow between its points, and says what it bought and cost', () => {
  const view = space({ algorithm: 'salsa20', source: 'synthesis', selected: [], moves: ['unroll'] });
  const { series, caption } = plainScatter(view);
  const [from, to] = ['salsa20-i20', 'salsa20-comb'].map((id) => {
    const { x, y } = view.plotted.find(({ point }) => point.entry.point.id === id);
    return { x: x.value, y: y.value };
  });
  expect(series.filter(({ style }) => style === 'arrow')).toEqual([
    { name: 'Unroll', style: 'arrow', points: [from, to] },
  ]);
  expect(caption.join(' ')).toContain(`throughput ${formatRatio(to.y / from.y)}, area ${formatRatio(to.x / from.x)}`);
});

test('a caption calls no core without a paper a reconstruction', () => {
  const { caption } = plainScatter(space({ algorithm: 'aes128', source: 'synthesis' }));
  expect(caption.join(' ')).toContain('The AES cores are our own designs');
  expect(caption.join(' ')).not.toContain('reconstructions');
});

test('key settling changes the best Serpent core for a short message', () => {
  const state = { algorithm: 'serpent', source: 'synthesis', messageBytes: 64, budget: { area: 200, unit: 'kGE' } };
  const best = (countKeySettling) => bestWithinBudget(space({ ...state, countKeySettling })).best;
  expect(best(false).figures.throughput.conditions.countKeySettling).toBe(false);
  expect(best(true).key).not.toBe(best(false).key);
});

test('what is called published holds nothing of ours', () => {
  const { algorithms } = integrationBalances(pairs, space({}).basis).find(({ quotedOnly }) => quotedOnly);
  const { shared } = algorithms.find(({ pair }) => pair.algorithm.id === 'blake512');
  expect([shared.value, originsOf(shared)]).toEqual([2.05, ['published']]);

  const inTable1 = space({ algorithm: 'blake512', technology: '90nm-table1' });
  const changes = stepsInView(inTable1).map((step) => {
    const [{ name, before, after }] = compareStep(step, inTable1.basis);
    return [name, formatRatio(ratioOf('throughput', before, after))];
  });
  expect(changes).toEqual([
    ['published', '+33%'],
    ['published', '+7.3%'],
  ]);
});

const row = (fields) => ({ id: 'a', name: 'mine', algorithm: 'zuc', clock: '2 GHz', area: '5', rate: '64', ...fields });
const withRow = (fields, choices) => space({ algorithm: 'zuc', ownRows: [row(fields)], ...choices });
const namesOn = (front) => front.map(({ point }) => point.label);

test('a row of the user’s joins the front of its technology, and can be the best', () => {
  for (const technology of ['65NM', '']) expect(withRow({ technology }).fronts.map(namesOn)).toEqual([['mine']]);
  expect(withRow({ technology: '7 nm' }).fronts.map(namesOn)).toEqual([
    ...space({ algorithm: 'zuc' }).fronts.map(namesOn),
    ['mine'],
  ]);
  const { best } = bestWithinBudget(withRow({}));
  expect([best.label, best.figures.throughput.value, originsOf(best.figures.throughput)]).toEqual([
    'mine',
    128,
    ['user'],
  ]);
});

test.each([
  [{ clock: 'fast' }, {}, /not a number/],
  [{ throughput: '100' }, {}, /rate times its clock is 128/],
  [{ area: '900 LUTs' }, {}, /sized in LUTs/],
  [{}, { messageBytes: 64 }, /long messages only/],
  [{ algorithm: 'Serpent' }, { algorithm: 'serpent', source: 'synthesis', mode: 'cbc' }, /write “CBC”/],
  [{ algorithm: 'Serpent-CBC' }, { algorithm: 'serpent' }, /is for CBC/],
])('a row with %j under %j says why it is not plotted', (fields, choices, why) => {
  const [[reason]] = [...withRow(fields, choices).absent].filter(([, labels]) => labels.includes('mine'));
  expect(reason).toMatch(why);
});

test('an export names the algorithm and every condition', () => {
  const state = { algorithm: 'serpent', source: 'synthesis', messageBytes: 64, mode: 'cbc', countHost: true };
  const { caption, y } = plainScatter(space(state));
  expect(caption[0]).toMatch(/^Serpent; .*64 B.*CBC, host cycles counted, key settling counted, memory counted/);
  expect(y.title).toBe(
    'Throughput for 64 B messages in CBC (Gbit/s), host cycles counted, key settling counted: simulated bits/cycle × synthesised clock',
  );
});

test.each([
  [{ algorithm: 'zuc', withMemory: true }, 'no area with memory', 'memory not counted'],
  [{ algorithm: 'salsa20', technology: '90nm' }, 'published only for', /^Spartan-/],
  [{ algorithm: 'salsa20' }, 'none of the papers', 'our synthesis'],
])('under %j, the points absent for “%s” are offered one change that plots them', (choices, reason, name) => {
  const { points, remedy } = absencesOf(space({ ...choices, source: 'papers' })).find(({ why }) =>
    why.includes(reason),
  );
  expect(remedy.name).toMatch(name);
  const keys = space({ ...choices, source: 'papers', ...remedy.changes }).plotted.map(({ point }) => point.key);
  expect(points.filter(({ key }) => keys.includes(key))).toHaveLength(remedy.count);
});

test('a column of cycles that holds a wait for the key does not call itself simulated', () => {
  const column = (countKeySettling) =>
    columnsOf(space({ algorithm: 'serpent', source: 'synthesis', messageBytes: 64, countKeySettling })).find(
      ({ id }) => id === 'messageCycles',
    );
  expect([column(true).origin, column(false).origin]).toEqual(['computed', 'simulated']);
});

test('the whole space plots every pair, each under a plain name of its own, and names one of each family', () => {
  const whole = space(WHOLE_SPACE);
  expect(whole.plotted).toHaveLength(pairs.length);
  expect(new Set(whole.simulated.map((point) => markLines(point).join())).size).toBe(pairs.length);
  expect([...namedPoints(whole)].map(({ entry }) => entry.family)).toEqual(CATALOGUE.families);
});

test('under CBC every plotted pipeline falls to an iterative rate, and no deciphering core wins', () => {
  const chained = space({ algorithm: 'serpent', source: 'synthesis', mode: 'cbc', selected: [] });
  const deepest = chained.plotted.filter(({ point }) => /-(pipe|full)/.test(point.label));
  expect(deepest.map(({ point }) => [point.label, point.figures.rate.value <= 4])).toEqual([
    ['serpent-pipe', true],
    ['serpent-full', true],
  ]);
  expect(chained.absent.get('deciphering CBC waits for no block, so it runs as in ECB')).toContain('serpent-pipe-dec');
  expect(bestWithinBudget(chained).best.label).toBe('serpent-comb');
});
