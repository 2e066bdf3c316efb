// Our timer against OpenSTA, on the same netlists and Liberty text.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { fitLibrary, OSU018_PATH } from '../../tools/synth/fit';
import { readTechnology } from '../../tools/synth/own-library';
import { readLiberty } from '../../tools/synth/read-liberty';
import { readSource } from '../../wasm/build/toolchain';
import { SignalTable } from '../../web/engine/signals';
import { sourceOfDesign } from '../../web/workshop/source/source-of';
import { flowOf } from '../../web/workshop/synthesis/flow';
import { OUR_CELLS } from '../../web/workshop/synthesis/library/cells.generated';
import { mapDesign } from '../../web/workshop/synthesis/map-design';
import { subjectOf } from '../../web/workshop/synthesis/subject';
import { summarise } from '../../web/workshop/synthesis/summarise';
import { designOf } from '../support/cores';
import { buildOwn, yosys } from '../support/own-rtl';

const folder = mkdtempSync(join(tmpdir(), 'cipherscope-timer-'));
afterAll(() => rmSync(folder, { recursive: true }));
const NEVER = new AbortController().signal;

/** A RAM's pins as cells: outputs come `accessNs` after the clock, and inputs are due `setupNs` before it. */
function ramLiberty({ accessNs, setupNs }) {
  const both = (attribute) => ['rise', 'fall'].map(attribute).join('\n');
  const table = (name, ns) => `${name} (scalar) { values ("${ns}"); }`;
  const cell = (name, pin, direction, type, tables) => `
    cell (${name}) {
      pin (CLK) { direction : input; clock : true; }
      pin (${pin}) { direction : ${direction}; timing () { related_pin : "CLK"; timing_type : ${type}; ${tables} } }
    }`;
  const thresholds = Object.entries({ input: 50, output: 50, slew_lower: 20, slew_upper: 80 });
  const setup = both((edge) => table(`${edge}_constraint`, setupNs));
  const access = both((edge) => `${table(`cell_${edge}`, accessNs)} ${table(`${edge}_transition`, accessNs / 10)}`);
  return `library (ram_pins) {
    delay_model : table_lookup; time_unit : "1ns"; capacitive_load_unit (1, pf);
    ${thresholds.map(([kind, percent]) => both((edge) => `${kind}_threshold_pct_${edge} : ${percent};`)).join('\n')}
    ${cell('ram_input', 'D', 'input', 'setup_rising', setup)}
    ${cell('ram_output', 'Q', 'output', 'rising_edge', access)}
  }\n`;
}

function verilogOf({ gates, rams, ports, bitCount }, portCell) {
  const [CLK] = ports.get('clk_i').bits;
  const at = (type, pin, bits) => bits.map((bit) => ({ name: '', type, inputs: { CLK, [pin]: bit } }));
  const instances = [
    ...gates,
    ...rams.flatMap(({ inputs, readData }) => [
      ...at('ram_input', 'D', Object.values(inputs).flat()),
      ...at('ram_output', 'Q', readData),
    ]),
    ...[...ports].flatMap(([name, { direction, bits }]) =>
      name === 'clk_i' ? [] : at(portCell, direction === 'input' ? 'Q' : 'D', bits),
    ),
  ];
  const netOf = (bit) => (bit === CLK ? 'clk' : bit < 2 ? `1'b${bit}` : `n${bit}`);
  const lines = instances.map(({ name, type, inputs, outputs }, i) => {
    const pins = Object.entries({ ...inputs, ...outputs }).map(([pin, bit]) => `.${pin}(${netOf(bit)})`);
    return `${type} ${name.startsWith('held.') ? 'held' : 'u'}_${i} (${pins.join(', ')});`;
  });
  const wires = Array.from({ length: bitCount }, (_, bit) => `wire n${bit};`);
  return ['module core (clk);', 'input clk;', ...wires, ...lines, 'endmodule'].join('\n');
}

const SCRIPT = `
read_liberty cells.lib
read_liberty ram.lib
read_verilog netlist.v
link_design core
create_clock -name clock -period 1000 clk
set held [get_cells -quiet held_*]
if {[llength $held]} {
  report_checks -from $held -path_group clock -digits 3
  set_false_path -from $held
}
report_checks -path_group clock -digits 3
`;

/** The key-settling time, if there is one, and the period. */
function timeWithOpenSta(netlist, { liberty, portCell, description }) {
  const files = { 'cells.lib': liberty, 'ram.lib': ramLiberty(description.ram), 'run.tcl': SCRIPT };
  for (const [name, text] of Object.entries({ ...files, 'netlist.v': verilogOf(netlist, portCell) })) {
    writeFileSync(join(folder, name), text);
  }
  const report = execFileSync('sta', ['-no_init', '-no_splash', '-exit', 'run.tcl'], { cwd: folder, encoding: 'utf8' });
  // OpenSTA exits with 0 whatever happens, and times round a cell that it does not know.
  expect(report).not.toMatch(/^Error|black box/m);
  return [...report.matchAll(/([\d.]+) +slack/g)].map(([, slack]) => 1000 - Number(slack));
}

const shipped = async (id) => ({ design: designOf(id), source: await sourceOfDesign(designOf(id)) });

async function resetAsynchronously() {
  const text = readSource('examples/blank.sv')
    .replaceAll('posedge clk_i', 'posedge clk_i or negedge rst_ni')
    .replace('if (start_i) state_q', 'if (!rst_ni) state_q <= 9; else if (start_i) state_q');
  const { design, build } = await buildOwn({ files: { 'blank.sv': text } });
  return { design, source: build.source };
}

test.each([
  ['a point with RAMs and a held key', () => shipped('intacc-rc4'), () => flowOf()],
  ['that point on osu018’s full tables', () => shipped('intacc-rc4'), () => flowOf(readTechnology(OSU018_PATH))],
  ['a design with asynchronous resets', resetAsynchronously, () => flowOf()],
  // POINTS=salsa20-i20,hipacc-3k tries others.
  ...(process.env.POINTS?.split(',') ?? []).map((id) => [id, () => shipped(id), () => flowOf()]),
])('%s has OpenSTA’s times', async (_, open, prepareFlow) => {
  const [{ design, source }, flow] = [await open(), prepareFlow()];
  const netlists = await mapDesign(source, subjectOf(source, design), flow, await yosys(), NEVER);
  const { keySettlingNs, periodNs } = summarise(netlists, flow, { table: new SignalTable([]) }, {}).result;
  const ours = [keySettlingNs, periodNs].filter((ns) => ns !== undefined);
  expect(timeWithOpenSta(netlists.mapped, flow)).toEqual(ours.map((ns) => expect.closeTo(ns, 2)));
});

test('our library is the fit to osu018 as it stands', () => {
  expect(JSON.parse(JSON.stringify(fitLibrary(readLiberty(readFileSync(OSU018_PATH, 'latin1')))))).toEqual(OUR_CELLS);
});

test('results name the version of Yosys that makes them', async () => {
  const { stdout } = await (await yosys())({ args: ['-V'], files: {}, read: [] }, NEVER);
  expect(stdout).toContain(`${flowOf().description.tools[0]} `);
});
