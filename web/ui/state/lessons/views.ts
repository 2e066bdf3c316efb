// Sets the live screens as a lesson asks. Each view is a visit, so nothing done there reaches a draft.

import { InputError } from '../../../base/errors';
import type { Loader } from '../../../base/tasks';
import type { LessonView, ShownStep } from '../../../lessons/play';
import { SWEEP_PLOTS } from '../../../workshop/files/plots';
import type { Bench } from '../bench/bench';
import { benchAddress, cutsAddress, type Router, raceAddress, workshopAddress } from '../common/router';
import type { VisitOrigin } from '../common/visits';
import type { Cuts } from '../cuts/cuts';
import { FIRST_DOCUMENT } from '../cuts/document';
import type { Explorer } from '../explorer/explorer';
import type { OwnDesigns } from '../own/own-designs';
import type { Race } from '../race/race';
import { documentOf } from '../workshop/document';
import type { Workshop } from '../workshop/workshop';
import { QUESTION_PAGES, type QuestionPage } from './document';

export interface LessonScreens {
  readonly router: Router;
  readonly bench: Bench;
  readonly race: Race;
  readonly explorer: Explorer;
  /** Few lessons need these. */
  readonly loadOwnDesigns: Loader<OwnDesigns>;
  readonly loadWorkshop: Loader<Workshop>;
  readonly loadCuts: Loader<Cuts>;
}

/** Each page of a question keeps the view of the one before, unless it has its own. */
export const viewAt = (page: QuestionPage, { view, question, resolution }: ShownStep): LessonView | undefined =>
  [view, question?.testOn, resolution?.reveal].slice(0, QUESTION_PAGES.indexOf(page) + 1).findLast(Boolean);

/** Comes before `showLessonView`. */
export async function loadScreenOf({ loadWorkshop, loadCuts }: LessonScreens, view?: LessonView): Promise<void> {
  if (view?.screen === 'workshop') await loadWorkshop();
  if (view?.screen === 'cuts') await loadCuts();
}

/** A lesson's pages leave nothing in the browser's history, so that Back leaves the lesson. Throws InputError. */
export function showLessonView(
  { router, bench, race, explorer, loadWorkshop, loadCuts }: LessonScreens,
  view: LessonView,
  origin: VisitOrigin,
): void {
  if (view.screen === 'none') throw new InputError('view', view.problem);
  if (view.screen === 'explore') {
    explorer.changeVisit({ type: 'begin', origin, document: explorer.documentOf(view.state) });
    router.replace('#/explore');
  } else if (view.screen === 'compare') {
    const document = race.documentFor(view.pairs, { ...view.conditions, given: view.given });
    void race.changeVisit({ type: 'begin', origin, document });
    router.replace(raceAddress(document.lanes));
  } else if (view.screen === 'workshop') {
    const { project, cycle, selection, plot } = view;
    const run = { ...documentOf(project).run, cycle, selection };
    const swept = project.sweep && SWEEP_PLOTS.some((each) => each === plot) && { isSwept: true, resultsTab: 'plot' };
    const document = documentOf(project, { run, ...(plot && { plot }), ...swept });
    loadWorkshop.loaded?.changeVisit({ type: 'begin', origin, document });
    router.replace(workshopAddress());
  } else if (view.screen === 'cuts') {
    const { screen: _, curve = FIRST_DOCUMENT.curve, ...chosen } = view;
    loadCuts.loaded?.changeVisit({ type: 'begin', origin, document: { ...FIRST_DOCUMENT, ...chosen, curve } });
    router.replace(typeof view.subject === 'string' ? cutsAddress(view.subject) : cutsAddress());
  } else {
    const { job, cycle, selection, tabs = {}, momentNs, showsEnergy, showsCriticalPath = false } = view;
    // The lesson takes the side panes' room, unless it needs one of them.
    const areas = { bottom: 'time' in tabs, side: 'inputs' in tabs || 'state' in tabs || 'storage' in tabs };
    const campaign = view.campaign && { job, settings: { ...view.campaign } };
    void bench.visitJob(origin, {
      job,
      cycle,
      selection,
      tabs,
      areas,
      momentNs,
      showsEnergy,
      showsCriticalPath,
      campaign,
    });
    router.replace(benchAddress(job.design, job.algorithm));
  }
}

/** Gives each screen that a lesson holds back to the user. */
export function endLessonViews({ bench, race, explorer, loadWorkshop, loadCuts }: LessonScreens): void {
  for (const screen of [bench, race, explorer, loadWorkshop.loaded, loadCuts.loaded]) {
    if (screen?.getState().visit?.origin.kind === 'lesson') void screen.changeVisit({ type: 'returnToDraft' });
  }
}
