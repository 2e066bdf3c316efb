// Decides whether a design is right, by running it.

import { randomInput } from '../analysis/energy/random-job';
import { MAX_QUIET_CYCLES } from '../analysis/vectors/known-answers';
import { InputError } from '../base/errors';
import { sleep } from '../base/tasks';
import { formatCount } from '../base/wording';
import { bytesToHex, parseHex } from '../formats/hex';
import { referenceOutput } from '../jobs/expected-output';
import { messageJob } from '../jobs/message-job';
import { parseJob } from '../jobs/parse-job';
import { type JobResult, runInSlices, UnfinishedError } from '../jobs/run-job';
import type { Algorithm } from '../model/algorithm';
import type { Pair } from '../model/catalogue';
import type { JobInput, StreamEvent } from '../model/job-input';
import { MESSAGE_BYTES } from '../model/measurement';
import { seededHex } from './seed';
import type { TrialSpec } from './task-specs';

export interface Bench {
  readonly pair: Pair;
  readonly canStall: boolean;
  /** Gives the right output where the algorithm has no reference model. */
  readonly judge?: Pair;
}

export interface Failure {
  readonly verdict: 'wrong' | 'endless';
  readonly problem: string;
}

interface Trial {
  readonly name: string;
  readonly input: JobInput;
  readonly stalls?: boolean;
  /** It is as long as the one before, and may not be much quicker. */
  readonly keepsPace?: boolean;
}

const LONGEST_BYTES = Math.max(...MESSAGE_BYTES);
const USUAL_BYTES = 1024;
/** One key would miss, half the time, a design that ignores one of its bits. */
const SHORT_RUNS = 16;
const SHORT_BYTES = 64;
/** A rate is measured on one block repeated, which a design could remember. Honest ones depend a little on their data. */
const LEAST_PACE = 0.95;
const PAUSES = 96;
const LONGEST_PAUSE = 4;

/** Few, since a cycle of a huge design takes milliseconds, and the time limit is only seen between slices. */
const SLICE_CYCLES = 256;
const REST_EVERY_MS = 50;

async function run(pair: Pair, input: JobInput, signal: AbortSignal): Promise<JobResult> {
  const job = parseJob(pair, { ...input, design: pair.point.id });
  const slices = runInSlices(await pair.loadCore(), job, MAX_QUIET_CYCLES, SLICE_CYCLES);
  for (let due = 0; ; ) {
    if (performance.now() > due) {
      await sleep(0, signal);
      signal.throwIfAborted();
      due = performance.now() + REST_EVERY_MS;
    }
    const slice = slices.next();
    if (slice.done) return slice.value;
  }
}

/** Throws InputError for a mistake in a test. */
export const givenTrials = (pair: Pair, specs: readonly TrialSpec[], seed: string): Trial[] =>
  specs.map(({ name, stalls, length = USUAL_BYTES, ...given }, index) => {
    const input = { ...randomInput(pair, length, 'ecb', `${seed} test ${index}`), ...given };
    if (given.input !== undefined) delete input.length;
    try {
      parseJob(pair, input);
    } catch (error) {
      throw error instanceof InputError ? new InputError(`test "${name}"`, error.message) : error;
    }
    return { name, input, stalls };
  });

/** Every design has these. The last two are the jobs that its figures come from, which must not be wrong output's. */
const usualTrials = (pair: Pair, seed: string): Trial[] => [
  ...Array.from({ length: SHORT_RUNS }, (_, index) => ({
    name: 'Random inputs',
    input: randomInput(pair, SHORT_BYTES, 'ecb', `${seed} short ${index}`),
  })),
  { name: 'A host that pauses', input: randomInput(pair, USUAL_BYTES, 'ecb', `${seed} pauses`), stalls: true },
  { name: 'A long run', input: randomInput(pair, LONGEST_BYTES, 'ecb', `${seed} long`) },
  { name: 'The run that gives its rate', input: messageJob(pair, LONGEST_BYTES, 'ecb'), keepsPace: true },
  { name: 'The run that gives its energy', input: randomInput(pair, LONGEST_BYTES, 'ecb', 0) },
];

/** Spread over the undisturbed run's output, with one that starts before the first word and lasts beyond it. */
function pausesIn(
  { cycles, hostCycles, firstOutputCycle }: JobResult,
  kinds: StreamEvent['kind'][],
  seed: string,
): StreamEvent[] {
  const first = firstOutputCycle ?? hostCycles;
  const draws = new DataView(parseHex(seededHex([seed, 'pauses'], 4 * PAUSES), 'seed').buffer);
  return kinds.flatMap((kind, turn) => [
    { kind, cycle: Math.max(0, first - LONGEST_PAUSE), cycles: 2 * LONGEST_PAUSE },
    ...Array.from({ length: PAUSES }, (_, index) => ({
      kind,
      cycle: first + Math.floor(((cycles - first + PAUSES) * draws.getUint16(4 * index + turn)) / 2 ** 16),
      cycles: 1 + (draws.getUint8(4 * index + 3) % LONGEST_PAUSE),
    })),
  ]);
}

const describeWait = ({ waitingFor = 'output' }: UnfinishedError): string =>
  `the host waited ${formatCount(MAX_QUIET_CYCLES)} cycles for ${waitingFor}`;

/** Throws InputError for a starter that gives no output to judge by, which no student is to be blamed for. */
export async function checkJudge(judge: Pair): Promise<void> {
  try {
    await run(judge, randomInput(judge, SHORT_BYTES, 'ecb', 0), new AbortController().signal);
  } catch (error) {
    if (!(error instanceof UnfinishedError)) throw error;
    throw new InputError('lesson', `the starter has to work, since it says what is right, but ${describeWait(error)}`);
  }
}

/** For the student to type on the bench: the keying, and the block of input that gave this byte of output. */
function describeData({ kind, blockBytes, resultBytes = blockBytes }: Algorithm, job: JobInput, byte: number): string {
  const start = blockBytes * Math.floor(byte / resultBytes);
  const block =
    kind === 'block' ? bytesToHex(parseHex(job.input ?? '', 'input').subarray(start, start + blockBytes)) : '';
  return Object.entries({ key: job.key, IV: job.iv, tweak: job.tweak, 'input block': block })
    .flatMap(([name, hex]) => (hex ? `; ${name} ${hex}` : []))
    .join('');
}

/** Of outputs that differ. Without `dataAt` it gives none of the data away. */
function differenceOf(expected: string, actual: string, dataAt?: (byte: number) => string): string {
  const byte = [...expected].findIndex((digit, at) => digit !== actual[at]) >> 1;
  const data = dataAt?.(byte) ?? '';
  if (2 * byte >= actual.length) return `the output ends after ${formatCount(byte)} bytes${data}`;
  const from = (hex: string): string => hex.slice(2 * byte, 2 * byte + 8);
  return `from byte ${formatCount(byte)} the output is ${dataAt ? `${from(actual)}, not ${from(expected)}${data}` : 'wrong'}`;
}

/** Undefined if it passes them all. With `isSecret` a failure gives none of the data away. */
export async function firstFailure(
  { pair, canStall, judge }: Bench,
  specs: readonly TrialSpec[],
  { seed, isSecret }: { readonly seed: string; readonly isSecret: boolean },
  signal: AbortSignal,
): Promise<Failure | undefined> {
  const kinds = [
    ...(canStall ? ['stall' as const] : []),
    ...(pair.algorithm.kind === 'stream' ? [] : ['gap' as const]),
  ];
  let lastCycles = 0;
  for (const { name, input, stalls, keepsPace } of [...givenTrials(pair, specs, seed), ...usualTrials(pair, seed)]) {
    const expected = judge
      ? (await run(judge, input, signal)).output
      : bytesToHex(referenceOutput(parseJob(pair, input)) ?? new Uint8Array());
    try {
      let result = await run(pair, input, signal);
      if (stalls && result.output === expected)
        result = await run(pair, { ...input, events: pausesIn(result, kinds, seed) }, signal);
      if (result.output !== expected) {
        const dataAt = isSecret ? undefined : (byte: number) => describeData(pair.algorithm, input, byte);
        return { verdict: 'wrong', problem: `${name}: ${differenceOf(expected, result.output, dataAt)}` };
      }
      if (keepsPace && result.cycles < LEAST_PACE * lastCycles) {
        const counts = `${formatCount(result.cycles)} cycles, where random inputs take ${formatCount(lastCycles)}`;
        return { verdict: 'wrong', problem: `${name}: it takes only ${counts}` };
      }
      lastCycles = result.cycles;
    } catch (error) {
      if (!(error instanceof UnfinishedError)) throw error;
      return { verdict: 'endless', problem: `${name}: ${describeWait(error)}` };
    }
  }
}
