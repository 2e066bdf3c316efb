import { type PairFigures, storedMeasurement } from '../../../figures/entries';
import { catalogueOf } from '../../../model/catalogue';
import type { OwnEntry } from './page-catalogue';

const made = new WeakMap<OwnEntry, readonly PairFigures[]>();

/** One for each algorithm that has a rate, with whatever figures the design has by now. */
export const figuredPairs = ({ design, synthesis }: Pick<OwnEntry, 'design' | 'synthesis'>): PairFigures[] =>
  catalogueOf([design]).pairs.map((pair) => ({
    ...pair,
    measurement: storedMeasurement(pair, pair.algorithm),
    synthesis,
  }));

function pairsOf(entry: OwnEntry): readonly PairFigures[] {
  const pairs = made.get(entry) ?? figuredPairs(entry);
  made.set(entry, pairs);
  return pairs;
}

/** Of the user's offered designs, and of those with these ids. A pair stays the same object until it changes. */
export const ownPairs = (own: readonly OwnEntry[], named: readonly string[]): PairFigures[] =>
  own.filter(({ design, isOffered }) => isOffered || named.includes(design.point.id)).flatMap(pairsOf);
