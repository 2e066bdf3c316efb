// Our count of transitions against Icarus Verilog's, on the same netlist with OpenSTA's delays.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { mapPoint } from '../../tools/synth/synthesise-point';
import { randomJob } from '../../web/analysis/energy/random-job';
import { Simulation } from '../../web/engine/simulation';
import { planRun } from '../../web/jobs/plan-run';
import { catalogueOf } from '../../web/model/catalogue';
import { GateCycle, levelAt } from '../../web/workshop/energy/gate-cycle';
import { gateModelOf } from '../../web/workshop/energy/gate-model';
import { flowOf } from '../../web/workshop/synthesis/flow';
import { truthTable } from '../../web/workshop/synthesis/library/truth-table';
import { designOf } from '../support/cores';
import { yosys } from '../support/own-rtl';

const folder = mkdtempSync(join(tmpdir(), 'cipherscope-energy-'));
afterAll(() => rmSync(folder, { recursive: true }));
const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: 'utf8' });

const FLOW = flowOf();
const CYCLES = 24;
const HALF_PERIOD_NS = 50;
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

function cellModel([type, { inputs, outputs, flipFlop }]) {
  const pins = Object.keys(inputs);
  if (flipFlop) {
    return `module ${type} (input ${pins}, output Q); reg state; buf (Q, state); always @(posedge CLK) state <= D;
      specify (CLK => Q) = 0; endspecify endmodule`;
  }
  return `module ${type} (input ${pins}, output Y); wire [15:0] rows = ${truthTable(outputs.Y, pins)};
    buf (Y, rows[{${pins.toReversed()}}]); specify ${pins.map((pin) => `(${pin} => Y) = 0;`).join(' ')} endspecify endmodule`;
}

/** With a flip-flop at each bit of each port, as it is timed. The instance that drives bit n is `u_n`. */
function verilogOf({ gates, ports, bitCount }, inputs) {
  const [clock] = ports.get('clk_i').bits;
  const netOf = (bit) => (bit === clock ? 'clk' : bit < 2 ? `1'b${bit}` : `n${bit}`);
  const outputs = [...ports.values()].flatMap(({ direction, bits }) => (direction === 'output' ? bits : []));
  return [
    `module core (clk, next); input clk; input [${inputs.length - 1}:0] next;`,
    ...Array.from({ length: bitCount }, (_, bit) => `wire n${bit};`),
    ...gates.map(({ type, inputs: read, outputs: driven }) => {
      const pins = Object.entries({ ...read, ...driven }).map(([pin, bit]) => `.${pin}(${netOf(bit)})`);
      return `${type} u_${Object.values(driven)} (${pins.join(', ')});`;
    }),
    ...inputs.map((bit, i) => `DFF u_${bit} (.CLK(clk), .D(next[${i}]), .Q(n${bit}));`),
    ...outputs.map((bit, i) => `DFF port_${i} (.CLK(clk), .D(${netOf(bit)}));`),
    'endmodule',
  ].join('\n');
}

/** Icarus wants all three of min:typ:max, and has no use for wires' delays or timing checks. */
const forIcarus = (sdf) =>
  sdf
    .replace(/\((-?[\d.]+)::(-?[\d.]+)\)/g, '($2:$2:$2)')
    .replace(/ \(CELL\n {2}\(CELLTYPE "core"\).*?\n \)\n/s, '')
    .replace(/ {2}\(TIMINGCHECK.*?\n {2}\)\n/gs, '');

/** The transitions on the `counted` bits in each cycle after the first. Only the inputs follow the RTL after that. */
function countWithIcarus(netlist, { bits, addresses, nexts }, states, counted) {
  const levelsIn = ({ bytes }) => [...addresses].map((address) => levelAt(bytes, address));
  const cycles = states.slice(1).map((state) => {
    const next = levelsIn(state).slice(nexts.length).reverse();
    return `next = ${next.length}'b${next.join('')}; #${HALF_PERIOD_NS} count = 0; clk = 1; #${HALF_PERIOD_NS} clk = 0; $display("count %0d", count);`;
  });
  const files = {
    'cells.lib': FLOW.liberty,
    'netlist.v': verilogOf(netlist, [...bits.subarray(nexts.length)]),
    'run.tcl':
      'read_liberty cells.lib\nread_verilog netlist.v\nlink_design core\ncreate_clock -name clock -period 100 clk\nwrite_sdf -digits 4 written.sdf\n',
    'bench.v': `\`timescale 1ns/100fs
      ${Object.entries(FLOW.library.cells).map(cellModel).join('\n')}
      module bench; reg clk = 0; reg [${bits.length - nexts.length - 1}:0] next; integer count; core u (clk, next);
        ${counted.map((bit) => `always @(u.n${bit}) count = count + 1;`).join('\n')}
        initial begin
          $sdf_annotate("delays.sdf", u);
          ${levelsIn(states[0])
            .map((level, i) => `u.u_${bits[i]}.state = ${level};`)
            .join('\n')}
          ${cycles.join('\n')}
        end
      endmodule`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  expect(run('sta', '-no_init', '-no_splash', '-exit', 'run.tcl')).not.toMatch(/^Error|black box/m);
  writeFileSync(join(folder, 'delays.sdf'), forIcarus(readFileSync(join(folder, 'written.sdf'), 'utf8')));
  run('iverilog', '-gspecify', '-s', 'bench', '-o', 'bench.vvp', 'bench.v', 'netlist.v');
  const report = run('vvp', 'bench.vvp');
  expect(report).not.toMatch(/SDF (ERROR|WARNING)/);
  return [...report.matchAll(/^count (\d+)/gm)].map(([, count]) => Number(count));
}

// POINTS=salsa20-i20,aes-h1-u1 tries others that have no RAM.
test.each(process.env.POINTS?.split(',') ?? ['hipacc-zuc-plain'])(
  '%s has Icarus’s transitions, within 3%',
  async (id) => {
    const [pair] = catalogueOf([designOf(id)]).pairs;
    const [core, netlists] = [await pair.loadCore(), await mapPoint(pair, FLOW, await yosys())];
    const model = gateModelOf(netlists, FLOW, { table: core.table });
    const simulation = new Simulation(core, planRun(randomJob(pair, 4096, 'ecb', 0), core.table));
    const states = Array.from({ length: CYCLES + 1 }, (_, cycle) => {
      simulation.seek(cycle);
      return simulation.snapshot();
    });
    const counted = [...model.logic.outputs, ...model.sources.bits];

    // Verilog swallows a pulse that is shorter than one delay.
    const gates = new GateCycle(model, 1);
    const ours = states.slice(1).map((state, i) => {
      gates.run(states[i], state);
      return {
        all: sum(counted.map((bit) => gates.counts[bit])),
        useful: sum(counted.map((bit) => gates.counts[bit] & 1)),
      };
    });
    const theirs = countWithIcarus(netlists.mapped, model.sources, states, counted);
    const [all, useful] = [sum(ours.map((each) => each.all)), sum(ours.map((each) => each.useful))];
    console.info(`${id}: ${all} transitions, ${all - useful} of them glitches; Icarus has ${sum(theirs)}`);
    expect(theirs).toHaveLength(CYCLES);
    // Or any simulator would pass, with or without delays.
    expect(all / useful).toBeGreaterThan(1.3);
    expect(Math.abs(all / sum(theirs) - 1)).toBeLessThan(0.03);
  },
);
