// Turns a step as written into a step as shown: plain data, with every formula worked out.

import type { CampaignSettings } from '../analysis/campaign/campaign-result';
import { InputError, reasonOf } from '../base/errors';
import { inTurn } from '../base/tasks';
import type { Slice } from '../engine/signals';
import type { JobInput } from '../model/job-input';
import { type AnswerForm, letterOf, type Solution } from './answers';
import { markerOf, type ShownTask, showTask } from './design-task';
import type { Evaluator } from './evaluator';
import type { Formula } from './formula';
import { asTruth } from './functions';
import { designTaskOf, inherited, type ProgramTask, programTaskOf, type Step, type ViewSpec } from './lesson';
import { campaignAt } from './lesson-run';
import { prepareTest, type ReadyTest } from './program-tests';
import { mapLeaves, type Prose } from './prose';
import { type CutsView, cutsViewOf, type WorkshopView, workshopViewOf } from './rtl-views';
import { checkedPlot, type RaceView, raceViewOf } from './screen-views';
import { isWord, unitOf, type Value } from './value';

export type LessonView =
  | {
      readonly screen: 'bench';
      readonly job: JobInput;
      /** Clocks since reset; the start unless set. */
      readonly cycle?: number;
      readonly selection?: Slice;
      readonly tabs?: ViewSpec['tabs'];
      readonly momentNs?: number;
      readonly showsEnergy?: boolean;
      readonly showsCriticalPath?: boolean;
      readonly campaign?: CampaignSettings;
    }
  | { readonly screen: 'explore'; readonly state: unknown }
  | RaceView
  | WorkshopView
  | CutsView
  /** Its screen would refuse it. The rest of the step still plays. */
  | { readonly screen: 'none'; readonly problem: string };

export interface Question {
  readonly ask: Prose<Value>;
  readonly form: AnswerForm;
  readonly choices: readonly Prose<Value>[];
  readonly test?: Prose<Value>;
  readonly testOn?: LessonView;
}

/** All that gives an answer away. */
export interface Resolution {
  readonly solution: Solution;
  readonly reveal?: LessonView;
  readonly explain?: Prose<Value>;
}

export interface ShownStep {
  readonly view?: LessonView;
  readonly text?: Prose<Value>;
  readonly question?: Question;
  readonly hints: readonly Prose<Value>[];
  /** An assignment has none. */
  readonly resolution?: Resolution;
  readonly samples?: readonly ReadyTest[];
  readonly design?: ShownTask;
  /** What the text takes for granted and the RTL does not bear out. */
  readonly falseClaims: readonly string[];
}

export async function fillProse(evaluator: Evaluator, prose: Prose | undefined): Promise<Prose<Value> | undefined> {
  return (
    prose &&
    mapLeaves<Formula, Value>(prose, async (leaf) => {
      if (leaf.kind === 'value') return { ...leaf, value: await evaluator.evaluate(leaf.value) };
      return leaf.kind === 'picture' ? { ...leaf, uri: evaluator.lesson.pictures.get(leaf.name) } : leaf;
    })
  );
}

async function viewOf(evaluator: Evaluator, spec: ViewSpec | undefined): Promise<LessonView | undefined> {
  try {
    // Left to itself the explorer opens on one algorithm, where a lesson that names none means all.
    if (spec?.explore)
      return { screen: 'explore', state: checkedPlot(evaluator.catalogue, { algorithm: null, ...spec.explore }) };
    if (spec?.compare) return await raceViewOf(evaluator, spec.compare, spec.race);
    if (spec?.workshop) return await workshopViewOf(evaluator, spec.workshop, spec);
    if (spec?.cuts) return await cutsViewOf(evaluator, spec.cuts, spec.plot);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { screen: 'none', problem: error.message };
  }
  if (!spec?.run) return undefined;
  const run = await evaluator.run(spec.run);
  const { cycle } = run.goTo(spec.cycle ? await evaluator.whole(spec.cycle, 1) : 1);
  const selection = spec.select === undefined ? undefined : run.slice(spec.select);
  const campaign = spec.campaign === undefined ? undefined : campaignAt(cycle, spec.campaign);
  const { tabs, ns: momentNs, energy: showsEnergy, path: showsCriticalPath } = spec;
  const { design = '' } = inherited(evaluator.lesson.runs, spec.run);
  if (showsCriticalPath && evaluator.rtl.has(design)) await evaluator.rtl.synthesis(design, evaluator.wholeFor(design));
  return {
    screen: 'bench',
    job: run.input,
    cycle,
    selection,
    tabs,
    momentNs,
    showsEnergy,
    showsCriticalPath,
    campaign,
  };
}

const holds = async (evaluator: Evaluator, formula?: Formula): Promise<boolean> =>
  formula !== undefined && asTruth(await evaluator.evaluate(formula));

/** Says which step a mistake is in. */
export async function within<T>({ id }: Step, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw new InputError('lesson', `step ${id}: ${reasonOf(error, 'lesson')}`);
  }
}

/** For a step that asks a question. Throws InputError. */
export const solve = (evaluator: Evaluator, step: Step): Promise<{ form: AnswerForm; solution: Solution }> =>
  within(step, async () => {
    if (step.written) return { form: { kind: 'written' }, solution: [] };
    if (!step.answer) {
      const truths = await inTurn(step.choices ?? [], ({ when }) => holds(evaluator, when));
      const solution = truths.flatMap((isTrue, choice) => (isTrue ? letterOf(choice) : []));
      if (solution.length === 0) throw new Error('none of its choices holds');
      return { form: { kind: 'choice', count: truths.length }, solution };
    }
    const solution = await evaluator.evaluate(step.answer);
    if (isWord(solution.datum)) return { form: { kind: 'word', width: solution.datum.width }, solution };
    if (typeof solution.datum !== 'number')
      throw new Error('an answer is a number or a word; use choices for the rest');
    return { form: { kind: 'number', unit: unitOf(solution), within: step.within }, solution };
  });

/** The lecturer's notes on a step, or on the lesson. They are worked out apart, so that no student waits for them. */
export async function notesOn(evaluator: Evaluator, step?: Step): Promise<Prose<Value> | undefined> {
  if (evaluator.student !== undefined) return undefined;
  return step ? within(step, () => fillProse(evaluator, step.notes)) : fillProse(evaluator, evaluator.lesson.notes);
}

export const samplesOf = (evaluator: Evaluator, task: ProgramTask): Promise<ReadyTest[]> =>
  inTurn(task.samples, (sample, index) => prepareTest(evaluator, task, sample, `sample ${index}`));

/** For the author: throws InputError for a mistake in a design task that students would meet only at Check. */
export async function verifyTask(evaluator: Evaluator, step: Step): Promise<void> {
  const task = designTaskOf(step);
  if (task) await within(step, () => markerOf(evaluator, step, task));
}

/** Throws InputError. */
export async function showStep(evaluator: Evaluator, step: Step): Promise<ShownStep> {
  const solved = step.ask && (await solve(evaluator, step));
  return within(step, async () => {
    const filled = async (prose: Prose | undefined): Promise<Prose<Value>> => (await fillProse(evaluator, prose)) ?? [];
    const [program, design] = [programTaskOf(step), designTaskOf(step)];
    const shown = {
      view: await viewOf(evaluator, step.show),
      text: await fillProse(evaluator, step.text),
      hints: await inTurn(step.hints ?? [], filled),
      samples: program && (await samplesOf(evaluator, program)),
      design: design && (await showTask(evaluator, step, design)),
      question: solved && {
        ask: await filled(step.ask),
        form: solved.form,
        choices: await inTurn(step.choices ?? [], ({ text }) => filled(text)),
        test: await fillProse(evaluator, step.test),
        testOn: await viewOf(evaluator, step.testOn),
      },
    };
    if (evaluator.student !== undefined) return { ...shown, falseClaims: [] };
    const truths = await inTurn(step.claims, (claim) => holds(evaluator, claim));
    return {
      ...shown,
      resolution: solved && {
        solution: solved.solution,
        reveal: await viewOf(evaluator, step.reveal),
        explain: await fillProse(evaluator, step.explain),
      },
      falseClaims: step.claims.filter((_, index) => !truths[index]).map(({ source }) => source),
    };
  });
}
