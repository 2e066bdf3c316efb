import type { ReactNode } from 'react';
import { InputError } from '../../../base/errors';
import type { Status } from '../../../engine/status';
import type { BenchState } from '../../state/bench/runner';
import { useBench, useBenchState } from '../hooks';
import { describeClock } from './clock-words';
import { EditRtlButton } from './EditRtlButton';
import { Scrubber } from './Scrubber';
import { TimeEntry } from './TimeEntry';

function parseCycle(typed: string): number {
  const digits = typed.replace(/[\s,_']/g, '');
  if (/^\d{1,15}$/.test(digits)) return Number(digits);
  throw new InputError('cycle', 'A cycle is a whole number, 0 or more');
}

function noteOf({ frame, stopNote, activity, problem }: BenchState): string | undefined {
  if (problem) return `Mend the ${problem.field.split(/[.[]/)[0]} to go on`;
  if (activity === 'seeking') return 'Seeking… Pause stops';
  // The badge on the output says so too, but its pane may be hidden.
  return stopNote ?? (frame?.hangs ? 'No more output is coming' : undefined);
}

export function CycleEntry({ status }: { readonly status: Status }): ReactNode {
  const bench = useBench();
  return (
    <TimeEntry
      id="cycle"
      className="cycle-field mono"
      label="Cycle"
      help="Clocks since reset, the host's upload included"
      inputMode="numeric"
      value={status.cycle}
      onEnter={(typed) => bench.seek(parseCycle(typed))}
    />
  );
}

export function Timeline(): ReactNode {
  const [run, frame] = [useBenchState((state) => state.run), useBenchState((state) => state.frame)];
  const note = useBenchState(noteOf);
  return (
    <div className="toolbar timeline">
      {run && frame && (
        <>
          <Scrubber run={run} frame={frame} />
          <span role="status">{note && <span className="badge warn">{note}</span>}</span>
          <CycleEntry status={frame.status} />
          <strong className="running-cycle">{describeClock(frame.status)}</strong>
        </>
      )}
      <EditRtlButton />
    </div>
  );
}
