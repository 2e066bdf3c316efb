import { box, DIMMED, type Pen, PLAIN } from '../../kit/pen';
import { PANEL } from '../../kit/ring/layout';
import type { Shape, Styled } from '../../model/drawing';
import {
  cutX,
  footnote,
  type Opened,
  type Part,
  SQUARE_WIDTH,
  STEPS_WIDTH,
  sboxFocus,
  sboxSteps,
  square,
  stageStrip,
} from './panel';
import { ROUNDS } from './points';
import type { Square } from './round-values';
import { cutsOf } from './signals';

const TOP = PANEL.y + 56;
const HEIGHT = 104;
const MIDDLE = TOP + HEIGHT / 2;
const CAPTION_Y = TOP - 11;
const BOX = { width: 22, height: 84 };

/** The room after each square, for the operation that makes the next. */
const GAPS = [STEPS_WIDTH + 27, 62, 62, 52, 52];
const squareX = (index: number): number =>
  PANEL.x + 16 + index * SQUARE_WIDTH + GAPS.slice(0, index).reduce((sum, gap) => sum + gap, 0);
const gapX = (index: number): number => squareX(index) + SQUARE_WIDTH;
const STEPS_X = gapX(0) + 16;

function captioned({ pen }: Part, name: string, bytes: Square, index: number): Shape[] {
  const x = squareX(index);
  return [
    PLAIN.note([x + SQUARE_WIDTH / 2, CAPTION_Y], name, 'middle'),
    square(pen, name, bytes, box(x, TOP, SQUARE_WIDTH, HEIGHT)),
  ];
}

function operation(pen: Pen, label: string, index: number, more: Styled): Shape[] {
  const x = gapX(index) + (GAPS[index] - BOX.width) / 2;
  return [
    pen.arrow([gapX(index), MIDDLE], `H${x}`),
    pen.arrow([x + BOX.width, MIDDLE], `H${squareX(index + 1)}`),
    pen.block(label, [], box(x, MIDDLE - BOX.height / 2, BOX.width, BOX.height), { vertical: true, ...more }),
  ];
}

function subBytes(opened: Opened): Shape[] {
  const { first, last, position, subBytes: sboxes } = opened;
  return [
    first.pen.arrow([gapX(0), MIDDLE], `H${STEPS_X}`),
    last.pen.arrow([STEPS_X + STEPS_WIDTH, MIDDLE], `H${squareX(1)}`),
    ...sboxSteps(opened, sboxes, STEPS_X, MIDDLE, BOX.height, { opens: sboxFocus(position) }),
    PLAIN.note([gapX(0) + GAPS[0] / 2, CAPTION_Y], `${sboxes.bytes} × S-box`, 'middle'),
  ];
}

function addRoundKey({ last: { pen }, signals }: Opened): Shape[] {
  const [xorX, returnX] = [3, 4].map((index) => gapX(index) + GAPS[index] / 2);
  return [
    pen.into([gapX(3), MIDDLE], `H${xorX}`),
    pen.into([squareX(4), MIDDLE], `H${xorX}`),
    pen.operator('xor', [xorX, MIDDLE], signals.result, { hint: 'AddRoundKey' }),
    pen.arrow([xorX, MIDDLE + 11], `V${TOP + HEIGHT + 8} H${returnX} V${MIDDLE} H${squareX(5)}`),
  ];
}

function explanation({ ring, last }: Opened): string {
  if (ring.folds === 4) {
    return 'Coloured bytes are in work: one diagonal makes one column. Blank ones are used up or not made yet. The RTL shifts the rows first, which gives the same result.';
  }
  if (ring.folds > 1) {
    return 'Coloured bytes are in work. Blank ones are used up or not made yet. A column is mixed in the cycle in which its fourth byte leaves the S-box.';
  }
  if (last.round === ROUNDS) return 'Round 10 has no MixColumns, so the state passes it unchanged.';
  return 'The first five squares are laid out like a row of the worked example in FIPS 197, Appendix B. Bytes fill them column by column.';
}

/** The round from left to right, in the squares of the standard's worked example. */
export function drawStatePage(opened: Opened): Shape[] {
  const { ring, first, last, signals } = opened;
  const mixes = last.round < ROUNDS;
  return [
    ...subBytes(opened),
    ...operation(last.pen, 'ShiftRows', 1, {
      value: signals.shifted,
      hint: 'Only wires: row r moves r places to the left',
    }),
    ...operation(last.pen, mixes ? 'MixColumns' : 'bypassed', 2, {
      ...(!mixes && DIMMED.style),
      value: signals.mixed,
      hint: mixes ? 'Multiplies each column by a fixed matrix' : 'Round 10 has no MixColumns',
    }),
    ...addRoundKey(opened),
    ...captioned(first, 'Start of round', opened.start, 0),
    ...captioned(last, 'After SubBytes', opened.afterSubBytes, 1),
    ...captioned(last, 'After ShiftRows', opened.afterShiftRows, 2),
    ...captioned(last, mixes ? 'After MixColumns' : 'No MixColumns', opened.afterMixColumns, 3),
    ...captioned(last, 'Round key', opened.roundKey, 4),
    ...captioned(last, mixes ? 'Next round’s start' : 'Output', opened.result, 5),
    ...stageStrip(
      opened,
      cutsOf(ring).map((step) => cutX(STEPS_X, step)),
    ),
    ...footnote(opened, explanation(opened)),
  ];
}
