import { beforeAll, describe, expect, test } from 'vitest';
import { netlistHarnessStamp } from '../../wasm/build/netlist-harness';
import { readSource } from '../../wasm/build/toolchain';
import { trivium } from '../../web/algorithms/trivium';
import { Simulation } from '../../web/engine/simulation';
import { STEADY_BITS } from '../../web/figures/rates';
import { bytesToHex } from '../../web/formats/hex';
import { referenceOutput } from '../../web/jobs/expected-output';
import { measure } from '../../web/jobs/measure';
import { planRun } from '../../web/jobs/plan-run';
import { runJob } from '../../web/jobs/run-job';
import { catalogueOf } from '../../web/model/catalogue';
import { HARNESS_STAMP } from '../../web/workshop/compiler/link';
import { designOf as designOfBuild } from '../../web/workshop/design';
import { hashOf } from '../../web/workshop/source/source';
import { sourceOfDesign } from '../../web/workshop/source/source-of';
import { designOf } from '../support/cores';
import { buildOwn, firstDisagreement, LIBRARY, ownJob, PREPARATION_MS, prepare } from '../support/own-rtl';

const CASES = JSON.parse(readSource('web/builtin/known-answers/trivium.json')).cases;
const example = (Unroll) => ({
  files: { 'trivium.sv': readSource('examples/trivium.sv') },
  parameters: { Unroll },
  algorithm: 'trivium',
});

beforeAll(prepare, PREPARATION_MS);

test('the harness is built from its source as it stands', () => {
  expect(HARNESS_STAMP, 'stale harness: run npm run build:cores').toBe(netlistHarnessStamp());
});

test('a source’s hash follows what it holds, in any order', async () => {
  const source = { files: { 'a.sv': 'a', 'b.sv': 'b' }, parameters: { A: 1, B: 2 } };
  const hash = await hashOf(source);
  expect(await hashOf({ parameters: { B: 2, A: 1 }, files: { 'b.sv': 'b', 'a.sv': 'a' } })).toBe(hash);
  for (const change of [{ top: 'a' }, { algorithm: 'zuc' }, { parameters: { A: 1 } }, { files: { 'a.sv': 'b' } }]) {
    expect(await hashOf({ ...source, ...change })).not.toBe(hash);
  }
});

describe('Trivium', () => {
  test.each([1, 8, 13, 66, 288])('gives every known answer at Unroll = %i, stalled or not', async (unroll) => {
    const { design, core, warnings } = await buildOwn(example(unroll));
    expect(warnings).toEqual([]);
    const events = [3, 20, 150, 1160].map((cycle) => ({ kind: 'stall', cycle, cycles: 5 }));
    for (const { name, origin: _, output, ...inputs } of CASES) {
      expect(runJob(core, ownJob(design, inputs)).output, name).toBe(output);
      if (inputs.skip === 0) expect(runJob(core, ownJob(design, { ...inputs, events })).output, name).toBe(output);
    }
    const cyclesFor = (length) => runJob(core, ownJob(design, { length })).cycles;
    expect(cyclesFor(2000 * unroll) - cyclesFor(1000 * unroll)).toBeCloseTo(8000, -0.5);
  });

  test('has a reference model that gives them too, and its examples', async () => {
    const { design } = await buildOwn(example(8));
    const examples = trivium.examples.map(({ inputs, output }) => ({ ...inputs, output, length: output.length / 2 }));
    for (const { name, origin: _, output, ...inputs } of [...CASES, ...examples]) {
      expect(bytesToHex(referenceOutput(ownJob(design, inputs))), name).toBe(output);
    }
  });

  test('steps back, flips, records wires and draws, after crossing to another worker', async () => {
    const design = designOfBuild(structuredClone((await buildOwn(example(8))).build), LIBRARY);
    const [core, job] = [await design.loadCore(), ownJob(design, { length: 10_000 })];
    const simulation = new Simulation(core, planRun(job, core.table));
    simulation.seek(5001);
    const clean = simulation.snapshot();
    simulation.seek(9000);
    simulation.seek(5001);
    expect(simulation.values.bytes).toEqual(clean.bytes);
    expect(simulation.trace(['z'], 4990, 5010).values(5001).hex('z')).toBe(clean.hex('z'));

    simulation.setEvents([{ kind: 'flip', cycle: 5001, signal: 's_q', index: 0, bit: 65 }]);
    simulation.seek(5001);
    expect(simulation.values.number('z') ^ clean.number('z')).toBe(1);

    const view = (await design.family.loadView())(job);
    const scene = { now: clean, before: clean, status: simulation.status };
    for (const { value } of [...view.draw(scene).shapes, ...view.overview(scene).shapes]) if (value) clean.hex(value);
    expect(view.charts[0].rows[0].cell(clean)).not.toBeNull();
  });
});

const SPECK = `\`timescale 1ns/1ps
\`include "rounds.vh"
module speck(clk_i, rst_ni, start_i, key_i, in_valid_i, in_ready_o, in_data_i, out_valid_o, out_data_o);
  input clk_i, rst_ni, start_i, in_valid_i;
  input [127:0] key_i, in_data_i;
  output in_ready_o, out_valid_o;
  output [127:0] out_data_o;
  reg [63:0] word [0:1];
  reg [127:0] keys;
  reg [5:0] byte;
  reg busy;
  reg [127:0] sum;
  reg [63:0] constants [0:31];
  integer i;
  initial $readmemh("rounds.hex", constants);
  function [127:0] round(input [63:0] x, input [63:0] y, input [63:0] k);
    reg [63:0] mixed;
    begin
      mixed = ({x[7:0], x[63:8]} + y) ^ k;
      round = {mixed, {y[60:0], y[63:61]} ^ mixed};
    end
  endfunction
  assign in_ready_o = !busy;
  assign out_valid_o = busy && byte == \`ROUNDS;
  assign out_data_o = {word[1], word[0]};
  always @* case (busy)
    1'b0: sum = in_data_i;
    1'b1: sum = round(word[1], word[0], keys[63:0]);
  endcase
  always @(posedge clk_i or negedge rst_ni)
    if (!rst_ni) busy <= #1 0;
    else busy <= busy ? !out_valid_o : in_valid_i;
  always @(posedge clk_i) for (i = 0; i < 2; i = i + 1) word[i] <= sum[64*i +: 64];
  always @(posedge clk_i) begin
    for (i = 0; i < 1; i = i + 1) byte <= busy ? byte + 6'd1 : 6'd0;
    keys <= busy ? round(keys[127:64], keys[63:0], constants[byte[4:0]]) : key_i;
  end
endmodule
module bench;
  reg clk = 0;
  always #5 clk = !clk;
  speck tested(.clk_i(clk));
endmodule
`;

test('a block cipher in Verilog-2001, with a header, a data file and a testbench, runs in every mode', async () => {
  const rounds = Array.from({ length: 32 }, (_, round) => round.toString(16)).join('\n');
  const files = { 'my rtl/speck (1).v': SPECK, 'my rtl/rounds.vh': '`define ROUNDS 32', 'rounds.hex': rounds };
  const { design, core, warnings } = await buildOwn({ files, algorithm: 'speck128' });
  expect(warnings).toEqual([]);
  expect(runJob(core, ownJob(design)).output).toBe('180d575cdffe60786532787951985da6');
  for (const mode of ['ecb', 'ctr', 'cbc']) {
    const job = ownJob(design, {
      input: '0123456789'.repeat(16),
      options: { mode },
      events: [{ kind: 'gap', cycle: 30, cycles: 20 }],
    });
    expect(runJob(core, job).output, mode).toBe(bytesToHex(referenceOutput(job)));
  }
  const { table } = core;
  expect(table.get('word')).toMatchObject({ kind: 'register', width: 64, depth: 2, source: 'my rtl/speck (1).v:8' });
  expect(table.get('key_i')).toMatchObject({ kind: 'wire', source: 'my rtl/speck (1).v:5' });
  expect([table.get('busy').kind, table.get('sum').kind, table.find('i')]).toEqual(['register', 'wire', undefined]);
  const stalled = ownJob(design, { events: [{ kind: 'stall', cycle: 9, cycles: 1 }] });
  expect(() => runJob(core, stalled)).toThrow('has no out_ready_i');
});

describe('the full socket', () => {
  test('keeps its family’s driver in a copy of a shipped point, and matches its core in every cycle', async () => {
    const shipped = designOf('intacc-rc4');
    const { design, core } = await buildOwn(await sourceOfDesign(shipped));
    expect(core.table.signals.some(({ kind }) => kind === 'memory')).toBe(true);
    expect(firstDisagreement(await shipped.loadCore(), core, ownJob(design))).toBeUndefined();
  });

  test('has the key written from address 0 in a module of no family', async () => {
    const files = Object.fromEntries(
      ['rtl/common/socket_pkg.sv', 'tests/toy/toy_top.sv'].map((path) => [path, readSource(path)]),
    );
    files['tests/toy/toy_top.sv'] = files['tests/toy/toy_top.sv'].replace(
      'if (host_we_i)',
      'if (host_we_i && host_addr_i == 0)',
    );
    const { design, core } = await buildOwn({ files, algorithm: 'rc4' });
    expect(runJob(core, ownJob(design, { key: '01', length: 8 })).output).toBe('4120824000000000');
  });
});

test('a build can be cancelled, and the next one works', async () => {
  const controller = new AbortController();
  const building = buildOwn(example(288), controller.signal);
  controller.abort();
  await expect(building).rejects.toMatchObject({ name: 'AbortError' });
  expect((await buildOwn(example(8))).warnings).toEqual([]);
});

test('a rate is exact where the output word is no power of two', async () => {
  const { design } = await buildOwn(example(72));
  const { steady } = await measure(catalogueOf([design]).pairs[0], [], []);
  expect(STEADY_BITS / steady[0]).toBeCloseTo(72, 9);
});
