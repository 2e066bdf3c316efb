import type { Slice } from '../../engine/signals';
import { box, PLAIN } from '../../kit/pen';
import { PANEL } from '../../kit/ring/layout';
import type { Shape, Styled } from '../../model/drawing';
import { cutBar, footnote, type Opened, SQUARE_WIDTH, sboxFocus, square, stageStrip, stepPen } from './panel';
import { cutBank, cutsOf, SBOX_STEPS } from './signals';

const TOP = PANEL.y + 56;
const HEIGHT = 104;
/** The norm runs above, and the nibbles that wait for it below. */
const [NORM_Y, DATA_Y] = [TOP + 22, TOP + 82];
const LEFT = PANEL.x + 16;
const RIGHT = PANEL.x + PANEL.width - 16 - SQUARE_WIDTH;
const FIRST_STEP_X = LEFT + SQUARE_WIDTH + 18;
const PITCH = 151;
const BOX = { width: 88, height: 44 };
const VALUE = { width: 34, height: 32, gap: 8 };

const FORMULAS = [
  ['a, b: the byte', 'as two nibbles'],
  ['d = a·b', '+ ν·(a + b)²'],
  ['in GF(2⁴)'],
  ['a′ = b · 1/d', 'b′ = a · 1/d'],
  ['back to a byte,', 'and ⊕ 63'],
];
const RESULTS = ['a, b', 'd', '1/d', 'a′, b′', 'S'];

const stepX = (index: number): number => FIRST_STEP_X + index * PITCH;
const valueX = (index: number): number => stepX(index) + BOX.width + VALUE.gap;
const cutAfterX = (step: number): number => valueX(step - 1) + VALUE.width + 5;
const isOnTheNorm = (index: number): boolean => SBOX_STEPS[index].bits === 12;

/** What a step makes for one S-box: a nibble above the two that wait, or else the whole byte. */
function resultOf({ subBytes }: Opened, sbox: number, index: number): Slice {
  const { result, bits } = SBOX_STEPS[index];
  const [signal, lsb] = [`${subBytes.path}.${result}`, bits * (subBytes.bytes - 1 - sbox)];
  return isOnTheNorm(index) ? { signal, lsb: lsb + 8, width: 4 } : { signal, lsb, width: 8 };
}

function step(opened: Opened, sbox: number, index: number): Shape[] {
  const pen = stepPen(opened, index + 1);
  const { label, does } = SBOX_STEPS[index];
  const [x, y] = [stepX(index), isOnTheNorm(index) ? NORM_Y : DATA_Y];
  const value = resultOf(opened, sbox, index);
  return [
    pen.line([x + BOX.width, y], `H${valueX(index)}`),
    pen.block(label, FORMULAS[index], box(x, y - BOX.height / 2, BOX.width, BOX.height), { value, hint: does }),
    pen.readout(RESULTS[index], value, box(valueX(index), y - VALUE.height / 2, VALUE.width, VALUE.height)),
  ];
}

/** Each wire leaves its value in that stage's colour, and arrives in the next one's. */
function wires(opened: Opened, sbox: number): Shape[] {
  const pen = (step: number) => stepPen(opened, step);
  const leaving = SBOX_STEPS.map((_, index) =>
    pen(index + 1).line(
      [valueX(index) + VALUE.width, isOnTheNorm(index) ? NORM_Y : DATA_Y],
      `H${cutAfterX(index + 1)}`,
    ),
  );
  const waiting = [1, 2].flatMap((index) => {
    const { lsb = 0, signal } = resultOf(opened, sbox, index);
    const place = box(valueX(index), DATA_Y - VALUE.height / 2, VALUE.width, VALUE.height);
    return [
      pen(index + 1).line([cutAfterX(index), DATA_Y], `H${cutAfterX(index + 1)}`),
      pen(index + 1).readout('a, b', { signal, lsb: lsb - 8, width: 8 }, place),
    ];
  });
  const tapX = stepX(1) + BOX.width / 2;
  return [
    pen(1).arrow([LEFT + SQUARE_WIDTH, DATA_Y], `H${stepX(0)}`),
    ...leaving,
    ...waiting,
    pen(2).arrow([tapX, DATA_Y], `V${NORM_Y + BOX.height / 2}`),
    pen(2).junction([tapX, DATA_Y]),
    pen(3).arrow([cutAfterX(2), NORM_Y], `H${stepX(2)}`),
    pen(4).arrow([cutAfterX(3), NORM_Y], `H${stepX(3) + BOX.width / 2} V${DATA_Y - BOX.height / 2}`),
    pen(4).arrow([cutAfterX(3), DATA_Y], `H${stepX(3)}`),
    pen(5).arrow([cutAfterX(4), DATA_Y], `H${stepX(4)}`),
    pen(6).arrow([cutAfterX(5), DATA_Y], `H${RIGHT}`),
  ];
}

/** One S-box of SubBytes, between the squares that it reads and writes. A click on a byte in work opens its own. */
export function drawSboxPage(opened: Opened, chosen: number): Shape[] {
  const { ring, now, first, last, position, subBytes, byteOfSbox } = opened;
  const sbox = chosen % subBytes.bytes;
  const bytesInWork = Array.from({ length: subBytes.bytes }, (_, each) => byteOfSbox(each));
  const choice = (n: number): Styled => ({
    mark: n === byteOfSbox(sbox) ? 'lit' : undefined,
    opens: bytesInWork.includes(n) ? sboxFocus(position, bytesInWork.indexOf(n)) : undefined,
  });
  const cuts = cutsOf(ring);
  const [row, column] = [byteOfSbox(sbox) % 4, Math.floor(byteOfSbox(sbox) / 4)];
  const invitation =
    subBytes.bytes > 1 ? ` Click another byte${ring.folding ? ' of its diagonal' : ''} to follow it.` : '';
  return [
    ...wires(opened, sbox),
    ...SBOX_STEPS.flatMap((_, index) => step(opened, sbox, index)),
    ...cuts.map((cut) => cutBar(now, cutBank(subBytes.path, cut), cutAfterX(cut), TOP - 2, TOP + HEIGHT + 6)),
    PLAIN.note([LEFT + SQUARE_WIDTH / 2, TOP - 11], 'Start of round', 'middle'),
    square(first.pen, 'Start of round', opened.start, box(LEFT, TOP, SQUARE_WIDTH, HEIGHT), choice),
    PLAIN.note([RIGHT + SQUARE_WIDTH / 2, TOP - 11], 'After SubBytes', 'middle'),
    square(last.pen, 'After SubBytes', opened.afterSubBytes, box(RIGHT, TOP, SQUARE_WIDTH, HEIGHT), choice),
    PLAIN.note([FIRST_STEP_X, TOP - 11], `The S-box of row ${row}, column ${column}.${invitation}`),
    ...stageStrip(opened, cuts.map(cutAfterX)),
    ...footnote(
      opened,
      'The S-box inverts a byte in GF(2⁸). Written as two nibbles, that takes one inverse and three products in GF(2⁴), and no table of 256 bytes.',
    ),
  ];
}
