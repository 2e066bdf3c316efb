import { execFileSync } from 'node:child_process';
import { spanOf } from '../../web/engine/conditions';
import {
  packEvents,
  packSpans,
  packSteps,
  RECENT_BYTES,
  RECENT_OFFSET,
  readStatus,
  toPointEvents,
} from '../../web/engine/harness-layout';
import type { Run } from '../../web/engine/host-script';
import { type Signal, SignalTable } from '../../web/engine/signals';
import type { Status } from '../../web/engine/status';

export interface NativeResult {
  /** Processor time, in the clock loop alone. */
  readonly seconds: number;
  readonly status: Status;
  /** As Simulation's `recentOutput`. */
  readonly recentOutput: Uint8Array;
  /** Every signal of the table in every cycle, laid out as a Trace's rows. */
  readonly rows: Uint8Array;
}

const SECONDS_BYTES = 8;

/** Where a `stock` build keeps these signals, and their shapes, by its runtime's own account. */
export function nativeSignals(program: string, top: string, signals: readonly Signal[]): SignalTable {
  const printed = execFileSync(program, ['places', ...signals.map(({ name }) => `${top}.${name}`)]);
  const lines = printed.toString().split('\n');
  return new SignalTable(
    signals.map((signal, i) => {
      const [offset, stride, width, depth] = lines[i].split(' ').map(Number);
      return { ...signal, offset, stride, width, depth };
    }),
  );
}

/** Times and records cycles `from` to `to`, or to the end of the run. Flips and recording need the program's `table`. */
export function runNative(
  program: string,
  run: Run,
  [from, to]: readonly [number, number],
  table = new SignalTable([]),
): NativeResult {
  const { steps, literals } = packSteps(run.script.steps);
  const events = packEvents(toPointEvents(run.events, table));
  const spans = packSpans(table.signals.map(({ name }) => spanOf(table, name)));
  const blocks = [steps, literals, run.script.input ?? new Uint8Array(), events, spans];
  const input = Buffer.concat(blocks.flatMap((block) => [new Uint8Array(Uint32Array.of(block.length).buffer), block]));
  const printed = execFileSync(program, ['run', ...[from, to, run.outputBytes].map(String)], {
    input,
    maxBuffer: 2 ** 30,
  });

  const status = readStatus(new DataView(printed.buffer, printed.byteOffset + SECONDS_BYTES));
  const ring = printed.subarray(SECONDS_BYTES + RECENT_OFFSET);
  const kept = Math.min(status.outputBytes, RECENT_BYTES);
  return {
    seconds: printed.readDoubleLE(0),
    status,
    recentOutput: Uint8Array.from({ length: kept }, (_, i) => ring[(status.outputBytes - kept + i) % RECENT_BYTES]),
    rows: ring.subarray(RECENT_BYTES),
  };
}
