// What the control of Pipelines 1 and 2 says of the present cycle.
import type { Slice, Values } from '../../engine/signals';
import type { Item } from '../../model/drawing';
import type { LfsrCell } from './draw-lfsr';
import { type HipaccMode, itemIn, modeOf, stepItem, TAG } from './pipeline';

/** Stages 1 to 4 move together. Pipeline 1 has a fifth, and they wait while it works. */
export const FSM_STAGE = 4;

export const stagesUpTo = (count: number): number[] => Array.from({ length: count }, (_, i) => i + 1);

/** The registers after each stage. The first of each stands for the rest. */
export const REGISTERS_AFTER: Readonly<Record<number, readonly string[]>> = {
  1: ['sum_s0_q', 'sum_s4_s10_q'],
  2: ['sum_of_four_q'],
  3: ['with_s13_q'],
  4: ['gen_stage5.v_q', 'gen_stage5.u_q'],
};

export const isWaiting = (values: Values): boolean => values.flag('waiting');

/** Stage 5 holds the step that has just left stage 4. */
export function deepItem(values: Values, stage: number): Item | null {
  if (stage <= FSM_STAGE) return itemIn(values, stage);
  return isWaiting(values) ? stepItem(values.number(TAG, FSM_STAGE - 1) - 1) : null;
}

export const deepMode = (values: Values): HipaccMode => (isWaiting(values) ? 'initialise' : modeOf(values, FSM_STAGE));

/** From the end of initialisation, v goes straight to the LFSR. */
export const skipsStage5 = (values: Values): boolean => !isWaiting(values) && !values.flag('initialising');

export const deepCell = (index: number): Slice => ({ signal: 'lfsr_q', index });

/** The stage that adds each term of the feedback. */
const STAGE_OF_TERM = { 0: 1, 4: 1, 10: 1, 13: 3, 15: 4 } as const;
export type Term = keyof typeof STAGE_OF_TERM;
const TERMS: readonly Term[] = [0, 4, 10, 13, 15];

/** The cell that holds the specification's s`term` for the stage that adds it. */
export const deepTap = (term: Term): number => term + FSM_STAGE - STAGE_OF_TERM[term];

export const deepCells = (now: Values): LfsrCell[] =>
  Array.from({ length: 16 }, (_, index) => {
    const cell = { label: `s${index}`, value: deepCell(index), alwaysChanges: true };
    if (index === 15 && isWaiting(now))
      return {
        ...cell,
        label: 'not ready',
        idle: true,
        hint: 'LFSR cell 15 keeps its old value until stage 5 writes s15',
      };
    const term = TERMS.find((each) => deepTap(each) === index);
    const reader = term === undefined ? '' : `; stage ${STAGE_OF_TERM[term]} reads it as s${term}`;
    return {
      ...cell,
      item: term === undefined ? undefined : itemIn(now, STAGE_OF_TERM[term]),
      mark: now.flag('start_i') ? 'lit' : undefined,
      hint: `LFSR cell ${index}${reader}`,
    };
  });
