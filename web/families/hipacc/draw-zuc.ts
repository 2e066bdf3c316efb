import type { Values } from '../../engine/signals';
import { box, DIMMED } from '../../kit/pen';
import type { Point, Shape } from '../../model/drawing';
import { drawEntering, drawStages, drawTapLabel, FSM_WORD_X, initPen, stagePen } from './draw-frame';
import { below } from './draw-lfsr';
import { drawSboxes } from './draw-tables';
import { drawZucFsm, W_TAP } from './draw-zuc-fsm';
import { cell, earlyWire, stepWire, type Variant, valueBits } from './variant';
import { sharedFsm } from './zuc-fsm';

/** The line along which the feedback sum travels. */
const SUM_Y = 156;

function drawStage1(variant: Variant, now: Values): Shape[] {
  const pen = stagePen(now, 1);
  const [[x2], [x6]] = [below(2), below(6)];
  const [sumS0, sumS4S10, sum] = ['sum_s0', 'sum_s4_s10', 'sum_d'].map((name) => earlyWire(`gen_zuc.${name}`));
  return [
    pen.into(below(2), `V${SUM_Y}`, cell(variant, 2)),
    pen.into([x2, 116], `H${x2 - 44} V${SUM_Y} H${x2}`, cell(variant, 2)),
    pen.junction([x2, 116]),
    ...drawTapLabel(pen, [x2 + 8, 94], 's0'),
    pen.text([x2 - 50, 136], '2⁸·s0', 'end'),
    pen.operator('add', [x2, SUM_Y], sumS0, { hint: 's0 + 2⁸·s0' }),
    pen.into([x2, SUM_Y], `H${x6}`, sumS0),
    pen.pill([262, SUM_Y], sumS0),

    pen.into(below(6), 'V114', cell(variant, 6)),
    ...drawTapLabel(pen, [x6 - 16, 94], '2²⁰·s4', 'end'),
    pen.into(below(12), `V61 H${x6 + 30} V114 H${x6}`, cell(variant, 12)),
    ...drawTapLabel(pen, [x6 + 36, 94], '2²¹·s10'),
    pen.operator('add', [x6, 114], sumS4S10, { hint: '2²⁰·s4 + 2²¹·s10' }),
    pen.into([x6, 114], `V${SUM_Y}`, sumS4S10),

    pen.operator('add', [x6, SUM_Y], sum, { hint: 'A, the sum of four terms' }),
    pen.line([x6, SUM_Y], 'H484', sum),
    pen.pill([439, SUM_Y], sum, 'A'),
    pen.note([476, 186], 'feedback adds modulo 2³¹−1, where 2ⁿ· is a rotation', 'end'),
  ];
}

function drawStage2(variant: Variant, now: Values): Shape[] {
  const pen = stagePen(now, 2);
  const [before, after] = [earlyWire('gen_zuc.sum_q'), valueBits(variant, earlyWire('partial_d'))];
  const unused = DIMMED.with({
    value: earlyWire('gen_snow.mul_alpha'),
    hint: 'MULα and DIVα, which only SNOW 3G reads',
  });
  return [
    pen.into([494, SUM_Y], 'H597', before),
    pen.pill([537, SUM_Y], before, 'A'),
    pen.into(below(14), `V68 H597 V${SUM_Y}`, cell(variant, 14)),
    ...drawTapLabel(pen, [590, 94], '2¹⁷·s13', 'end'),
    pen.operator('add', [597, SUM_Y], after, { hint: 'B = A + 2¹⁷·s13' }),
    pen.line([597, SUM_Y], 'H696', after),
    pen.pill([652, SUM_Y], after, 'B'),
    ...(variant.combined ? [unused.block('α tables', ['SNOW 3G'], box(614, 89, 72, 36))] : []),
  ];
}

function drawStage3(variant: Variant, now: Values): Shape[] {
  const pen = stagePen(now, 3);
  const init = initPen(pen, now);
  const [partial, feedback] = [valueBits(variant, earlyWire('partial_q')), stepWire('feedback_o')];
  return [
    pen.into([706, SUM_Y], 'H806', partial),
    pen.pill([748, SUM_Y], partial, 'B'),
    pen.into(below(15, -14), `V75 H806 V${SUM_Y}`, cell(variant, 15)),
    ...drawTapLabel(pen, [799, 94], '2¹⁵·s15', 'end'),
    pen.operator('add', [806, SUM_Y], stepWire('with_s15'), { hint: 'B + 2¹⁵·s15' }),
    pen.into([806, SUM_Y], `H${FSM_WORD_X}`, stepWire('with_s15')),
    pen.operator('add', [FSM_WORD_X, SUM_Y], feedback, { hint: 'Adds W ≫ 1 during initialisation, and 0 after it' }),
    pen.arrow([FSM_WORD_X, SUM_Y], 'H916 V52', feedback),
    ...drawEntering(variant, now, 0, [897, 122]),
    init.into(W_TAP, `H${FSM_WORD_X} V${SUM_Y}`, stepWire('fsm_word')),
    init.text([FSM_WORD_X + 8, 176], 'W ≫ 1'),
    init.note([FSM_WORD_X + 8, 189], 'init only'),
  ];
}

function drawFsm(variant: Variant, now: Values): Shape[] {
  const pen = stagePen(now, 3);
  const sboxes = (word: number, [x, y]: Point): Shape[] => drawSboxes(variant, now, pen, word, x, y);
  return drawZucFsm(sharedFsm(variant), now, pen, sboxes, variant.macro ? '' : ', the RAM output');
}

export const drawZuc = (variant: Variant, now: Values): Shape[] => [
  ...drawStages(variant, now, 82, [484, 696]),
  ...[drawStage1, drawStage2, drawStage3, drawFsm].flatMap((part) => part(variant, now)),
];
