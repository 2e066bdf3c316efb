import { messageOf } from '../../../base/errors';
import { Outline } from '../../../lessons/editing/outline';
import type { Lesson } from '../../../lessons/lesson';
import { editionOf } from '../../../lessons/read-lesson';
import type { RemoteLesson } from '../../platform/workers/remote-lesson';
import type { Lessons } from '../lessons/lessons';
import type { LessonFile } from '../lessons/library';

export interface Mistake {
  readonly line: number;
  readonly message: string;
}

/** One sound text of a draft, and the workers that play it. */
export class Version {
  readonly outline: Outline;
  /** Stands for all that a worker remembers. */
  private readonly basis: string;
  /** By student. */
  private readonly workers: Map<string | undefined, RemoteLesson>;

  /** It shares the workers of an `earlier` one that differs only in its steps and texts, so typing simulates nothing. */
  constructor(
    private readonly lessons: Lessons,
    readonly file: LessonFile,
    earlier: readonly (Version | undefined)[],
  ) {
    this.outline = new Outline(file.source);
    this.basis = `${file.lesson.id} ${editionOf({ ...file.lesson, steps: [] })}`;
    this.workers = earlier.find((other) => other?.basis === this.basis)?.workers ?? new Map();
    for (const [student, worker] of this.workers) worker.reword(this.lessonFor(student));
  }

  /** With no student an assignment is a lesson like any other, and shows its answers. */
  lessonFor(student?: string): Lesson {
    return { ...this.file.lesson, assignment: student !== undefined };
  }

  workerFor(student?: string): RemoteLesson {
    const worker = this.workers.get(student) ?? this.lessons.workerFor(this.lessonFor(student), student);
    this.workers.set(student, worker);
    return worker;
  }

  has(worker: RemoteLesson): boolean {
    return [...this.workers.values()].includes(worker);
  }

  /** Leaves the workers that it shares with one of `others`. */
  close(...others: readonly (Version | undefined)[]): void {
    if (others.some((other) => other?.workers === this.workers)) return;
    for (const worker of this.workers.values()) worker.close();
  }

  /** What only playing a step brings out. */
  async mistakesIn(step: number | 'summary'): Promise<Mistake[]> {
    const at = (message: string, where: Parameters<Outline['lineOf']>[1]): Mistake => ({
      line: this.outline.lineOf(step, where),
      message,
    });
    try {
      if (step === 'summary')
        return await this.workerFor()
          .summary()
          .then(() => []);
      const { view, question, resolution, design, falseClaims } = await this.workerFor().step(step);
      if (design) await this.workerFor().verifyTask(step);
      const views = Object.entries({ show: view, testOn: question?.testOn, reveal: resolution?.reveal });
      return [
        ...views.flatMap(([field, each]) => (each?.screen === 'none' ? at(each.problem, { field }) : [])),
        ...falseClaims.map((words) => at(`the RTL does not bear out ${words}`, { field: 'claims', words })),
      ];
    } catch (error) {
      const message = messageOf(error).replace(/^lesson: /, '');
      return [at(message, { words: /^(?:step [\w-]+: )?"([^"…\\]+)/.exec(message)?.[1] })];
    }
  }
}
