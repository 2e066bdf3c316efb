import { plural } from '../../../base/wording';
import type { Dataflow } from '../../../workshop/cuts/dataflow';
import type { Cut } from '../../../workshop/cuts/placement';
import type { Canvas } from '../plot/frame';

export const nanoseconds = (ns: number): string => `${ns.toFixed(2)} ns`;

export const flipFlops = (count: number): string => plural(count, 'flip-flop');

export function describeCut({ nodes }: Dataflow, { after }: Cut): string {
  const names = after.filter((name) => nodes.some((node) => node.name === name));
  const more = names.length > 3 ? ` and ${names.length - 3} more` : '';
  return `after ${names.length > 0 ? names.slice(0, 3).join(', ') : 'the inputs'}${more}`;
}

/** The first of the texts that fits. */
export const fitting = (
  { textWidth }: Canvas,
  room: number,
  texts: readonly string[],
  isBold = false,
): string | undefined => texts.find((text) => textWidth(text, isBold) <= room);
