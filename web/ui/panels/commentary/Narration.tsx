import type { ReactNode } from 'react';
import { Sentence } from '../../views/text/Phrases';
import { type RunProps, useBench, useBenchDocument, useBenchState } from '../hooks';

export function Narration({ run, frame }: RunProps): ReactNode {
  const bench = useBench();
  const selection = useBenchDocument((document) => document.selection);
  // A screen reader follows single steps, and is spared a run.
  const isPaused = useBenchState(({ activity }) => activity === 'paused');
  return (
    <p className="narration" aria-live={isPaused ? 'polite' : 'off'} aria-atomic>
      <span>
        <Sentence phrases={run.view.narrate(frame)} values={frame.now} selection={selection} onSelect={bench.select} />
      </span>
    </p>
  );
}
