import type { Core } from '../engine/core';
import { Simulation } from '../engine/simulation';
import type { Pair } from '../model/catalogue';
import { MODES, type Mode } from '../model/conditions';
import type { Job } from '../model/design';
import type { JobInput } from '../model/job-input';
import { type Counts, type Cycles, MESSAGE_BYTES, type Measurement, STEADY_BYTES } from '../model/measurement';
import { modesOf } from '../model/modes';
import { DEFAULT_ROUNDS } from '../model/point';
import { messageJob } from './message-job';
import { parseJob } from './parse-job';
import { planRun } from './plan-run';
import { runJob } from './run-job';

export const sizedJob = (pair: Pair, bytes: number, changes?: Partial<JobInput>, mode: Mode = 'ecb'): Job =>
  parseJob(pair, messageJob(pair, bytes, mode, changes));

/** How to run a pair as its paper describes, if it otherwise runs with an extension of ours. */
export function changesAsDescribed({ point, algorithm }: Pair): Partial<JobInput> | undefined {
  const caveat = point.caveats?.[algorithm.id];
  return caveat?.verdict === 'extension' ? caveat.asDescribed?.() : undefined;
}

function cyclesOf(core: Core, job: Job): Cycles {
  const { cycles, hostCycles } = runJob(core, job);
  return [cycles - hostCycles, hostCycles];
}

/** Where the core's output words do not fill the stretch, a longer one that they do fill is run, and scaled back. */
function steadyCycles(core: Core, jobOf: (bytes: number) => Job): Cycles {
  const [from, to] = STEADY_BYTES;
  const wordBytes = Math.ceil(core.table.get('out_data_o').width / 8);
  const stretch = Math.ceil((to - from) / wordBytes) * wordBytes;
  const [short, long] = [from, from + stretch].map((bytes) => cyclesOf(core, jobOf(bytes)));
  const growth = (kind: 0 | 1): number => ((long[kind] - short[kind]) * (to - from)) / stretch;
  return [growth(0), growth(1)];
}

function firstOutputCycles(core: Core, job: Job): Cycles {
  const simulation = new Simulation(core, planRun(job, core.table), { checkpoints: false });
  while (simulation.status.firstOutputCycle === null && !simulation.status.finished) simulation.advance(1);
  const { firstOutputCycle, hostCycles } = simulation.status;
  if (firstOutputCycle === null) throw new Error(`${job.point.id} gave no ${job.algorithm.name} output`);
  return [firstOutputCycle, hostCycles];
}

function countsIn(
  core: Core,
  jobOf: (bytes: number) => Job,
  messageLengths: readonly number[],
  shortest: number,
): Counts {
  // First, because it gives up on a design that has no output.
  const steady = steadyCycles(core, jobOf);
  return {
    firstOutput: firstOutputCycles(core, jobOf(shortest)),
    steady,
    messages: Object.fromEntries(messageLengths.map((bytes) => [bytes, cyclesOf(core, jobOf(bytes))])),
  };
}

/** Most of the time goes to `messageLengths` and `modes`, so a caller that needs few should say so. */
export async function measure(
  pair: Pair,
  messageLengths = MESSAGE_BYTES,
  modes: readonly Mode[] = MODES,
): Promise<Measurement> {
  const core = await pair.loadCore();
  const changes = changesAsDescribed(pair);
  const inMode = (mode: Mode): Counts =>
    countsIn(core, (bytes) => sizedJob(pair, bytes, {}, mode), messageLengths, MESSAGE_BYTES[0]);
  const others = modesOf(pair, pair.algorithm).filter((mode) => mode !== 'ecb' && modes.includes(mode));
  return {
    design: pair.point.id,
    algorithm: pair.algorithm.id,
    ...inMode('ecb'),
    ...(changes && { steadyAsDescribed: steadyCycles(core, (bytes) => sizedJob(pair, bytes, changes)) }),
    ...(others.length > 0 && { modes: Object.fromEntries(others.map((mode) => [mode, inMode(mode)])) }),
  };
}

/** The first output and the steady state of a job with options or rounds of its own. */
export const measureVariant = async (pair: Pair, changes: Pick<JobInput, 'options' | 'rounds'>): Promise<Counts> =>
  countsIn(await pair.loadCore(), (bytes) => sizedJob(pair, bytes, changes), [], STEADY_BYTES[0]);

/** Whether the stored counts for a job's mode hold for it: its program, rounds and other options are the defaults. */
export const isAsMeasured = ({ family, point, algorithm, program, rounds, options }: Job): boolean =>
  program === undefined &&
  rounds === DEFAULT_ROUNDS &&
  (family.options?.(point, algorithm) ?? []).every(
    (spec) => spec.id === 'mode' || (spec.kind === 'text' && spec.isHex) || options[spec.id] === spec.default,
  );
