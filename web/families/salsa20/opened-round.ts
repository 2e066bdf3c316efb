import type { Values } from '../../engine/signals';
import { itemPen } from '../../kit/overview';
import { box, Pen, PLAIN } from '../../kit/pen';
import { drawPanel, roundFocus } from '../../kit/ring/diagram';
import { PANEL } from '../../kit/ring/layout';
import { bankOf, foldOf, occupantOf, type Ring, roundsDone, stageOfRound } from '../../kit/ring/ring';
import { type Box, type GridCell, type Item, type Point, type Shape, subscript } from '../../model/drawing';
import {
  lineOf,
  matrixSignal,
  matrixWord,
  partOfStep,
  QUARTER_STEPS,
  QUARTERS,
  quarterName,
  quarterWord,
  quarterWords,
  stepsPerPart,
  sumSignal,
} from './signals';

const CELL = { width: 68, height: 34 };
const MATRIX_TOP = PANEL.y + 52;
const RIGHT_MATRIX_X = PANEL.x + PANEL.width - 8 - 4 * CELL.width;
const STEP_PITCH = 104;
const FIRST_STEP_X = PANEL.x + PANEL.width / 2 - 1.5 * STEP_PITCH;
const ROW = { tabs: 6, operand: 40, add: 66, sum: 93, rotate: 109, xor: 143, result: 162 };
const RADIUS = 9;
/** A register between two steps. `offset` is from the middle of the step before it. */
const CUT = { offset: 41, width: 6 };
const REMARK_AT: Point = [PANEL.x + PANEL.width - 8, PANEL.y + 16];

const yOf = (row: keyof typeof ROW): number => PANEL.y + ROW[row];
const stepX = (step: number): number => FIRST_STEP_X + step * STEP_PITCH;

/** One stage of the round. Each has a block of its own, which may be in any round. */
interface Part {
  readonly stage: number;
  readonly item?: Item;
  /** Rounds before this one. */
  readonly done: number;
  readonly pen: Pen;
}

interface Opened {
  readonly ring: Ring;
  readonly position: number;
  /** The quarter round shown: the one in work if the round is folded, or else the user's choice. */
  readonly quarter: number;
  /** One, unless the round is cut. */
  readonly parts: readonly Part[];
}

const nameOf = (word: number, isResult: boolean): string => `x${subscript(word)}${isResult ? '′' : ''}`;

function matrixCaption({ ring }: Opened, { item, done }: Part, isResult: boolean): string {
  if (ring.folding && item) {
    return isResult ? 'After this cycle: four words are written' : 'Before this cycle: four words are read';
  }
  const when = isResult ? 'after' : 'before';
  return ring.parts && item ? `Block ${item.label} ${when} round ${done + 1}` : `The state ${when} the round`;
}

function matrix(opened: Opened, isResult: boolean): Shape[] {
  const { ring, position, quarter, parts } = opened;
  const part = isResult ? parts.length - 1 : 0;
  const { item, done, pen } = parts[part];
  const x = isResult ? RIGHT_MATRIX_X : PANEL.x + 8;
  const signal = isResult ? ring.resultSignal(position) : matrixSignal(ring, { position, part }, 'source');
  const inQuarter = quarterWords(quarter, done);
  const quartersDone = ring.folding ? quarter + Number(isResult) : 4 * Number(isResult);
  const renewed = QUARTERS.slice(0, quartersDone).flatMap((earlier) => quarterWords(earlier, done));
  const access = ring.folding && item && (isResult ? 'write' : 'read');
  const cells = Array.from(
    { length: 16 },
    (_, word): GridCell => ({
      item: inQuarter.includes(word) ? item : null,
      mark: inQuarter.includes(word) ? access : undefined,
      label: nameOf(word, renewed.includes(word)),
      value: matrixWord(signal, word, done + (quartersDone >> 2), quartersDone % 4),
    }),
  );
  return [
    PLAIN.note([x, MATRIX_TOP - 11], matrixCaption(opened, parts[part], isResult)),
    pen.grid(box(x, MATRIX_TOP, CELL.width, CELL.height), 4, cells),
  ];
}

const tabBox = (tab: number): Box => box(stepX(tab - 0.5) + 4, yOf('tabs'), STEP_PITCH - 8, 20);

const quarterFocus = (position: number, quarter: number): string => `${roundFocus(position)}-quarter-${quarter}`;

/** Buttons for the four quarter rounds of a whole round. */
function tabs({ position, quarter, parts: [{ item, done }] }: Opened): Shape[] {
  return QUARTERS.map((tab) => {
    const label = quarterName(tab, done);
    const hint = `Show the quarter round of ${label}; all four work at once`;
    const pen = tab === quarter ? new Pen({ item }) : PLAIN;
    return pen.button(label, quarterFocus(position, tab), tabBox(tab), hint, tab === quarter);
  });
}

/** The four turns of the one quarter round. The hardware chooses, so they are no buttons. */
function turns({ ring, quarter, parts: [{ done, pen, item }] }: Opened): Shape[] {
  return QUARTERS.map((turn) => {
    const name = quarterName(turn, done);
    const [isDone, isInWork] = [turn < quarter, item !== undefined && turn === quarter];
    const hint = `${name}: ${isDone ? 'done' : isInWork ? 'in work' : 'to come'}`;
    const turnPen = isInWork ? pen.with({ mark: 'lit' }) : PLAIN.idleUnless(isDone);
    return turnPen.block(isDone ? `${name} ✓` : name, [], tabBox(turn), { hint, value: ring.control.fold });
  });
}

/** Stages have the middle of the top row. One block's quarter is a column where another's is a row. */
function cornerTabs({ position, quarter }: Opened): Shape[] {
  return QUARTERS.map((tab) => {
    const at = box(RIGHT_MATRIX_X + tab * CELL.width, yOf('tabs'), CELL.width - 2, 20);
    const hint = `Show the quarter round of column or row ${tab + 1}; all four work at once`;
    return PLAIN.button(`quarter ${tab + 1}`, quarterFocus(position, tab), at, hint, tab === quarter);
  });
}

/** Behind each stage's steps, a band that names its block, and between two stages the register. */
function stageBands({ ring, parts }: Opened): Shape[] {
  const steps = stepsPerPart(ring);
  const band = { y: PANEL.y + 2, height: PANEL.height - 4, width: steps * STEP_PITCH - CUT.width };
  return parts.flatMap(({ stage, item, done, pen }, part) => {
    const x = stepX(part * steps - 1) + CUT.offset + CUT.width;
    const middle = x + band.width / 2;
    const shapes = [
      pen.band({ ...band, x }),
      pen.text([middle, PANEL.y + 11], `Stage ${stage + 1}: ${item?.label ?? 'empty'}`, 'middle'),
      ...(item ? [PLAIN.note([middle, PANEL.y + 24], `round ${done + 1}, ${lineOf(done)}s`, 'middle')] : []),
    ];
    if (part === parts.length - 1) return shapes;
    const hint = `The cut after step ${(part + 1) * steps} holds the whole matrix`;
    const bar = { ...band, x: x + band.width, width: CUT.width };
    return [...shapes, PLAIN.bar(bar, bankOf(ring, stage), hint)];
  });
}

/** The four steps side by side. The wire that joins them is the path that sets the clock period, up to any cut. */
function quarterRound({ ring, position, quarter, parts }: Opened): Shape[] {
  return QUARTER_STEPS.flatMap(({ into, chained, other, rotation }, step): Shape[] => {
    const part = partOfStep(ring, step);
    const { done, pen } = parts[part];
    const words = quarterWords(quarter, done);
    const x = stepX(step);
    const place = { position, part, column: ring.folding ? 0 : quarter };
    const sum = sumSignal(ring, place, into);
    const result = quarterWord(ring, place, 'result', into);
    const operand = (y: number, word: number): Shape[] => [
      PLAIN.note([x - 24, y], nameOf(word, false), 'end'),
      pen.thin().arrow([x - 22, y], `H${x - RADIUS}`),
    ];
    const fromStepBefore = (): Shape[] => {
      const [riserX, y] = [x - STEP_PITCH / 2, yOf('result') + 15];
      const toAdder = `H${riserX} V${yOf('add')} H${x - RADIUS}`;
      if (partOfStep(ring, step - 1) === part) return [pen.arrow([riserX - 16, y], toAdder)];
      const cutX = stepX(step - 1) + CUT.offset;
      return [parts[part - 1].pen.line([riserX - 16, y], `H${cutX}`), pen.arrow([cutX + CUT.width, y], toAdder)];
    };
    return [
      ...(step === 0 ? operand(yOf('add'), words[chained]) : fromStepBefore()),
      PLAIN.note([x, yOf('operand') - 2], nameOf(words[other], step > 1), 'middle'),
      pen.thin().arrow([x, yOf('operand') + 5], `V${yOf('add') - RADIUS}`),
      pen.line([x, yOf('add')], `V${yOf('result')}`, sum),
      pen.operator('add', [x, yOf('add')], sum, { radius: RADIUS }),
      pen.pill([x, yOf('sum')], sum),
      pen.block(`<<< ${rotation}`, [], box(x - 25, yOf('rotate'), 50, 18), { value: sum }),
      ...operand(yOf('xor'), words[into]),
      pen.operator('xor', [x, yOf('xor')], result, { radius: RADIUS }),
      pen.register(nameOf(words[into], true), result, box(x - 36, yOf('result'), 72, 30)),
    ];
  });
}

function heading({ ring, parts }: Opened): Shape[] {
  if (ring.parts) return drawPanel(`One round in ${parts.length} stages`);
  const [{ item, done }] = parts;
  const remark = ring.folding
    ? `One quarter round takes the ${lineOf(done)}s in turn.`
    : 'Four quarter rounds work side by side.';
  return [
    ...drawPanel(`Round ${done + 1}, on ${lineOf(done)}s: ${item ? `block ${item.label}` : 'idle'}`),
    PLAIN.note(REMARK_AT, remark, 'end'),
  ];
}

function aroundTheSteps(opened: Opened): Shape[] {
  if (opened.ring.parts) return [...cornerTabs(opened), ...stageBands(opened)];
  return opened.ring.folding ? turns(opened) : tabs(opened);
}

/** The matrix before and after one round or fold, as the specification lays it out, and one quarter round. */
export function drawOpenedRound(ring: Ring, values: Values, position: number, focus = ''): Shape[] {
  const parts = Array.from({ length: ring.roundStages }, (_, part): Part => {
    const stage = stageOfRound(ring, position, part);
    const item = occupantOf(ring, values, stage)?.item;
    return { stage, item, done: roundsDone(ring, values, position, part), pen: itemPen(item) };
  });
  const quarter = ring.folding ? foldOf(ring, values) : Number(/-quarter-([0-3])$/.exec(focus)?.[1] ?? 0);
  const opened = { ring, position, quarter, parts };
  return [
    ...heading(opened),
    ...matrix(opened, false),
    ...aroundTheSteps(opened),
    ...quarterRound(opened),
    ...matrix(opened, true),
  ];
}
