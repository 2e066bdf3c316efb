import { useSyncExternalStore } from 'react';

const CRAMPED = matchMedia('(max-width: 860px), (max-height: 520px)');

function subscribe(listener: () => void): () => void {
  CRAMPED.addEventListener('change', listener);
  return () => CRAMPED.removeEventListener('change', listener);
}

/** Too small for panes side by side, as at 200% zoom: they stack, and the page scrolls. */
export const useIsCramped = (): boolean => useSyncExternalStore(subscribe, () => CRAMPED.matches);
