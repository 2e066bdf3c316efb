import { formatNumber } from '../model/figure';
import type { RtlCalls } from '../workshop/rtl-tools';

/** For building, running and synthesising one design. */
export const DEFAULT_SECONDS = 180;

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
  const timeUp = new Promise<never>((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
  try {
    return await Promise.race([timeUp, work(signal)]);
  } finally {
    clearTimeout(timer);
    if (signal.aborted) await calls.stop();
  }
}
