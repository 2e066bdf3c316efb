// The verdict that follows each build of a user's design.

import { runToEnd } from '../../base/tasks';
import { readVectorFile } from '../../formats/vectors';
import { NotApplicable } from '../../formats/vectors/record';
import { exampleJob } from '../../jobs/examples';
import { parseJob } from '../../jobs/parse-job';
import type { Algorithm } from '../../model/algorithm';
import type { Design } from '../../model/design';
import type { JobInput } from '../../model/job-input';
import { type Cause, runRecord } from './check';
import { otherConvention } from './conventions';

interface Miss {
  /** The known answer's name. */
  readonly name: string;
  /** Gives the same result on the bench. */
  readonly job: JobInput;
  /** When the wrong byte leaves the core, or when the host gave up. */
  readonly cycle: number;
}

export interface WrongByte extends Miss {
  readonly kind: 'wrong';
  /** From 0, in the job's output, which starts after its `skip`. */
  readonly byte: number;
  /** Two hex digits each. `got` is empty if the core finished before this byte. */
  readonly expected: string;
  readonly got: string;
  /** Completes "it gives the cipher …", where the output is right but for a byte order or the like. */
  readonly convention?: string;
}

export interface Stuck extends Miss {
  readonly kind: 'stuck';
  /** Completes "the host was waiting for …". */
  readonly waitingFor: string;
}

export interface KnownAnswers {
  readonly passed: number;
  /** Those that fit the design. None is run after one that sticks. */
  readonly total: number;
  /** Those for sizes, rounds or a direction that the design does not offer. */
  readonly skipped: number;
  readonly firstWrong?: WrongByte | Stuck;
}

/** Fifty clocks for each step of HC-128's set-up, which is the longest. */
export const MAX_QUIET_CYCLES = 120_000;

function missOf(design: Design, name: string, cause: Cause): WrongByte | Stuck {
  const { reason, job, difference, cycle, unfinished, output = '' } = cause;
  if (job && unfinished) {
    return { kind: 'stuck', name, job, cycle: unfinished.cycle, waitingFor: unfinished.waitingFor ?? 'output' };
  }
  if (!job || !difference || cycle === undefined) throw new Error(`${name} could not be run: ${reason}`);
  const { expected, actual, position } = difference.excerpt;
  const [wanted, got] = [expected, actual].map((hex) => hex.slice(2 * position, 2 * position + 2));
  const asked = parseJob(design, job);
  const isWhole = output.length === 2 * asked.length;
  const convention = isWhole ? runToEnd(otherConvention(asked, [{ label: 'output', hex: output }])) : undefined;
  return { kind: 'wrong', name, job, cycle, byte: difference.byte, expected: wanted, got, convention };
}

const examplesAsVectors = ({ examples }: Algorithm): string | undefined =>
  examples.length > 0
    ? JSON.stringify(examples.map(({ name, inputs, output }) => ({ name, ...inputs, output })))
    : undefined;

export const NO_KNOWN_ANSWERS: KnownAnswers = { passed: 0, total: 0, skipped: 0 };

async function checkVectors(design: Design, algorithm: Algorithm, vectors?: string): Promise<KnownAnswers> {
  if (!vectors || !algorithm.reference) return NO_KNOWN_ANSWERS;
  const core = await design.loadCore();
  const subject = { design: design.point.id, algorithm: algorithm.id };
  const model = parseJob(design, exampleJob(design.point, algorithm));
  const { records } = readVectorFile(vectors);
  let [passed, skipped, isStuck] = [0, 0, false];
  let firstWrong: KnownAnswers['firstWrong'];
  for (const record of records) {
    // Once the core has stuck, a record is started only to learn whether it fits.
    const effort = { locate: !firstWrong, maxQuietCycles: isStuck ? 0 : MAX_QUIET_CYCLES };
    try {
      const cause: Cause | undefined = runToEnd(runRecord(core, record, subject, model, effort));
      if (cause) firstWrong ??= missOf(design, record.name.replace(/^Case \d+: /, ''), cause);
      else passed++;
      isStuck ||= cause?.unfinished !== undefined;
    } catch (error) {
      if (!(error instanceof NotApplicable)) throw error;
      skipped++;
    }
  }
  return { passed, total: records.length - skipped, skipped, firstWrong };
}

/** `vectors` is the text of a vector file. Where none of it fits the design, the algorithm's examples are run. */
export async function checkKnownAnswers(design: Design, algorithm: Algorithm, vectors?: string): Promise<KnownAnswers> {
  const answers = await checkVectors(design, algorithm, vectors);
  if (answers.total > 0) return answers;
  return { ...(await checkVectors(design, algorithm, examplesAsVectors(algorithm))), skipped: answers.skipped };
}
