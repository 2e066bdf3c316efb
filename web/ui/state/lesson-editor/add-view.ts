// Writes what is on screen into a lesson's text, as a new step.

import { InputError } from '../../../base/errors';
import { inTurn } from '../../../base/tasks';
import { runningCycle } from '../../../engine/status';
import { addStep, freeName } from '../../../lessons/editing/insert';
import { Outline } from '../../../lessons/editing/outline';
import { type Lesson, MAX_RUN_CYCLES } from '../../../lessons/lesson';
import type { LessonView } from '../../../lessons/play';
import { readLesson } from '../../../lessons/read-lesson';
import { requireDesign } from '../../../model/catalogue';
import { frameAt, openRun } from '../../platform/workers/remote-run';
import type { Services } from '../common/services';
import type { Lessons } from '../lessons/lessons';
import type { LessonScreens } from '../lessons/views';
import { CAPTURES } from './capture-view';
import { LessonParts, type RunningCyclesOf, type ViewsOf } from './lesson-parts';
import { SAMPLE_STUDENT } from './preview';

export const STAND_IN_TEXT = 'Say what to look at.';

export interface AddedView {
  readonly text: string;
  /** The new step's place among the steps. */
  readonly index: number;
  readonly omitted: readonly string[];
}

/** Plays each view as a step of its own. In an assignment the screen may have the preview's inputs, or the usual ones. */
const viewsIn =
  (lessons: Lessons, lesson: Lesson): ViewsOf =>
  async (specs) => {
    const steps = [...specs].map(([id, show]) => ({ id, title: id, show, marks: 0, claims: [] }));
    const views: (readonly [string, LessonView])[] = [];
    for (const student of lesson.assignment ? [SAMPLE_STUDENT, undefined] : [undefined]) {
      const worker = lessons.workerFor({ ...lesson, steps }, student);
      for (const [index, { id }] of steps.entries()) {
        const shown = await worker.step(index).catch(() => undefined);
        if (shown?.view) views.push([id, shown.view]);
      }
      worker.close();
    }
    return views;
  };

const runningCyclesIn =
  ({ platform, catalogue }: Services): RunningCyclesOf =>
  async (job, clocks) => {
    const simulator = platform.connectSessions(() => undefined);
    try {
      const run = await openRun(simulator, 'undisturbed', requireDesign(catalogue, job.design), job);
      return await inTurn(clocks, async (clock) => {
        if (clock > MAX_RUN_CYCLES)
          throw new InputError('view', `a lesson may simulate ${MAX_RUN_CYCLES} clocks at most`);
        const { status } = await frameAt(run, clock, 0);
        return status.running && status.cycle === clock ? runningCycle(status) : undefined;
      });
    } finally {
      simulator.close();
    }
  };

export interface ViewSources {
  readonly services: Services;
  readonly screens: LessonScreens;
  readonly lessons: Lessons;
  readonly isProjector: boolean;
}

/** The step goes after the one that has the cursor, or else last. Throws InputError. */
export async function addView(
  { services, screens, lessons, isProjector }: ViewSources,
  source: string,
  caret: number,
): Promise<AddedView> {
  const { catalogue, router } = services;
  const capture = CAPTURES.get(router.getState().screen);
  if (!capture) throw new InputError('view', 'a lesson cannot show this screen');
  const lesson = readLesson(catalogue.shipped, source);
  const parts = new LessonParts(lesson, catalogue, viewsIn(lessons, lesson), runningCyclesIn(services));
  const { title, view } = await capture(screens, parts, isProjector);
  const { step: after = lesson.steps.length - 1 } = new Outline(source).spotAt(caret);
  const id = freeName('view', (each) => lesson.steps.some((step) => step.id === each), '-');
  const text = addStep(parts.addTo(source), { id, title, show: view, text: `${STAND_IN_TEXT}\n` }, after);

  // A step that would not play is not added.
  const worker = lessons.workerFor(readLesson(catalogue.shipped, text), undefined);
  const { view: played } = await worker.step(after + 1).finally(() => worker.close());
  if (played?.screen === 'none') throw new InputError('view', played.problem);
  return { text, index: after + 1, omitted: [...parts.omitted] };
}
