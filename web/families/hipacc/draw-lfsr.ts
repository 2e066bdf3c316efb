import type { Slice, Values } from '../../engine/signals';
import { box, Pen, PLAIN } from '../../kit/pen';
import type { GridCell, Point, Shape } from '../../model/drawing';
import { itemIn, modeOf } from './pipeline';
import { cell, lanesOf, SHADOWED_CELLS, type Stage, shadowWire, tapOf, type Variant, valueBits } from './variant';

const ROW = { x: 6, y: 18, cellWidth: 58, cellHeight: 34 } as const;

/** How far the shadow reaches above the drawing's usual top. */
export const SHADOW_HEIGHT = 36;

/** The middle of a cell's lower edge. */
export const below = (index: number, shift = 0): Point => [
  ROW.x + ROW.cellWidth * (index + 0.5) + shift,
  ROW.y + ROW.cellHeight,
];

/** The terms of the feedback that each stage reads, in the specification's numbering. */
const FEEDBACK_TERMS = {
  zuc: { 1: [0, 4, 10], 2: [13], 3: [15] },
  snow: { 1: [], 2: [0, 2, 11], 3: [] },
} as const;

export type LfsrCell = GridCell & { readonly value: Slice };

export function lfsrCell(variant: Variant, now: Values, index: number): LfsrCell {
  const terms: Record<Stage, readonly number[]> = FEEDBACK_TERMS[variant.zuc ? 'zuc' : 'snow'];
  const readers = variant.stages.flatMap((stage) =>
    lanesOf(variant).flatMap((lane) =>
      terms[stage]
        .filter((term) => tapOf(variant, term, stage, lane) === index)
        .map((term) => ({ stage, term, item: itemIn(now, stage, lane) })),
    ),
  );
  const differs = variant.shadow && index < SHADOWED_CELLS.length && now.flag(shadowWire('differs'), index);
  return {
    label: `s${index}`,
    value: cell(variant, index),
    item: readers[0]?.item,
    alwaysChanges: true,
    mark: differs ? 'alarm' : now.flag('start_i') ? 'lit' : undefined,
    hint: [`LFSR cell ${index}`, ...readers.map(({ stage, term }) => `stage ${stage} reads it as s${term}`)].join('; '),
  };
}

const row = (y: number, cells: GridCell[]): Shape =>
  PLAIN.grid(box(ROW.x, y, ROW.cellWidth, ROW.cellHeight), cells.length, cells, { fontSize: 10.5 });

function drawShadow(variant: Variant, now: Values): Shape[] {
  const top = 2 - SHADOW_HEIGHT;
  const middle = top + ROW.cellHeight / 2;
  const fault = now.flag('fault_o');
  const differs = (index: number): boolean => now.flag(shadowWire('differs'), index);
  const [feed] = below(5);
  const cells = SHADOWED_CELLS.map(
    (index): GridCell => ({
      label: `shadow ${index}`,
      value: valueBits(variant, shadowWire('shadow_q'), index),
      mark: differs(index) ? 'alarm' : undefined,
      alwaysChanges: true,
      hint: `Shadow of cell ${index}`,
    }),
  );
  const comparators = SHADOWED_CELLS.map((index) => {
    const pen = new Pen({ mark: differs(index) ? 'alarm' : undefined, hint: `Compares cell ${index} with its shadow` });
    const at: Point = [below(index)[0], (top + ROW.cellHeight + ROW.y) / 2];
    return pen.operator(differs(index) ? '≠' : '=', at, { signal: shadowWire('differs'), index }, { radius: 8 });
  });
  return [
    row(top, cells),
    ...comparators,
    PLAIN.arrow([feed, ROW.y], `V${middle} H${ROW.x + 5 * ROW.cellWidth}`, cell(variant, 5)),
    PLAIN.block(
      fault ? 'Shadow: mismatch, output withheld' : 'Shadow: no mismatch',
      ['a copy of s0 to s4, fed from s5 and compared in every cycle'],
      box(feed + 20, top, 350, ROW.cellHeight),
      { value: 'fault_o', mark: fault ? 'alarm' : undefined },
    ),
  ];
}

export function describeMotion(steps: number, now: Values, rotates: boolean): string {
  const distance = steps > 1 ? 'two cells' : 'one cell';
  if (now.flag('start_i')) return 'loads key and IV at this edge';
  return rotates ? `rotates left ${distance}` : `shifts left ${distance} a cycle`;
}

/** The cells under their title. They are named as the stage of the FSM sees them. */
export const drawCells = (cells: GridCell[], title: string, fsmStage: number, titleX: number = ROW.x): Shape[] => [
  PLAIN.note([titleX, 9], title),
  PLAIN.note([934, 9], `named as stage ${fsmStage} sees them; earlier stages tap ahead`, 'end'),
  row(ROW.y, cells),
];

export function drawLfsr(variant: Variant, now: Values): Shape[] {
  const title = `LFSR, 16 × ${variant.zuc ? 31 : 32} bits: ${describeMotion(variant.steps, now, modeOf(now) === 'prime')}`;
  const cells = Array.from({ length: 16 }, (_, index) => lfsrCell(variant, now, index));
  return variant.shadow
    ? [...drawCells(cells, title, 3, below(5, 20)[0]), ...drawShadow(variant, now)]
    : drawCells(cells, title, 3);
}
