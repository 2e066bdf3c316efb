// A choice among the built-in designs, on the figures that the explorer plots.

import { greatest, least } from 'd3';
import * as v from 'valibot';
import { InputError } from '../base/errors';
import { loadFigures } from '../figures/entries';
import { METRIC_IDS } from '../figures/metrics';
import { numberOf } from '../figures/reading';
import { spaceChoicesSchema } from '../figures/space/choices';
import { escapesChain, readOnAxis, spaceOf } from '../figures/space/space';
import { filterPairs } from '../model/catalogue';
import { plainNameOf } from '../model/point';
import type { Evaluator } from './evaluator';
import { type Goal, goalsOf, type Readings, reaches } from './goals';
import { checkedPlot } from './screen-views';
import type { GoalSpec } from './task-specs';

export interface Candidate {
  /** `DESIGN:ALGORITHM`, which is the answer. */
  readonly key: string;
  readonly name: string;
  readonly description: string;
  readonly readings: Readings;
}

export interface Choice {
  /** The explorer's. */
  readonly state: object;
  readonly candidates: readonly Candidate[];
  readonly goals: readonly Goal[];
  /** The names of those that earn every mark. */
  readonly best: readonly string[];
}

/** Throws InputError, as it does if no design meets this student's goals. */
export async function choiceOf(evaluator: Evaluator, given: object, specs: readonly GoalSpec[]): Promise<Choice> {
  const { catalogue } = evaluator;
  const state = checkedPlot(catalogue, { algorithm: null, ...given });
  const choices = v.parse(spaceChoicesSchema, state);
  const pairs = filterPairs(catalogue.pairs, choices).filter(({ source }) => !source);
  const space = spaceOf(choices, await loadFigures(pairs));
  const isMixed = new Set(pairs.map(({ algorithm }) => algorithm.id)).size > 1;
  const candidates = space.simulated
    .filter((point) => !escapesChain(point, choices))
    .map((each) => ({
      key: each.key,
      name: `${each.entry.point.id}${isMixed ? ` · ${each.algorithmName}` : ''}`,
      description: plainNameOf(each.entry.point),
      readings: Object.fromEntries(METRIC_IDS.map((metric) => [metric, readOnAxis(each, metric, space)])),
    }));

  const { areaUnit, basis } = space;
  const stated = await goalsOf(evaluator, specs, {
    area: areaUnit,
    efficiency: `Mbit/s per ${areaUnit.replace(/s$/, '')}`,
  });
  const amountFor = ({ readings }: Candidate, { figure }: Goal): number => numberOf(readings[figure]) ?? Number.NaN;
  const meeting = (goals: readonly Goal[]): Candidate[] =>
    candidates.filter((candidate) => goals.every((goal) => reaches(goal, amountFor(candidate, goal))));
  const fitting = meeting(stated.filter(({ isBest }) => !isBest));
  const goals = stated.map((goal) => {
    const values = fitting.map((candidate) => amountFor(candidate, goal));
    return goal.isBest ? { ...goal, target: (goal.bound === 'atLeast' ? greatest : least)(values) } : goal;
  });
  const best = meeting(goals).map(({ name }) => name);
  if (best.length === 0) throw new InputError('lesson', 'no design meets all of its goals');
  // Left open, these two would follow the points in view, among which the explorer counts the student's own.
  return { state: { ...state, technology: basis.technology, withMemory: basis.withMemory }, candidates, goals, best };
}
