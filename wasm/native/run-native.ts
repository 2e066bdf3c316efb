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

/** As wasm/native/job-file.h reads it. */
export function jobFile(run: Run, table: SignalTable): Buffer {
  const { steps, literals } = packSteps(run.script.steps);
  const events = packEvents(toPointEvents(run.events, table));
  const spans = packSpans(table.signals.map(({ name }) => spanOf(table, name)));
  const blocks = [steps, literals, run.script.input ?? new Uint8Array(), events, spans];
  return Buffer.concat(blocks.flatMap((block) => [new Uint8Array(Uint32Array.of(block.length).buffer), block]));
}

/** Reads the harness's `Status` structure. */
export function readOutcome(bytes: Buffer): Pick<NativeResult, 'status' | 'recentOutput'> {
  const status = readStatus(new DataView(bytes.buffer, bytes.byteOffset));
  const ring = bytes.subarray(RECENT_OFFSET);
  const kept = Math.min(status.outputBytes, RECENT_BYTES);
  const first = status.outputBytes - kept;
  return { status, recentOutput: Uint8Array.from({ length: kept }, (_, i) => ring[(first + i) % RECENT_BYTES]) };
}

/** Times and records cycles `from` to `to`, or to the end of the run. Flips and recording need the program's `table`. */
export function runNative(
  program: string,
  run: Run,
  [from, to]: readonly [number, number],
  table = new SignalTable([]),
): NativeResult {
  const printed = execFileSync(program, ['run', ...[from, to, run.outputBytes].map(String)], {
    input: jobFile(run, table),
    maxBuffer: 2 ** 30,
  });
  return {
    seconds: printed.readDoubleLE(0),
    ...readOutcome(printed.subarray(SECONDS_BYTES)),
    rows: printed.subarray(SECONDS_BYTES + RECENT_OFFSET + RECENT_BYTES),
  };
}
