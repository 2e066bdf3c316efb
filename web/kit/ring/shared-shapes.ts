// Shapes that the drawing and the overview share.
import { toSlice, type Values } from '../../engine/signals';
import type { Box, GridCell, Item, Shape } from '../../model/drawing';
import { box, PLAIN } from '../pen';
import { bankOf, cutAfter, foldOf, type Ring, roundsDone } from './ring';

/** The bank after a stage. One inside a round is shorter, so that the ends of rounds stand out. */
export function bankBar(ring: Ring, values: Values, stage: number, place: Box): Shape {
  const name = `The register bank after stage ${stage + 1}`;
  const cut = cutAfter(ring, stage);
  if (!cut) return PLAIN.bar(place, bankOf(ring, stage), name);
  const bits = cut.reduce((sum, { value }) => sum + values.table.widthOf(value), 0);
  const inset = place.height / 8;
  return PLAIN.with({ covers: cut.slice(1).map(({ value }) => toSlice(value).signal) }).bar(
    box(place.x, place.y + inset, place.width, place.height - 2 * inset),
    bankOf(ring, stage),
    `${name}, inside a round: ${bits} bits`,
  );
}

/** One cell for each fold of the round in work: those done are in the block's colour, and the one in work is lit. */
export function foldCells(ring: Ring, values: Values, item: Item | undefined): GridCell[] {
  const [now, done] = [foldOf(ring, values), roundsDone(ring, values, 0)];
  return Array.from({ length: ring.folds }, (_, fold): GridCell => {
    if (!item) return { idle: true };
    const hint = `${ring.folding?.partName(fold, done)}: ${fold < now ? 'done' : fold === now ? 'in work' : 'to come'}`;
    return fold > now ? { hint } : { hint, item, shade: fold < now ? 0.25 : 1, mark: fold === now ? 'lit' : undefined };
  });
}
