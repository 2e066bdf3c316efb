import { itemPen } from '../../kit/overview';
import { box, DIMMED, Pen, PLAIN } from '../../kit/pen';
import { centreOf, LANE, MUX_WIDTH, PORT, portBox, type RingLayout, type RingUnit } from '../../kit/ring/layout';
import { enteringItem, occupantsOf, roundsDone } from '../../kit/ring/ring';
import { wordIn } from '../../kit/slices';
import type { Scene } from '../../model/bench-view';
import { type Shape, subscript } from '../../model/drawing';
import { ROUNDS } from './points';
import { FINAL_KEY, KEY_REGISTER, PREKEY_BANKS, type SerpentRing, SUBKEY_BANKS, stepOf, stepSignal } from './signals';

const KEY_LANE = { feedback: 5, boxTop: 14, wire: 29, boxBottom: 44 };
const MUX_PORT_OFFSET = 7;

interface Lane {
  readonly ring: SerpentRing;
  readonly layout: RingLayout;
  readonly scene: Scene;
  /** How each stage's part of the schedule is drawn. */
  readonly pens: readonly Pen[];
}

/** A key step above its unit. In the pipelined schedule it serves the next unit, through the bank between them. */
function keyStep({ ring, layout, scene, pens }: Lane, unit: RingUnit, index: number): Shape[] {
  const served = layout.units[ring.schedule === 'pipelined' ? index + 1 : index];
  if (!served) return [];
  const { position } = served;
  const pen = pens[unit.stage];
  const number = position === undefined ? ROUNDS : ring.roundNumber(roundsDone(ring, scene.now, position));
  const isNumbered = ring.laps === 1 || !pen.style.idle;
  const makesFinalKey = ring.schedule !== 'pipelined' && number === ROUNDS - 1 && isNumbered;
  const name = isNumbered ? `K${subscript(number)}` : 'K';
  const value = position === undefined ? FINAL_KEY : stepSignal(stepOf(ring, position), 'subkey');
  const label = makesFinalKey && unit.width >= 58 ? `${name}, K₃₂` : name;
  return [
    pens[served.stage].thin().arrow([centreOf(unit), KEY_LANE.boxBottom], [[centreOf(served), LANE.boxTop]]),
    pen.block(label, [], box(unit.x, KEY_LANE.boxTop, unit.width, KEY_LANE.boxBottom - KEY_LANE.boxTop), {
      vertical: unit.width < 26,
      value,
      covers: position === undefined ? [] : [stepSignal(stepOf(ring, position), 'window')],
      hint: `The key step that makes ${isNumbered ? name : 'a subkey'}${makesFinalKey ? ' and K₃₂' : ''}`,
    }),
  ];
}

/** The wires from step to step, and the banks on them where prekeys travel with their block. */
function prekeyChain({ ring, layout, pens }: Lane): Shape[] {
  const { stages, units } = layout;
  if (ring.schedule === 'held') {
    return [pens[0].line([centreOf(units[0]), KEY_LANE.wire], `H${centreOf(units[units.length - 1])}`)];
  }
  const banks = ring.hardwareRounds / ring.stageRounds;
  return stages.slice(0, banks + (ring.schedule === 'pipelined' ? 1 : 0)).flatMap(({ x, bar }, stage) => {
    const place = box(bar.x, KEY_LANE.boxTop - 3, bar.width, LANE.bandTop - KEY_LANE.boxTop + 9);
    const bank = { signal: stage < banks ? PREKEY_BANKS : SUBKEY_BANKS, index: stage };
    return [
      pens[stage].line([x, KEY_LANE.wire], `H${stage < banks ? bar.x : centreOf(stages[stage])}`),
      PLAIN.bar(place, bank, `The key schedule's bank after stage ${stage + 1}`),
    ];
  });
}

function keyFeedback({ ring, layout, scene: { now }, pens: [first] }: Lane): Shape[] {
  const { muxX, tapX, endX, stages } = layout;
  const returning = now.flag(ring.control.recirculate) ? first : DIMMED;
  const returnY = KEY_LANE.wire - MUX_PORT_OFFSET;
  return [
    returning.arrow([endX, KEY_LANE.wire], `H${tapX} V${KEY_LANE.feedback} H${muxX - 16} V${returnY} H${muxX}`),
    first.line([muxX + MUX_WIDTH, KEY_LANE.wire], `H${stages[0].x}`),
    first.mux('right', box(muxX, KEY_LANE.wire - 17, MUX_WIDTH, 34), {
      covers: [stepSignal(0, 'window')],
      hint: 'Takes the key with a new block, and the prekeys with one that comes round',
    }),
  ];
}

function keySource({ ring, layout, scene: { now }, pens }: Lane): Shape[] {
  const { inputX, outputX, muxX, units } = layout;
  const y = KEY_LANE.wire + (ring.laps > 1 ? MUX_PORT_OFFSET : 0);
  const last = units[units.length - 1];
  // Deciphering uses the subkeys in reverse, so the schedule runs against the data.
  const [fromX, toX] = ring.decrypts
    ? [outputX, last.x + last.width]
    : [inputX + PORT.width, ring.laps > 1 ? muxX : units[0].x];
  const pen = ring.schedule === 'held' ? pens[0] : itemPen(enteringItem(ring, now));
  return [
    pen.arrow([fromX, y], `H${toX}`),
    PLAIN.register('key', wordIn('key', 0), portBox(ring.decrypts ? outputX : inputX, y), {
      covers: [KEY_REGISTER],
      mark: now.flag('u_key.store') ? 'write' : undefined,
      hint: 'The key, padded to 256 bits',
    }),
  ];
}

/** The key schedule, above the rounds. */
export function drawKeyLane(ring: SerpentRing, layout: RingLayout, scene: Scene): Shape[] {
  // One key serves every block, so a held schedule takes no block's colour; it lights up as a new key arrives.
  const held = scene.before.flag('key_changing') ? new Pen({ mark: 'lit' }) : PLAIN;
  const pens = occupantsOf(ring, scene.now).map((occupant) =>
    ring.schedule === 'held' ? held : itemPen(occupant?.item),
  );
  const lane = { ring, layout, scene, pens };
  return [
    ...prekeyChain(lane),
    ...(ring.laps > 1 ? keyFeedback(lane) : []),
    ...keySource(lane),
    ...layout.units.flatMap((unit, index) => keyStep(lane, unit, index)),
  ];
}
