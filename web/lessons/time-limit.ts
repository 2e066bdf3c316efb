import { InputError } from '../base/errors';
import { untilAborted } from '../base/tasks';
import { formatCount, quote } from '../base/wording';
import { formatNumber } from '../model/figure';
import type { RtlCalls } from '../workshop/rtl-tools';

/** For building, running and synthesising one design. */
export const DEFAULT_SECONDS = 180;
const MAX_SECONDS = 86_400;

/** Throws InputError. */
export function parseSeconds(text: string): number {
  const seconds = Number(/^\s*(\d*\.?\d+)\s*s?\s*$/.exec(text)?.[1]);
  if (seconds > 0 && seconds <= MAX_SECONDS) return seconds;
  throw new InputError(
    'time-limit',
    `must be seconds, above 0 and up to ${formatCount(MAX_SECONDS)}, not ${quote(text)}`,
  );
}

export class OutOfTime extends Error {
  constructor(seconds: number) {
    super(`it was stopped at the time limit of ${formatNumber(seconds)} s`);
  }
}

/** When the time is up this ends the compiler's work, and aborts the signal for whatever `work` does itself. */
export async function withinTime<Result>(
  seconds: number,
  calls: RtlCalls,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const { signal } = controller;
  const timer = setTimeout(() => controller.abort(new OutOfTime(seconds)), 1000 * seconds);
  try {
    return await untilAborted(work(signal), signal);
  } finally {
    clearTimeout(timer);
    if (signal.aborted) await calls.stop();
  }
}
