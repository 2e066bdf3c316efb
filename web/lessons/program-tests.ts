// Runs a student's program against one test of a task.

import { InputError } from '../base/errors';
import { runToEnd } from '../base/tasks';
import { plural } from '../base/wording';
import type { Simulation } from '../engine/simulation';
import { bytesToHex, parseHex, toHex } from '../formats/hex';
import { referenceOutput } from '../jobs/expected-output';
import { parseJob } from '../jobs/parse-job';
import { type JobResult, runInSlices } from '../jobs/run-job';
import { requireDesign } from '../model/catalogue';
import type { Job } from '../model/design';
import type { JobInput } from '../model/job-input';
import type { Evaluator } from './evaluator';
import { inherited, overlay, type ProgramTask, type ProgramTest } from './lesson';

/** A program gets this many clocks, or twice its budget if that is more, before it counts as endless. */
export const MAX_TEST_CYCLES = 100_000;

/** A test with its inputs worked out and its expectations checked. It lacks only a program. */
export interface ReadyTest {
  readonly name: string;
  readonly marks: number;
  readonly budget?: number;
  readonly input: JobInput;
  readonly output?: string;
  readonly ram: Job['memory'];
}

export interface TestOutcome {
  readonly name: string;
  readonly verdict: 'passed' | 'wrong' | 'over budget' | 'endless' | 'refused';
  readonly detail: string;
}

/** Throws InputError for a mistake in the test itself, which must never be held against a student. */
export async function prepareTest(
  evaluator: Evaluator,
  task: ProgramTask,
  test: ProgramTest,
  salt: string,
): Promise<ReadyTest> {
  const { name, marks, budget, expect, ...inputs } = test;
  try {
    const input = await evaluator.jobOf(overlay(inherited(evaluator.lesson.runs, task.run), inputs), salt);
    const design = requireDesign(evaluator.catalogue, input.design);
    const job = parseJob(design, input);
    job.family.compile({ ...job, program: undefined });
    const { memory: ram } = parseJob(design, { ...input, memory: expect?.ram });
    const written = expect?.output === undefined ? undefined : parseHex(expect.output, 'expect.output');
    const output = written ?? (ram.length > 0 ? undefined : referenceOutput(job));
    return { name, marks, budget, input, ram, output: output && bytesToHex(output) };
  } catch (error) {
    throw error instanceof InputError ? new InputError(`test "${name}"`, error.message) : error;
  }
}

function outputDifference(expected: string, actual: string): string | undefined {
  if (expected === actual) return undefined;
  if (actual.length !== expected.length)
    return `it gives ${plural(actual.length / 2, 'byte')} of output, not ${expected.length / 2}`;
  const byte = [...expected].findIndex((digit, at) => digit !== actual[at]) >> 1;
  const from = (hex: string): string => hex.slice(2 * byte, 2 * byte + 8);
  return `from byte ${byte} the output is ${from(actual)}, not ${from(expected)}`;
}

function ramDifference({ ram: images }: ReadyTest, { family }: Job, { values }: Simulation): string | undefined {
  for (const { ram, address, words } of images) {
    const signal = family.hostMemories?.find((memory) => memory.ram === ram)?.signal ?? ram;
    for (const [offset, expected] of words.entries()) {
      const actual = values.read({ signal, index: address + offset });
      if (actual !== expected) return `${ram}[${address + offset}] is ${toHex(actual, 32)}, not ${toHex(expected, 32)}`;
    }
  }
}

export async function runTest(evaluator: Evaluator, test: ReadyTest, program: string): Promise<TestOutcome> {
  const { name, budget, input, output } = test;
  const design = requireDesign(evaluator.catalogue, input.design);
  const core = await design.loadCore();
  const maxCycles = Math.max(MAX_TEST_CYCLES, 2 * (budget ?? 0));
  let difference: string | undefined;
  let result: JobResult;
  try {
    const job = parseJob(design, { ...input, program, maxCycles });
    let simulation: Simulation | undefined;
    result = runToEnd(runInSlices(core, job), (latest) => {
      simulation = latest;
    });
    difference = output === undefined ? undefined : outputDifference(output, result.output);
    difference ??= simulation && ramDifference(test, job, simulation);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.field === 'maxCycles'
      ? { name, verdict: 'endless', detail: `it had not finished after ${plural(maxCycles, 'cycle')}` }
      : { name, verdict: 'refused', detail: error.reason };
  }
  if (difference) return { name, verdict: 'wrong', detail: difference };
  const cycles = result.cycles - result.hostCycles;
  const detail = `right in ${plural(cycles, 'running cycle')}${budget ? `, with a budget of ${budget}` : ''}`;
  return { name, verdict: cycles > (budget ?? Infinity) ? 'over budget' : 'passed', detail };
}
