// The bench's look inside a cycle, on real gates.

import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { describeCycle, talliesOf } from '../../web/analysis/period/wording';
import { toSlice } from '../../web/engine/signals';
import { corePjOf } from '../../web/model/energy';
import { lookedAtOf } from '../../web/ui/panels/period/looked-at';
import { drawSchematic } from '../../web/workshop/schematic/draw';
import { designOf } from '../support/cores';
import { benchAtRest, closeTabs, fakeBrowser, lessonAt, openTab, until } from '../support/fake-browser';
import { PREPARATION_MS, prepare } from '../support/own-rtl';
import { schematicOf } from '../support/schematics';

const RC4 = '#/bench/intacc-rc4/rc4';
const NO_YOSYS = { loadYosys: () => Promise.reject(new Error('no connection')) };

/** Six rounds in two stages, with a register after the third. */
const CHAIN = `
module mix (input logic [23:0] x_i, output logic [23:0] y_o);
  assign y_o = (x_i + {x_i[18:0], x_i[23:19]}) ^ {x_i[12:0], x_i[23:13]};
endmodule
module chain (
    input logic clk_i, rst_ni, start_i, out_ready_i, input logic [79:0] key_i, iv_i,
    output logic out_valid_o, output logic [23:0] out_data_o);
  logic [23:0] state_q, half_q;
  for (genvar r = 0; r < 6; r++) begin : gen_round
    logic [23:0] x, y;
    if (r == 0) assign x = state_q;
    else if (r == 3) assign x = half_q;
    else assign x = gen_round[r-1].y;
    mix u_mix (.x_i(x), .y_o(y));
  end
  always_ff @(posedge clk_i) begin
    state_q <= start_i ? key_i[23:0] ^ 24'h9e3779 : gen_round[5].y;
    half_q  <= start_i ? iv_i[23:0] ^ 24'h5a8279 : gen_round[2].y;
  end
  assign out_valid_o = 1'b1;
  assign out_data_o  = state_q;
endmodule`;

/** Shared, so that each design is mapped once. */
const builds = new Map();

beforeAll(prepare, PREPARATION_MS);
afterEach(closeTabs);

async function probeIn(tab) {
  await benchAtRest(tab);
  const probe = await tab.probeOf(tab.bench)();
  const release = probe.watch();
  /** Resolves once the probe shows what the bench's document asks for. */
  const caughtUp = () =>
    until(probe, ({ probed, sight, problem }) => {
      if (problem) return true;
      const { frame, document } = tab.bench.getState();
      if (probed?.frame.now !== frame.now) return false;
      const ns = document.momentNs && Math.min(document.momentNs, probed.found.spanNs);
      return sight?.moment?.ns === ns && !sight?.showsEnergy === !document.showsEnergy;
    });
  return { ...tab, probe, release, caughtUp };
}

const open = async (address = RC4, more = {}) =>
  probeIn(await openTab(address, { browser: { ...fakeBrowser(), builds, ...more } }));

const partsOf = ({ shapes }) => shapes.flatMap((shape) => (shape.kind === 'grid' ? shape.cells : shape));
const drawn = ({ mark, run, shown }) => partsOf(mark(run.view.draw(shown)));
const sentenceOf = ({ probed }) => describeCycle(lookedAtOf(probed));

describe('loading', () => {
  test('shows progress, can be cancelled and taken up again, and needs no Yosys the second time', async () => {
    const { probe, caughtUp } = await open();
    await until(probe, ({ progress }) => progress?.fraction !== undefined);
    probe.cancel();
    expect(probe.getState()).toMatchObject({ stage: 'cancelled' });
    probe.retry();
    const { probed } = await caughtUp();
    const { periodNs } = await designOf('intacc-rc4').loadSynthesis();
    expect(probed.gates.timing.periodNs).toBeCloseTo(periodNs, 2);

    const offline = await open(RC4, { compilerHost: NO_YOSYS });
    expect((await offline.caughtUp()).probed.found).toEqual(probed.found);
  });

  test('says why it failed, and forgets that with the design', async () => {
    const { probe, bench, caughtUp } = await open('#/bench/hipacc-3k/zuc', { compilerHost: NO_YOSYS });
    expect(await caughtUp()).toMatchObject({ stage: 'failed', problem: 'no connection' });
    await bench.chooseDesign('intacc-rc4');
    expect(await caughtUp()).toMatchObject({ stage: 'ready' });
    expect(probe.getState().problem).toBeUndefined();
  });

  test('does no work while nothing watches', async () => {
    const loadYosys = vi.fn();
    const { probe, bench, caughtUp, release } = await open(RC4, { compilerHost: { loadYosys } });
    await caughtUp();
    release();
    await bench.stepBy(1);
    expect(probe.getState().probed).toBeUndefined();
    await bench.chooseDesign('hipacc-3k');
    expect(probe.getState()).toEqual({ stage: 'idle' });
    expect(loadYosys).not.toHaveBeenCalled();
  });
});

describe('a shipped point', () => {
  test('is followed through steps, seeks, flips and new inputs', async () => {
    const { bench, caughtUp } = await open();
    const foundAt = async (cycle) => {
      await bench.seek(cycle);
      return (await caughtUp()).probed.found;
    };
    const usual = await foundAt(700);
    expect(await foundAt(701)).not.toEqual(usual);
    expect(await foundAt(700)).toEqual(usual);
    await bench.edit({ flips: [{ signal: 'u_control.count_q', bit: 3, cycle: 700 }] });
    expect(await foundAt(700)).not.toEqual(usual);
    await bench.edit({ flips: [], key: '1122334455' });
    expect(await foundAt(700)).not.toEqual(usual);

    expect((await foundAt(0)).last).toBeUndefined();
    expect(sentenceOf(await caughtUp())).toMatch(/^Cycle 0 follows reset/);
    await foundAt(1);
    expect(sentenceOf(await caughtUp())).toMatch(/host cycle 1\b/);
  });

  test('settles from the last cycle’s values to this one’s, and leaves the bench’s frame alone', async () => {
    const { bench, probe, caughtUp } = await open();
    await bench.seek(700);
    const { frame } = bench.getState();
    probe.goTo(0);
    const { sight } = await caughtUp();
    // A RAM is no gates, and its words are as the edge left them.
    const shown = drawn(sight).filter(
      ({ value }) => value && frame.now.table.get(toSlice(value).signal).kind !== 'memory',
    );
    const changing = shown.filter(({ value }) => frame.now.hex(value) !== frame.before.hex(value));
    expect(changing.length).toBeGreaterThan(3);
    for (const { value, mark } of changing)
      expect([sight.shown.now.hex(value), mark], JSON.stringify(value)).toEqual([frame.before.hex(value), 'unsettled']);

    await probe.play();
    const { sight: end, isPlaying } = await caughtUp();
    expect([end.moment.ns, isPlaying]).toEqual([end.found.spanNs, false]);
    expect(drawn(end).filter(({ mark }) => mark === 'unsettled')).toEqual([]);
    for (const { value } of shown) expect(end.shown.now.hex(value)).toBe(frame.now.hex(value));
    expect(bench.getState().frame.now).toBe(frame.now);
    probe.goTo();
    expect((await caughtUp()).sight).toBeUndefined();
  });

  test('a link and a reload carry the view, the moment and the overlay', async () => {
    const tab = await open();
    tab.bench.showTab('time', 'period');
    tab.bench.view({ type: 'set', changes: { showsEnergy: true, momentNs: 1.25 } });
    for (const other of [await open(await tab.navigation.linkToView()), await probeIn(await tab.reload())]) {
      expect(other.bench.getState().document.tabs.time).toBe('period');
      expect((await other.caughtUp()).sight).toMatchObject({ showsEnergy: true, moment: { ns: 1.25 } });
    }
  });

  test('a lesson sets them too', async () => {
    const lesson = `format: cipherscope-lesson
version: 1
id: glitches
title: Glitches
question: What happens inside a cycle?
runs: {a: {design: intacc-rc4, algorithm: rc4}}
steps:
  - {id: look, title: Look, text: Look., show: {run: a, tabs: {time: period}, ns: 0.5, energy: true}}
`;
    const tab = await openTab('#/lessons', { lessons: [lesson] });
    await lessonAt(tab, 1, 'look');
    const { document } = await until(tab.bench, ({ visit }) => visit);
    expect(document).toMatchObject({ tabs: { time: 'period' }, momentNs: 0.5, showsEnergy: true });
  });
});

test('in a user’s chain of rounds the glitches grow until a register, in the plot and on the schematic', async () => {
  const tab = await openTab('#/bench');
  const source = { files: { 'chain.sv': CHAIN }, parameters: {}, algorithm: 'trivium' };
  const { id, build } = await (await tab.loadOwnDesigns()).build(source, new AbortController().signal);
  await tab.bench.chooseDesign(id);
  await tab.bench.stepBy(8);
  tab.bench.view({ type: 'set', changes: { showsEnergy: true } });
  const state = await (await probeIn(tab)).caughtUp();
  const { found, sight } = { ...state, ...state.probed };

  const { rows } = lookedAtOf(state.probed);
  const rounds = talliesOf(found).flatMap((tally, i) => (rows[i].kind === 'chain' ? { ...tally, ...rows[i] } : []));
  expect(rounds.map(({ label, followsRegister }) => [label, followsRegister])).toEqual(
    [0, 1, 2, 3, 4, 5].map((round) => [`gen_round[${round}]`, round === 3]),
  );
  const glitches = rounds.map((round) => round.glitches);
  expect(glitches[2]).toBeGreaterThan(2 * Math.max(glitches[0], glitches[3]));
  expect(glitches[5]).toBeGreaterThan(2 * glitches[3]);
  expect(sentenceOf(state)).toMatch(/They multiply until a register stops them: gen_round\[[25]\] switches/);

  const schematic = await schematicOf(build);
  const heated = partsOf(sight.mark(drawSchematic(schematic, sight.shown.now, { hasCovers: true })));
  const hottest = heated.filter(({ heat }) => heat).reduce((a, b) => (b.heat.level > a.heat.level ? b : a));
  expect(hottest.covers).toContain('gen_round[5].u_mix.*');
  expect(Number(/: ([\d.]+) pJ/.exec(hottest.heat.reading)[1])).toBeGreaterThan(corePjOf(found.parts) / 2);
});
