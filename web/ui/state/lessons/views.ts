// Sets the live screens as a lesson asks. Each view is a visit, so nothing done there reaches a draft.

import { InputError } from '../../../base/errors';
import type { LessonView, ShownStep } from '../../../lessons/play';
import type { Bench } from '../bench/bench';
import { benchAddress, type Router, raceAddress } from '../common/router';
import type { VisitOrigin } from '../common/visits';
import type { Explorer } from '../explorer/explorer';
import type { Race } from '../race/race';
import { QUESTION_PAGES, type QuestionPage } from './document';

export interface LessonScreens {
  readonly router: Router;
  readonly bench: Bench;
  readonly race: Race;
  readonly explorer: Explorer;
}

/** Each page of a question keeps the view of the one before, unless it has its own. */
export const viewAt = (page: QuestionPage, { view, question, resolution }: ShownStep): LessonView | undefined =>
  [view, question?.testOn, resolution?.reveal].slice(0, QUESTION_PAGES.indexOf(page) + 1).findLast(Boolean);

/** A lesson's pages leave nothing in the browser's history, so that Back leaves the lesson. Throws InputError. */
export function showLessonView(
  { router, bench, race, explorer }: LessonScreens,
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
  } else {
    const { job, cycle, selection, tabs = {}, momentNs, showsEnergy } = view;
    // The lesson takes the side panes' room, unless it needs one of them.
    const areas = { bottom: 'time' in tabs, side: 'inputs' in tabs || 'state' in tabs || 'storage' in tabs };
    const campaign = view.campaign && { job, settings: { ...view.campaign } };
    void bench.visitJob(origin, { job, cycle, selection, tabs, areas, momentNs, showsEnergy, campaign });
    router.replace(benchAddress(job.design, job.algorithm));
  }
}

/** Gives each screen that a lesson holds back to the user. */
export function endLessonViews({ bench, race, explorer }: LessonScreens): void {
  for (const screen of [bench, race, explorer]) {
    if (screen.getState().visit?.origin.kind === 'lesson') void screen.changeVisit({ type: 'returnToDraft' });
  }
}
