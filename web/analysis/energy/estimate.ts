// One algorithm's energy on one design, in each of its modes.

import { runToEnd } from '../../base/tasks';
import type { Core } from '../../engine/core';
import { Simulation } from '../../engine/simulation';
import { planRun } from '../../jobs/plan-run';
import { runJob } from '../../jobs/run-job';
import type { Pair } from '../../model/catalogue';
import type { Mode } from '../../model/conditions';
import { type CycleEnergy, ENERGY_METHOD, type Energy, type ModeEnergy, partsOf } from '../../model/energy';
import { MESSAGE_BYTES, STEADY_BYTES } from '../../model/measurement';
import { modesOf } from '../../model/modes';
import { GateCycle } from '../../workshop/energy/gate-cycle';
import type { GateModel } from '../../workshop/energy/gate-model';
import { modulesOf } from './by-module';
import { randomJob } from './random-job';
import { type MeanCycle, meanCycles } from './sample-cycles';

export interface EnergyOptions {
  /** Of the random data. */
  readonly seed?: number;
  readonly onProgress?: (fraction: number) => void;
}

/** More would be noise, and would only lengthen the stored figures. */
const rounded = (value: number): number => Number(value.toPrecision(4));

const storable = ([running, host]: readonly MeanCycle[]): CycleEnergy => [
  partsOf((part) => rounded(running.parts[part])),
  partsOf((part) => rounded(host.parts[part])),
];

function estimateMode(
  pair: Pair,
  core: Core,
  gates: GateCycle,
  mode: Mode,
  seed: number,
  onProgress: (fraction: number) => void,
): [ModeEnergy, MeanCycle] {
  const jobs = [MESSAGE_BYTES[0], ...STEADY_BYTES].map((bytes) => randomJob(pair, bytes, mode, seed));
  const [shortest, short, long] = jobs.map((job) => runJob(core, job).cycles);
  const { leastCycles, mostCycles } = ENERGY_METHOD;
  function meanIn(job: (typeof jobs)[number], from: number, to: number): MeanCycle[] {
    let simulated = 0;
    // Each of the two jobs is half of the work, and may end well before its most cycles.
    const tell = (): void => onProgress((Number(job === jobs[0]) + Math.min(1, simulated / mostCycles)) / 2);
    const cycles = meanCycles(gates, new Simulation(core, planRun(job, core.table)), from, to);
    return runToEnd(cycles, () => simulated++ % leastCycles === 0 && tell());
  }
  // As long as the stretch that the rate is measured over, and as far from the set-up as from the draining.
  const from = Math.floor((shortest + short) / 2);
  const steady = meanIn(jobs[2], from, from + long - short);
  return [{ steady: storable(steady), shortest: storable(meanIn(jobs[0], 0, shortest)) }, steady[0]];
}

/** `model` must have been made with the signal table of the pair's core. Throws InputError. */
export async function estimateEnergy(
  pair: Pair,
  model: GateModel,
  { seed = 0, onProgress }: EnergyOptions = {},
): Promise<Energy> {
  const [core, gates] = [await pair.loadCore(), new GateCycle(model)];
  const others = modesOf(pair, pair.algorithm).filter((mode) => mode !== 'ecb');
  const [[first, { bySite }], ...rest] = (['ecb', ...others] as const).map((mode, i) =>
    estimateMode(pair, core, gates, mode, seed, (fraction) => onProgress?.((i + fraction) / (others.length + 1))),
  );
  return {
    ...first,
    ...(others.length > 0 && { modes: Object.fromEntries(others.map((mode, i) => [mode, rest[i][0]])) }),
    modules: modulesOf(model.sites, bySite).map(({ name, pj, glitchPj }) => ({
      name,
      pj: rounded(pj),
      glitchPj: rounded(glitchPj),
    })),
  };
}
