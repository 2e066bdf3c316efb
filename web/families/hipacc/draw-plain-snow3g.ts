import type { Values } from '../../engine/signals';
import { box } from '../../kit/pen';
import { CANVAS, type Drawing, type Shape } from '../../model/drawing';
import { drawOutput, inLayers } from './draw-frame';
import { cellX, drawBand, drawPlainLfsr, drawWayBack, JOIN, type PlainPens, plainPens } from './draw-plain-frame';
import { plainCell } from './plain-step';

const [LFSR_TOP, LFSR_BOTTOM] = [84, 118];

function drawFeedback({ pen }: PlainPens): Shape[] {
  const [joinX, y] = JOIN;
  const factor = (index: number, label: string, value: string, hint: string): Shape[] => [
    pen.arrow([cellX(index), LFSR_TOP], 'V68', plainCell(index)),
    pen.block(label, [], box(cellX(index) - 25, 46, 50, 22), { value, hint }),
  ];
  return [
    ...factor(0, '× α', 's0_times_alpha', 'α·s0: a shift by one byte, and the table MULα'),
    pen.into([cellX(0), 46], `V${y} H${cellX(2)}`, 's0_times_alpha'),
    pen.into([cellX(2), LFSR_TOP], `V${y}`, plainCell(2)),
    pen.operator('xor', [cellX(2), y], 'with_s2', { hint: 'α·s0 ⊕ s2' }),
    pen.into([cellX(2), y], `H${cellX(11)}`, 'with_s2'),
    ...factor(11, '× α⁻¹', 's11_over_alpha', 'α⁻¹·s11: a shift by one byte, and the table DIVα'),
    pen.into([cellX(11), 46], `V${y}`, 's11_over_alpha'),
    pen.operator('xor', [cellX(11), y], 'with_s11', { hint: 'α·s0 ⊕ s2 ⊕ α⁻¹·s11' }),
    pen.into([cellX(11), y], `H${joinX}`, 'with_s11'),
    pen.operator('xor', JOIN, 'v', { hint: 'v, the next s15. F is added only during initialisation' }),
  ];
}

/** R1, S1, R2, S2 and R3 from right to left, with the next R1 above them and F below. */
function drawFsm({ pen, out, back }: PlainPens, now: Values): Shape[] {
  const [top, middle, bottom] = [160, 226, 292];
  const [x1, x2, x3] = [780, 460, 140];
  const [upper, lower] = [middle - 17, middle + 17];
  const sbox = (number: number, from: number): Shape[] => {
    const next = `r${number + 1}_d`;
    return [
      pen.arrow([from - 42, middle], `H${from - 66}`, `r${number}_q`),
      pen.block(`S${number}`, ['four look-ups,', 'then a mix'], box(from - 166, middle - 28, 100, 56), { value: next }),
      pen.arrow([from - 166, middle], `H${from - 278}`, next),
      pen.pill([from - 216, middle], next),
    ];
  };
  return [
    drawBand(pen, box(62, 134, 808, 198), 'FSM'),
    ...[x1, x2, x3].map((x, i) => pen.register(`R${i + 1}`, `r${i + 1}_q`, box(x - 42, upper, 84, 34))),
    ...sbox(1, x1),
    ...sbox(2, x2),

    pen.into([x3, upper], `V${top} H${cellX(5)}`, 'r3_q'),
    pen.into([cellX(5), LFSR_BOTTOM], `V${top}`, plainCell(5)),
    pen.operator('xor', [cellX(5), top], 'r3_xor_s5', { hint: 'R3 ⊕ s5' }),
    pen.into([cellX(5), top], `H${x2}`, 'r3_xor_s5'),
    pen.into([x2, upper], `V${top}`, 'r2_q'),
    pen.operator('add', [x2, top], 'r1_d', { hint: 'The next R1 = R2 + (R3 ⊕ s5), modulo 2³²' }),
    pen.arrow([x2, top], `H${x1} V${upper}`, 'r1_d'),
    pen.pill([630, top], 'r1_d', 'next R1'),

    pen.into([cellX(15), LFSR_BOTTOM], `V${bottom} H${x1}`, plainCell(15)),
    pen.into([x1, lower], `V${bottom}`, 'r1_q'),
    pen.operator('add', [x1, bottom], 's15_plus_r1', { hint: 's15 + R1, modulo 2³²' }),
    pen.into([x1, bottom], `H${x2}`, 's15_plus_r1'),
    pen.into([x2, lower], `V${bottom}`, 'r2_q'),
    pen.operator('xor', [x2, bottom], 'f', { hint: 'F = (s15 + R1) ⊕ R2' }),
    pen.line([x2, bottom], 'H260', 'f'),
    pen.pill([360, bottom], 'f', 'F'),
    ...drawWayBack(back, [260, bottom], 364, 'f', 'F'),

    out.into([260, bottom], `H${cellX(0)}`, 'f'),
    out.into([cellX(0), LFSR_BOTTOM], `V${bottom}`, plainCell(0)),
    out.operator('xor', [cellX(0), bottom], 'z', { hint: 'z = F ⊕ s0' }),
    out.arrow([cellX(0), bottom], 'V338', 'z'),
    drawOutput(now, pen, box(6, 338, 148, 40), `keystream ${pen.style.item?.label}`, 'z'),
  ];
}

export function drawPlainSnow3g(now: Values): Drawing {
  const pens = plainPens(now);
  const shapes = [...drawPlainLfsr(now, pens.pen, LFSR_TOP, 'v'), ...drawFeedback(pens), ...drawFsm(pens, now)];
  return { width: CANVAS.width + 4, height: CANVAS.height, shapes: inLayers(shapes) };
}
