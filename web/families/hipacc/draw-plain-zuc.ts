import type { Values } from '../../engine/signals';
import { box } from '../../kit/pen';
import { CANVAS, type Drawing, type Shape } from '../../model/drawing';
import { drawOutput, inLayers } from './draw-frame';
import {
  cellX,
  drawBand,
  drawPlainLfsr,
  drawWayBack,
  JOIN,
  type PlainPens,
  plainPens,
  ROW_RIGHT,
} from './draw-plain-frame';
import { drawByteLookUps, zucTableOf } from './draw-tables';
import { plainCell } from './plain-step';
import { HALVES, PLAIN_FSM } from './zuc-fsm';

const [LFSR_TOP, LFSR_BOTTOM] = [62, 96];
const [X_TOP, X_BOTTOM] = [112, 144];

const FACTORS = [
  [0, '× (1 + 2⁸)'],
  [4, '× 2²⁰'],
  [10, '× 2²¹'],
  [13, '× 2¹⁷'],
  [15, '× 2¹⁵'],
] as const;

/** The two cells that each of X0 to X3 takes a half of, from left to right. */
const SOURCES = [
  [14, 15],
  [9, 11],
  [5, 7],
  [0, 2],
];

const columnOf = (x: number): number => (cellX(SOURCES[x][0]) + cellX(SOURCES[x][1])) / 2;

function drawFeedback({ pen }: PlainPens): Shape[] {
  const sum = box(6, JOIN[1] - 13, ROW_RIGHT - 6, 26);
  return [
    ...FACTORS.flatMap(([index, factor]) => [
      pen.arrow([cellX(index), LFSR_TOP], `V${sum.y + sum.height}`, plainCell(index)),
      index ? pen.text([cellX(index) - 7, 50], factor, 'end') : pen.text([cellX(index) + 7, 50], factor),
    ]),
    pen.block('v: the sum of these terms, modulo 2³¹−1', [], sum, {
      value: 'v',
      covers: ['sum_s0', 'sum_s4_s10', 'sum_of_four', 'with_s13'],
      hint: 'Five adders. Multiplying by a power of two only rotates the bits',
    }),
    pen.into([ROW_RIGHT, JOIN[1]], `H${JOIN[0]}`, 'v'),
    pen.operator('add', JOIN, 's16', { hint: 's16, the next s15. W ≫ 1 is added only during initialisation' }),
  ];
}

const drawReorganisation = ({ pen }: PlainPens): Shape[] =>
  SOURCES.flatMap((cells, x) => {
    const width = x === 0 ? 108 : 134;
    return [
      ...cells.map((index) => pen.arrow([cellX(index), LFSR_BOTTOM], `V${X_TOP}`, plainCell(index))),
      pen.readout(
        `X${x} = ${HALVES[x]}`,
        PLAIN_FSM.x[x],
        box(columnOf(x) - width / 2, X_TOP, width, X_BOTTOM - X_TOP),
        {
          item: null,
          hint: `X${x}: the high (H) or low (L) 16 bits of two cells, side by side`,
        },
      ),
    ];
  });

const [MIX_Y, REGISTER_Y, W_Y] = [170, 302, 348];

/** The loop through R1 or R2, which runs down under X1 or X2 and comes back up on the outside. */
function drawRegisterLoop({ pen }: PlainPens, now: Values, word: number): Shape[] {
  const { x: sources, r, mixed, linear, next } = PLAIN_FSM;
  const x = columnOf(word + 1);
  const side = word ? -1 : 1;
  const tables = box(x - 96, 238, 192, 32);
  return [
    pen.into([x, X_BOTTOM], `V${MIX_Y}`, sources[word + 1]),
    pen.operator(word ? 'xor' : 'add', [x, MIX_Y], mixed[word], { hint: word ? 'W2 = R2 ⊕ X2' : 'W1 = R1 + X1' }),
    pen.arrow([x, MIX_Y], 'V200', mixed[word]),
    pen.pill([x - 58 * side, 186], mixed[word], `W${word + 1}`),
    pen.arrow([x, 222], `V${tables.y}`, linear[word]),
    drawByteLookUps(now, pen, zucTableOf, [linear[word], { signal: next[word] }], tables),
    pen.arrow([x, tables.y + tables.height], `V${REGISTER_Y - 16}`, next[word]),
    pen.register(`R${word + 1}`, r[word], box(x - 50, REGISTER_Y - 16, 100, 32)),
    pen.into([x + 50 * side, REGISTER_Y], `H${x + 120 * side} V${MIX_Y} H${x}`, r[word]),
  ];
}

function drawF(pens: PlainPens, now: Values): Shape[] {
  const { pen, out, back } = pens;
  const { x, r, linear, x0XorR1, w, z } = PLAIN_FSM;
  const [x0, x1, x2, x3] = [0, 1, 2, 3].map(columnOf);
  return [
    drawBand(pen, box(212, 152, ROW_RIGHT - 212, 214), 'F'),
    ...[0, 1].flatMap((word) => drawRegisterLoop(pens, now, word)),
    pen.block('swap halves, then L1 and L2: rotate and XOR', [], box(x2 - 60, 200, x1 - x2 + 120, 22), {
      value: linear[0],
      covers: [linear[1]],
    }),

    pen.junction([x1 + 120, REGISTER_Y]),
    pen.into([x1 + 120, REGISTER_Y], `H${x0}`, r[0]),
    pen.into([x0, X_BOTTOM], `V${REGISTER_Y}`, x[0]),
    pen.operator('xor', [x0, REGISTER_Y], x0XorR1, { hint: 'X0 ⊕ R1' }),
    pen.into([x0, REGISTER_Y], `V${W_Y} H${x2}`, x0XorR1),
    pen.into([x2, REGISTER_Y + 16], `V${W_Y}`, r[1]),
    pen.operator('add', [x2, W_Y], w, { hint: 'W = (X0 ⊕ R1) + R2, modulo 2³²' }),
    pen.line([x2, W_Y], `V${W_Y + 30} H186`, w),
    pen.pill([270, W_Y + 30], w, 'W'),
    ...drawWayBack(back, [x2, W_Y + 30], W_Y + 42, w, 'W ≫ 1'),

    out.into([186, W_Y + 30], `V230 H${x3}`, w),
    out.into([x3, X_BOTTOM], 'V230', x[3]),
    out.operator('xor', [x3, 230], z, { hint: 'z = W ⊕ X3' }),
    out.arrow([x3, 230], 'V280', z),
    drawOutput(now, pen, box(x3 - 74, 280, 148, 42), `keystream ${pen.style.item?.label}`, z),
  ];
}

export function drawPlainZuc(now: Values): Drawing {
  const pens = plainPens(now);
  const parts = [drawFeedback, drawReorganisation, drawF].flatMap((part) => part(pens, now));
  const shapes = inLayers([...drawPlainLfsr(now, pens.pen, LFSR_TOP, 's16'), ...parts]);
  return { width: CANVAS.width + 4, height: CANVAS.height + 16, shapes };
}
