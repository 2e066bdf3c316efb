import { beforeAll, describe, expect, test } from 'vitest';
import { estimatePoint } from '../../tools/synth/point-energy';
import { estimateEnergy } from '../../web/analysis/energy/estimate';
import { randomJob } from '../../web/analysis/energy/random-job';
import { once } from '../../web/base/tasks';
import { Simulation } from '../../web/engine/simulation';
import { messageEnergy } from '../../web/figures/energy-parts';
import { planRun } from '../../web/jobs/plan-run';
import { catalogueOf } from '../../web/model/catalogue';
import { corePjOf, ENERGY_METHOD } from '../../web/model/energy';
import { firstDisagreement } from '../../web/workshop/energy/agreement';
import { GateCycle } from '../../web/workshop/energy/gate-cycle';
import { gateModelOf } from '../../web/workshop/energy/gate-model';
import { histogramOf, settlingOf } from '../../web/workshop/energy/settling';
import { newSiteEnergy, spendingOf } from '../../web/workshop/energy/spending';
import { sourceOfDesign } from '../../web/workshop/source/source-of';
import { flowOf } from '../../web/workshop/synthesis/flow';
import { mapDesign } from '../../web/workshop/synthesis/map-design';
import { subjectOf } from '../../web/workshop/synthesis/subject';
import { periodOf } from '../../web/workshop/synthesis/summarise';
import { designOf } from '../support/cores';
import { buildOwn, PREPARATION_MS, prepare, yosys } from '../support/own-rtl';

beforeAll(prepare, PREPARATION_MS);

const FLOW = flowOf();
const sum = (numbers) => [...numbers].reduce((a, b) => a + b, 0);

const lastEdgeNs = ({ counts, firsts, timesNs }) =>
  counts.reduce((last, count, bit) => (count > 0 ? Math.max(last, timesNs[firsts[bit] + count - 1]) : last), 0);

async function open(design, source) {
  const [core, signal] = [await design.loadCore(), new AbortController().signal];
  const netlists = await mapDesign(source, subjectOf(source, design), FLOW, await yosys(), signal);
  const [pair] = catalogueOf([design]).pairs;
  const simulate = (bytes) => new Simulation(core, planRun(randomJob(pair, bytes, 'ecb', 0), core.table));
  return { pair, netlists, simulate, model: gateModelOf(netlists, FLOW, { table: core.table }) };
}

function step(gates, simulation) {
  const before = simulation.snapshot();
  simulation.advance(1);
  gates.run(before, simulation.values);
  return { before, now: simulation.snapshot() };
}

describe('a shipped point with a RAM and a held key', () => {
  const design = designOf('intacc-rc4');
  const load = once(async () => open(design, await sourceOfDesign(design)));

  test('has its stored energy, which other random data moves by under 5%', async () => {
    const { netlists } = await load();
    const { energy } = await design.loadSynthesis();
    expect(await estimatePoint(design, netlists, FLOW)).toEqual(energy);
    const [ours, other] = [energy, await estimatePoint(design, netlists, FLOW, 1)].map(({ rc4 }) => rc4.steady[0]);
    expect(other).not.toEqual(ours);
    expect(Math.abs(corePjOf(other) / corePjOf(ours) - 1)).toBeLessThan(0.05);
    expect(ours.ram).toBeCloseTo(ours.ramAccesses * 8 * ENERGY_METHOD.ramPjPerBit, 1);
    expect(sum(energy.rc4.modules.map(({ pj }) => pj)) / corePjOf(ours)).toBeCloseTo(1, 2);
  });

  test('is told from a netlist with one wrong gate', async () => {
    const { model, pair, simulate } = await load();
    const [bit] = model.outputs.get('out_valid_o');
    const tables = model.logic.tables.map((table, gate) => (model.logic.outputs[gate] === bit ? ~table : table));
    const broken = { ...model, logic: { ...model.logic, tables } };
    expect(firstDisagreement(model, simulate(16))).toBeUndefined();
    expect(firstDisagreement(broken, simulate(16))).toBe('out_valid_o in cycle 0');
    await expect(estimateEnergy(pair, broken)).rejects.toThrow('its netlist and its RTL differ in out_valid_o');
  });

  test.each([false, true])('gives a message the energy of all its cycles; host counted: %s', async (countHost) => {
    const { model, pair, simulate } = await load();
    const [gates, simulation] = [new GateCycle(model), simulate(1024)];
    let whole = 0;
    while (!simulation.status.finished) {
      step(gates, simulation);
      if (countHost || simulation.status.running) whole += corePjOf(spendingOf(gates, newSiteEnergy(gates)));
    }
    const [{ energy }, [counts]] = [await design.loadSynthesis(), design.measurements];
    const message = { bytes: 1024, cycles: counts.messages[1024] };
    const modelled = corePjOf(messageEnergy(energy.rc4, counts, pair.algorithm, message, countHost));
    expect(Math.abs(modelled / whole - 1)).toBeLessThan(0.05);
  });
});

describe('four rounds in a row', () => {
  const TEXT = `module round (input logic [15:0] x_i, output logic [15:0] y_o);
    assign y_o = (x_i + {x_i[6:0], x_i[15:7]}) ^ {x_i[2:0], x_i[15:3]};
  endmodule
  module rounds #(parameter bit Pipelined = 0) (
    input logic clk_i, rst_ni, start_i, in_valid_i, input logic [15:0] in_data_i,
    output logic in_ready_o, out_valid_o, output logic [15:0] out_data_o
  );
    logic [15:0] value[5];
    logic [3:0] valid_q;
    assign value[0] = in_data_i, out_data_o = value[4], in_ready_o = 1, out_valid_o = valid_q[Pipelined ? 3 : 0];
    always_ff @(posedge clk_i) valid_q <= rst_ni ? {valid_q[2:0], in_valid_i} : 0;
    for (genvar r = 0; r < 4; r++) begin : gen_round
      logic [15:0] result;
      round u_round (.x_i(value[r]), .y_o(result));
      if (Pipelined || r == 3) always_ff @(posedge clk_i) value[r+1] <= result;
      else assign value[r+1] = result;
    end
  endmodule`;
  const [unrolled, pipelined] = [0, 1].map((Pipelined) =>
    once(async () => {
      const { design, build } = await buildOwn({
        files: { 'rounds.sv': TEXT },
        parameters: { Pipelined },
        algorithm: 'function',
      });
      return open(design, build.source);
    }),
  );

  test('glitch far less with registers between them, which cost clock energy instead', async () => {
    const [slow, quick] = await Promise.all(
      [unrolled, pipelined].map(async (load) => {
        const { pair, model } = await load();
        return (await estimateEnergy(pair, model)).steady[0];
      }),
    );
    expect(slow.glitches).toBeGreaterThan(3 * quick.glitches);
    expect(quick.clock / slow.clock).toBeCloseTo((4 * 16 + 4) / (16 + 1), 1);
    // Random data changes half the flip-flops.
    expect(quick.gateable / quick.clock).toBeCloseTo(0.53, 1);
  });

  test('have more transitions in each round than in the one before, and later, all within the period', async () => {
    const { model, netlists, simulate } = await unrolled();
    const [gates, simulation, periodNs] = [new GateCycle(model), simulate(256), periodOf(netlists.mapped, FLOW)];
    const rowOf = model.sites.map(({ scope }) => Number(/^gen_round\[(\d)\]\.u_round/.exec(scope)?.[1] ?? 4));
    const [counts, times] = [0, 1].map(() => [0, 0, 0, 0]);
    for (let cycle = 0; cycle < 32; cycle++) {
      step(gates, simulation);
      expect(lastEdgeNs(gates)).toBeLessThan(periodNs);
      const { useful, glitches } = histogramOf(gates, rowOf, periodNs, 20);
      expect(sum([...useful, ...glitches].map(sum))).toBe(sum(gates.counts));
      for (const round of counts.keys()) {
        counts[round] += sum(glitches[round]);
        times[round] += sum([...glitches[round]].map((count, bin) => count * bin));
      }
    }
    const isRising = (values) => values.every((value, i) => i === 0 || value > values[i - 1]);
    expect([isRising(counts), isRising(times.map((time, round) => time / counts[round]))]).toEqual([true, true]);
  });

  test('show the last cycle’s values at the edge, this one’s at the end, and the first round’s soonest', async () => {
    const { model, simulate } = await unrolled();
    const [gates, simulation] = [new GateCycle(model), simulate(256)];
    simulation.advance(5);
    const { before, now } = step(gates, simulation);
    const [valuesAt, endNs] = [settlingOf(gates, now), lastEdgeNs(gates)];
    const results = (values) => [0, 1, 2, 3].map((round) => values.hex(`gen_round[${round}].result`));
    expect([results(valuesAt(0)), results(valuesAt(endNs))]).toEqual([results(before), results(now)]);
    const isFinal = results(valuesAt(0.55 * endNs)).map((value, round) => value === results(now)[round]);
    expect([isFinal[0], isFinal[3]]).toEqual([true, false]);
  });
});
