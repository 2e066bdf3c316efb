import type { Box } from '../../model/drawing';
import { box } from '../pen';
import { placesIn, type Ring, stageCount } from './ring';

/** Heights in the lane of rounds, which fills the top half of the drawing. Above `bandTop` is the cipher's own lane. */
export const LANE = { bandTop: 54, boxTop: 62, wire: 90, boxBottom: 118, bandBottom: 126, feedback: 161 } as const;

/** Wider and lower than the usual canvas, because the sliders take a strip of the pane. */
export const RING_CANVAS = { width: 1020, height: 382 } as const;

/** Where the opened round is drawn. */
export const PANEL: Box = { x: 4, y: 182, width: RING_CANVAS.width - 8, height: RING_CANVAS.height - 185 };

export const PORT = { width: 72, height: 32 } as const;
export const MUX_WIDTH = 14;
/** A round's box any narrower has its title turned, and no value. */
export const WORD_BOX_WIDTH = 58;

/** The box of a port whose wire runs at height `y`. */
export const portBox = (x: number, y: number): Box => box(x, y - PORT.height / 2, PORT.width, PORT.height);

/** A small ring stays small, so that more hardware looks like more. */
const MAX_ROUND_PITCH = 104;
/** Parts of a round are smaller, as far as their labels allow. */
const MAX_PART_PITCH = 92;

export interface Extent {
  readonly x: number;
  readonly width: number;
}

/** A round, a part of one that is cut, or what a stage without one does instead. */
export interface RingUnit extends Extent {
  readonly stage: number;
  /** Among the rounds in hardware. */
  readonly position?: number;
  /** Among the stages of that round. */
  readonly part?: number;
}

export interface RingLayout {
  readonly inputX: number;
  readonly muxX: number;
  readonly stages: readonly (Extent & { readonly bar: Extent })[];
  readonly units: readonly RingUnit[];
  /** The right edge of the last bank. */
  readonly endX: number;
  /** Where the feedback leaves the wire to the output. */
  readonly tapX: number;
  readonly outputX: number;
}

export const centreOf = ({ x, width }: Extent): number => x + width / 2;

/**
 * Left to right at any size, so that moving a slider only adds rounds or moves bars. The widths leave the cipher room
 * after the last bank, and after the input.
 */
export function layOutRing(ring: Ring, exitWidth: number, mixingWidth = 0): RingLayout {
  const stageTotal = stageCount(ring);
  const places = Array.from({ length: stageTotal }, (_, stage) => {
    const held = placesIn(ring, stage);
    return held.length > 0 ? held.map((place) => ({ stage, ...place })) : [{ stage }];
  }).flat();
  const circles = ring.laps > 1;
  const entryWidth = PORT.width + mixingWidth + (circles ? 50 : 12);
  const leavingWidth = (circles ? 28 : 14) + exitWidth + PORT.width;
  const barWidth = !ring.clocked ? 0 : stageTotal > 20 ? 4 : stageTotal > 10 ? 6 : 9;
  const room = PANEL.width - entryWidth - leavingWidth - stageTotal * barWidth;
  const pitch = Math.min(ring.parts ? MAX_PART_PITCH : MAX_ROUND_PITCH, room / places.length);
  const margin = Math.min(ring.parts || ring.folding ? 7 : 14, Math.max(1.5, (pitch - 12) / 6));
  const inputX = PANEL.x + (room - pitch * places.length) / 2;
  const startX = inputX + entryWidth;

  const units = places.map((place, i) => ({
    ...place,
    x: startX + i * pitch + place.stage * barWidth + margin,
    width: pitch - 2 * margin,
  }));
  const stageWidth = ring.stageRounds * pitch;
  const stages = Array.from({ length: stageTotal }, (_, stage) => {
    const x = startX + stage * (stageWidth + barWidth);
    return { x, width: stageWidth, bar: { x: x + stageWidth, width: barWidth } };
  });
  const endX = startX + stageTotal * (stageWidth + barWidth);
  return {
    inputX,
    muxX: startX - MUX_WIDTH - 10,
    stages,
    units,
    endX,
    tapX: endX + 12,
    outputX: endX + leavingWidth - PORT.width,
  };
}
