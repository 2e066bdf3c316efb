import type { Remote } from 'comlink';
import { untilAborted } from '../../../base/tasks';
import type { Connection } from '../workers/connection';

/** A worker that has run Yosys holds hundreds of megabytes. */
export const IDLE_MS = 20_000;

/**
 * Each call has a worker to itself, so that ending it stops nothing else. One that finishes is kept for the next,
 * until it has been idle for a while and `isWanted` no longer holds.
 */
export class WorkerPool<Api> {
  private idle?: Connection<Api>;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly connect: () => Connection<Api>,
    private readonly isWanted: () => boolean,
  ) {}

  /** Starts a worker, so that the next call finds its scripts loaded. */
  warmUp(): void {
    if (!this.idle?.isOpen) this.keep(this.connect());
  }

  async call<Result>(signal: AbortSignal, request: (api: Remote<Api>) => Promise<Result>): Promise<Result> {
    signal.throwIfAborted();
    const worker = this.idle?.isOpen ? this.idle : this.connect();
    this.idle = undefined;
    try {
      const result = await untilAborted(worker.call(request), signal);
      this.keep(worker);
      return result;
    } catch (error) {
      worker.close();
      if (signal.aborted) this.warmUp();
      throw error;
    }
  }

  private keep(worker: Connection<Api>): void {
    this.idle?.close();
    this.idle = worker;
    this.closeLater();
  }

  private closeLater(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => (this.isWanted() ? this.closeLater() : this.idle?.close()), IDLE_MS);
  }
}
