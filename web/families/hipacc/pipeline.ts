import type { Values } from '../../engine/signals';
import type { BenchView, Chart, ChartCell } from '../../model/bench-view';
import { type Item, subscript } from '../../model/drawing';
import { lanesOf, type Stage, type Variant } from './variant';

export const VALID = 'u_control.valid_q';
export const TAG = 'u_control.tag_q';
const INIT_STEPS = 32;

/** `index` is from 0, as in the output. */
export const wordItem = (index: number): Item => ({ label: `z${subscript(index + 1)}`, hue: index });

export const OUTPUT: BenchView['output'] = { itemBytes: 4, item: wordItem };

/** Steps count from 0, as the RTL's tags do. */
export function stepItem(step: number): Item {
  if (step < INIT_STEPS) return { label: `init ${step + 1}`, hue: null };
  return step === INIT_STEPS ? { label: 'discard', hue: null } : wordItem(step - INIT_STEPS - 1);
}

/** The step that a stage holds, by its tag. Null while the stage is empty. */
export const itemIn = (values: Values, stage: number, lane = 0): Item | null =>
  values.flag(VALID, stage - 1) ? stepItem(values.number(TAG, stage - 1) + lane) : null;

/** The word that an unrolled form has kept from the cycle before. */
export const heldItem = (values: Values): Item | null =>
  values.flag('streaming') ? wordItem(Math.max(0, values.number(TAG, 2) - INIT_STEPS - 2)) : null;

export const isRunning = (values: Values): boolean => values.flag(VALID, 0) || values.flag(VALID, 1);

export type HipaccMode = 'load' | 'prime' | 'initialise' | 'discard' | 'keystream';

/** For a core whose FSM has a step to work on. */
export function stepMode(values: Values): HipaccMode {
  if (values.flag('initialising')) return 'initialise';
  return values.flag('streaming') ? 'keystream' : 'discard';
}

export function modeOf(values: Values, fsmStage = 3): HipaccMode {
  if (!isRunning(values)) return 'load';
  return values.flag(VALID, fsmStage - 1) ? stepMode(values) : 'prime';
}

export const LOAD_CELL: ChartCell = { label: 'load', hue: null, hint: 'Key and IV fill the LFSR' };

export const stalledCell = (item: Item): ChartCell => ({ ...item, hint: `${item.label}, stalled` });

export const SCRUBBER_PHASES: BenchView['phases'] = {
  signals: [VALID, 'initialising', 'streaming'],
  name: (values) => modeOf(values),
};

function chartCell({ zuc }: Variant, values: Values, stage: Stage, lane: number): ChartCell | null {
  if (stage === 3 && values.flag('start_i')) return LOAD_CELL;
  const item = itemIn(values, stage, lane);
  if (!item || (stage === 1 && !zuc)) return null;
  if (stage === 3 && values.flag('fault_o')) return { ...item, spoiled: true, mark: 'alarm', hint: 'Fault detected' };
  return values.flag('advance') ? item : stalledCell(item);
}

export const pipelineChart = (variant: Variant): Chart => ({
  title: 'Pipeline chart',
  signals: [VALID, TAG, 'start_i', 'advance', 'fault_o'],
  rows: variant.stages.flatMap((stage) =>
    lanesOf(variant).map((lane) => ({
      label: `Stage ${stage}${variant.steps > 1 ? 'ab'[lane] : ''}`,
      cell: (values: Values) => chartCell(variant, values, stage, lane),
    })),
  ),
});
