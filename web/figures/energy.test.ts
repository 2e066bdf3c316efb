import { expect, test } from 'vitest';
import { CATALOGUE } from '../../wasm/build/designs';
import { originsOf } from '../model/figure';
import { MESSAGE_BYTES } from '../model/measurement';
import { DEFAULT_BASIS } from './basis';
import { loadFigures } from './entries';
import { countsOf, evaluate } from './evaluate';
import { unrollingCost } from './unrolling';

const pairs = await loadFigures(CATALOGUE.pairs);
const OURS = { ...DEFAULT_BASIS, source: 'synthesis' };
const pairOf = (id) => pairs.find(({ point }) => point.id === id);
const figuresOf = (id, changes) => evaluate(pairOf(id), { ...OURS, ...changes });
const pjOf = (id, changes) => figuresOf(id, changes).energy.value;

test('the same eight rounds cost about seven times the energy in one stage, nearly all of it glitches', () => {
  const ladder = [1, 2, 4, 8].map((u) => figuresOf(`serpent-h8-u${u}`));
  const shares = ladder.map(({ glitches }) => glitches.value);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect([shares[0] < 35, shares[3] > 85]).toEqual([true, true]);
  const [pipelined, unrolled] = [1, 8].map((u) => unrollingCost(pairOf(`serpent-h8-u${u}`), pairs, OURS));
  expect([pipelined, unrolled.value]).toEqual([undefined, ladder[3].energy.value / ladder[0].energy.value]);
  expect(unrolled.value).toSatisfy((ratio) => ratio > 6 && ratio < 9);
});

test('an estimate is the sum of the parts that it shows, and RAM is one only where memory is counted', () => {
  const [without, within] = [false, true].map((withMemory) => figuresOf('hipacc-3k', { withMemory }));
  for (const { energy } of [without, within]) {
    expect(energy.inputs.reduce((sum, { value }) => sum + value, 0)).toBeCloseTo(energy.value, 9);
    expect(originsOf(energy)).toEqual(['estimated']);
  }
  const { ram } = without.estimate;
  expect(ram.inputs[0].value * ram.inputs[1].value).toBeCloseTo(ram.value, 9);
  expect(within.energy.value - without.energy.value).toBeCloseTo(ram.value, 9);
  expect(ram.value).toBeGreaterThan(0);
});

test('a bit costs less as the message grows, down to the steady state', () => {
  for (const pair of pairs.filter((each) => evaluate(each, OURS).estimate)) {
    const at = (messageBytes) => evaluate(pair, { ...OURS, messageBytes }).estimate;
    const [steady, short, long] = [null, MESSAGE_BYTES[0], MESSAGE_BYTES.at(-1)].map(at);
    expect(long.message.value, pair.key).toBeGreaterThan(short.message.value);
    expect(long.energy.value / steady.energy.value, pair.key).toBeGreaterThan(0.97);
    expect(short.gatingShare.value, pair.key).toBeLessThan(100);
  }
  const costs = [16, 256, 4096, 65536].map((messageBytes) => pjOf('hipacc-3k', { messageBytes }));
  expect(costs).toEqual(costs.toSorted((a, b) => b - a));
  expect(costs[3] / pjOf('hipacc-3k')).toBeCloseTo(1, 1);
});

test('CBC leaves a pipeline clocking empty stages, which gating could save', () => {
  const [ecb, cbc] = ['ecb', 'cbc'].map((mode) => figuresOf('serpent-h8-u1', { mode }).estimate);
  expect(cbc.energy.value).toBeGreaterThan(4 * ecb.energy.value);
  expect(cbc.gatingShare.value).toBeGreaterThan(ecb.gatingShare.value);
});

test('the host’s cycles cost energy where they are counted', () => {
  expect(pjOf('coarx-pe1', { countHost: true })).toBeGreaterThan(pjOf('coarx-pe1'));
});

test('a typed clock moves the power, and leaves the energy', () => {
  const { energy, power } = figuresOf('hipacc-3k', { source: 'user', userClockMhz: 100 });
  expect(energy.value).toBe(pjOf('hipacc-3k'));
  expect(power.value).toBeCloseTo(energy.value * 3.2, 9);
});

test('the papers and a user’s table are never filled in with estimates', () => {
  const userResults = { name: 'mine.csv', areaUnit: 'kGE', rows: [{ design: 'hipacc-3k', clockMhz: 500 }] };
  for (const basis of [DEFAULT_BASIS, { ...OURS, source: 'user', userResults, userClockMhz: 100 }]) {
    const readings = pairs.map((pair) => evaluate(pair, basis)).flatMap(({ energy, power }) => [energy, power]);
    expect(readings.filter(({ origin }) => origin === 'estimated')).toEqual([]);
  }
});

test('it says why there is none', () => {
  const pair = pairOf('serpent-h8-u1');
  const bare = { ...pair, synthesis: { ...pair.synthesis, energy: undefined } };
  expect(evaluate(bare, OURS)).toMatchObject({ energy: 'not estimated yet', power: 'not estimated yet' });
  expect(evaluate(pair, OURS, { ...countsOf(pair, OURS) }).energy).toMatch(/only for the usual/);
});
