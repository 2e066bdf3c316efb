// The mistakes in a design task's goals that show without building anything.

import { orList } from '../base/wording';
import { METRIC_IDS } from '../figures/metrics';
import type { Formula } from './formula';
import type { DesignKind, GoalSpec } from './task-specs';
import { type FieldPath, LessonMistake } from './yaml-file';

/** Throws LessonMistake. */
export function verifyGoals(
  kind: DesignKind,
  goals: readonly GoalSpec[],
  path: FieldPath,
  verifyFormula: (formula: Formula | undefined, path: FieldPath) => void,
): void {
  if (kind === 'choice' && goals.length === 0) throw new LessonMistake(path, 'a choice needs a goal');
  for (const [index, { figure, atLeast, atMost, best, marks, near, needs }] of goals.entries()) {
    const fail = (message: string, ...field: string[]): never => {
      throw new LessonMistake([...path, index, ...field], message);
    };
    if (best && kind !== 'choice') fail('goes with a task that has "choose"', 'best');
    if ([atLeast, atMost, best].filter(Boolean).length !== 1)
      fail(`needs exactly one of ${kind === 'choice' ? 'atLeast, atMost and best' : 'atLeast and atMost'}`);
    if (best && goals.slice(0, index).some((goal) => goal.best)) fail('only one goal can ask for the best', 'best');
    if (kind === 'choice' && !METRIC_IDS.some((id) => id === figure)) fail(`must be ${orList(METRIC_IDS)}`, 'figure');
    if (near && near.marks >= marks) fail(`must be fewer than the goal’s ${marks}`, 'near', 'marks');
    if (needs && !goals.slice(0, index).some((goal) => goal.figure === needs))
      fail(`no goal above this one is for ${needs}`, 'needs');
    verifyFormula(atLeast ?? atMost, [...path, index, atLeast ? 'atLeast' : 'atMost']);
  }
}
