import type { Design } from '../../../model/design';
import type { Synthesis } from '../../../model/synthesis';
import { useLoaded } from '../../widgets/use-loaded';
import { useOwnEntry, useWorkspace } from '../hooks';

export interface LoadedSynthesis {
  readonly result?: Synthesis;
  /** Why there is no result. With neither, the download is under way or not wanted. */
  readonly absence?: string;
}

/** Downloads the figures of all points the first time that `design` is given. */
export function useSynthesis(design: Design | undefined): LoadedSynthesis {
  const { loadPairs } = useWorkspace();
  const { value: pairs, failure } = useLoaded(design && !design.source ? loadPairs : undefined);
  const result =
    useOwnEntry(design?.point.id)?.synthesis ?? pairs?.find(({ point }) => point === design?.point)?.synthesis;
  if (result) return { result };
  if (design?.source) return { absence: 'The critical path shows once your design is synthesised.' };
  if (!pairs) return failure ? { absence: 'The synthesis figures could not be downloaded. Reload the page.' } : {};
  return { absence: 'This point has not been synthesised. Run npm run synth.' };
}
