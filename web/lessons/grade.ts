// Marks submissions by replaying them on the RTL with each student's inputs.

import { InputError, messageOf } from '../base/errors';
import { inTurn } from '../base/tasks';
import { quote } from '../base/wording';
import { type CsvCell, writeCsv } from '../formats/csv';
import type { Catalogue } from '../model/catalogue';
import type { RtlTools } from '../workshop/rtl-tools';
import { answerProblem, isRight, writeSolution } from './answers';
import { Evaluator } from './evaluator';
import type { Lesson, Step, Task } from './lesson';
import type { Marking } from './marking';
import { samplesOf, solve } from './play';
import { prepareTest, type ReadyTest, runTest } from './program-tests';
import { editionOf } from './read-lesson';
import { fingerprintOf } from './seed';
import { answerTo, readSubmission, type Submission } from './submission';

export interface Grade {
  readonly file: string;
  readonly student?: string;
  /** `endless` is marked like `ok`, with nothing for the tests that never finished. The rest are not marked. */
  readonly status: 'ok' | 'endless' | 'damaged' | 'other lesson' | 'error';
  /** By step. */
  readonly marks?: Readonly<Record<string, number>>;
  readonly total?: number;
  readonly outOf: number;
  readonly notes: readonly string[];
}

interface Score {
  readonly marks: number;
  readonly notes: readonly string[];
  readonly isEndless?: boolean;
}

/** Marks may have two decimals, which floating point does not add exactly. */
const sum = (marks: readonly number[]): number =>
  marks.reduce((total, mark) => total + Math.round(100 * mark), 0) / 100;

export class Grader {
  private readonly steps: readonly Step[];
  private readonly outOf: number;
  private readonly edition: string;

  /** Without a marking file, programs are marked on the lesson's samples. */
  constructor(
    private readonly lesson: Lesson,
    private readonly catalogue: Catalogue,
    private readonly marking?: Marking,
    private readonly tools?: RtlTools,
  ) {
    this.steps = lesson.steps.filter(({ ask, task }) => ask || task);
    this.edition = editionOf(lesson);
    this.outOf = sum(this.steps.map((step) => this.worth(step)));
  }

  /** Throws InputError for a mistake in the lesson or the marking file, before any student is marked down for it. */
  async checkLesson(): Promise<void> {
    const evaluator = new Evaluator(this.lesson, this.catalogue, 'rehearsal', this.tools);
    for (const step of this.steps)
      await (step.task ? this.testsOf(evaluator, step, step.task) : solve(evaluator, step));
  }

  /** Never throws. `read` gives the file's text. */
  async grade(file: string, read: () => string): Promise<Grade> {
    const unmarked = { file, outOf: this.outOf };
    let submission: Submission;
    try {
      submission = readSubmission(read());
    } catch (error) {
      return { ...unmarked, status: 'damaged', notes: [error instanceof InputError ? error.reason : messageOf(error)] };
    }
    const { student, lesson, edition, answers } = submission;
    if (lesson !== this.lesson.id)
      return { ...unmarked, student, status: 'other lesson', notes: [`it answers ${quote(lesson)}`] };
    try {
      const evaluator = new Evaluator(this.lesson, this.catalogue, student, this.tools);
      const scores = await inTurn(this.steps, (step) => this.score(evaluator, step, answerTo(answers, step.id)));
      return {
        ...unmarked,
        student,
        status: scores.some(({ isEndless }) => isEndless) ? 'endless' : 'ok',
        marks: Object.fromEntries(this.steps.map(({ id }, index) => [id, scores[index].marks])),
        total: sum(scores.map(({ marks }) => marks)),
        notes: [
          ...(edition === this.edition ? [] : ['it answers another edition of the lesson']),
          ...scores.flatMap(({ notes }, index) => notes.map((note) => `${this.steps[index].id}: ${note}`)),
        ],
      };
    } catch (error) {
      return { ...unmarked, student, status: 'error', notes: [messageOf(error)] };
    }
  }

  toCsv(grades: readonly Grade[]): string {
    const columns = this.steps.map((step) => `${step.id} (${this.worth(step)})`);
    const rows = grades.map(({ file, student, status, marks, total, outOf, notes }): CsvCell[] => [
      student,
      file,
      status,
      total,
      outOf,
      ...this.steps.map(({ id }) => marks?.[id]),
      notes.join('; '),
    ]);
    return writeCsv([['student', 'file', 'status', 'total', 'out of', ...columns, 'notes'], ...rows]);
  }

  private worth({ id, task, marks }: Step): number {
    if (!task) return this.marking?.questions.get(id) ?? marks;
    return sum((this.marking?.tasks.get(id) ?? task.samples).map((test) => test.marks));
  }

  /** Inputs that a hidden test leaves out are seeded by that file too, so a student cannot know them. */
  private testsOf(evaluator: Evaluator, { id }: Step, task: Task): Promise<ReadyTest[]> {
    const tests = this.marking?.tasks.get(id);
    if (!tests) return samplesOf(evaluator, task);
    const secret = fingerprintOf(tests);
    return inTurn(tests, (test, index) => prepareTest(evaluator, task, test, `${secret} ${index}`));
  }

  private async score(evaluator: Evaluator, step: Step, answer = ''): Promise<Score> {
    if (!answer.trim()) return { marks: 0, notes: ['not answered'] };
    if (!step.task) {
      const { form, solution } = await solve(evaluator, step);
      if (isRight(form, solution, answer)) return { marks: this.worth(step), notes: [] };
      return { marks: 0, notes: [answerProblem(form, answer) ?? `${quote(answer)}, not ${writeSolution(solution)}`] };
    }
    const tests = await this.testsOf(evaluator, step, step.task);
    const outcomes = await inTurn(tests, (test) => runTest(evaluator, test, answer));
    const notes = outcomes.flatMap(({ name, verdict, detail }) => {
      if (verdict === 'passed') return [];
      return verdict === 'refused' || verdict === 'endless' ? detail : `${name}: ${detail}`;
    });
    return {
      marks: sum(tests.filter((_, index) => outcomes[index].verdict === 'passed').map(({ marks }) => marks)),
      notes: [...new Set(notes)],
      isEndless: outcomes.some(({ verdict }) => verdict === 'endless'),
    };
  }
}

/** Every file keeps its row, so the lecturer chooses which of a student's files counts. */
export const noteDuplicates = (grades: readonly Grade[]): Grade[] =>
  grades.map((grade) => {
    const others = grades.filter((other) => other !== grade && other.marks && other.student === grade.student);
    if (!grade.marks || others.length === 0) return grade;
    return { ...grade, notes: [`the same student as ${others.map(({ file }) => file).join(', ')}`, ...grade.notes] };
  });
