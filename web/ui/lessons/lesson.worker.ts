import type { Results } from '../../cores/figures/entries';
import { Evaluator, inTurn } from '../../cores/lessons/evaluator';
import type { Lesson } from '../../cores/lessons/lesson';
import { fill, type ShownStep, showStep } from '../../cores/lessons/play';
import { type ReadyTest, runTest, type TestOutcome } from '../../cores/lessons/program-tests';
import type { Prose } from '../../cores/lessons/prose';
import type { Value } from '../../cores/lessons/value';
import { loadCore } from '../worker/load-core';
import { serve } from '../worker/serve';

/** A worker serves one lesson for one student, and is ended with it. */
let evaluator: Evaluator;

const api = {
  open(lesson: Lesson, results: Results, student?: string): void {
    evaluator = new Evaluator(lesson, { loadCore, results }, student);
  },

  step: (index: number): Promise<ShownStep> => showStep(evaluator, evaluator.lesson.steps[index]),

  summary: (): Promise<Prose<Value> | undefined> => fill(evaluator, evaluator.lesson.summary),

  check: (tests: readonly ReadyTest[], program: string): Promise<TestOutcome[]> =>
    inTurn(tests, (test) => runTest(evaluator, test, program)),
};

export type LessonApi = typeof api;

serve(api);
