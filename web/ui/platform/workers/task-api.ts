// Long work beside the bench. A worker does one task, so that ending the worker cancels it and frees its memory.

import { type Campaign, prepareCampaign } from '../../../analysis/campaign/campaign';
import type { CampaignSettings, Plan, Trial } from '../../../analysis/campaign/campaign-result';
import { type Testbench, type TestbenchRequest, testbenchInSlices } from '../../../analysis/exports/testbench';
import { readCopiedFiles } from '../../../analysis/exports/testbench-files';
import { type VcdRequest, type VcdSlice, vcdInSlices } from '../../../analysis/exports/vcd';
import { followValue } from '../../../analysis/follow/follow';
import type { Trail } from '../../../analysis/follow/trail';
import { checkInSlices, type VectorSubject, type VectorTally } from '../../../analysis/vectors/check';
import { InputError } from '../../../base/errors';
import { describeSize, LIMITS } from '../../../base/limits';
import type { Slice } from '../../../engine/signals';
import { readUserFile } from '../../../formats/text-file';
import { readVectorFile } from '../../../formats/vectors';
import { measure, measureVariant } from '../../../jobs/measure';
import { openJob } from '../../../jobs/run-job';
import type { DesignResult } from '../../../lessons/design-task';
import type { Marked } from '../../../lessons/grade';
import type { Lesson } from '../../../lessons/lesson';
import type { ShownStep } from '../../../lessons/play';
import type { ReadyTest, TestOutcome } from '../../../lessons/program-tests';
import type { Prose } from '../../../lessons/prose';
import type { Value } from '../../../lessons/value';
import { type Catalogue, pairKey, requireDesign, requireSubject } from '../../../model/catalogue';
import type { JobInput } from '../../../model/job-input';
import type { Counts, Measurement } from '../../../model/measurement';
import type { RtlCalls } from '../../../workshop/rtl-tools';
import type { LessonWork } from './lesson-work';
import type { MarkingTerms, MarkingWork } from './marking-work';
import { WorkerCatalogue } from './worker-catalogue';

/** What each task is given, what it reports on its way, and what it ends with. */
export interface Tasks {
  check: { request: { file: Blob; subject: VectorSubject }; progress: VectorTally; result: VectorTally };
  vcd: { request: VcdRequest & { input: JobInput }; progress: number; result: { file: Blob; lastCycle: number } };
  testbench: { request: Omit<TestbenchRequest, 'sources'>; progress: number; result: Testbench };
  campaign: {
    request: { input: JobInput; settings: CampaignSettings; flips?: number };
    progress: { plan: Plan } | { newTrials: Trial[] };
    result: undefined;
  };
  trail: { request: { input: JobInput; slice: Slice; cycle: number }; progress: Trail; result: undefined };
  measure: { request: readonly string[]; progress: Measurement; result: undefined };
  variant: {
    request: Pick<JobInput, 'design' | 'algorithm' | 'options' | 'rounds'>;
    progress: Counts;
    result: undefined;
  };
}

type Slices<Name extends keyof Tasks> = Generator<Tasks[Name]['progress'], Tasks[Name]['result']>;

const REPORT_EVERY_MS = 60;
/** Each report redraws the map of every flip. */
const REPORT_TRIALS_EVERY_MS = 200;
const BLOB_PIECE_BYTES = 2 ** 22;

/** Passes on only a slice now and then, since each is a message to the page. */
function* paced<Piece, Result>(slices: Generator<Piece, Result>): Generator<Piece, Result> {
  for (let due = performance.now() + REPORT_EVERY_MS; ; ) {
    const slice = slices.next();
    if (slice.done) return slice.value;
    if (performance.now() <= due) continue;
    yield slice.value;
    due = performance.now() + REPORT_EVERY_MS;
  }
}

function* runTrials({ plan, run }: Campaign, flips = plan.flips.length): Slices<'campaign'> {
  yield { plan };
  const end = Math.min(flips, plan.flips.length);
  for (let next = 0; next < end; ) {
    const due = performance.now() + REPORT_TRIALS_EVERY_MS;
    const newTrials: Trial[] = [];
    do newTrials.push(run(plan.flips[next++]));
    while (next < end && performance.now() <= due);
    yield { newTrials };
  }
}

/** Hands the text to the browser in large pieces, which it may keep on disk. */
function* gatherVcd(slices: Generator<VcdSlice, number>): Slices<'vcd'> {
  const pieces: Blob[] = [];
  let [pending, size] = ['', 0];
  for (;;) {
    const slice = slices.next();
    if (slice.done) return { file: new Blob([...pieces, pending], { type: 'text/plain' }), lastCycle: slice.value };
    const { cycle, text } = slice.value;
    pending += text;
    size += text.length;
    if (size > LIMITS.pageVcd) {
      const remedy = 'choose fewer cycles, or use "cipherscope run --vcd", which has no limit';
      throw new InputError('to', `by cycle ${cycle} the file is over ${describeSize(LIMITS.pageVcd)}; ${remedy}`);
    }
    if (pending.length > BLOB_PIECE_BYTES) {
      pieces.push(new Blob([pending]));
      pending = '';
    }
    yield cycle;
  }
}

type CatalogueFor = (design: string) => Promise<Catalogue>;

async function* measureAll(
  catalogueFor: CatalogueFor,
  keys: readonly string[],
): AsyncGenerator<Measurement, undefined> {
  for (const key of keys) {
    const [design, algorithm] = key.split(':');
    yield await measure({ ...requireSubject(await catalogueFor(design), { design, algorithm }), key });
  }
}

const openEndless = async (catalogueFor: CatalogueFor, input: JobInput): ReturnType<typeof openJob> =>
  openJob(await catalogueFor(input.design), input, { endless: true });

/** Work that is done in one piece. */
function* only<Finding>(finding: Finding): Generator<Finding, undefined> {
  yield finding;
}

type Work<Name extends keyof Tasks> = Slices<Name> | AsyncGenerator<Tasks[Name]['progress'], Tasks[Name]['result']>;
type Starter<Name extends keyof Tasks> = (
  catalogueFor: CatalogueFor,
  request: Tasks[Name]['request'],
) => Promise<Work<Name>>;

const STARTERS: { [Name in keyof Tasks]: Starter<Name> } = {
  async check(catalogueFor, { file, subject }) {
    const catalogue = await catalogueFor(subject.design);
    const vectors = readVectorFile(await readUserFile(file, 'file', LIMITS.vectorFile));
    return paced(checkInSlices(catalogue, await requireDesign(catalogue, subject.design).loadCore(), vectors, subject));
  },
  async vcd(catalogueFor, { input, ...range }) {
    const { core, job } = await openEndless(catalogueFor, input);
    return paced(gatherVcd(vcdInSlices(core, job, range)));
  },
  async testbench(catalogueFor, request) {
    const { core, job } = await openEndless(catalogueFor, request.input);
    return paced(testbenchInSlices(core, job, { ...request, sources: await readCopiedFiles(job) }));
  },
  async campaign(catalogueFor, { input, settings, flips }) {
    const { core, job } = await openEndless(catalogueFor, input);
    return runTrials(prepareCampaign(core, job, settings), flips);
  },
  async trail(catalogueFor, { input, slice, cycle }) {
    const { core, job } = await openEndless(catalogueFor, input);
    return only(followValue(core, job, slice, cycle));
  },
  measure: async (catalogueFor, keys) => measureAll(catalogueFor, keys),
  async variant(catalogueFor, { options, rounds, ...ids }) {
    const subject = requireSubject(await catalogueFor(ids.design), ids);
    return only(await measureVariant({ ...subject, key: pairKey(ids) }, { options, rounds }));
  },
};

/** A worker does one task, serves one lesson for one student, or marks one class. */
export class TaskApi extends WorkerCatalogue {
  private work!: Work<keyof Tasks>;
  private lesson!: Promise<LessonWork>;
  private marking!: MarkingWork;

  async start<Name extends keyof Tasks>(name: Name, request: Tasks[Name]['request']): Promise<void> {
    this.work = await STARTERS[name]((design) => this.catalogueFor(design), request);
  }

  async resume(): Promise<IteratorResult<unknown, unknown>> {
    return this.work.next();
  }

  /** The code for lessons loads only now, so that no other task waits for it. */
  async openLesson(lesson: Lesson, student: string | undefined, calls: RtlCalls): Promise<void> {
    this.lesson = import('./lesson-work').then(
      ({ LessonWork }) => new LessonWork(lesson, student, this.shipped, this.furtherAlgorithms, calls),
    );
    await this.lesson;
  }

  async rewordLesson(lesson: Lesson): Promise<void> {
    (await this.lesson).reword(lesson);
  }

  async showStep(index: number): Promise<ShownStep> {
    return (await this.lesson).showStep(index);
  }

  async verifyTask(index: number): Promise<void> {
    return (await this.lesson).verifyTask(index);
  }

  async summary(): Promise<Prose<Value> | undefined> {
    return (await this.lesson).summary();
  }

  async notes(index?: number): Promise<Prose<Value> | undefined> {
    return (await this.lesson).notes(index);
  }

  async checkDesign(index: number, answer: string): Promise<DesignResult> {
    return (await this.lesson).checkDesign(index, answer);
  }

  async runTests(tests: readonly ReadyTest[], program: string): Promise<TestOutcome[]> {
    return (await this.lesson).runTests(tests, program);
  }

  /** Rejects for a mistake in the lesson or the marking file. */
  async openMarking(terms: MarkingTerms, calls: RtlCalls): Promise<void> {
    const { MarkingWork } = await import('./marking-work');
    this.marking = new MarkingWork(terms, this.shipped, this.furtherAlgorithms, calls);
    await this.marking.checkLesson();
  }

  mark(name: string, text: string, problem?: string): Promise<Marked> {
    return this.marking.mark(name, text, problem);
  }
}
