import { useStore } from 'zustand';
import type { PairFigures } from '../../../figures/entries';
import { useCatalogue, useRace } from '../hooks';

/** What each lane runs. A design of the user's may gain figures, or another name, while it races. */
export function useLanePairs(): PairFigures[] {
  const race = useRace();
  useCatalogue();
  return race.pairsOf(useStore(race, ({ document }) => document.lanes));
}
