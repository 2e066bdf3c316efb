// Sets boxes side by side and one under another, in the shape of a pane.

import { box } from '../../kit/pen';
import type { Box, Point } from '../../model/drawing';

export type Size = Pick<Box, 'width' | 'height'>;

export const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** By what factor it would have to shrink to fit. */
export const excessOf = ({ width, height }: Size, pane: Size): number =>
  Math.max(width / pane.width, height / pane.height);

const areaOf = ({ width, height }: Size): number => width * height;

const extentOf = (boxes: readonly Box[]): Size => ({
  width: Math.max(0, ...boxes.map(({ x, width }) => x + width)),
  height: Math.max(0, ...boxes.map(({ y, height }) => y + height)),
});

/** The largest goes first, and each of the others to the free corner that keeps the whole smallest. */
export function pack(sizes: readonly Size[], pane: Size): Size & { readonly corners: readonly Point[] } {
  const boxes = new Map<Size, Box>();
  for (const size of sizes.toSorted((a, b) => areaOf(b) - areaOf(a))) {
    const taken = [...boxes.values()];
    const costOf = (place: Box): number => excessOf(extentOf([...taken, place]), pane);
    const areaWith = (place: Box): number => areaOf(extentOf([...taken, place]));
    const [best] = [0, ...taken.map(({ y, height }) => y + height)]
      .flatMap((y) => [0, ...taken.map(({ x, width }) => x + width)].map((x) => box(x, y, size.width, size.height)))
      .filter((place) => !taken.some((other) => overlap(place, other)))
      .sort((a, b) => costOf(a) - costOf(b) || areaWith(a) - areaWith(b) || a.y - b.y || a.x - b.x);
    boxes.set(size, best);
  }
  const corners = sizes.map((size): Point => [boxes.get(size)?.x ?? 0, boxes.get(size)?.y ?? 0]);
  return { ...extentOf([...boxes.values()]), corners };
}
