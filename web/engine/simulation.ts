import { CHECKPOINT_CYCLES, Checkpoints } from './checkpoints';
import { type Condition, spanOf } from './conditions';
import type { Core } from './core';
import { Harness } from './harness';
import {
  type PointEvent,
  packCondition,
  packEvents,
  packSpans,
  packSteps,
  RECENT_BYTES,
  STOPS,
  toPointEvents,
} from './harness-layout';
import type { Run, TimedEvent } from './host-script';
import { Values } from './signals';
import type { Status } from './status';
import { layOutRow, type Recorded, Trace } from './trace';

export type Stop = 'budget' | 'finished' | 'condition';

export interface AdvanceOptions {
  /** Stops in the first later cycle in which this holds. */
  readonly until?: Condition;
  /** Receives, in order, all output that arrives in the cycles entered. */
  readonly onOutput?: (bytes: Uint8Array) => void;
}

const MAX_CYCLES_PER_CALL = 2 ** 30;

/** The first cycle in which two lists of events differ, or Infinity. */
function firstDifference(a: readonly PointEvent[], b: readonly PointEvent[]): number {
  let same = 0;
  while (same < b.length && String(a[same]) === String(b[same])) same++;
  return Math.min(a[same]?.[0] ?? Infinity, b[same]?.[0] ?? Infinity);
}

/** One run on one core, with a cursor that can move to any cycle. All its methods are synchronous. */
export class Simulation {
  private readonly harness: Harness;
  private readonly checkpoints?: Checkpoints;
  private events: readonly PointEvent[] = [];

  /** Without `checkpoints`, going back replays from reset. */
  constructor(
    readonly core: Core,
    run: Run,
    { checkpoints = true } = {},
  ) {
    const harness = new Harness(core.module);
    const { steps, literals } = packSteps(run.script.steps);
    const input = run.script.input ?? new Uint8Array();
    harness.exports.harness_script(
      harness.upload('steps', steps),
      harness.upload('literals', literals),
      harness.upload('input', input),
      input.length,
      run.outputBytes,
    );
    this.harness = harness;
    this.checkpoints = checkpoints ? new Checkpoints() : undefined;
    this.uploadEvents(toPointEvents(run.events, core.table));
    this.reset();
  }

  get status(): Status {
    return this.harness.status;
  }

  /** A live view of this cycle's signals, valid until the simulation next moves. */
  get values(): Values {
    return new Values(this.core.table, this.harness.modelState);
  }

  /** A copy of this cycle's signals. */
  snapshot(): Values {
    return new Values(this.core.table, this.harness.modelState.slice());
  }

  /** The end of the output so far: at most RECENT_BYTES. */
  recentOutput(): Uint8Array {
    const { outputBytes } = this.status;
    return this.harness.output(Math.max(0, outputBytes - RECENT_BYTES), outputBytes);
  }

  /** Clocks the core at most `cycles` times. */
  advance(cycles: number, { until = [], onOutput }: AdvanceOptions = {}): Stop {
    const { harness, checkpoints } = this;
    this.watch(until);
    let status = harness.status;
    const target = status.cycle + cycles;
    while (status.cycle < target && !status.finished) {
      const stride = checkpoints ? CHECKPOINT_CYCLES - (status.cycle % CHECKPOINT_CYCLES) : MAX_CYCLES_PER_CALL;
      const stop = STOPS[harness.exports.harness_run(Math.min(stride, target - status.cycle), onOutput ? 1 : 0)];
      const collected = status.outputBytes;
      status = harness.status;
      if (status.outputBytes > collected) onOutput?.(harness.output(collected, status.outputBytes));
      if (status.cycle % CHECKPOINT_CYCLES === 0) checkpoints?.offer(status.cycle, this.save);
      if (stop === 'condition') return stop;
    }
    return status.finished ? 'finished' : 'budget';
  }

  /** Moves, without simulating, as close to `cycle` as it can get without passing it. */
  approach(cycle: number): void {
    const here = this.status.cycle;
    const checkpoint = this.checkpoints?.latestAtOrBefore(cycle);
    if (here <= cycle && here >= (checkpoint?.cycle ?? 0)) return;
    if (checkpoint) this.harness.restore(checkpoint.state);
    else this.reset();
  }

  /** Goes to `cycle`, or to the end of the run if that comes first. */
  seek(cycle: number): void {
    this.approach(cycle);
    this.advance(cycle - this.status.cycle);
  }

  /** Records cycles `from` to `to`, or to the end of the run, and leaves the cursor on the last of them. */
  trace(recorded: readonly Recorded[], from: number, to: number): Trace {
    const { harness, core } = this;
    this.seek(from);
    const firstCycle = this.status.cycle;
    const layout = layOutRow(core.table, recorded);
    const spans = recorded.map((entry) =>
      typeof entry === 'string' ? spanOf(core.table, entry) : spanOf(core.table, entry.signal, entry.index),
    );
    const rows = harness.reserve('rows', (to - from + 1) * layout.rowBytes);
    harness.exports.harness_record(harness.upload('spans', packSpans(spans)), spans.length, rows);
    this.advance(to - from);
    harness.exports.harness_record(0, 0, 0);
    const length = (this.status.cycle - firstCycle + 1) * layout.rowBytes;
    return new Trace({ ...layout, firstCycle, rows: harness.bytesAt(rows, length).slice() });
  }

  /**
   * Replaces the timed events, and returns the first cycle that this changes (Infinity if none). Checkpoints
   * before that cycle stay, and the cursor falls back to one of them if it was further on.
   */
  setEvents(events: readonly TimedEvent[]): number {
    const after = toPointEvents(events, this.core.table);
    const firstChange = firstDifference(this.events, after);
    this.uploadEvents(after);
    this.checkpoints?.dropFrom(firstChange);
    if (firstChange === 0) this.reset();
    else if (this.status.cycle >= firstChange) this.approach(firstChange - 1);
    return firstChange;
  }

  /** Takes over the checkpoints that another simulation of the same job made before their events first differ. */
  learnFrom(other: Simulation): void {
    if (other.checkpoints) this.checkpoints?.adopt(other.checkpoints, firstDifference(this.events, other.events));
  }

  /** Returns a function that comes back to this cycle. The events up to it must stay as they are. */
  bookmark(): () => void {
    const state = this.save();
    return () => this.harness.restore(state);
  }

  private readonly save = (reuse?: Uint8Array): Uint8Array => this.harness.save(reuse);

  private reset(): void {
    this.harness.exports.harness_reset();
    this.checkpoints?.offer(0, this.save);
  }

  private uploadEvents(events: readonly PointEvent[]): void {
    this.events = events;
    this.harness.exports.harness_events(this.harness.upload('events', packEvents(events)), events.length);
  }

  private watch(condition: Condition): void {
    const { harness } = this;
    if (condition.length === 0) {
      harness.exports.harness_watch(0, 0, 0);
      return;
    }
    const { terms, count, operands } = packCondition(condition, this.core.table);
    harness.exports.harness_watch(harness.upload('terms', terms), count, harness.upload('operands', operands));
  }
}
