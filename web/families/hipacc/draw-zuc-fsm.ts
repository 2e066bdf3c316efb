import type { Values } from '../../engine/signals';
import { box, type Pen } from '../../kit/pen';
import type { Point, Shape } from '../../model/drawing';
import { drawOutput, outputPen } from './draw-frame';
import { SBOX_SIZE } from './draw-tables';
import { HALVES, type ZucFsm } from './zuc-fsm';

/** Where W branches off towards the feedback. */
export const W_TAP: Point = [796, 228];

/** R1 runs along the top and R2 along the bottom; the next state flows back between them to the S-boxes. */
export function drawZucFsm(
  fsm: ZucFsm,
  now: Values,
  pen: Pen,
  drawSboxes: (word: number, corner: Point) => Shape[],
  registerNote = '',
): Shape[] {
  const left = 16;
  const sboxRight = left + SBOX_SIZE.width;
  const [top, bottom] = [228, 336];
  const [r1, r2] = fsm.r;
  const source = (number: number, x: number, y: number): Shape =>
    pen.readout(`X${number} = ${HALVES[number]}`, fsm.x[number], box(x, y - 16, 96, 32), {
      item: null,
      hint: `X${number}: the high (H) or low (L) 16 bits of two LFSR cells, side by side`,
    });
  const sides = [
    { outer: top, inner: 263, register: r1, symbol: 'add', hint: 'W1 = R1 + X1' },
    { outer: bottom, inner: 301, register: r2, symbol: 'xor', hint: 'W2 = R2 ⊕ X2' },
  ] as const;
  const { w, z } = fsm;
  const out = outputPen(pen, now);
  return [
    ...sides.flatMap(({ outer, inner, register, symbol, hint }, word) => [
      ...drawSboxes(word, [left, 214 + word * (SBOX_SIZE.height + 8)]),
      pen.arrow([sboxRight, outer], 'H272', register),
      pen.register(`R${word + 1}${registerNote}`, register, box(272, outer - 16, 116, 32)),
      pen.junction([526, outer]),
      pen.into([526, outer], `V${inner}`, register),
      source(word + 1, 552, inner),
      pen.into([552, inner], 'H526', fsm.x[word + 1]),
      pen.operator(symbol, [526, inner], fsm.mixed[word], { hint }),
      pen.arrow([526, inner], 'H414', fsm.mixed[word]),
      pen.pill([467, inner], fsm.mixed[word], `W${word + 1}`),
      pen.arrow([334, inner], `H${sboxRight}`, fsm.linear[word]),
      pen.pill([293, inner], fsm.linear[word]),
    ]),
    pen.block('L1, L2', ['swap halves,', 'rotate, XOR'], box(334, 252, 80, 60), {
      value: fsm.linear[0],
      covers: [fsm.linear[1]],
    }),

    pen.into([388, top], 'H704', r1),
    source(0, 656, 282),
    pen.into([704, 266], `V${top}`, fsm.x[0]),
    pen.operator('xor', [704, top], fsm.x0XorR1, { hint: 'X0 ⊕ R1' }),
    pen.into([704, top], 'H762', fsm.x0XorR1),
    pen.into([388, bottom], `H762 V${top}`, r2),
    pen.operator('add', [762, top], fsm.sum, { hint: 'W = (X0 ⊕ R1) + R2, modulo 2³²' }),
    pen.line([762, top], 'H796', w),
    pen.junction([796, top]),
    pen.pill([844, 247], w, 'W'),

    out.into([796, top], 'V282', w),
    out.operator('xor', [796, 282], z, { hint: 'z = W ⊕ X3' }),
    source(3, 828, 282),
    out.into([828, 282], 'H796', fsm.x[3]),
    out.arrow([796, 282], 'V322', z),
    drawOutput(now, pen, box(776, 322, 148, 42), `keystream ${pen.style.item?.label}`, z),
  ];
}
