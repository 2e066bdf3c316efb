import { execFileSync } from 'node:child_process';
import type { Run } from '../../web/engine/host-script';
import type { CheckedCore } from './build-checked';
import { jobFile, type NativeResult, readOutcome } from './run-native';
import type { Site } from './sites';

export interface Start {
  /** Of the registers' and RAMs' first contents. From 1: Verilator takes 0 to mean any. */
  readonly seed: number;
  /** The cycle of a second reset, after which the job starts again. */
  readonly resetAt?: number;
}

export interface FailedAssertion {
  /** The file's name and the line. */
  readonly source: string;
  /** Its instance and label. */
  readonly name: string;
  /** Clocks since the latest reset. */
  readonly cycle: number;
  /** It states a rule that a user's program or options may break. */
  readonly onlyWarns: boolean;
}

export interface CheckedResult extends Pick<NativeResult, 'status' | 'recentOutput'> {
  /** The first failure of each, in order of time. */
  readonly failed: readonly FailedAssertion[];
  readonly reached: readonly Site[];
}

const FAILURE = /^\[(\d+)\] %(Error|Warning): (\S+:\d+): (?:Assertion failed in )?TOP\.([^\s:]+)/gm;

/** Runs to the end of the job, or for `cycles` clocks. */
export function runChecked(core: CheckedCore, run: Run, { seed, resetAt = 0 }: Start, cycles: number): CheckedResult {
  const printed = execFileSync(core.program, ['check', ...[seed, resetAt, cycles, run.outputBytes].map(String)], {
    input: jobFile(run, core.table),
    encoding: 'utf8',
    maxBuffer: 2 ** 29,
  });
  const failed = new Map<string, FailedAssertion>();
  for (const [, cycle, severity, source, name] of printed.matchAll(FAILURE)) {
    if (!failed.has(name)) failed.set(name, { source, name, cycle: Number(cycle), onlyWarns: severity === 'Warning' });
  }
  const [complaint] = printed.replace(FAILURE, '').match(/^.*%(Error|Warning|Fatal).*/m) ?? [];
  if (complaint) throw new Error(`with seed ${seed}, Verilator says: ${complaint}`);
  return {
    ...readOutcome(Buffer.from(printed.slice(printed.lastIndexOf(' ') + 1, -1), 'hex')),
    failed: [...failed.values()],
    reached: [...printed.matchAll(/^reached (\d+)$/gm)].map(([, index]) => core.sites[Number(index)]),
  };
}
