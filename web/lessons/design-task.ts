// A task that asks for a design, as one student has it. Check in the page and the grader both mark through here.

import { quote } from '../base/wording';
import { needsEnergy } from '../figures/metrics';
import { isFigure } from '../figures/reading';
import type { Figure } from '../model/figure';
import { writeCutsAnswer, writeRtlAnswer } from './design-answers';
import { cutsExaminer, type Examiner, type Finding, rtlExaminer } from './design-build';
import { type Candidate, choiceOf } from './design-choice';
import type { Evaluator } from './evaluator';
import { type Goal, type GoalResult, goalsOf, scoreGoals, sumMarks } from './goals';
import type { Step } from './lesson';
import { type CutsView, cutsViewOf, type WorkshopView, workshopViewOf } from './rtl-views';
import { fingerprintOf } from './seed';
import { type DesignKind, type DesignMarking, type DesignTask, FIGURE_IDS, type FigureId, kindOf } from './task-specs';
import { DEFAULT_SECONDS } from './time-limit';

export interface ShownTask {
  readonly kind: DesignKind;
  /** For being right. */
  readonly marks: number;
  readonly goals: readonly Goal[];
  /** Where the student works, as it is before they start. */
  readonly view: WorkshopView | CutsView | { readonly screen: 'explore'; readonly state: object };
  /** The answer that stands for that. */
  readonly starter: string;
  readonly candidates?: readonly Omit<Candidate, 'readings'>[];
}

export interface DesignResult extends Omit<Finding, 'readings'> {
  readonly kind: DesignKind;
  /** The name of the built-in design, for a choice. */
  readonly chosen?: string;
  /** Those that it has. A wrong design has them too, and they earn nothing. */
  readonly figures: Readonly<Partial<Record<FigureId, Figure>>>;
  readonly goals: readonly GoalResult[];
  /** In all, with those for being right. */
  readonly marks: number;
}

/** Never throws. */
export type DesignMarker = (answer: string) => Promise<DesignResult>;

/** For cuts, whose throughput per area has another scale. */
const CUTS_UNITS = { efficiency: 'Gbit/s per kGE' };

/** A built-in design is right already. */
export const marksForRight = (step: Step, task: DesignTask, marking?: DesignMarking): number =>
  'choose' in task ? 0 : (marking?.marks ?? step.marks);

export const worthOfDesign = (step: Step, task: DesignTask, marking?: DesignMarking): number =>
  sumMarks([marksForRight(step, task, marking), ...(marking?.goals ?? task.goals).map(({ marks }) => marks)]);

const withoutBest = (goals: readonly Goal[]): Goal[] =>
  goals.map((goal) => (goal.isBest ? { ...goal, target: undefined } : goal));

/** Throws InputError. */
export async function showTask(evaluator: Evaluator, step: Step, task: DesignTask): Promise<ShownTask> {
  const common = { kind: kindOf(task), marks: marksForRight(step, task) };
  if ('choose' in task) {
    const { state, candidates, goals } = await choiceOf(evaluator, task.choose, task.goals);
    const listed = candidates.map(({ readings: _, ...candidate }) => candidate);
    return {
      ...common,
      goals: withoutBest(goals),
      view: { screen: 'explore', state },
      starter: '',
      candidates: listed,
    };
  }
  if ('cuts' in task) {
    const view = await cutsViewOf(evaluator, task.cuts);
    const goals = await goalsOf(evaluator, task.goals, CUTS_UNITS);
    return { ...common, goals, view, starter: writeCutsAnswer(view.placement) };
  }
  const view = await workshopViewOf(evaluator, task.design);
  return { ...common, goals: await goalsOf(evaluator, task.goals), view, starter: writeRtlAnswer(view.project.source) };
}

export interface MarkerOptions {
  /** Set by the grader alone, with or without a marking file. The inputs are then secret, and no goal is. */
  readonly marking?: DesignMarking;
  readonly seconds?: number;
}

/** Does all that is the lesson's own work first, outside the time limit. Throws InputError for a mistake in the task. */
export async function markerOf(
  evaluator: Evaluator,
  step: Step,
  task: DesignTask,
  { marking, seconds = DEFAULT_SECONDS }: MarkerOptions = {},
): Promise<DesignMarker> {
  const { lesson, student } = evaluator;
  const specs = marking?.goals ?? task.goals;
  function resultOf(goals: readonly Goal[], { readings, ...finding }: Finding): DesignResult {
    const isRight = finding.verdict === 'right';
    const results = scoreGoals(goals, readings, isRight);
    return {
      kind: kindOf(task),
      ...finding,
      figures: Object.fromEntries(FIGURE_IDS.flatMap((id) => (isFigure(readings[id]) ? [[id, readings[id]]] : []))),
      goals: results,
      marks: sumMarks([isRight ? marksForRight(step, task, marking) : 0, ...results.map(({ marks }) => marks)]),
    };
  }

  if ('choose' in task) {
    const choice = await choiceOf(evaluator, task.choose, specs);
    const goals = marking || student === undefined ? choice.goals : withoutBest(choice.goals);
    return async (answer) => {
      const chosen = choice.candidates.find(({ key, name }) => [key, name].includes(answer.trim()));
      if (chosen) return { ...resultOf(goals, { verdict: 'right', readings: chosen.readings }), chosen: chosen.name };
      return resultOf(goals, { verdict: 'wrong', problem: `${quote(answer)} is none of the designs`, readings: {} });
    };
  }

  const tests = marking?.tests ?? task.samples;
  const goals = await goalsOf(evaluator, specs, 'cuts' in task ? CUTS_UNITS : {});
  const withEnergy = specs.some(({ figure }) => needsEnergy(figure));
  const examine: Examiner = await ('cuts' in task
    ? cutsExaminer(evaluator, task.cuts, tests, withEnergy)
    : rtlExaminer(evaluator, task.design, tests));
  return async (answer) => {
    // The design is a part of the seed, so even one who has seen the marking file cannot build the inputs into it.
    const seed = fingerprintOf([lesson.id, student, step.id, marking && [marking, answer]]);
    return resultOf(goals, await examine(answer, { tests, seed, isSecret: marking !== undefined, seconds }));
  };
}
