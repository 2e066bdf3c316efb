// npm run bench:own-rtl [-- PREFIX…]
// Builds shipped points from their source as a user's design is built, and races each against its Verilator core.
// All times are CPU times, of every thread, so that a busy machine changes them little.

import { CATALOGUE } from '../../wasm/build/designs';
import { selectDesigns } from '../../wasm/build/each-design';
import { readSource } from '../../wasm/build/toolchain';
import { openYosys } from '../../web/cli/io/yosys';
import type { Core } from '../../web/engine/core';
import { Simulation } from '../../web/engine/simulation';
import { sizedJob } from '../../web/jobs/measure';
import { planRun } from '../../web/jobs/plan-run';
import { type Design, type Job, rtlOf, verilogFiles } from '../../web/model/design';
import { buildSource } from '../../web/workshop/build';
import { designOf } from '../../web/workshop/design';

const MESSAGE_BYTES = 2 ** 20;
const SLICE_CYCLES = 2000;
const TRIALS = 5;
const TRIAL_SECONDS = 0.06;

const yosys = await openYosys();

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

async function compile({ family, point, readSource: read }: Design): Promise<Core> {
  const files = Object.fromEntries(verilogFiles({ family, point }).map((path) => [path, readSource(path)]));
  const source = {
    files,
    top: rtlOf({ family, point }).top,
    parameters: point.parameters,
    algorithm: point.algorithms[0].id,
  };
  const library = { algorithms: point.algorithms, families: [family], readSource: read };
  return designOf(await buildSource(source, library, yosys), library).loadCore();
}

/** The best trial, since the first ones include the engine's optimiser. */
function cyclesPerSecond(core: Core, job: Job): number {
  const simulation = new Simulation(core, planRun(job, core.table), { checkpoints: false });
  const trial = (): number => {
    let cycles = 0;
    const started = cpuSeconds();
    while (cpuSeconds() - started < TRIAL_SECONDS) {
      if (simulation.status.finished) simulation.seek(0);
      const before = simulation.status.cycle;
      simulation.advance(SLICE_CYCLES);
      cycles += simulation.status.cycle - before;
    }
    return cycles / (cpuSeconds() - started);
  };
  const rates = [trial()];
  while (rates.length < TRIALS || rates[rates.length - 1] > 1.1 * rates[rates.length - TRIALS]) rates.push(trial());
  return Math.max(...rates);
}

const designs = selectDesigns(process.argv.slice(2));
// Loading Yosys is no part of a build.
await compile(designs[0]);
console.log('| Point | Build, s | Million cycles a second | Against Verilator |\n|---|---|---|---|');
for (const design of designs) {
  const pair = CATALOGUE.pairs.find(({ point }) => point === design.point);
  if (!pair) continue;
  const started = cpuSeconds();
  const core = await compile(design);
  const seconds = cpuSeconds() - started;
  const job = sizedJob(pair, MESSAGE_BYTES);
  const [verilated, ours] = [await design.loadCore(), core].map((each) => cyclesPerSecond(each, job));
  const cells = [seconds.toFixed(1), (ours / 1e6).toFixed(2), `${(ours / verilated).toFixed(2)}×`];
  console.log(`| \`${design.point.id}\` | ${cells.join(' | ')} |`);
}
