import type { Lesson } from '../../cores/lessons/lesson';
import type { ShownStep } from '../../cores/lessons/play';
import type { ReadyTest, TestOutcome } from '../../cores/lessons/program-tests';
import type { Prose } from '../../cores/lessons/prose';
import type { Value } from '../../cores/lessons/value';
import { useResults } from '../explore/results';
import { Connection } from '../worker/connection';
import type { LessonApi } from './lesson.worker';

/** Works a lesson out in a worker of its own, so that the bench never waits for it. */
export class Tutor {
  private readonly worker = new Connection<LessonApi>(
    new Worker(new URL('./lesson.worker.ts', import.meta.url), { type: 'module' }),
  );
  private readonly steps = new Map<number, Promise<ShownStep>>();

  constructor(lesson: Lesson, student?: string) {
    // If this fails then so does every later call, which reports it.
    this.worker.call((api) => api.open(lesson, useResults.getState(), student)).catch(() => undefined);
  }

  step(index: number): Promise<ShownStep> {
    const step = this.steps.get(index) ?? this.worker.call((api) => api.step(index));
    this.steps.set(index, step);
    return step;
  }

  summary(): Promise<Prose<Value> | undefined> {
    return this.worker.call(async (api) => api.summary());
  }

  check(tests: readonly ReadyTest[], program: string): Promise<TestOutcome[]> {
    return this.worker.call((api) => api.check(tests, program));
  }

  close(): void {
    this.worker.close();
  }
}
