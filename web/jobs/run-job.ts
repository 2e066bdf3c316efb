import { InputError } from '../base/errors';
import { describeSize, LIMITS, MAX_QUIET_CYCLES } from '../base/limits';
import { runToEnd } from '../base/tasks';
import type { Core } from '../engine/core';
import { Simulation } from '../engine/simulation';
import { bytesToHex } from '../formats/hex';
import { finishOutput } from '../model/block-modes';
import { type Catalogue, requireDesign } from '../model/catalogue';
import type { Job } from '../model/design';
import type { JobInput } from '../model/job-input';
import { timingWarnings } from './job-warnings';
import { parseJob } from './parse-job';
import { planRun, requireSignal } from './plan-run';
import { refuseWireFlips } from './wire-sources';

export interface JobResult {
  /** Lowercase hex. */
  readonly output: string;
  readonly cycles: number;
  readonly hostCycles: number;
  readonly firstOutputCycle: number | null;
  readonly faultDetected: boolean;
  /** Null where a detected fault ended the job before the probe's cycle. */
  readonly probes?: readonly (string | null)[];
  readonly warnings?: readonly string[];
}

/** A few milliseconds on the slowest core, so that a caller can report progress or give up between slices. */
export const SLICE_CYCLES = 8192;

/** Keeps the part of the output that the job asks for. */
class OutputCollector {
  private bytes: Uint8Array;
  private received = 0;

  constructor(private readonly job: Job) {
    this.bytes = new Uint8Array(Number.isFinite(job.length) ? job.length : 0);
  }

  readonly add = (chunk: Uint8Array): void => {
    const { skip, length } = this.job;
    const start = this.received - skip;
    this.received += chunk.length;
    const wanted = chunk.subarray(Math.max(0, -start), Math.max(0, length - start));
    if (wanted.length === 0) return;
    const end = Math.max(0, start) + wanted.length;
    if (end > LIMITS.length)
      throw new InputError('program', `its output is over the limit of ${describeSize(LIMITS.length)}`);
    if (end > this.bytes.length) {
      const larger = new Uint8Array(2 * end);
      larger.set(this.bytes);
      this.bytes = larger;
    }
    this.bytes.set(wanted, end - wanted.length);
  };

  finish(): Uint8Array {
    const { skip, length } = this.job;
    const output = this.bytes.subarray(0, Math.max(0, Math.min(length, this.received - skip)));
    return finishOutput(this.job, output);
  }
}

/** A job that was stopped before its end. */
export class UnfinishedError extends InputError {
  constructor(
    readonly cycle: number,
    readonly waitingFor: string | undefined,
    what: string,
    remedy = '',
  ) {
    super('maxCycles', `${what}${waitingFor ? ` while waiting for ${waitingFor}` : ''}${remedy && `; ${remedy}`}`);
  }
}

/** Runs a job a slice at a time, yielding the simulation between slices. Throws InputError. */
export function* runInSlices(
  core: Core,
  job: Job,
  maxQuietCycles = MAX_QUIET_CYCLES,
  sliceCycles = SLICE_CYCLES,
): Generator<Simulation, JobResult> {
  for (const [i, probe] of job.probes.entries()) requireSignal(core.table, probe, `probes[${i}]`);
  const run = planRun(job, core.table);
  const simulation = new Simulation(core, run, { checkpoints: false });
  const collector = new OutputCollector(job);
  collector.add(simulation.recentOutput());
  const probes: (string | null)[] = job.probes.map(() => null);
  const waiting = [...job.probes.entries()].sort(([, a], [, b]) => b.cycle - a.cycle);
  const { maxCycles = Infinity } = job;
  const unfinished = (what: string, remedy?: string): UnfinishedError =>
    new UnfinishedError(simulation.status.cycle, job.family.describeWait?.(simulation.values), what, remedy);

  for (;;) {
    const { cycle, finished, quietCycles } = simulation.status;
    for (let next = waiting.at(-1); next?.[1].cycle === cycle; next = waiting.at(-1)) {
      probes[next[0]] = simulation.values.hex(next[1]);
      waiting.pop();
    }
    if (finished) break;
    if (cycle >= maxCycles) throw unfinished(`the job had not finished after ${maxCycles} cycles, and was stopped`);
    if (job.maxCycles === undefined && quietCycles >= maxQuietCycles) {
      const what = `the job was stopped, unfinished, after ${maxQuietCycles} cycles with no input or output`;
      throw unfinished(what, 'set maxCycles to wait longer');
    }
    const stop = Math.min(cycle + sliceCycles, maxCycles, waiting.at(-1)?.[1].cycle ?? Infinity);
    simulation.advance(stop - cycle, { onOutput: collector.add });
    yield simulation;
  }

  const { cycle: cycles, hostCycles, firstOutputCycle, faultDetected } = simulation.status;
  const late = waiting.at(-1);
  if (late && !faultDetected)
    throw new InputError(`probes[${late[0]}].cycle`, `is ${late[1].cycle}, but the job ended at cycle ${cycles}`);
  const output = collector.finish();
  const warnings = timingWarnings(core, run, simulation.status);
  if (!faultDetected && Number.isFinite(job.length) && output.length < job.length) {
    warnings.push(`the core finished after ${output.length} of ${job.length} bytes`);
  }
  return {
    output: bytesToHex(output),
    cycles,
    hostCycles,
    firstOutputCycle,
    faultDetected,
    ...(probes.length > 0 && { probes }),
    ...(warnings.length > 0 && { warnings }),
  };
}

export const runJob = (core: Core, job: Job): JobResult => runToEnd(runInSlices(core, job));

/** A job and its core, from the catalogue's design of that id. Throws InputError. */
export async function openJob(
  catalogue: Catalogue,
  input: JobInput,
  options?: { endless: boolean },
): Promise<{ job: Job; core: Core }> {
  const job = parseJob(requireDesign(catalogue, input.design), input, options);
  const core = await job.loadCore();
  refuseWireFlips(core, job);
  return { job, core };
}
