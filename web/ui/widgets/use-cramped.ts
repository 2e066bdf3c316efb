import { useEffect, useState } from 'react';

function useMedia(query: string): boolean {
  const [media] = useState(() => matchMedia(query));
  const [isMatched, setMatched] = useState(media.matches);
  useEffect(() => {
    media.onchange = ({ matches }) => setMatched(matches);
    return () => {
      media.onchange = null;
    };
  }, [media]);
  return isMatched;
}

/** Too small for panes side by side, as at 200% zoom: they stack, and the page scrolls. */
export const useIsCramped = (): boolean => useMedia('(max-width: 860px), (max-height: 520px)');

/** A lesson's panel then leaves less room than a screen's usual layout needs. */
export const useIsLaptop = (): boolean => useMedia('(max-width: 1600px)');

export const useIsPhone = (): boolean => useMedia('(max-width: 520px)');
