import { inTurn } from '../../../base/tasks';
import { type DesignResult, markerOf } from '../../../lessons/design-task';
import { Evaluator } from '../../../lessons/evaluator';
import { designTaskOf, type Lesson } from '../../../lessons/lesson';
import { fillProse, notesOn, type ShownStep, showStep, verifyTask } from '../../../lessons/play';
import { type ReadyTest, runTest, type TestOutcome } from '../../../lessons/program-tests';
import type { Prose } from '../../../lessons/prose';
import { fingerprintOf } from '../../../lessons/seed';
import type { Value } from '../../../lessons/value';
import type { Algorithm } from '../../../model/algorithm';
import type { Catalogue } from '../../../model/catalogue';
import { libraryOf } from '../../../workshop/design';
import type { RtlCalls } from '../../../workshop/rtl-tools';

/** What a task worker does for one lesson and one student. */
export class LessonWork {
  private readonly evaluator: Evaluator;
  /** So that rewording a step builds nothing. */
  private readonly soundTasks = new Set<string>();

  constructor(
    private readonly lesson: Lesson,
    student: string | undefined,
    shipped: Catalogue,
    furtherAlgorithms: readonly Algorithm[],
    calls: RtlCalls,
  ) {
    this.evaluator = new Evaluator(lesson, shipped, student, { library: libraryOf(shipped, furtherAlgorithms), calls });
  }

  /** The evaluator has the same object, and keeps the runs and values that it has worked out. */
  reword(lesson: Lesson): void {
    Object.assign(this.lesson, { summary: undefined, notes: undefined }, lesson);
  }

  showStep(index: number): Promise<ShownStep> {
    return showStep(this.evaluator, this.lesson.steps[index]);
  }

  async verifyTask(index: number): Promise<void> {
    const step = this.lesson.steps[index];
    const key = fingerprintOf([step.id, step.task]);
    if (!this.soundTasks.has(key)) await verifyTask(this.evaluator, step);
    this.soundTasks.add(key);
  }

  summary(): Promise<Prose<Value> | undefined> {
    return fillProse(this.evaluator, this.lesson.summary);
  }

  notes(index?: number): Promise<Prose<Value> | undefined> {
    return notesOn(this.evaluator, index === undefined ? undefined : this.lesson.steps[index]);
  }

  async checkDesign(index: number, answer: string): Promise<DesignResult> {
    const step = this.lesson.steps[index];
    const task = designTaskOf(step);
    if (!task) throw new Error(`${step.id} asks for no design`);
    return (await markerOf(this.evaluator, step, task))(answer);
  }

  runTests(tests: readonly ReadyTest[], program: string): Promise<TestOutcome[]> {
    return inTurn(tests, (test) => runTest(this.evaluator, test, program));
  }
}
