// Runs the records of a vector file through a core.

import { InputError } from '../../base/errors';
import { orList, plural, quote } from '../../base/wording';
import { ON_OUTPUT } from '../../engine/conditions';
import type { Core } from '../../engine/core';
import { MAX_BYTES_PER_CYCLE } from '../../engine/harness-layout';
import { Simulation } from '../../engine/simulation';
import type { VectorFile } from '../../formats/vectors';
import { NotApplicable, type VectorCase, type VectorRecord } from '../../formats/vectors/record';
import { exampleJob } from '../../jobs/examples';
import { readJobInput } from '../../jobs/job-schema';
import { parseJob } from '../../jobs/parse-job';
import { planRun } from '../../jobs/plan-run';
import { type JobResult, runInSlices, SLICE_CYCLES, UnfinishedError } from '../../jobs/run-job';
import type { Algorithm } from '../../model/algorithm';
import { type Catalogue, requireSubject } from '../../model/catalogue';
import type { Design, Job } from '../../model/design';
import type { JobInput } from '../../model/job-input';
import { type Difference, describeDifference, firstDifference } from './compare';
import { otherConvention } from './conventions';
import { matchName, vectorTargetOf } from './target';

/** What every record runs on. */
export type VectorSubject = Pick<JobInput, 'design' | 'algorithm' | 'program' | 'options'>;

export interface Failure {
  readonly record: string;
  readonly line?: number;
  readonly reason: string;
  /** Undefined for a record too damaged to run. */
  readonly job?: JobInput;
  readonly difference?: Difference;
  /** When the first wrong byte leaves the core, or else when the run ends. */
  readonly cycle?: number;
}

export interface VectorTally {
  readonly format: VectorFile['format'];
  readonly records: number;
  passed: number;
  failed: number;
  skipped: number;
  /** Records that were written for one direction of a block cipher, and checked in the other. */
  reversed: number;
  /** The direction that the design runs in. */
  readonly decrypts: boolean;
  /** The first MAX_LISTED. */
  readonly failures: Failure[];
  /** How many records were skipped for each reason. */
  readonly skips: Record<string, number>;
}

/** Says so where records were checked against their file's direction, lest a pass be taken for more than it is. */
export function describeReversal({ reversed, decrypts }: VectorTally): string | undefined {
  if (reversed === 0) return undefined;
  const [section, runs, given] = decrypts
    ? ['ENCRYPT', 'deciphers', 'CIPHERTEXT']
    : ['DECRYPT', 'enciphers', 'PLAINTEXT'];
  return `This design only ${runs}, so ${plural(reversed, 'record')} under [${section}] ran the other way, from ${given}.`;
}

export const MAX_LISTED = 100;
/** A job refused for one of these asks what this design point does not offer. Any other refusal is damage. */
const CAPABILITIES = /^(rounds|decrypt|counter|skip|options|memory|flips|probes)\b/;

export type Cause = Omit<Failure, 'record' | 'line'> & {
  readonly unfinished?: UnfinishedError;
  /** All that the core gave, where it differs. */
  readonly output?: string;
};

type Slices<Result> = Generator<unknown, Result>;

interface Effort {
  /** Whether to find a wrong byte's cycle, and a convention under which the record would pass. */
  readonly locate: boolean;
  readonly maxQuietCycles?: number;
}

function* cycleOfByte(core: Core, job: Job, byte: number): Slices<number> {
  const simulation = new Simulation(core, planRun(job, core.table), { checkpoints: false });
  for (let { status } = simulation; status.outputBytes <= byte && !status.finished; { status } = simulation) {
    const safeCycles = Math.floor((byte - status.outputBytes) / MAX_BYTES_PER_CYCLE);
    if (safeCycles > 0) simulation.advance(Math.min(safeCycles, SLICE_CYCLES));
    else simulation.advance(SLICE_CYCLES, { until: ON_OUTPUT });
    yield;
  }
  return simulation.status.cycle;
}

function parseCase(design: Design, input: JobInput): Job {
  try {
    return parseJob(design, input);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const isBeyondUs = /over the limit|not programmable/.test(error.reason) || CAPABILITIES.test(error.field);
    throw isBeyondUs && !error.reason.startsWith('must be') ? new NotApplicable(error.reason) : error;
  }
}

function* runCase(
  core: Core,
  design: Design,
  input: JobInput,
  { expected }: VectorCase,
  { locate, maxQuietCycles }: Effort,
): Slices<Cause | undefined> {
  const job = parseCase(design, input);
  let result: JobResult;
  try {
    result = yield* runInSlices(core, job, maxQuietCycles);
  } catch (error) {
    if (error instanceof UnfinishedError) return { reason: error.message, job: input, unfinished: error };
    if (error instanceof InputError) return { reason: error.message, job: input };
    throw error;
  }
  const difference = firstDifference(expected, result.output);
  if (!difference) return undefined;
  const hint = locate ? yield* otherConvention(job, expected) : undefined;
  const reason =
    describeDifference(difference) +
    (result.faultDetected ? ', after a detected fault' : '') +
    (hint ? `; it would pass ${hint}` : '');
  const cycle = locate ? yield* cycleOfByte(core, job, job.skip + difference.byte) : undefined;
  return { reason, job: input, difference, cycle, output: result.output };
}

/** Undefined if the record passes. Throws NotApplicable. */
export function* runRecord(
  core: Core,
  record: VectorRecord,
  subject: VectorSubject,
  model: Job,
  effort: Effort,
): Slices<Cause | undefined> {
  const { point, algorithm } = model;
  const named = record.algorithm === undefined ? {} : matchName(record.algorithm, algorithm);
  if (!named) throw new NotApplicable(`for another algorithm or block size, ${quote(record.algorithm ?? '')}`);
  try {
    for (const vectorCase of record.cases(vectorTargetOf(point, algorithm))) {
      const given = Object.entries(vectorCase.inputs).filter(([, value]) => value !== undefined);
      const stated = readJobInput({ ...subject, ...named, ...Object.fromEntries(given) });
      // A record that sets its mode leaves the user's other options as they are.
      const input = subject.options ? { ...stated, options: { ...subject.options, ...stated.options } } : stated;
      const cause = yield* runCase(core, model, input, vectorCase, effort);
      if (cause) return cause;
    }
  } catch (error) {
    if (error instanceof InputError) return { reason: `the record is damaged. ${error.message}` };
    throw error;
  }
  return undefined;
}

function refuseForeign({ pairs }: Catalogue, { records }: VectorFile, algorithm: Algorithm): void {
  const names = [...new Set(records.map((record) => record.algorithm))];
  if (names.some((name) => name === undefined || matchName(name, algorithm))) return;
  const named = names.slice(0, 3).map((name) => name ?? '');
  const suited = pairs
    .filter((pair, at) => pairs.findIndex((other) => other.algorithm === pair.algorithm) === at)
    .filter((pair) => named.some((name) => matchName(name, pair.algorithm)))
    .map((pair) => `${pair.algorithm.name} on ${pair.point.id}`);
  const remedy = suited.length > 0 ? `try ${orList(suited)}` : 'no design point runs that';
  throw new InputError('file', `it is for ${named.map(quote).join(', ')}, not ${algorithm.name}; ${remedy}`);
}

/** Yields the one tally, as it grows, between slices. Throws InputError for a file with no record that applies. */
export function* checkInSlices(
  catalogue: Catalogue,
  core: Core,
  file: VectorFile,
  subject: VectorSubject,
): Generator<VectorTally, VectorTally> {
  const design = requireSubject(catalogue, subject);
  const model = parseJob(design, { ...exampleJob(design.point, design.algorithm), ...subject });
  // A program that does not assemble is the user's mistake, and no record's.
  if (subject.program !== undefined) planRun(model, core.table);
  refuseForeign(catalogue, file, model.algorithm);
  const { format, records } = file;
  const tally: VectorTally = {
    format,
    records: records.length,
    passed: 0,
    failed: 0,
    skipped: 0,
    reversed: 0,
    decrypts: model.decrypt,
    failures: [],
    skips: {},
  };
  let reasons = 0;
  for (const record of records) {
    yield tally;
    const isListed = tally.failures.length < MAX_LISTED;
    const slices = runRecord(core, record, subject, model, { locate: isListed });
    try {
      let slice = slices.next();
      for (; !slice.done; slice = slices.next()) yield tally;
      tally[slice.value ? 'failed' : 'passed']++;
      if (model.algorithm.kind === 'block' && record.decrypts === !model.decrypt) tally.reversed++;
      if (slice.value && isListed) {
        const { unfinished, output, ...cause } = slice.value;
        tally.failures.push({ record: record.name, line: record.line, ...cause });
      }
    } catch (error) {
      if (!(error instanceof NotApplicable)) throw error;
      const reason = error.message in tally.skips || reasons++ < MAX_LISTED ? error.message : 'other reasons';
      tally.skips[reason] = (tally.skips[reason] ?? 0) + 1;
      tally.skipped++;
    }
  }
  if (tally.skipped < records.length) return tally;
  const why = Object.keys(tally.skips).slice(0, 3).join('; ');
  throw new InputError(
    'file',
    `of its ${plural(records.length, 'record')}, none applies to ${model.algorithm.name} on ${model.point.id}: ${why}`,
  );
}
