import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Probe } from '../../state/bench/probe';
import { Button } from '../../widgets/controls';

/** Why there are no gates to show yet, and what can be done about that. */
export function GatesStatus({ probe }: { readonly probe: Probe }): ReactNode {
  const { stage, progress, problem } = useStore(probe);
  if (stage === 'failed' || stage === 'cancelled') {
    return (
      <span className="gates-status">
        <span role={problem ? 'alert' : 'status'}>
          {problem ? `The gates could not be loaded: ${problem}.` : 'Loading the gates was cancelled.'}
        </span>
        <Button className="small" onClick={probe.retry}>
          {problem ? 'Try again' : 'Load them'}
        </Button>
      </span>
    );
  }
  return (
    <span className="gates-status">
      <span role="status">{progress?.text ?? 'Loading the gates…'}</span>
      <progress aria-label="Loading the gates" value={progress?.fraction} />
      <Button className="small" aria-label="Cancel loading the gates" onClick={probe.cancel}>
        Cancel
      </Button>
    </span>
  );
}

export const describeLostCode = (failure: string): string => `This could not be loaded (${failure}). Reload the page.`;
