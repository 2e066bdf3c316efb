// Holds the compiler of web/workshop/ against Verilator.
import { execFileSync } from 'node:child_process';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { PROJECT_ROOT, runTool } from '../../wasm/build/toolchain';
import { Simulation } from '../../web/engine/simulation';
import { bytesToHex } from '../../web/formats/hex';
import { planRun } from '../../web/jobs/plan-run';
import { LOGIC_CELL_TYPES } from '../../web/workshop/compiler/cells';
import { elaborate } from '../../web/workshop/netlist/elaborate';
import { sourceOfDesign } from '../../web/workshop/source/source-of';
import { cliJson, scratchFolder } from '../support/cli';
import { DESIGNS } from '../support/cores';
import { buildOwn, firstDisagreement, ownJob, prepare, yosys } from '../support/own-rtl';
import { generator, randomModule, randomStimulus } from '../support/random-module';

const SEED = Number(process.env.SEED ?? 1);
const CYCLES = 300;

const folder = scratchFolder();
beforeAll(prepare);
afterAll(() => rmSync(folder, { recursive: true }));

// Yosys runs in a thread, so one point is read while another is compiled.
test.concurrent.each(DESIGNS.map((design) => [design.point.id, design]))(
  '%s, compiled from its source, is its Verilator core in every cycle',
  async (_, shipped) => {
    const [{ design, core, warnings }, reference] = [
      await buildOwn(await sourceOfDesign(shipped)),
      await shipped.loadCore(),
    ];
    expect(warnings).toEqual([]);
    // A user's copy has its files without their folders.
    const row = ({ name, kind, width, depth, source }) => ({ name, kind, width, depth, source: basename(source) });
    expect(reference.table.signals.map(({ name }) => row(core.table.get(name)))).toEqual(
      reference.table.signals.map(row),
    );
    const stateOf = ({ table }) => table.signals.filter(({ kind }) => kind !== 'wire').map(({ name }) => name);
    expect(stateOf(core)).toEqual(stateOf(reference));

    for (const algorithm of design.point.algorithms.filter(({ kind }) => kind !== 'program')) {
      const job = ownJob(design, { events: [{ kind: 'stall', cycle: 50, cycles: 7 }] }, algorithm);
      expect(firstDisagreement(reference, core, job), algorithm.id).toBeUndefined();
    }
  },
);

/** What native Verilator makes of each result in each cycle, with the reset and the inputs that the engine gave. */
async function nativeValues({ top, text, results }, inputs) {
  writeFileSync(join(folder, `${top}.sv`), text);
  writeFileSync(
    join(folder, 'bench.sv'),
    `module bench;
  logic clk_i = 0, rst_ni = 0;
  logic [511:0] in_data_i = 0;
  ${top} u (.clk_i, .rst_ni, .in_data_i);
  logic [511:0] inputs[${inputs.length}];
  initial begin
    $readmemh("inputs.hex", inputs);
    #1 clk_i = 1;
    #1 rst_ni = 1;
    foreach (inputs[i]) begin
      in_data_i = inputs[i];
      clk_i = 0;
      #1 ${results.map((name) => `$write("%h ", u.${name});`).join('\n      ')}
      $write("\\n");
      #1 clk_i = 1;
      #1;
    end
  end
endmodule
`,
  );
  writeFileSync(join(folder, 'inputs.hex'), inputs.join('\n'));
  const flags = ['--binary', '-j', '2', '-Wno-fatal', '-Wno-lint', '-Wno-style', '--x-assign', '0', '--x-initial', '0'];
  const quick = ['-MAKEFLAGS', 'CXX=g++ LINK=g++ AR=ar OPT_FAST=-O0 OPT_GLOBAL=-O0'];
  await runTool(
    'verilator',
    [...flags, ...quick, '--Mdir', top, '--top-module', 'bench', 'bench.sv', `${top}.sv`],
    folder,
  );
  const printed = execFileSync(join(folder, top, 'Vbench'), { cwd: folder, encoding: 'utf8', maxBuffer: 2 ** 28 });
  return printed.split('\n').map((line) => line.trim().split(' '));
}

describe.each([2 * SEED, 2 * SEED + 1])('the random module of seed %i', (seed) => {
  const module = randomModule(seed);
  const source = { files: { 'random.sv': module.text }, parameters: {}, algorithm: 'threefish512' };

  test('gives what native Verilator gives, in every result and cycle', async () => {
    const { design, core } = await buildOwn(source);
    const random = generator(seed);
    const input = Array.from({ length: CYCLES }, () => bytesToHex(randomStimulus(random))).join('');
    const simulation = new Simulation(core, planRun(ownJob(design, { input }), core.table));
    const cycles = [simulation.snapshot()];
    while (simulation.advance(1) !== 'finished') cycles.push(simulation.snapshot());
    expect(cycles.length).toBeGreaterThan(CYCLES);

    const native = await nativeValues(
      module,
      cycles.map((values) => values.hex('in_data_i')),
    );
    const lines = module.text.split('\n');
    const wrong = module.results.flatMap((name, i) => {
      const cycle = cycles.findIndex((values, at) => values.hex(name) !== native[at][i]);
      const line = lines.find((text) => text.includes(` ${name} =`) || text.includes(` ${name} <=`)) ?? name;
      const operands = () =>
        [...new Set(line.match(/v\d+\b/g))].map(
          (each) => `${each}=${core.table.widthOf(each)}'h${cycles[cycle].hex(each)}`,
        );
      return cycle < 0 ? [] : [`cycle ${cycle}: ${line.slice(0, 200)} ${operands()}, not ${native[cycle][i]}`];
    });
    expect(wrong).toEqual([]);
  });

  test('has every kind of cell that Yosys makes of SystemVerilog', async () => {
    const { netlist } = await elaborate(source, await yosys());
    const types = new Set(netlist.cells.map(({ type }) => type));
    // Yosys makes $reduce_bool only of some conditions, and it shares its rule with $reduce_or.
    const wanted = [
      ...LOGIC_CELL_TYPES.filter((type) => type !== '$reduce_bool'),
      '$dff',
      '$aldff',
      '$memrd_v2',
      '$memwr_v2',
    ];
    expect(wanted.filter((type) => !types.has(type))).toEqual([]);
  });
});

test.each([['blank', []], ...[1, 8, 13, 64, 66, 67, 288].map((unroll) => ['trivium', [`-GUnroll=${unroll}`]])])(
  'the example %s passes Verilator’s full lint with %j',
  async (name, flags) => {
    await runTool('verilator', ['--lint-only', '-Wall', ...flags, `examples/${name}.sv`]);
  },
);

test('a simple socket’s exported testbench passes under Verilator, with a flip and a stall', async () => {
  const job = ['trivium', '--example', '--param', 'Unroll=66', '--flip', 's_q:7@9', '--stall', '3@25'];
  const zip = join(folder, 'own.zip');
  cliJson('testbench', join(PROJECT_ROOT, 'examples/trivium.sv'), ...job, '--zip', zip);
  execFileSync('unzip', ['-q', zip, '-d', join(folder, 'own')]);
  const printed = await runTool('make', [], join(folder, 'own', readdirSync(join(folder, 'own'))[0]));
  expect(printed).toContain('PASS');
});
