// The lane above the rounds, where a block cipher draws its key schedule.
import type { Values } from '../../engine/signals';
import type { Box, Shape, Styled } from '../../model/drawing';
import { itemPen } from '../overview';
import { box, DIMMED } from '../pen';
import { type Extent, LANE, MUX_WIDTH, type RingLayout } from './layout';
import { occupantOf, type Ring } from './ring';

export const KEY_LANE = { feedback: 5, boxTop: 14, wire: 29, boxBottom: 44 } as const;
const MUX_PORT_OFFSET = 7;

/** The height at which the key comes in. */
export const keyInputY = (ring: Ring): number => KEY_LANE.wire + (ring.laps > 1 ? MUX_PORT_OFFSET : 0);

export const keyStepBox = ({ x, width }: Extent): Box =>
  box(x, KEY_LANE.boxTop, width, KEY_LANE.boxBottom - KEY_LANE.boxTop);

/** Reaches down to the data's bank, since one clock edge loads both. */
export const keyBankBox = ({ x, width }: Extent): Box =>
  box(x, KEY_LANE.boxTop - 3, width, LANE.bandTop - KEY_LANE.boxTop + 9);

/** The way back round a ring for a key that travels with its block. A pipeline has none. */
export function keyFeedback(ring: Ring, { muxX, tapX, endX, stages }: RingLayout, now: Values, mux: Styled): Shape[] {
  if (ring.laps === 1) return [];
  const first = itemPen(occupantOf(ring, now, 0)?.item);
  const returning = now.flag(ring.control.recirculate) ? first : DIMMED;
  const returnY = KEY_LANE.wire - MUX_PORT_OFFSET;
  return [
    returning.arrow([endX, KEY_LANE.wire], `H${tapX} V${KEY_LANE.feedback} H${muxX - 16} V${returnY} H${muxX}`),
    first.line([muxX + MUX_WIDTH, KEY_LANE.wire], `H${stages[0].x}`),
    first.mux('right', box(muxX, KEY_LANE.wire - 17, MUX_WIDTH, 34), mux),
  ];
}
