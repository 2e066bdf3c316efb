import { isSameFlip } from '../../../analysis/signals/flips';
import { type Flip, isSameSubject, type JobInput, type StreamEvent } from '../../../model/job-input';
import type { BenchDocument } from './document';
import { stepped } from './undo';

/** Where a changed job opens. `stay` keeps the distance from the start; a number is clocks since reset. */
export type OpenAt = 'start' | 'stay' | number;

export type JobAction =
  /** A change by the user's own hand. Undefined removes a field. */
  | { readonly type: 'edit'; readonly changes: Partial<JobInput>; readonly at?: OpenAt }
  /** The job for another design or algorithm. */
  | { readonly type: 'switch'; readonly job: JobInput }
  | { readonly type: 'undo' | 'redo' }
  /** The very job, typed or not, on a neighbouring point. Flips name signals, so they stay behind. */
  | { readonly type: 'moveAlongAxis'; readonly design: string }
  /** Starts at the cursor. Asking again while one is in force makes it a cycle longer. */
  | { readonly type: 'addStreamEvent'; readonly kind: StreamEvent['kind']; readonly cycle: number }
  | { readonly type: 'addFlip' | 'removeFlip'; readonly flip: Flip }
  /** A second flip of the same bit in the same cycle takes the first away. */
  | { readonly type: 'toggleFlip'; readonly flip: Flip }
  /** Makes this the job's only flip, and goes to its cycle. */
  | { readonly type: 'replayFlip'; readonly flip: Flip }
  | { readonly type: 'forgetSetAside'; readonly flip: Flip };

const without = (flips: readonly Flip[] = [], ...unwanted: readonly (Flip | undefined)[]): Flip[] =>
  flips.filter((flip) => !unwanted.some((other) => other && isSameFlip(flip, other)));

function withSetAside(document: BenchDocument, flips: readonly Flip[]): BenchDocument {
  const origin = `${document.job.design}, ${document.job.algorithm}`;
  const others = document.setAside.filter((entry) => !flips.some((flip) => isSameFlip(flip, entry.flip)));
  return { ...document, setAside: [...flips.map((flip) => ({ flip, origin })), ...others] };
}

const edited = (document: BenchDocument, changes: Partial<JobInput>): BenchDocument => ({
  ...document,
  job: { ...document.job, ...changes },
});

const withFlips = (document: BenchDocument, flips: readonly Flip[]): BenchDocument =>
  edited(document, { flips: flips.length > 0 ? flips : undefined });

/** What names the signals or the cycles of one design does not follow to another. */
function withJob(document: BenchDocument, job: JobInput): BenchDocument {
  if (isSameSubject(job, document.job)) return { ...document, job };
  const { waves, window } = document.waveforms;
  // The zoom stays, and with no cursor of its own the window goes to the new one.
  const waveforms = { waves, markers: {}, window: window && { from: 0, span: window.span } };
  const rest = withSetAside(document, document.job.flips ?? []);
  return {
    ...rest,
    job,
    waveforms,
    focus: undefined,
    selection: undefined,
    selectedLine: undefined,
    followed: undefined,
  };
}

export function reduceJob(document: BenchDocument, action: JobAction): BenchDocument {
  const { flips, probes: _, ...portable } = document.job;
  switch (action.type) {
    case 'edit':
      return edited(document, action.changes);
    case 'switch':
      return { ...withJob(document, action.job), cycle: undefined };
    case 'undo':
    case 'redo':
      return stepped(document, action.type);
    case 'moveAlongAxis':
      return withJob(document, { ...portable, design: action.design });
    case 'addStreamEvent': {
      const { kind, cycle } = action;
      const { events = [] } = portable;
      const current = events.find(
        (event) => event.kind === kind && event.cycle <= cycle && cycle <= event.cycle + event.cycles,
      );
      const longer = events.map((event) => (event === current ? { ...event, cycles: event.cycles + 1 } : event));
      return edited(document, { events: current ? longer : [...events, { kind, cycle, cycles: 1 }] });
    }
    case 'addFlip':
      return withFlips(document, [...without(flips, action.flip), action.flip]);
    case 'removeFlip':
      return withFlips(document, without(flips, action.flip));
    case 'toggleFlip': {
      const isSet = flips?.some((flip) => isSameFlip(flip, action.flip));
      return reduceJob(document, { type: isSet ? 'removeFlip' : 'addFlip', flip: action.flip });
    }
    case 'replayFlip': {
      const cleared = withSetAside(document, without(flips, document.replayed, action.flip));
      return { ...withFlips(cleared, [action.flip]), replayed: action.flip };
    }
    case 'forgetSetAside':
      return { ...document, setAside: document.setAside.filter(({ flip }) => !isSameFlip(flip, action.flip)) };
  }
}

export function openAtAfter(action: JobAction): OpenAt {
  if (action.type === 'edit') return action.at ?? 'start';
  if (action.type === 'switch') return 'start';
  return action.type === 'replayFlip' ? action.flip.cycle : 'stay';
}
