import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { CATALOGUE } from '../../../wasm/build/designs';
import { SOURCES } from '../basis';
import { ratioOf } from '../changes';
import { mixesEnergies } from '../energy';
import { loadFigures } from '../entries';
import { crossover } from '../message-length';
import { isFigure } from '../reading';
import { absencesOf } from './absences';
import { spaceChoicesSchema } from './choices';
import { curvesOf } from './curves';
import { plainCurves, plainGrids, plainScatter, plainTable } from './for-latex';
import { gridsInView } from './grids';
import { bestWithinBudget, describeQuestion } from './question';
import { revealing } from './reveal';
import { pointsOf, spaceOf } from './space';
import { columnsOf } from './table';

const pairs = await loadFigures(CATALOGUE.pairs);
const space = (choices) => spaceOf(v.parse(spaceChoicesSchema, { source: 'synthesis', ...choices }), pairs);
const ownRows = [{ id: '1', name: 'mine', clock: '1 GHz', area: '9', power: '5', rate: '32' }];

describe('the least energy that reaches a throughput within an area', () => {
  const asked = { algorithm: 'zuc', goal: 'energy', withMemory: true };

  test('is what a search of all the points finds', () => {
    const { simulated } = space(asked);
    const limits = [fc.double({ min: 1, max: 14, noNaN: true }), fc.integer({ min: 10, max: 120 })];
    const check = (leastGbps, area) => {
      const fitting = simulated
        .map(({ figures }) => figures)
        .filter((each) => isFigure(each.energy) && each.throughput.value >= leastGbps && each.area.value <= area);
      const { best } = bestWithinBudget(space({ ...asked, leastGbps, budget: { area, unit: 'kGE' } }));
      expect(best?.figures.energy.value ?? Infinity).toBe(Math.min(...fitting.map(({ energy }) => energy.value)));
    };
    fc.assert(fc.property(...limits, check), { numRuns: 30, seed: 1 });
  });

  test('says what comes nearest when nothing fits', () => {
    const tight = space({ family: 'serpent', goal: 'energy', leastGbps: 20, budget: { area: 30, unit: 'kGE' } });
    expect(describeQuestion(tight)).toBe('least energy at 20 Gbit/s or more within 30 kGE');
    expect(bestWithinBudget(tight).refusal).toEqual([
      'No point in view fits.',
      expect.stringMatching(/^The fastest within the area reaches 1?\d\.\d+ Gbit\/s/),
      expect.stringMatching(/^The smallest that is fast enough takes [\d.]+ kGE/),
    ]);
  });

  test('says so when the source has no energies', () => {
    const { refusal, unranked } = bestWithinBudget(space({ family: 'serpent', source: 'papers', goal: 'energy' }));
    expect([refusal, unranked > 0]).toEqual([['No point that fits has an energy from this source.'], true]);
  });

  test('leaves the question of speed alone', () => {
    const fastest = (choices) => bestWithinBudget(space({ algorithm: 'zuc', ...choices })).best.key;
    expect(fastest({ goal: 'throughput', leastGbps: 1000 })).toBe(fastest({}));
  });
});

test('curves of energy cross where the cheaper bit has paid for its set-up', () => {
  const curve = (setUpPj, pjPerBit) =>
    [16, 64, 256, 1024].map((bytes) => ({ bytes, value: pjPerBit + setUpPj / (8 * bytes) }));
  expect(crossover(curve(0, 3), curve(1600, 1), 'energy')).toEqual({
    bytes: expect.closeTo(100),
    value: expect.closeTo(3),
    betterBeyond: 1,
  });
});

describe('estimated energy', () => {
  const userResults = { name: 'mine.csv', areaUnit: 'kGE', rows: [{ design: 'hipacc-3k', clockMhz: 9, powerMw: 1 }] };
  const cases = SOURCES.flatMap((source) => [null, userResults].map((results) => ({ source, userResults: results })));

  test.each(cases)('shares no axis, column or grid with other energies, from $source', (sourced) => {
    const choices = { algorithm: 'zuc', x: 'power', y: 'energy', goal: 'energy', clockText: '500', ownRows };
    const shown = space({ ...choices, ...sourced, showThirdParties: true });
    const together = [
      shown.plotted.flatMap(({ x, y }) => [x, y]),
      curvesOf(shown).flatMap(({ samples }) => samples.map(({ figure }) => figure)),
      gridsInView(shown).points.map(({ figures }) => figures.energy),
      ...columnsOf(shown).map(({ read }) => pointsOf(shown).map((point) => read?.(point))),
    ];
    expect(shown.plotted.length).toBeGreaterThan(1);
    expect(together.filter((readings) => mixesEnergies(readings.filter(isFigure)))).toEqual([]);
  });

  test('neither ranks nor divides a user’s own, whose absence has a reason and a remedy', () => {
    const shown = space({ algorithm: 'zuc', y: 'energy', goal: 'energy', ownRows });
    const [ours, yours] = [bestWithinBudget(shown).best, shown.yours[0]];
    expect(mixesEnergies([ours.figures.energy, yours.figures.energy])).toBe(true);
    expect(ratioOf('energy', ours.figures, yours.figures)).toBeUndefined();
    expect(absencesOf(shown).find(({ points }) => points.includes(yours))).toMatchObject({
      why: expect.stringMatching(/never shares an axis/),
      remedy: { changes: { source: 'papers' } },
    });
  });

  test('gives way to a new row that has only its power to show', () => {
    const { choices } = space({ algorithm: 'zuc', ownRows: [{ id: '1', name: 'mine', power: '5', throughput: '4' }] });
    const changes = revealing(choices, pairs, { designs: [], rows: choices.ownRows });
    expect(changes).toMatchObject({ source: 'papers', x: 'power' });
  });

  test('is labelled so, with its limits, in every export', () => {
    const shown = space({ algorithm: 'serpent', y: 'energy', goal: 'energy' });
    const plots = [plainScatter(shown), plainCurves(shown, curvesOf(shown))];
    const tables = [
      ...plainGrids(gridsInView(shown).grids, 'energy'),
      plainTable(shown, columnsOf(shown), shown.simulated),
    ];
    for (const { y } of plots)
      expect(y.title).toMatch(/^Energy per bit .*\(pJ\/bit\)(, key settling counted)?: estimated/);
    for (const { caption } of [...plots, ...tables])
      expect(caption.join(' ')).toMatch(/estimated .* wires, clock tree/);
    expect(tables[1].columns.map(({ heading }) => heading)).toContain('pJ/bit\nestimated');
  });
});
