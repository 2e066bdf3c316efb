import { type PairFigures, storedMeasurement } from '../../../figures/entries';
import { catalogueOf } from '../../../model/catalogue';
import type { OwnEntry } from './page-catalogue';

const made = new WeakMap<OwnEntry, readonly PairFigures[]>();

function pairsOf(entry: OwnEntry): readonly PairFigures[] {
  const { design, synthesis } = entry;
  const pairs =
    made.get(entry) ??
    catalogueOf([design]).pairs.map((pair) => ({
      ...pair,
      measurement: storedMeasurement(pair, pair.algorithm),
      synthesis,
    }));
  made.set(entry, pairs);
  return pairs;
}

/** Of the user's offered designs, and of those with these ids. A pair stays the same object until it changes. */
export const ownPairs = (own: readonly OwnEntry[], named: readonly string[]): PairFigures[] =>
  own.filter(({ design, isOffered }) => isOffered || named.includes(design.point.id)).flatMap(pairsOf);
