import type { Remote } from 'comlink';
import type { Connection } from '../workers/connection';

/** One for the next build, and one for whatever runs beside it. */
const MAX_IDLE = 2;

/** Rejects with the signal's reason, and leaves the work to go on. */
export const untilAborted = <Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> =>
  new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });

/** Each call has a worker to itself, so that ending it stops nothing else. A worker that finishes is used again. */
export class WorkerPool<Api> {
  private idle: Connection<Api>[] = [];

  constructor(private readonly connect: () => Connection<Api>) {}

  async call<Result>(signal: AbortSignal, request: (api: Remote<Api>) => Promise<Result>): Promise<Result> {
    signal.throwIfAborted();
    this.idle = this.idle.filter(({ isOpen }) => isOpen);
    const worker = this.idle.pop() ?? this.connect();
    try {
      const result = await untilAborted(worker.call(request), signal);
      if (this.idle.push(worker) > MAX_IDLE) this.idle.shift()?.close();
      return result;
    } catch (error) {
      worker.close();
      // The next call then finds its scripts loaded.
      if (signal.aborted && this.idle.length === 0) this.idle.push(this.connect());
      throw error;
    }
  }
}
