// Marks submissions by replaying them on the RTL with each student's inputs.

import { InputError, messageOf } from '../base/errors';
import { inTurn } from '../base/tasks';
import { quote } from '../base/wording';
import { type CsvCell, writeCsv } from '../formats/csv';
import type { Catalogue } from '../model/catalogue';
import { remembering } from '../workshop/remembering-calls';
import type { RtlTools } from '../workshop/rtl-tools';
import { type DesignMarker, type DesignResult, markerOf, worthOfDesign } from './design-task';
import { earlierLessons } from './earlier-editions';
import { Evaluator } from './evaluator';
import { MAIN_FIGURES, type Section, writeFeedback } from './feedback';
import { asShown, FIGURES, sumMarks } from './goals';
import { designTaskOf, type Lesson, type ProgramTask, programTaskOf, type Step } from './lesson';
import type { Marking } from './marking';
import { samplesOf, solve, within } from './play';
import { prepareTest, type ReadyTest } from './program-tests';
import { editionOf } from './read-lesson';
import { leftToLecturer, type Score, scoreDesign, scoreProgram, scoreQuestion, UNANSWERED } from './scores';
import { fingerprintOf } from './seed';
import { answerTo, readSubmission, type Submission } from './submission';
import type { DesignTask } from './task-specs';

export interface Grade {
  readonly file: string;
  readonly student?: string;
  /** `endless` and `broken` are marked like `ok`, with nothing for what never finished or built. The rest are not marked. */
  readonly status: 'ok' | 'endless' | 'broken' | 'damaged' | 'other lesson' | 'error';
  /** By step. A written answer has none. */
  readonly marks?: Readonly<Record<string, number>>;
  readonly total?: number;
  readonly outOf: number;
  readonly notes: readonly string[];
  /** By step, for each design that was handed in. */
  readonly designs?: Readonly<Record<string, DesignResult>>;
  /** By step, each written answer as it was typed. */
  readonly written?: Readonly<Record<string, string>>;
}

export interface Marked {
  readonly grade: Grade;
  /** For its student, if the file names one. `feedbackFiles` names the files. */
  readonly feedback?: string;
}

interface Column {
  readonly heading: string;
  readonly cells: readonly CsvCell[];
}

const writtenColumn = ({ id }: Step, grades: readonly Grade[]): Column => ({
  heading: `${id} answer`,
  cells: grades.map(({ written = {} }) => answerTo(written, id)),
});

export class Grader {
  private readonly steps: readonly Step[];
  private readonly outOf: number;
  /** By edition, this one and earlier ones: the steps that are marked. */
  private readonly editions: ReadonlyMap<string, readonly Step[]>;
  private readonly tools?: RtlTools;

  /**
   * Without a marking file, tasks are marked on the lesson's samples and goals. Each design has `seconds` to be built,
   * run and synthesised, after which `tools.calls.stop` is called.
   */
  constructor(
    private readonly lesson: Lesson,
    private readonly catalogue: Catalogue,
    private readonly marking?: Marking,
    tools?: RtlTools,
    private readonly seconds?: number,
  ) {
    const asked = ({ steps }: Lesson): Step[] => steps.filter(({ ask, task }) => ask || task);
    this.steps = asked(lesson);
    this.editions = new Map([...earlierLessons(lesson), lesson].map((each) => [editionOf(each), asked(each)]));
    this.outOf = sumMarks(this.steps.map((step) => this.worth(step)));
    this.tools = tools && { ...tools, calls: remembering(tools.calls) };
  }

  /** Throws InputError for a mistake in the lesson or the marking file, before any student is marked down for it. */
  async checkLesson(): Promise<void> {
    const evaluator = new Evaluator(this.lesson, this.catalogue, 'rehearsal', this.tools);
    for (const step of this.steps) {
      const [program, design] = [programTaskOf(step), designTaskOf(step)];
      if (program) await this.testsOf(evaluator, step, program);
      else if (design) await this.markerOf(evaluator, step, design);
      else await solve(evaluator, step);
    }
  }

  /** Never throws. `read` gives the file's text. */
  async grade(file: string, read: () => string): Promise<Grade> {
    return (await this.mark(file, read)).grade;
  }

  /** As `grade`, with the feedback. */
  async mark(file: string, read: () => string): Promise<Marked> {
    let submission: Submission;
    try {
      submission = readSubmission(read());
    } catch (error) {
      const notes = [error instanceof InputError ? error.reason : messageOf(error)];
      return { grade: { file, outOf: this.outOf, status: 'damaged', notes } };
    }
    const { student, lesson, edition, answers } = submission;
    const steps = this.editions.get(edition) ?? this.steps;
    const outOf = sumMarks(steps.map((step) => this.worth(step)));
    const marked = (
      grade: Omit<Grade, 'file' | 'outOf'>,
      remarks: readonly string[],
      sections: Section[] = [],
    ): Marked => ({
      grade: { file, outOf, student, ...grade },
      feedback: writeFeedback({
        title: this.lesson.title,
        student,
        file,
        remarks,
        total: grade.total,
        outOf,
        sections,
      }),
    });
    if (lesson !== this.lesson.id) {
      const notes = [`it answers ${quote(lesson)}`];
      return marked({ status: 'other lesson', notes }, notes);
    }
    try {
      const evaluator = new Evaluator(this.lesson, this.catalogue, student, this.tools);
      const scores = await inTurn(steps, (step) => this.score(evaluator, step, answerTo(answers, step.id)));
      const remarks = this.editions.has(edition) ? [] : ['it answers another edition of the lesson'];
      const designs = scores.flatMap(({ design }, index) => (design ? [[steps[index].id, design] as const] : []));
      const given = scores.flatMap(({ marks }, index) =>
        marks === undefined ? [] : [[steps[index].id, marks] as const],
      );
      const words = scores.flatMap(({ written }, index) => (written ? [[steps[index].id, written] as const] : []));
      return marked(
        {
          status: scores.find(({ status }) => status)?.status ?? 'ok',
          marks: Object.fromEntries(given),
          total: sumMarks(given.map(([, marks]) => marks)),
          notes: [
            ...remarks,
            ...scores.flatMap(({ notes }, index) => notes.map((note) => `${steps[index].id}: ${note}`)),
          ],
          ...(designs.length > 0 && { designs: Object.fromEntries(designs) }),
          ...(words.length > 0 && { written: Object.fromEntries(words) }),
        },
        remarks,
        scores.map(({ marks, lines }, index) => ({
          title: steps[index].title,
          marks,
          outOf: this.worth(steps[index]),
          lines,
        })),
      );
    } catch (error) {
      // Its message may quote the marking file.
      return marked({ status: 'error', notes: [messageOf(error)] }, ['the lesson could not be worked out for your id']);
    }
  }

  toCsv(grades: readonly Grade[]): string {
    const marksOf = (step: Step): Column => ({
      heading: `${step.id} (${this.worth(step)})`,
      cells: grades.map(({ marks }) => (marks && Object.hasOwn(marks, step.id) ? marks[step.id] : undefined)),
    });
    // The first edition's columns keep their places, so whatever came later follows the notes.
    const [first] = this.editions.values();
    const columns = first.map(marksOf);
    const added = [
      ...this.steps.filter((step) => !first.includes(step)).map(marksOf),
      ...this.steps.flatMap((step) => (step.written ? writtenColumn(step, grades) : this.designColumns(step, grades))),
    ];
    const rows = grades.map(({ file, student, status, total, outOf, notes }, row): CsvCell[] => [
      student,
      file,
      status,
      total,
      outOf,
      ...columns.map(({ cells }) => cells[row]),
      notes.join('; '),
      ...added.map(({ cells }) => cells[row]),
    ]);
    const [before, after] = [columns, added].map((each) => each.map(({ heading }) => heading));
    return writeCsv([['student', 'file', 'status', 'total', 'out of', ...before, 'notes', ...after], ...rows]);
  }

  /** Its figures are rounded as the screens round them. */
  private designColumns(step: Step, grades: readonly Grade[]): Column[] {
    const task = designTaskOf(step);
    if (!task) return [];
    const results = grades.map(({ designs = {} }) => (Object.hasOwn(designs, step.id) ? designs[step.id] : undefined));
    const goals = this.marking?.designs.get(step.id)?.goals ?? task.goals;
    const usual = 'cuts' in task ? MAIN_FIGURES.filter((id) => id !== 'energy') : MAIN_FIGURES;
    return [
      { heading: `${step.id} design`, cells: results.map((result) => result?.chosen ?? result?.verdict) },
      ...[...new Set([...usual, ...goals.map(({ figure }) => figure)])].map((id) => {
        const figures = results.map((result) => result?.figures[id]);
        const { unit } = figures.find(Boolean) ?? FIGURES[id];
        return {
          heading: `${step.id} ${id}${unit && ` (${unit})`}`,
          cells: figures.map((figure) => figure && asShown(figure.value)),
        };
      }),
    ];
  }

  private worth(step: Step): number {
    const [{ id, marks }, program, design] = [step, programTaskOf(step), designTaskOf(step)];
    if (design) return worthOfDesign(step, design, this.marking?.designs.get(id));
    if (!program) return this.marking?.questions.get(id) ?? marks;
    return sumMarks((this.marking?.tasks.get(id) ?? program.samples).map((test) => test.marks));
  }

  /** Inputs that a hidden test leaves out are seeded by that file too, so a student cannot know them. */
  private testsOf(evaluator: Evaluator, { id }: Step, task: ProgramTask): Promise<ReadyTest[]> {
    const tests = this.marking?.tasks.get(id);
    if (!tests) return samplesOf(evaluator, task);
    const secret = fingerprintOf(tests);
    return inTurn(tests, (test, index) => prepareTest(evaluator, task, test, `${secret} ${index}`));
  }

  private markerOf(evaluator: Evaluator, step: Step, task: DesignTask): Promise<DesignMarker> {
    const marking = this.marking?.designs.get(step.id) ?? {};
    return within(step, () => markerOf(evaluator, step, task, { marking, seconds: this.seconds }));
  }

  private async score(evaluator: Evaluator, step: Step, answer = ''): Promise<Score> {
    if (!answer.trim()) return UNANSWERED;
    if (step.written) return leftToLecturer(answer);
    const [program, design] = [programTaskOf(step), designTaskOf(step)];
    if (program) return scoreProgram(evaluator, await this.testsOf(evaluator, step, program), answer);
    if (design) return scoreDesign(await (await this.markerOf(evaluator, step, design))(answer), this.worth(step));
    return scoreQuestion(evaluator, step, answer, this.worth(step));
  }
}

/** Every file keeps its row, so the lecturer chooses which of a student's files counts. */
export const noteDuplicates = (grades: readonly Grade[]): Grade[] =>
  grades.map((grade) => {
    const others = grades.filter((other) => other !== grade && other.marks && other.student === grade.student);
    if (!grade.marks || others.length === 0) return grade;
    return { ...grade, notes: [`the same student as ${others.map(({ file }) => file).join(', ')}`, ...grade.notes] };
  });
