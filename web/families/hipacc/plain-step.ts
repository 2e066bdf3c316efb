// What the plain cores' control says of the present cycle.
import type { Slice, Values } from '../../engine/signals';
import type { Item } from '../../model/drawing';
import type { LfsrCell } from './draw-lfsr';
import { type HipaccMode, stepItem, stepMode, TAG } from './pipeline';

export const RUNNING = 'u_control.running_q';

/** Null before the start. */
export const plainItem = (values: Values): Item | null => (values.flag(RUNNING) ? stepItem(values.number(TAG)) : null);

export const plainMode = (values: Values): HipaccMode => (values.flag(RUNNING) ? stepMode(values) : 'load');

export const plainCell = (index: number): Slice => ({ signal: 's_q', index });

export const plainCells = (now: Values): LfsrCell[] =>
  Array.from({ length: 16 }, (_, index) => ({
    label: `s${index}`,
    value: plainCell(index),
    alwaysChanges: true,
    mark: now.flag('start_i') ? 'lit' : undefined,
    hint: `LFSR cell s${index}`,
  }));
