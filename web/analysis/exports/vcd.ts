import { InputError } from '../../base/errors';
import type { Core } from '../../engine/core';
import { Simulation } from '../../engine/simulation';
import { VcdWriter } from '../../formats/vcd';
import { planRun } from '../../jobs/plan-run';
import { SLICE_CYCLES } from '../../jobs/run-job';
import { type Job, rtlOf } from '../../model/design';
import { describeRun } from '../signals/describe-run';

export interface VcdRequest {
  /** Clocks since reset, both included. A job that ends before `to` ends the dump. */
  readonly from: number;
  readonly to: number;
  readonly memories: boolean;
}

export interface VcdSlice {
  readonly cycle: number;
  /** Empty on the way to the first cycle. */
  readonly text: string;
}

const DUMP_SLICE_CYCLES = 64;

/** Replays a job and yields its dump piece by piece. Returns the last cycle in it. Throws InputError. */
export function* vcdInSlices(core: Core, job: Job, { from, to, memories }: VcdRequest): Generator<VcdSlice, number> {
  if (to < from) throw new InputError('to', `is ${to}, which is before the first cycle, ${from}`);
  const simulation = new Simulation(core, planRun(job, core.table), { checkpoints: false });
  for (let { status } = simulation; status.cycle < from; { status } = simulation) {
    if (status.finished) throw new InputError('from', `is ${from}, but the job ends at cycle ${status.cycle}`);
    simulation.advance(Math.min(SLICE_CYCLES, from - status.cycle));
    yield { cycle: simulation.status.cycle, text: '' };
  }
  const writer = new VcdWriter(core.table.signals.filter(({ kind }) => memories || kind !== 'memory'));
  let text = writer.header(
    rtlOf(job).top,
    `${describeRun(job, core.table, 'simulated')} Cycle N since reset starts at N ns, which is no real clock rate.`,
  );
  for (let cycle = from; ; cycle++) {
    text += writer.cycle(cycle, simulation.values.bytes);
    if (cycle === to || simulation.status.finished) {
      yield { cycle, text: text + writer.end(cycle) };
      return cycle;
    }
    if (cycle % DUMP_SLICE_CYCLES === 0) {
      yield { cycle, text };
      text = '';
    }
    simulation.advance(1);
  }
}
