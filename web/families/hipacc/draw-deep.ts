// Pipelines 1 and 2. They differ only to the right of v.
import type { Values } from '../../engine/signals';
import { box, Pen, PLAIN } from '../../kit/pen';
import { CANVAS, type Drawing, type Point, type Shape } from '../../model/drawing';
import {
  deepCell,
  deepCells,
  deepItem,
  deepMode,
  deepTap,
  FSM_STAGE,
  isWaiting,
  REGISTERS_AFTER,
  skipsStage5,
  stagesUpTo,
  type Term,
} from './deep-stages';
import {
  BAR_WIDTH,
  drawOutline,
  drawTapLabel,
  FEEDBACK_BOTTOM,
  FSM_BAND,
  FSM_WORD_X,
  initPen,
  inLayers,
  LEFT,
  RIGHT,
} from './draw-frame';
import { below, describeMotion, drawCells } from './draw-lfsr';
import { drawByteLookUps, SBOX_SIZE, sboxBody, zucTableOf } from './draw-tables';
import { drawZucFsm, W_TAP } from './draw-zuc-fsm';
import { isRunning } from './pipeline';
import { PLAIN_FSM } from './zuc-fsm';

const TOP = 84;
/** The line along which the sum travels, and those of P and Q before they meet. */
const [SUM_Y, P_Y, Q_Y] = [142, 166, 120];
/** The left edge of the register after each stage, from stage 1. */
const BARS = [280, 420, 560, 790];
const ENTRY_X = 914;

/** A stage is dimmed while it is empty or waits, except before the start. */
function deepPen(now: Values, stage: number): Pen {
  const item = deepItem(now, stage);
  const works = item && (stage > FSM_STAGE || !isWaiting(now));
  return new Pen({ item, idle: !works && isRunning(now) });
}

function bandPen(now: Values, stage: number): Pen {
  const item = deepItem(now, stage);
  if (!item) return deepPen(now, stage);
  const waits = stage <= FSM_STAGE && isWaiting(now);
  return new Pen({ item: { ...item, label: waits ? `${item.label} waits` : `on ${item.label}` } });
}

const drawBands = (stages: number, now: Values): Shape[] => [
  ...stagesUpTo(stages).flatMap((stage): Shape[] => {
    const left = stage === 1 ? LEFT : BARS[stage - 2] + BAR_WIDTH;
    const right = stage === stages ? RIGHT : BARS[stage - 1];
    const band = bandPen(now, stage).band(box(left, TOP, right - left, FEEDBACK_BOTTOM - TOP), `Stage ${stage}`);
    if (stage === stages) return [band];
    const covers = REGISTERS_AFTER[stage];
    // The last register is short, so that v can pass over it.
    const top = stage === FSM_STAGE ? Q_Y : TOP;
    const hint = `Pipeline register between stages ${stage} and ${stage + 1}`;
    return [band, new Pen({ covers }).bar(box(right, top, BAR_WIDTH, FEEDBACK_BOTTOM - top), covers[0], hint)];
  }),
  bandPen(now, FSM_STAGE).band(FSM_BAND, `Stage ${FSM_STAGE}: FSM`),
];

const drawTap = (pen: Pen, term: Term, turns: string, shift = 0): Shape =>
  pen.into(below(deepTap(term), shift), turns, deepCell(deepTap(term)));

function drawStage1(now: Values): Shape[] {
  const pen = deepPen(now, 1);
  const [p, q] = [76, 180];
  return [
    drawTap(pen, 0, `V58 H${p} V${P_Y}`),
    ...drawTapLabel(pen, [p - 7, 94], 's0', 'end'),
    pen.junction([p, 126]),
    pen.into([p, 126], `H${p - 32} V${P_Y} H${p}`, deepCell(deepTap(0))),
    pen.text([p - 37, 146], '2⁸·s0', 'end'),
    pen.operator('add', [p, P_Y], 'sum_s0_d', { hint: 'P = s0 + 2⁸·s0' }),
    pen.line([p, P_Y], `H${BARS[0]}`, 'sum_s0_d'),
    pen.pill([236, P_Y], 'sum_s0_d', 'P'),

    drawTap(pen, 4, `V63 H${q - 32} V${Q_Y} H${q}`),
    ...drawTapLabel(pen, [q - 38, 94], '2²⁰·s4', 'end'),
    drawTap(pen, 10, `V68 H${q} V${Q_Y}`),
    pen.text([q + 7, 94], '2²¹·s10'),
    pen.operator('add', [q, Q_Y], 'sum_s4_s10_d', { hint: 'Q = 2²⁰·s4 + 2²¹·s10' }),
    pen.line([q, Q_Y], `H${BARS[0]}`, 'sum_s4_s10_d'),
    pen.pill([236, Q_Y], 'sum_s4_s10_d', 'Q'),
  ];
}

function drawStage2(now: Values): Shape[] {
  const pen = deepPen(now, 2);
  const [left, x] = [BARS[0] + BAR_WIDTH, 318];
  return [
    pen.into([left, Q_Y - 4], `H${x} V${SUM_Y}`, 'sum_s4_s10_q'),
    pen.into([left, P_Y + 2], `H${x} V${SUM_Y}`, 'sum_s0_q'),
    pen.operator('add', [x, SUM_Y], 'sum_of_four_d', { hint: 'A = P + Q' }),
    pen.line([x, SUM_Y], `H${BARS[1]}`, 'sum_of_four_d'),
    pen.pill([376, SUM_Y], 'sum_of_four_d', 'A'),
  ];
}

function drawStage3(now: Values): Shape[] {
  const pen = deepPen(now, 3);
  const x = 460;
  return [
    pen.into([BARS[1] + BAR_WIDTH, SUM_Y], `H${x}`, 'sum_of_four_q'),
    drawTap(pen, 13, `V73 H${x} V${SUM_Y}`),
    ...drawTapLabel(pen, [x + 7, 96], '2¹⁷·s13'),
    pen.operator('add', [x, SUM_Y], 'with_s13_d', { hint: 'B = A + 2¹⁷·s13' }),
    pen.line([x, SUM_Y], `H${BARS[2]}`, 'with_s13_d'),
    pen.pill([517, SUM_Y], 'with_s13_d', 'B'),
  ];
}

const [S15_ADDER, V_END]: Point[] = [
  [600, SUM_Y],
  [724, SUM_Y],
];

/**
 * Picks out the wires from s15 back to s15, once stage 4 has a step. Those of a stage that is not at work are dashed,
 * and lose their arrows so that no value is seen to travel on them.
 */
const asLoop = (now: Values, ...shapes: Shape[]): Shape[] =>
  shapes.map((shape) => {
    if (!deepItem(now, FSM_STAGE)) return shape;
    // The grey of initialisation would not stand out.
    const lit: Shape = { ...shape, mark: 'lit', idle: false, item: shape.item?.hue === null ? null : shape.item };
    return lit.kind === 'wire' && shape.idle ? { ...lit, dashed: true, arrow: false } : lit;
  });

const loopNote = (pen: Pen, stages: string): Shape => pen.text([578, 171], `The loop from s15: ${stages}`);

function drawStage4(now: Values): Shape[] {
  const pen = deepPen(now, FSM_STAGE);
  const [x] = S15_ADDER;
  return [
    pen.into([BARS[2] + BAR_WIDTH, SUM_Y], `H${x}`, 'with_s13_q'),
    ...asLoop(now, drawTap(pen, 15, `V78 H${x} V${SUM_Y}`, -16), pen.line(S15_ADDER, `H${V_END[0]}`, 'v')),
    ...drawTapLabel(pen, [x + 7, 96], '2¹⁵·s15'),
    pen.operator('add', S15_ADDER, 'v', { hint: 'v = B + 2¹⁵·s15' }),
    pen.pill([664, SUM_Y], 'v', 'v'),
  ];
}

/** Pipeline 2: W is added in the same stage. */
function drawMergedEnd(now: Values): Shape[] {
  const pen = deepPen(now, FSM_STAGE);
  const [init, shown] = [initPen(pen, now), pen.with({ idle: false })];
  return [
    ...asLoop(
      now,
      pen.into(V_END, `H${FSM_WORD_X}`, 'v'),
      pen.arrow([FSM_WORD_X, SUM_Y], `H${ENTRY_X} V52`, 's16'),
      loopNote(pen, 'one stage'),
    ),
    pen.operator('add', [FSM_WORD_X, SUM_Y], 's16', { hint: 'Adds W ≫ 1 during initialisation, and 0 after it' }),
    shown.pill([897, 114], 'entering'),
    shown.text([ENTRY_X - 7, 97], deepMode(now) === 'prime' ? 'old s0' : 'new s15', 'end'),
    init.into(W_TAP, `H${FSM_WORD_X} V${SUM_Y}`, PLAIN_FSM.w),
    init.text([FSM_WORD_X + 8, 172], 'W ≫ 1'),
    init.note([FSM_WORD_X + 8, 185], 'init only'),
  ];
}

/** Pipeline 1: the loop runs through stage 5 during initialisation, and over it afterwards. */
function drawStage5(now: Values): Shape[] {
  const [fourth, fifth] = [deepPen(now, FSM_STAGE), deepPen(now, 5)];
  const skips = skipsStage5(now);
  const [init, over] = [initPen(fourth, now), fourth.idleUnless(skips || !isRunning(now))];
  const [left, x, uY] = [BARS[3] + BAR_WIDTH, 828, 172];
  const [v, u] = REGISTERS_AFTER[FSM_STAGE];
  const sum = 'gen_stage5.with_u';
  const long = [
    init.line(V_END, `H${BARS[3]}`, 'v'),
    fifth.into([left, SUM_Y], `H${x}`, v),
    fifth.arrow([x, SUM_Y], `H${ENTRY_X + 10} V98`, sum),
  ];
  const short = [over.arrow(V_END, `V110 H${ENTRY_X - 10} V98`, 'v')];
  const entry = (skips ? fourth : fifth).arrow([ENTRY_X, 86], 'V52', 'entering');
  return [
    ...(skips ? long : short),
    ...asLoop(now, ...(skips ? short : long), entry, loopNote(fourth, skips ? 'one stage' : 'two stages')),
    fourth.junction(V_END),
    over.text([V_END[0] + 4, 99], 'after initialisation'),
    init.line(W_TAP, `V201 H778 V${uY} H${BARS[3]}`, PLAIN_FSM.w),
    init.text([772, 187], 'W ≫ 1', 'end'),
    fifth.into([left, uY], `H${x} V${SUM_Y}`, u),
    fifth.operator('add', [x, SUM_Y], sum, { hint: 's16 = v + (W ≫ 1)' }),
    fifth.pill([880, SUM_Y], sum),
    PLAIN.mux('up', box(ENTRY_X - 18, 86, 36, 12), {
      value: 'entering',
      covers: ['s16'],
      hint: 'Chooses the new s15: the sum of stage 5, or v, or the old s0 while the pipeline fills',
    }),
  ];
}

function drawFsm(now: Values): Shape[] {
  const pen = deepPen(now, FSM_STAGE);
  const { linear, next } = PLAIN_FSM;
  return drawZucFsm(PLAIN_FSM, now, pen, (word, [x, y]) => [
    ...drawOutline(pen, 'S-boxes: constant logic', { x, y, ...SBOX_SIZE }, { value: next[word] }),
    drawByteLookUps(now, pen, zucTableOf, [linear[word], { signal: next[word] }], sboxBody(x, y)),
  ]);
}

export function drawDeep(stages: number, now: Values): Drawing {
  const motion = isWaiting(now) ? 'waits for its s15' : describeMotion(1, now, deepMode(now) === 'prime');
  const parts = [
    drawStage1,
    drawStage2,
    drawStage3,
    drawStage4,
    stages > FSM_STAGE ? drawStage5 : drawMergedEnd,
    drawFsm,
  ];
  const shapes = [
    ...drawCells(deepCells(now), `LFSR, 16 × 31 bits: ${motion}`, FSM_STAGE),
    ...drawBands(stages, now),
    ...parts.flatMap((part) => part(now)),
  ];
  return { ...CANVAS, shapes: inLayers(shapes) };
}
