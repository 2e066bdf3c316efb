import { isSameData } from '../../../base/same-data';
import { isSameSubject, type JobInput } from '../../../model/job-input';
import type { BenchDocument, BenchWork } from './document';

const MAX_STEPS = 500;

/** Where the waves are scrolled to is no work. */
const workOf = ({ job, breakpoints, waveforms: { waves, markers }, setAside }: BenchWork): BenchWork => ({
  job,
  breakpoints,
  waveforms: { waves, markers },
  setAside,
});

export const changedFields = (before: JobInput, after: JobInput): (keyof JobInput)[] =>
  (Object.keys({ ...before, ...after }) as (keyof JobInput)[]).filter(
    (field) => !isSameData(before[field], after[field]),
  );

/** Names a change that goes on from the last one: a character more or less in one field, or a marker on the move. */
function typingIn(before: BenchWork, after: BenchWork): string | undefined {
  if (before.job === after.job)
    return before.waveforms.markers.a === after.waveforms.markers.a &&
      before.waveforms.markers.b !== after.waveforms.markers.b
      ? 'marker'
      : undefined;
  const [field, ...others] = changedFields(before.job, after.job);
  const growth = JSON.stringify(after.job[field] ?? '').length - JSON.stringify(before.job[field] ?? '').length;
  return others.length === 0 && Math.abs(growth) === 1 && field !== 'flips' && field !== 'events'
    ? `${field} ${growth}`
    : undefined;
}

/** `after`, with a step back to `before` if the work has changed. Undefined if it has not. */
export function withStepBack(before: BenchDocument, after: BenchDocument): BenchDocument | undefined {
  if (isSameData(workOf(before), workOf(after))) return undefined;
  const typing = typingIn(before, after);
  const undo = typing && typing === before.typing ? before.undo : [...before.undo, workOf(before)].slice(-MAX_STEPS);
  return { ...after, undo, redo: [], typing };
}

/** One step back or forward again. The view stays, but for what names the signals of another design. */
export function stepped(document: BenchDocument, direction: 'undo' | 'redo'): BenchDocument {
  const work = document[direction].at(-1);
  if (!work) return document;
  const opposite = direction === 'undo' ? 'redo' : 'undo';
  return {
    ...document,
    ...work,
    ...(!isSameSubject(work.job, document.job) && { selection: undefined, selectedLine: undefined, focus: undefined }),
    job: isSameData(work.job, document.job) ? document.job : work.job,
    waveforms: { ...work.waveforms, window: document.waveforms.window },
    [direction]: document[direction].slice(0, -1),
    [opposite]: [...document[opposite], workOf(document)],
    typing: undefined,
  };
}
