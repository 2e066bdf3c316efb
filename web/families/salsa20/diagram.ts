import type { Values } from '../../engine/signals';
import { itemPen } from '../../kit/overview';
import { PLAIN } from '../../kit/pen';
import { drawRing, inputY, type Ports } from '../../kit/ring/diagram';
import { LANE, layOutRing, PORT, portBox, type RingLayout } from '../../kit/ring/layout';
import { enteringItem, leavingItem, type Ring } from '../../kit/ring/ring';
import { wordIn } from '../../kit/slices';
import type { Scene } from '../../model/bench-view';
import type { Drawing, Shape } from '../../model/drawing';
import { drawOpenedRound } from './opened-round';
import { OUT_COUNTER } from './signals';

const ADDER_ROOM = 34;
const TOP_WIRE = 22;

const PORTS: Ports = {
  inputLabel: 'counter',
  input: wordIn('counter_q', 0),
  outputLabel: 'keystream',
  roundCovers: (position) => [`gen_round[${position}].*`, 'gen_folded.u_move.*'],
};

/** The key and nonce go both to the first round and, past all the rounds, to the final addition. */
function feedForward(ring: Ring, layout: RingLayout, values: Values): Shape[] {
  const leaving = itemPen(leavingItem(ring, values));
  const adderX = layout.outputX - ADDER_ROOM + 8;
  const [keyX, keyRight] = [layout.inputX + PORT.width / 2, layout.inputX + PORT.width];
  const counterX = adderX - PORT.width / 2;
  const portBottom = TOP_WIRE + PORT.height / 2;
  const secondCounter = [
    leaving.arrow([keyRight, TOP_WIRE], `H${counterX}`),
    leaving.into([adderX, portBottom], `V${LANE.wire}`, 'addend'),
    PLAIN.register('2nd counter', wordIn(OUT_COUNTER, 0), portBox(counterX, TOP_WIRE), {
      hint: 'Counts blocks as they leave, so that their starting matrix need not travel with them',
    }),
  ];
  return [
    itemPen(enteringItem(ring, values)).arrow([keyX, portBottom], `V${inputY(ring) - PORT.height / 2}`),
    ...(ring.clocked ? secondCounter : [leaving.into([keyRight, TOP_WIRE], `H${adderX} V${LANE.wire}`, 'addend')]),
    PLAIN.register('key, nonce', wordIn('key_q', 0), portBox(layout.inputX, TOP_WIRE), {
      covers: ['nonce_q', 'long_key_q'],
    }),
    PLAIN.note([(keyRight + counterX) / 2, TOP_WIRE - 10], 'the starting matrix', 'middle'),
    leaving.operator('add', [adderX, LANE.wire], 'out_data_o', { hint: 'Final addition' }),
  ];
}

export function salsa20Diagram(ring: Ring): (scene: Scene) => Drawing {
  const layout = layOutRing(ring, ADDER_ROOM);
  return (scene) =>
    drawRing(ring, layout, PORTS, scene, (opened) => [
      ...feedForward(ring, layout, scene.now),
      ...drawOpenedRound(ring, scene.now, opened, scene.focus),
    ]);
}
