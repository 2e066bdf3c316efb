// What the two plain drawings share. As in the specifications' figures, the feedback is above the LFSR and the FSM below.
import type { Values } from '../../engine/signals';
import { box, Pen, PLAIN } from '../../kit/pen';
import type { Box, Point, Shape } from '../../model/drawing';
import { plainCells, plainItem } from './plain-step';

const ROW = { x: 6, cellWidth: 54, cellHeight: 34 };

export const ROW_RIGHT = ROW.x + 16 * ROW.cellWidth;

/** The operator in the top right corner, where the FSM's word joins the feedback. */
export const JOIN: Point = [900, 19];
const RETURN_X = 938;

export const cellX = (index: number): number => ROW.x + ROW.cellWidth * (index + 0.5);

export interface PlainPens {
  readonly pen: Pen;
  /** For the way to the output, and for the way from the FSM back into the LFSR. Each is dimmed while it is unused. */
  readonly out: Pen;
  readonly back: Pen;
}

export function plainPens(now: Values): PlainPens {
  const item = plainItem(now);
  const pen = new Pen({ item });
  return { pen, out: pen.idleUnless(!item || now.flag('out_valid_o')), back: pen.idleUnless(now.flag('initialising')) };
}

/** The cells with their top edge at `y`, and the wire on which `next` comes down into s15. */
export const drawPlainLfsr = (now: Values, pen: Pen, y: number, next: string): Shape[] => [
  PLAIN.grid(box(ROW.x, y, ROW.cellWidth, ROW.cellHeight), 16, plainCells(now), { fontSize: 10 }),
  PLAIN.note([cellX(7) - 20, y - 10], 'LFSR: cells move one place left at each step', 'middle'),
  pen.arrow([JOIN[0], JOIN[1] + 11], `V${y + ROW.cellHeight / 2} H${ROW_RIGHT}`, next),
  pen.pill([JOIN[0], y - 12], next),
  pen.text([JOIN[0] + 4, y + ROW.cellHeight - 3], `${next}, the`, 'middle'),
  pen.text([JOIN[0] + 4, y + ROW.cellHeight + 10], 'new s15', 'middle'),
];

/** From a branch of the FSM's word down to `y`, round the right edge and up into the feedback. */
export const drawWayBack = (back: Pen, from: Point, y: number, word: string, name: string): Shape[] => [
  back.junction(from),
  back.into(from, `V${y} H${RETURN_X} V${JOIN[1]} H${JOIN[0]}`, word),
  back.text([RETURN_X - 8, y - 10], `${name} goes back during initialisation only`, 'end'),
];

export function drawBand({ style: { item } }: Pen, place: Box, name: string): Shape {
  return new Pen({ item: item && { ...item, label: `on ${item.label}` } }).band(place, name);
}
