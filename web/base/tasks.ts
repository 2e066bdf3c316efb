/** Runs sliced work to its end. */
export function runToEnd<Slice, Result>(slices: Generator<Slice, Result>, onSlice?: (slice: Slice) => void): Result {
  for (;;) {
    const slice = slices.next();
    if (slice.done) return slice.value;
    onSlice?.(slice.value);
  }
}

/** One after another, since they may share a simulation. */
export async function inTurn<Item, Result>(
  items: readonly Item[],
  work: (item: Item, index: number) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const [index, item] of items.entries()) results.push(await work(item, index));
  return results;
}

/** Holds one task at a time: starting the next cancels the last. All cancelling goes through such signals. */
export class TaskSlot {
  private controller?: AbortController;

  start(): AbortSignal {
    this.cancel();
    this.controller = new AbortController();
    return this.controller.signal;
  }

  cancel(): void {
    this.controller?.abort();
  }
}

/** A slot whose tasks also wait their turn, so each sees what the last one left. A cancelled task still starts. */
export class TaskQueue extends TaskSlot {
  private last = Promise.resolve();

  constructor(private readonly onFailure: (error: unknown) => void) {
    super();
  }

  /** Never rejects. */
  add(task: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const signal = this.start();
    this.last = this.last.then(() => task(signal)).catch(this.onFailure);
    return this.last;
  }
}

/** Ends early if the task is cancelled. */
export const sleep = (milliseconds: number, signal: AbortSignal): Promise<void> =>
  new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', wake);
      resolve();
    };
    signal.addEventListener('abort', wake);
    const timer = setTimeout(wake, milliseconds);
  });

/** `loaded` is set once the promise has resolved. */
export type Loader<T> = (() => Promise<T>) & { loaded?: T };

/** Loads on the first call, and shares the result. With `retry`, a failure is forgotten. */
export function once<T>(load: () => Promise<T>, { retry = false } = {}): Loader<T> {
  let loading: Promise<T> | undefined;
  const loader: Loader<T> = () => {
    loading ??= load().then(
      (loaded) => {
        loader.loaded = loaded;
        return loaded;
      },
      (error: unknown) => {
        if (retry) loading = undefined;
        throw error;
      },
    );
    return loading;
  };
  return loader;
}

/** Rejects with the signal's reason, and leaves the work to go on. */
export const untilAborted = <Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> =>
  new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
