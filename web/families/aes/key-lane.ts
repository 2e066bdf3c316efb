import type { Values } from '../../engine/signals';
import { toSlice } from '../../engine/signals';
import { itemPen } from '../../kit/overview';
import { PLAIN } from '../../kit/pen';
import { inputY } from '../../kit/ring/diagram';
import { KEY_LANE, keyBankBox, keyFeedback, keyInputY, keyStepBox } from '../../kit/ring/key-lane';
import { centreOf, LANE, PORT, portBox, type RingLayout, type RingUnit } from '../../kit/ring/layout';
import { enteringItem, occupantOf, type Ring, roundsDone } from '../../kit/ring/ring';
import { type Shape, subscript } from '../../model/drawing';
import { keyFocus } from './panel';
import { bytesOf, FOLDED, KEY_REGISTER, keyBanksAfter, keyStepPath, roundPath, SBOX_STEPS, stepsIn } from './signals';

/** The room that the first AddRoundKey takes after the input. */
export const MIXING_WIDTH = 36;

/** The signals of the key step, or of one stage of it. The first is the one that a click selects. */
function keyStepSignals(ring: Ring, position: number, part: number): string[] {
  if (ring.folding) {
    const wires = ['key_stepped', 'key_queue', 'rotated', 'key_substituted', 'temp', 'round_constant'];
    return [...wires, ...SBOX_STEPS.map(({ result }) => `u_sub_word.${result}`)].map((name) => `${FOLDED}.${name}`);
  }
  const path = keyStepPath(position);
  const steps = stepsIn(ring, `${path}.u_sub_word`, part).reverse();
  const ending = [`${roundPath(position)}.round_key`, `${path}.temp`, `${path}.substituted`, `${path}.previous`];
  return [...(part === ring.roundStages - 1 ? ending : []), ...steps, ...(part === 0 ? [`${path}.rotated`] : [])];
}

function keyStep(ring: Ring, now: Values, unit: RingUnit): Shape[] {
  const { stage, position = 0, part = 0 } = unit;
  const occupant = occupantOf(ring, now, stage);
  const pen = itemPen(occupant?.item);
  // An empty place in a ring is not any one round.
  const round = occupant || ring.laps === 1 ? ring.roundNumber(roundsDone(ring, now, position, part)) : undefined;
  const [value, ...covers] = keyStepSignals(ring, position, part);
  const isLastPart = part === ring.roundStages - 1;
  return [
    ...(isLastPart ? [pen.thin().arrow([centreOf(unit), KEY_LANE.boxBottom], `V${LANE.boxTop}`)] : []),
    pen.block(round === undefined ? 'K' : `K${subscript(round)}`, [], keyStepBox(unit), {
      vertical: unit.width < 26,
      value,
      covers,
      opens: keyFocus(position),
      hint: `Open the key step that makes ${round === undefined ? 'a round key' : `round key ${round}`}`,
    }),
  ];
}

/** The wire from step to step, and the banks on it. */
function keyChain(ring: Ring, { stages, units }: RingLayout, now: Values): Shape[] {
  return stages.flatMap(({ x, bar }, stage) => {
    const pen = itemPen(occupantOf(ring, now, stage)?.item);
    const [bank, ...others] = keyBanksAfter(ring, stage);
    if (!bank) return [pen.line([x, KEY_LANE.wire], `H${centreOf(units[units.length - 1])}`)];
    const isInsideRound = others.length > 0;
    return [
      pen.line([x, KEY_LANE.wire], `H${bar.x}`),
      PLAIN.with({ covers: others.map(({ value }) => toSlice(value).signal) }).bar(
        isInsideRound ? keyStepBox(bar) : keyBankBox(bar),
        bank.value,
        `The key schedule’s bank after stage ${stage + 1}`,
      ),
    ];
  });
}

/** The key register, which feeds the first key step and the XOR that a block passes on its way in. */
function keySource(ring: Ring, { inputX, muxX, stages }: RingLayout, now: Values): Shape[] {
  const pen = itemPen(enteringItem(ring, now));
  const [keyY, dataY] = [keyInputY(ring), inputY(ring)];
  const xorX = inputX + PORT.width + MIXING_WIDTH / 2 + 2;
  return [
    pen.arrow([inputX + PORT.width, keyY], `H${ring.laps > 1 ? muxX : stages[0].x}`),
    pen.thin().into([xorX, keyY], `V${dataY}`),
    pen.junction([xorX, keyY]),
    pen.operator('xor', [xorX, dataY], 'first_state', { hint: 'The first AddRoundKey, with the key itself' }),
    PLAIN.register('key', bytesOf(KEY_REGISTER, 0, 4), portBox(inputX, keyY), {
      covers: [KEY_REGISTER],
      mark: now.flag('host_we_i') ? 'write' : undefined,
      hint: 'The key. Each block takes a copy as it enters',
    }),
  ];
}

/** The key schedule, above the rounds. */
export const drawKeyLane = (ring: Ring, layout: RingLayout, now: Values): Shape[] => [
  ...keyChain(ring, layout, now),
  ...keyFeedback(ring, layout, now, {
    value: ring.folding ? `${FOLDED}.key_queue` : `${roundPath(0)}.previous_key`,
    hint: 'Takes the key with a new block, and the latest round key with one that comes round',
  }),
  ...keySource(ring, layout, now),
  ...layout.units.flatMap((unit) => keyStep(ring, now, unit)),
];
