interface Running<Result, Progress> {
  readonly result: Promise<Result>;
  readonly controller: AbortController;
  readonly waiting: Set<{ readonly onProgress?: (progress: Progress) => void }>;
}

/** Work that several may ask for at once. It is done once, and goes on while any of them still waits. */
export class SharedWork<Result, Progress = never> {
  private readonly running = new Map<string, Running<Result, Progress>>();

  constructor(
    private readonly work: (key: string, signal: AbortSignal, report: (progress: Progress) => void) => Promise<Result>,
  ) {}

  /** Rejects with the signal's reason as soon as that is aborted. */
  async join(key: string, signal?: AbortSignal, onProgress?: (progress: Progress) => void): Promise<Result> {
    signal?.throwIfAborted();
    const running = this.running.get(key) ?? this.start(key);
    const [caller, left] = [{ onProgress }, new AbortController()];
    running.waiting.add(caller);
    try {
      return await new Promise((resolve, reject) => {
        signal?.addEventListener('abort', () => reject(signal.reason), { signal: left.signal });
        running.result.then(resolve, reject);
      });
    } finally {
      left.abort();
      running.waiting.delete(caller);
      if (running.waiting.size === 0) {
        this.running.delete(key);
        if (signal?.aborted) running.controller.abort();
      }
    }
  }

  private start(key: string): Running<Result, Progress> {
    const controller = new AbortController();
    const waiting: Running<Result, Progress>['waiting'] = new Set();
    const result = this.work(key, controller.signal, (progress) => {
      for (const { onProgress } of waiting) onProgress?.(progress);
    });
    const running = { result, controller, waiting };
    this.running.set(key, running);
    return running;
  }
}
