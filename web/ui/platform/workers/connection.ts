import { type Remote, wrap } from 'comlink';
import type { HeldLock } from './serve';

/** A worker that serves `Api`. A call rejects, rather than hangs, if the worker fails or is closed. */
export class Connection<Api> {
  private readonly remote: Remote<Api>;
  private readonly waiting = new Set<(error: Error) => void>();
  private failure?: Error;

  /** `onCrash` hears of a failure even while no call is under way. */
  constructor(
    private readonly worker: Worker,
    onCrash?: (error: Error) => void,
    name = 'the simulator',
  ) {
    this.remote = wrap<Api>(worker);
    const crash = (message: string): void => {
      if (this.failure) return;
      const error = new Error(message);
      this.close(error);
      onCrash?.(error);
    };
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      crash(event.message ? `${name} crashed: ${event.message}` : `${name} could not be loaded`);
    });
    worker.addEventListener('message', ({ data: { lockName } }: MessageEvent<Partial<HeldLock>>) => {
      if (lockName) void navigator.locks.request(lockName, () => crash(`${name} crashed without saying why`));
    });
  }

  get isOpen(): boolean {
    return this.failure === undefined;
  }

  call<Result>(request: (api: Remote<Api>) => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.failure) throw this.failure;
      this.waiting.add(reject);
      request(this.remote)
        .then(resolve, reject)
        .finally(() => this.waiting.delete(reject));
    });
  }

  close(reason = new Error('the simulator was closed')): void {
    this.failure ??= reason;
    this.worker.terminate();
    for (const reject of this.waiting) reject(reason);
    this.waiting.clear();
  }
}
