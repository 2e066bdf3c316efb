// What the three pages of the opened round share.
import type { Values } from '../../engine/signals';
import { fitting, itemPen } from '../../kit/overview';
import { box, type Pen, PLAIN } from '../../kit/pen';
import { roundFocus } from '../../kit/ring/diagram';
import { PANEL } from '../../kit/ring/layout';
import { foldOf, occupantOf, type Ring, roundsDone, stageOfRound } from '../../kit/ring/ring';
import type { Box, GridCell, Item, Shape, Styled } from '../../model/drawing';
import { foldedRound, type RoundValues, type Sboxes, type Square, wholeRound } from './round-values';
import { cutBank, cutsOf, partOfStep, SBOX_STEPS } from './signals';

/** One stage of the opened round. Unless the round is cut, there is only one. */
export interface Part {
  readonly stage: number;
  readonly item?: Item;
  readonly round: number;
  readonly pen: Pen;
}

export interface Opened extends RoundValues {
  readonly ring: Ring;
  readonly now: Values;
  readonly position: number;
  readonly parts: readonly Part[];
  readonly first: Part;
  readonly last: Part;
}

export function openRound(ring: Ring, now: Values, position: number): Opened {
  const parts = Array.from({ length: ring.roundStages }, (_, part): Part => {
    const stage = stageOfRound(ring, position, part);
    const item = occupantOf(ring, now, stage)?.item;
    return { stage, item, round: ring.roundNumber(roundsDone(ring, now, position, part)), pen: itemPen(item) };
  });
  const values = ring.folding ? foldedRound(ring.folds, foldOf(ring, now)) : wholeRound(position);
  return { ...values, ring, now, position, parts, first: parts[0], last: parts[parts.length - 1] };
}

export const sboxFocus = (position: number, sbox = 0): string => `${roundFocus(position)}-sbox-${sbox}`;
export const keyFocus = (position: number): string => `${roundFocus(position)}-key`;

export const SQUARE_WIDTH = 100;

/** The standard's 4×4 bytes, which fill column by column. */
export function square(pen: Pen, name: string, bytes: Square, place: Box, more?: (n: number) => Styled): Shape {
  const cells = Array.from({ length: 16 }, (_, cell): GridCell => {
    const [row, column] = [Math.floor(cell / 4), cell % 4];
    const byte = bytes(4 * column + row);
    const hint = `${name}, row ${row}, column ${column}`;
    if (!byte) return { item: null, idle: true, hint: `${hint}: not in the hardware in this cycle` };
    const mark = byte.isInWork && pen.style.item ? 'lit' : undefined;
    // On a folded datapath only the bytes in work take the block's colour.
    return {
      value: byte.value,
      hint,
      mark,
      ...(byte.isInWork === false && { item: null }),
      ...more?.(4 * column + row),
    };
  });
  return pen.grid(box(place.x, place.y, place.width / 4, place.height / 4), 4, cells);
}

export const STEP_PITCH = 25;
export const STEPS_WIDTH = SBOX_STEPS.length * STEP_PITCH;
const STEP_WIDTH = 17;

export const CUT_WIDTH = 4;

/** The middle of the cut after this step, among steps that begin at `x`. */
export const cutX = (x: number, step: number): number => x + step * STEP_PITCH - (STEP_PITCH - STEP_WIDTH) / 2;

export const stepPen = ({ ring, parts }: Opened, step: number): Pen => parts[partOfStep(ring, step)].pen;

export function cutBar(now: Values, bank: string, x: number, top: number, bottom: number): Shape {
  const hint = `A register inside the round: ${now.table.widthOf(bank)} bits`;
  return PLAIN.bar(box(x - CUT_WIDTH / 2, top, CUT_WIDTH, bottom - top), bank, hint);
}

/** A bank of S-boxes as its five steps, each in the colour of its block, with any cuts between them. */
export function sboxSteps(
  opened: Opened,
  { path }: Sboxes,
  x: number,
  y: number,
  height: number,
  more?: Styled,
): Shape[] {
  const [top, bottom] = [y - height / 2, y + height / 2];
  const steps = SBOX_STEPS.flatMap(({ label, result, does }, index) => {
    const pen = stepPen(opened, index + 1).with({ ...more });
    const left = x + index * STEP_PITCH;
    return [
      pen.line([left + STEP_WIDTH, y], `H${left + STEP_PITCH}`),
      pen.block(label, [], box(left, top, STEP_WIDTH, height), {
        vertical: true,
        value: `${path}.${result}`,
        hint: does,
      }),
    ];
  });
  const cuts = cutsOf(opened.ring).map((step) =>
    cutBar(opened.now, cutBank(path, step), cutX(x, step), top - 4, bottom + 4),
  );
  return [...steps, ...cuts];
}

const FOOT = { top: PANEL.y + PANEL.height - 23, height: 19 };

/** Under a round that is cut, the block in each stage. `cuts` are where the stages meet. */
export function stageStrip({ parts }: Opened, cuts: readonly number[]): Shape[] {
  if (parts.length === 1) return [];
  const edges = [PANEL.x + 8, ...cuts, PANEL.x + PANEL.width - 8];
  return parts.map(({ stage, item, round, pen }, part) => {
    const width = edges[part + 1] - edges[part] - 2;
    const content = item ? `${item.label}, round ${round}` : 'empty';
    const hint = `Stage ${stage + 1}: ${content}`;
    const text = fitting(width * 0.88, hint, content, item?.label ?? '');
    return pen.grid(box(edges[part] + 1, FOOT.top, width, FOOT.height), 1, [{ text, hint }], { fontSize: 11 });
  });
}

/** A line of explanation, which gives way to the strip of stages. */
export const footnote = ({ parts }: Opened, text: string): Shape[] =>
  parts.length > 1 ? [] : [PLAIN.note([PANEL.x + 8, FOOT.top + FOOT.height / 2], text)];
