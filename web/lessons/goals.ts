// What a design has to reach, and what its figures earn.

import { InputError } from '../base/errors';
import { inTurn } from '../base/tasks';
import { plural } from '../base/wording';
import { METRICS } from '../figures/metrics';
import { isFigure, type Reading } from '../figures/reading';
import { amountOf, type Figure, formatNumber } from '../model/figure';
import type { Evaluator } from './evaluator';
import { asNumber } from './functions';
import type { FigureId, GoalSpec } from './task-specs';
import { unitOf } from './value';

export const FIGURES: Readonly<Record<FigureId, { name: string; unit: string; better: 'higher' | 'lower' }>> = {
  rate: { ...METRICS.rate, name: 'Rate', unit: 'bits/cycle' },
  clock: { ...METRICS.clock, unit: 'MHz' },
  throughput: { ...METRICS.throughput, unit: 'Gbit/s' },
  area: { ...METRICS.area, unit: 'kGE' },
  energy: { ...METRICS.energy, unit: 'pJ/bit' },
  efficiency: { ...METRICS.efficiency, unit: 'Mbit/s per kGE' },
  latency: { ...METRICS.latency, unit: 'ns' },
  power: { ...METRICS.power, unit: 'mW' },
  glitches: { ...METRICS.glitches, unit: '%' },
  period: { name: 'Period', better: 'lower', unit: 'ns' },
  cycles: { name: 'Latency in cycles', better: 'lower', unit: 'cycles' },
  flipFlops: { name: 'Flip-flops', better: 'lower', unit: '' },
};

export type Readings = Readonly<Partial<Record<FigureId, Reading>>>;

/** A goal with one student's number in it. */
export interface Goal extends Pick<GoalSpec, 'figure' | 'marks' | 'near' | 'needs'> {
  readonly bound: 'atLeast' | 'atMost';
  readonly unit: string;
  /** Undefined where the goal is to be the best, and which that is stays secret. */
  readonly target?: number;
  readonly isBest?: boolean;
}

export interface GoalResult {
  readonly goal: Goal;
  readonly figure?: Figure;
  /** `held back`: the figure would have earned more, but the design is wrong, or misses a goal that this one needs. */
  readonly verdict: 'met' | 'near' | 'missed' | 'held back' | 'not shown';
  readonly marks: number;
  /** Why, where the figure and the target do not say. */
  readonly reason?: string;
}

/** Marks may have two decimals, which floating point does not add exactly. */
export const sumMarks = (marks: readonly number[]): number =>
  marks.reduce((total, mark) => total + Math.round(100 * mark), 0) / 100;

/** `units` are those that differ from the usual. Throws InputError. */
export const goalsOf = (
  evaluator: Evaluator,
  specs: readonly GoalSpec[],
  units: Partial<Record<FigureId, string>> = {},
): Promise<Goal[]> =>
  inTurn(specs, async ({ atLeast, atMost, best: _, ...spec }): Promise<Goal> => {
    const { better, unit: usual } = FIGURES[spec.figure];
    const [formula, unit] = [atLeast ?? atMost, units[spec.figure] ?? usual];
    if (!formula) return { ...spec, unit, bound: better === 'higher' ? 'atLeast' : 'atMost', isBest: true };
    const value = await evaluator.evaluate(formula);
    if (unitOf(value) && unitOf(value) !== unit)
      throw new InputError('lesson', `the goal for ${spec.figure} is in ${unitOf(value)}, and not in ${unit}`);
    // The number that the student reads is the one that counts.
    return { ...spec, unit, bound: atLeast ? 'atLeast' : 'atMost', target: asShown(asNumber(value)) };
  });

export const asShown = (value: number): number => Number(formatNumber(value).replaceAll(',', ''));

/** Whether a value reaches the target, or comes within so many per cent of it. */
export function reaches({ bound, target = Number.NaN }: Goal, value: number, percent = 0): boolean {
  const slack = Math.abs(target) * (percent / 100 + 1e-12);
  return bound === 'atLeast' ? value >= target - slack : value <= target + slack;
}

/** Such as "at least 20 Gbit/s". */
export function describeTarget({ bound, target, unit, isBest }: Goal): string {
  const amount = target === undefined ? '' : `${formatNumber(target)} ${unit}`.trim();
  if (!isBest) return `${bound === 'atLeast' ? 'at least' : 'at most'} ${amount}`;
  return `the ${bound === 'atLeast' ? 'highest' : 'lowest'} that the other goals allow${amount && `, ${amount}`}`;
}

export const nameOfFigure = (figure: FigureId): string => FIGURES[figure].name.toLowerCase();

/** What else decides its marks. */
export const describeTerms = ({ near, needs }: Goal): string[] => [
  ...(near ? [`${near.marks} if within ${near.within}%`] : []),
  ...(needs ? [`only with the ${nameOfFigure(needs)}`] : []),
];

export const describeGoal = (goal: Goal): string =>
  `${nameOfFigure(goal.figure)} ${describeTarget(goal)} (${[plural(goal.marks, 'mark'), ...describeTerms(goal)].join('; ')})`;

/** Such as "area 5.2 kGE, against at most 5 kGE". */
export const describeResult = ({ goal, figure, reason }: GoalResult): string =>
  `${nameOfFigure(goal.figure)} ${figure ? amountOf(figure) : 'unknown'}, against ${describeTarget(goal)}${reason ? ` (${reason})` : ''}`;

/** Also gives the share of its marks that it earns, which a goal of no marks has too. */
function judge(goal: Goal, reading: Reading = 'it has no such figure'): GoalResult & { share: number } {
  if (!isFigure(reading)) return { goal, verdict: 'missed', marks: 0, share: 0, reason: reading };
  const found = { goal, figure: reading };
  if (goal.target === undefined) return { ...found, verdict: 'not shown', marks: 0, share: 0 };
  // A figure that the screen rounds to its target has met it.
  const isWithin = (percent?: number): boolean =>
    [reading.value, asShown(reading.value)].some((value) => reaches(goal, value, percent));
  if (isWithin()) return { ...found, verdict: 'met', marks: goal.marks, share: 1 };
  const { near } = goal;
  if (!near || !isWithin(near.within)) return { ...found, verdict: 'missed', marks: 0, share: 0 };
  return { ...found, verdict: 'near', marks: near.marks, share: near.marks / goal.marks };
}

/** No goal counts for a design that is not right. */
export function scoreGoals(goals: readonly Goal[], readings: Readings, isRight: boolean): GoalResult[] {
  const results = goals.map((goal) => judge(goal, readings[goal.figure]));
  // Being the best is among those that fit, so it comes last.
  const order = [...results.keys()].sort((a, b) => Number(goals[a].isBest ?? false) - Number(goals[b].isBest ?? false));
  for (const index of order) {
    const { goal, share } = results[index];
    const needed = goal.isBest
      ? results.find((other) => !other.goal.isBest && other.verdict !== 'met')
      : results.slice(0, index).find((other) => other.goal.figure === goal.needs);
    const limit = !isRight || (goal.isBest && needed) ? 0 : (needed?.share ?? 1);
    if (share <= limit) continue;
    const reason =
      isRight && needed ? `it needs the goal for ${nameOfFigure(needed.goal.figure)}` : 'the design has to be right';
    const marks = Math.floor(100 * limit * goal.marks + 1e-9) / 100;
    results[index] = { ...results[index], verdict: 'held back', share: limit, marks, reason };
  }
  return results.map(({ share: _, ...result }) => result);
}
