import { proxy } from 'comlink';
import type { DesignResult } from '../../../lessons/design-task';
import type { Lesson } from '../../../lessons/lesson';
import type { ShownStep } from '../../../lessons/play';
import type { ReadyTest, TestOutcome } from '../../../lessons/program-tests';
import type { Prose } from '../../../lessons/prose';
import type { Value } from '../../../lessons/value';
import type { RtlCalls } from '../../../workshop/rtl-tools';
import type { Connection } from './connection';
import type { TaskApi } from './task-api';

/** Works a lesson out in a worker of its own, so that the bench never waits for it. */
export class RemoteLesson {
  private readonly steps = new Map<number, Promise<ShownStep>>();
  private readonly closing = new AbortController();
  /** Whether all that is under way is a step that nobody has asked for yet. */
  private isOnlyAhead = false;

  constructor(
    private readonly worker: Connection<TaskApi>,
    lesson: Lesson,
    student: string | undefined,
    callsUntil: (closed: AbortSignal, isAwaited: () => boolean) => RtlCalls,
  ) {
    const calls = proxy(callsUntil(this.closing.signal, () => !this.isOnlyAhead));
    // If this fails then so does every later call, which reports it.
    this.worker.call((api) => api.openLesson(lesson, student, calls)).catch(() => undefined);
  }

  /** For a lesson with the same id, runs, points, values and RTL, none of which is then worked out again. */
  reword(lesson: Lesson): void {
    this.steps.clear();
    this.worker.call((api) => api.rewordLesson(lesson)).catch(() => undefined);
  }

  /** A failure is reported when the step is asked for. */
  lookAhead(index: number): void {
    this.step(index).catch(() => undefined);
    this.isOnlyAhead = true;
  }

  step(index: number): Promise<ShownStep> {
    this.isOnlyAhead = false;
    const step = this.steps.get(index) ?? this.worker.call((api) => api.showStep(index));
    this.steps.set(index, step);
    return step;
  }

  /** Rejects for a mistake in the step's design task. */
  verifyTask(index: number): Promise<void> {
    return this.worker.call(async (api) => api.verifyTask(index));
  }

  summary(): Promise<Prose<Value> | undefined> {
    return this.worker.call(async (api) => api.summary());
  }

  /** Those on a step, or without one on the lesson. */
  notes(index?: number): Promise<Prose<Value> | undefined> {
    return this.worker.call(async (api) => api.notes(index));
  }

  checkDesign(index: number, answer: string): Promise<DesignResult> {
    this.isOnlyAhead = false;
    return this.worker.call(async (api) => api.checkDesign(index, answer));
  }

  runTests(tests: readonly ReadyTest[], program: string): Promise<TestOutcome[]> {
    return this.worker.call((api) => api.runTests(tests, program));
  }

  close(): void {
    this.closing.abort(new Error('the lesson was closed'));
    this.worker.close();
  }
}
