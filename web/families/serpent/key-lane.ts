import { itemPen } from '../../kit/overview';
import { Pen, PLAIN } from '../../kit/pen';
import { KEY_LANE, keyBankBox, keyFeedback, keyInputY, keyStepBox } from '../../kit/ring/key-lane';
import { centreOf, LANE, PORT, portBox, type RingLayout, type RingUnit } from '../../kit/ring/layout';
import { enteringItem, occupantsOf, roundsDone } from '../../kit/ring/ring';
import { wordIn } from '../../kit/slices';
import type { Scene } from '../../model/bench-view';
import { type Shape, subscript } from '../../model/drawing';
import { ROUNDS } from './points';
import { FINAL_KEY, KEY_REGISTER, PREKEY_BANKS, type SerpentRing, SUBKEY_BANKS, stepOf, stepSignal } from './signals';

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
    pen.block(label, [], keyStepBox(unit), {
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
    const bank = { signal: stage < banks ? PREKEY_BANKS : SUBKEY_BANKS, index: stage };
    return [
      pens[stage].line([x, KEY_LANE.wire], `H${stage < banks ? bar.x : centreOf(stages[stage])}`),
      PLAIN.bar(keyBankBox(bar), bank, `The key schedule's bank after stage ${stage + 1}`),
    ];
  });
}

function keySource({ ring, layout, scene: { now }, pens }: Lane): Shape[] {
  const { inputX, outputX, muxX, units } = layout;
  const y = keyInputY(ring);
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
    ...keyFeedback(ring, layout, scene.now, {
      covers: [stepSignal(0, 'window')],
      hint: 'Takes the key with a new block, and the prekeys with one that comes round',
    }),
    ...keySource(lane),
    ...layout.units.flatMap((unit, index) => keyStep(lane, unit, index)),
  ];
}
