// The race runs the RTL, and the explorer reads stored counts. They must agree, under every condition.
import { groups } from 'd3';
import * as v from 'valibot';
import { afterEach, expect, test } from 'vitest';
import { CATALOGUE } from '../../wasm/build/designs';
import { loadFigures } from '../../web/figures/entries';
import { isFigure } from '../../web/figures/reading';
import { reportsOf } from '../../web/figures/reports';
import { spaceChoicesSchema } from '../../web/figures/space/choices';
import { conditionsToRace } from '../../web/figures/space/race-conditions';
import { spaceOf } from '../../web/figures/space/space';
import { LANES } from '../../web/jobs/race';
import { closeTabs, openTab, until } from '../support/fake-browser';

afterEach(closeTabs);

const pairs = await loadFigures(CATALOGUE.pairs);

async function openRace() {
  const race = await (await openTab('#/compare')).loadRace();
  await until(race, ({ lanes }) => lanes.length === 2);
  return race;
}

/** Races all the points in view that have a throughput, and returns how many there were. */
async function expectAgreement(race, choices) {
  const space = spaceOf(v.parse(spaceChoicesSchema, choices), pairs);
  const rated = space.simulated.filter(({ figures }) => isFigure(figures.throughput));
  const finishes = new Map();
  for (let first = 0; first < rated.length; first += LANES.max) {
    const points = rated.slice(first, first + LANES.max);
    if (points.length === 1) points.push(points[0]);
    await race.dispatch({ type: 'chooseLanes', lanes: points.map(({ key }) => key) });
    await race.dispatch({ type: 'restart', changes: conditionsToRace(space) });
    await race.goTo(1e9);
    const { lanes } = race.getState();
    expect(lanes).toHaveLength(points.length);
    for (const [lane, { key, figures }] of points.entries()) {
      const { result, finishTime } = lanes[lane];
      const where = `${key} ${JSON.stringify(choices)}`;
      expect(result.cycles.value, where).toBe(figures.cycles.value);
      expect(result.throughput, where).toEqual(figures.throughput);
      expect(result.estimate?.message.value, where).toBe(figures.estimate?.message.value);
      expect((8 * choices.messageBytes) / finishTime, where).toBeCloseTo(figures.throughput.value, 9);
      finishes.set(key, finishTime);
    }
  }
  const fastestFirst = rated.toSorted((a, b) => b.figures.throughput.value - a.figures.throughput.value);
  const times = fastestFirst.map(({ key }) => Number(finishes.get(key).toPrecision(12)));
  expect(times).toEqual(times.toSorted((a, b) => a - b));
  return rated.length;
}

test.each(groups(pairs, ({ algorithm }) => algorithm.id))(
  '%s races as it is plotted, on every technology',
  async (algorithm, all) => {
    const race = await openRace();
    const modes = all[0].algorithm.kind === 'block' ? ['ctr', 'cbc'] : [];
    expect(await expectAgreement(race, { algorithm, source: 'synthesis', messageBytes: 1500 })).toBe(all.length);
    await expectAgreement(race, {
      algorithm,
      source: 'synthesis',
      messageBytes: 16,
      countHost: true,
      countKeySettling: false,
    });
    await expectAgreement(race, { algorithm, source: 'user', clockText: '800', messageBytes: 128 });
    for (const mode of modes) await expectAgreement(race, { algorithm, source: 'synthesis', messageBytes: 256, mode });
    const reports = all.flatMap(reportsOf).filter(({ report }) => algorithm in report.algorithms && report.clockMhz);
    for (const [technology, on] of groups(reports, ({ report }) => report.technology.id))
      expect(await expectAgreement(race, { algorithm, technology, messageBytes: 64 })).toBe(on.length);
  },
);

test('no result stands under another design’s name', async () => {
  const race = await openRace();
  await race.goTo(1e9);
  const { algorithm } = race.pairsOf(race.getState().document.lanes)[0];
  await race.dispatch({ type: 'type', algorithm: algorithm.id, field: 'key', text: 'zz' });
  expect(race.getState()).toMatchObject({ lanes: [], problem: { error: { field: 'key' } } });

  await race.dispatch({ type: 'chooseLanes', lanes: ['intacc:rc4'] });
  await race.goTo(1e9);
  const loading = race.dispatch({ type: 'chooseLanes', lanes: ['intacc:hc128'] });
  expect(race.getState().lanes).toEqual([]);
  await loading;
});

test.each([false, true])(
  'a lane’s plotted output is its count of bits at that time; host counted: %s',
  async (countHost) => {
    const race = await openRace();
    await race.dispatch({ type: 'chooseLanes', lanes: ['serpent-pipe:serpent', 'coarx-pe2:chacha', 'hipacc-3k:zuc'] });
    await race.dispatch({ type: 'restart', changes: { clocks: 'synthesis', messageBytes: 256, countHost } });
    await race.goTo(1e9);
    const { lanes: finished, time: end } = race.getState();
    for (const { output, finishTime } of finished) expect(output.at(-1)).toEqual({ x: finishTime, y: 8 * 256 });
    for (const time of [0, 90, 101, 115, 130, 400, 1700, 0.5 * end, 0.9 * end]) {
      await race.goTo(time);
      for (const [lane, { frame }] of race.getState().lanes.entries()) {
        const { y } = finished[lane].output.findLast(({ x }) => x <= time);
        expect(y, `lane ${lane} at ${time} ns`).toBe(8 * Math.min(256, frame.status.outputBytes));
      }
    }
  },
);
