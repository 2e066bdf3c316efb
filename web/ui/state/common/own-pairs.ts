import { type PairFigures, storedMeasurement } from '../../../figures/entries';
import type { Algorithm } from '../../../model/algorithm';
import { catalogueOf } from '../../../model/catalogue';
import { isEnergySettled } from '../../../model/synthesis';
import type { OwnEntry } from './page-catalogue';

const made = new WeakMap<OwnEntry, readonly PairFigures[]>();

/** One for each algorithm that has a rate, with whatever figures the design has by now. */
export const figuredPairs = ({ design, synthesis }: Pick<OwnEntry, 'design' | 'synthesis'>): PairFigures[] =>
  catalogueOf([design]).pairs.map((pair) => ({
    ...pair,
    measurement: storedMeasurement(pair, pair.algorithm),
    synthesis,
  }));

/** The algorithms whose energy could be estimated now, and has not been. The one that the source names comes first. */
export function unestimatedOf(own: Pick<OwnEntry, 'design' | 'synthesis'>): Algorithm[] {
  const isNamed = ({ id }: Algorithm): number => Number(id === own.design.source?.algorithm);
  return figuredPairs(own)
    .flatMap(({ algorithm, measurement, synthesis }) =>
      measurement && synthesis && !isEnergySettled(synthesis, algorithm.id) ? algorithm : [],
    )
    .sort((a, b) => isNamed(b) - isNamed(a));
}

function pairsOf(entry: OwnEntry): readonly PairFigures[] {
  const pairs = made.get(entry) ?? figuredPairs(entry);
  made.set(entry, pairs);
  return pairs;
}

/** Of the user's offered designs, and of those with these ids. A pair stays the same object until it changes. */
export const ownPairs = (own: readonly OwnEntry[], named: readonly string[]): PairFigures[] =>
  own.filter(({ design, isOffered }) => isOffered || named.includes(design.point.id)).flatMap(pairsOf);
