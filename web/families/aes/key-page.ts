import type { Ref } from '../../engine/signals';
import { box, type Pen, PLAIN } from '../../kit/pen';
import { PANEL } from '../../kit/ring/layout';
import { foldOf } from '../../kit/ring/ring';
import { type Shape, subscript } from '../../model/drawing';
import {
  cutBar,
  cutX,
  footnote,
  type Opened,
  type Part,
  SQUARE_WIDTH,
  STEPS_WIDTH,
  sboxSteps,
  square,
  stageStrip,
} from './panel';
import type { Square } from './round-values';
import { cutsOf, waitingKeyBank } from './signals';

/** Temp is made along the top, and the old key waits for it along the bottom. */
const TEMP_Y = PANEL.y + 62;
const KEY = { top: PANEL.y + 94, height: 76 };
const KEY_Y = KEY.top + KEY.height / 2;
const WORD = { width: 92, height: 32 };

const X = {
  previous: PANEL.x + 16,
  rotate: PANEL.x + 134,
  rotated: PANEL.x + 214,
  steps: PANEL.x + 324,
  substituted: PANEL.x + 462,
  xor: PANEL.x + 610,
  temp: PANEL.x + 668,
  chain: PANEL.x + 644,
  next: PANEL.x + PANEL.width - 16 - SQUARE_WIDTH,
};
const ROTATE_WIDTH = 62;
const CHAIN_WIDTH = 140;

const w = (index: number): string => `w${subscript(index)}`;

const word = (pen: Pen, label: string, value: Ref, x: number): Shape =>
  pen.readout(label, value, box(x, TEMP_Y - WORD.height / 2, WORD.width, WORD.height));

function keySquare({ pen, round }: Part, bytes: Square, x: number, age: number): Shape[] {
  const name = `Round key ${round - age}`;
  const headings = [0, 1, 2, 3].map((column) =>
    PLAIN.note([x + (SQUARE_WIDTH * (column + 0.5)) / 4, KEY.top - 8], w(4 * (round - age) + column), 'middle'),
  );
  return [...headings, square(pen, name, bytes, box(x, KEY.top, SQUARE_WIDTH, KEY.height))];
}

/** RotWord, SubWord and Rcon, under the headings of the standard's Appendix A. */
function tempPath(opened: Opened): Shape[] {
  const { ring, now, subWord, signals } = opened;
  // A folded key step uses these only while it makes a round key's first word.
  const isUsed = foldOf(ring, now) < Math.ceil(ring.folds / 4);
  const [first, last] = [opened.first, opened.last].map(({ pen }) => pen.idleUnless(isUsed));
  const rconY = TEMP_Y + 40;
  return [
    first.arrow([X.previous + SQUARE_WIDTH * 0.875, KEY.top - 16], `V${TEMP_Y} H${X.rotate}`),
    first.block('RotWord', [], box(X.rotate, TEMP_Y - 14, ROTATE_WIDTH, 28), {
      value: subWord.input,
      hint: 'Only wires: the last word’s first byte moves to its end',
    }),
    first.arrow([X.rotate + ROTATE_WIDTH, TEMP_Y], `H${X.rotated}`),
    word(first, 'After RotWord', subWord.input, X.rotated),
    first.arrow([X.rotated + WORD.width, TEMP_Y], `H${X.steps}`),
    last.arrow([X.steps + STEPS_WIDTH, TEMP_Y], `H${X.substituted}`),
    ...sboxSteps(opened, subWord, X.steps, TEMP_Y, 54, isUsed ? {} : { idle: true }),
    word(last, 'After SubWord', subWord.output, X.substituted),
    last.into([X.substituted + WORD.width, TEMP_Y], `H${X.xor}`),
    last.into([X.xor, rconY - 11], `V${TEMP_Y}`),
    last.readout('Rcon', signals.rcon, box(X.xor - 32, rconY - 11, 60, 22)),
    last.operator('xor', [X.xor, TEMP_Y], signals.temp),
    last.arrow([X.xor + 11, TEMP_Y], `H${X.temp}`),
    word(
      opened.last.pen,
      isUsed ? 'temp' : `the ${ring.folds === 4 ? 'word' : 'byte'} to its left`,
      signals.temp,
      X.temp,
    ),
  ];
}

/** The old key's way to the XORs, through a register at each cut. */
function waitingKey(opened: Opened): Shape[] {
  const { ring, now, position, parts, last } = opened;
  const cuts = cutsOf(ring);
  const edges = [X.previous + SQUARE_WIDTH, ...cuts.map((step) => cutX(X.steps, step))];
  const y = KEY_Y + 10;
  return [
    ...cuts.map((_, part) => parts[part].pen.line([edges[part], y], `H${edges[part + 1]}`)),
    last.pen.arrow([edges[cuts.length], y], `H${X.chain}`),
    ...cuts.map((step, part) =>
      cutBar(now, waitingKeyBank(position, step), edges[part + 1], KEY.top + 8, KEY.top + KEY.height),
    ),
    ...(cuts.length > 0 ? keySquare(last, opened.waitedKey, X.substituted + 2, 1) : []),
  ];
}

function chain({ last: { pen, round }, signals }: Opened): Shape[] {
  const i = 4 * round;
  const sums = [0, 1, 2, 3].map((n) => `${w(i + n)} = ${w(i + n - 4)} ⊕ ${n === 0 ? 'temp' : w(i + n - 1)}`);
  return [
    pen.arrow([X.temp + WORD.width / 2, TEMP_Y + WORD.height / 2], `V${KEY.top}`),
    pen.block('Four new words', sums, box(X.chain, KEY.top, CHAIN_WIDTH, KEY.height), { value: signals.roundKey }),
    pen.arrow([X.chain + CHAIN_WIDTH, KEY_Y], `H${X.next}`),
  ];
}

/** The key step, which makes this round's key from the one before. */
export function drawKeyPage(opened: Opened): Shape[] {
  const { ring, first, last } = opened;
  const explanation = ring.folding
    ? `The key step is folded like the round, and makes one ${ring.folds === 4 ? 'word' : 'byte'} in each cycle. Only a round key’s first word needs the S-boxes.`
    : 'Each column is one word of the key expansion, and the values along the top are headed as in FIPS 197, Appendix A.1.';
  return [
    ...tempPath(opened),
    ...waitingKey(opened),
    ...chain(opened),
    ...keySquare(first, opened.previousKey, X.previous, 1),
    ...keySquare(last, opened.roundKey, X.next, 0),
    PLAIN.note([X.previous, TEMP_Y], `Round key ${first.round - 1}`),
    PLAIN.note([X.next + SQUARE_WIDTH / 2, TEMP_Y], `Round key ${last.round}`, 'middle'),
    ...stageStrip(
      opened,
      cutsOf(ring).map((step) => cutX(X.steps, step)),
    ),
    ...footnote(opened, explanation),
  ];
}
