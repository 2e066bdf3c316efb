// Keeps the answer to a design task and the screen on which it is made the same, both ways.

import { isSameData } from '../../../base/same-data';
import { readCutsAnswer, readRtlAnswer, writeCutsAnswer, writeRtlAnswer } from '../../../lessons/design-answers';
import type { ShownTask } from '../../../lessons/design-task';
import { designTaskOf, type Lesson } from '../../../lessons/lesson';
import { answerTo } from '../../../lessons/submission';
import type { Notices } from '../common/notices';
import { twoVersionsOf } from '../common/open-records';
import type { Visitable, Visiting, VisitOrigin } from '../common/visits';
import type { Cuts } from '../cuts/cuts';
import { functionOf } from '../cuts/document';
import type { Workshop } from '../workshop/workshop';
import type { StoredProgress } from './progress';
import { type LessonScreens, showLessonView } from './views';

/** An answer that cannot be read, as from a file that was edited, leaves the starter on screen. It stays stored. */
function viewWith({ view }: ShownTask, answer: string | undefined): ShownTask['view'] {
  if (answer === undefined) return view;
  try {
    if (view.screen === 'explore') return { ...view, state: { ...view.state, selected: [answer] } };
    if (view.screen === 'cuts') return { ...view, placement: readCutsAnswer(answer) };
    return { ...view, project: { ...view.project, source: readRtlAnswer(answer, view.project.source) } };
  } catch {
    return view;
  }
}

const REPLACED = 'Your earlier answer is kept under “Your work”.';

/** An assignment keeps nothing of a view that is no task's, where another lesson sets the edits aside. */
export const hasUnsavedEdits = ({ visit }: Visiting<unknown>): boolean =>
  visit?.isEdited === true && visit.origin.student !== undefined && visit.origin.task === undefined;

export class DesignWork {
  /** Those that have been shown to the student in hand, by step, each with the answer that was last stored. */
  private readonly tasks = new Map<string, { readonly task: ShownTask; answer?: string }>();
  private readonly joined = new WeakSet<object>();
  private owner?: VisitOrigin;
  private isFollowing = false;

  constructor(
    private readonly stored: (lesson: string, student?: string) => StoredProgress,
    readonly screens: LessonScreens,
    private readonly notices: Notices,
  ) {}

  /** Whenever a page is shown. After a reload a task's visit may be on any of its screens, so they are joined at once. */
  begin(lesson: Lesson, owner: VisitOrigin): void {
    if (this.isOwn(owner)) return;
    this.end();
    this.owner = owner;
    // A failed download is reported on the task's page.
    for (const task of lesson.steps.flatMap((step) => designTaskOf(step) ?? []))
      if (!('choose' in task)) this.load('cuts' in task ? 'cuts' : 'workshop').catch(() => undefined);
  }

  /** A design that a student has sent on from the Workshop goes with them too. */
  end(): void {
    const { bench, race, explorer } = this.screens;
    if (this.owner?.student !== undefined && this.tasks.size > 0)
      for (const screen of [bench, race, explorer])
        if (screen.getState().visit?.origin.kind === 'workshop') void screen.changeVisit({ type: 'returnToDraft' });
    this.owner = undefined;
    this.tasks.clear();
    // Its Undo is not the next student's to press.
    this.notices.dismiss(REPLACED);
  }

  /** Comes before `show`. */
  async load(screen: ShownTask['view']['screen']): Promise<void> {
    if (screen === 'workshop') this.joinWorkshop(await this.screens.loadWorkshop());
    if (screen === 'cuts') this.joinCuts(await this.screens.loadCuts());
  }

  /** Sets the task's screen with the student's answer. With `keepsView`, only if that screen has lost the task. */
  show(step: string, task: ShownTask, keepsView = false): void {
    const origin = this.originOf(step);
    const answer = this.answerOf(origin);
    this.tasks.set(step, { task, answer });
    if (keepsView && this.isOnScreen(step, task)) this.putOnScreen(step, task, answer);
    else showLessonView(this.screens, viewWith(task, answer), origin);
  }

  /** From a detour to another screen, which has left the editor and its Undo as they were. */
  returnTo(step: string, task: ShownTask): void {
    this.show(step, task, true);
    this.screens.router.replace(`#/${task.view.screen}`);
  }

  screenOf({ view }: ShownTask): Visitable<unknown> | undefined {
    const { loadWorkshop, loadCuts, explorer } = this.screens;
    const screens = { workshop: loadWorkshop.loaded, cuts: loadCuts.loaded, explore: explorer };
    return screens[view.screen] as Visitable<unknown> | undefined;
  }

  /** What was there is kept as another version, under Your work. Without an answer, the task goes back to its starter. */
  replace(step: string, task: ShownTask, answer?: string): void {
    const origin = this.originOf(step);
    const [stored, earlier] = [this.storedFor(origin), this.answerOf(origin)];
    stored.answer(step, answer);
    this.show(step, task);
    if (earlier === undefined || earlier === answer) return;
    // The student asked for this, so there is no clash to settle.
    this.notices.dismiss(twoVersionsOf('answer'));
    this.notices.notify(REPLACED, { label: 'Undo', act: () => stored.answer(step, earlier, answer) });
  }

  /** Whether edits on its screen reach its answer. */
  isOnScreen(step: string, task: ShownTask): boolean {
    const { origin } = this.screenOf(task)?.getState().visit ?? {};
    return origin?.task === step && this.isOwn(origin);
  }

  private isOwn({ lesson, student }: VisitOrigin): boolean {
    return lesson === this.owner?.lesson && student === this.owner?.student;
  }

  private originOf(step: string): VisitOrigin {
    return { kind: 'lesson', ...this.owner, task: step };
  }

  private storedFor({ lesson = '', student }: VisitOrigin): StoredProgress {
    return this.stored(lesson, student);
  }

  private answerOf(origin: VisitOrigin): string | undefined {
    return answerTo(this.storedFor(origin).read().answers, origin.task ?? '');
  }

  /** Takes up what another tab, a backup or the choice between two versions has made of the answers. */
  follow(): void {
    for (const [step, shown] of this.tasks) {
      const answer = this.answerOf(this.originOf(step));
      if (answer === shown.answer) continue;
      shown.answer = answer;
      this.putOnScreen(step, shown.task, answer);
    }
  }

  private putOnScreen(step: string, task: ShownTask, answer?: string): void {
    if (!this.isOnScreen(step, task)) return;
    const [view, workshop] = [viewWith(task, answer), this.screens.loadWorkshop.loaded];
    this.isFollowing = true;
    try {
      if (view.screen === 'cuts') this.screens.loadCuts.loaded?.dispatch({ type: 'place', placement: view.placement });
      if (view.screen !== 'workshop' || !workshop) return;
      const { source } = view.project;
      if (writeRtlAnswer(source) !== writeRtlAnswer(workshop.getState().document.project.source))
        workshop.dispatch({ type: 'replaceSource', source });
    } finally {
      this.isFollowing = false;
    }
  }

  private joinWorkshop(workshop: Workshop): void {
    this.join(workshop, ({ project }) => writeRtlAnswer(project.source));
  }

  private joinCuts(cuts: Cuts): void {
    this.join(
      cuts,
      ({ placement }) => writeCutsAnswer(placement),
      (now, before) => isSameData(functionOf(now), functionOf(before)),
    );
  }

  private join<Document>(
    screen: Visitable<Document>,
    answerIn: (document: Document) => string,
    isSameTask: (now: Document, before: Document) => boolean = () => true,
  ): void {
    // A reload brings back the visit of a student who has signed out since.
    const left = screen.getState().visit?.origin;
    if (left?.kind === 'lesson' && !this.isOwn(left)) screen.changeVisit({ type: 'returnToDraft' });
    if (this.joined.has(screen)) return;
    this.joined.add(screen);
    screen.subscribe(({ document, visit }, before) => {
      const origin = visit?.origin;
      if (!origin?.task || origin !== before.visit?.origin || document === before.document || this.isFollowing) return;
      if (!isSameTask(document, before.document)) {
        screen.changeVisit({ type: 'begin', origin: { ...origin, task: undefined }, document });
        return;
      }
      const [answer, earlier] = [document, before.document].map(answerIn);
      if (answer !== earlier) this.storedFor(origin).answer(origin.task, answer, earlier);
    });
  }
}
