import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { IDLE_MS, WorkerPool } from './worker-pool';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const { signal } = new AbortController();

function pool(isWanted) {
  const workers = [];
  const connect = () => {
    const worker = {
      isOpen: true,
      call: (request) => request(),
      close: () => Object.assign(worker, { isOpen: false }),
    };
    workers.push(worker);
    return worker;
  };
  return { pool: new WorkerPool(connect, isWanted), open: () => workers.map(({ isOpen }) => isOpen) };
}

test('an idle worker stays while a screen wants it, and ends once none does', () => {
  let isWanted = true;
  const { pool: workers, open } = pool(() => isWanted);
  workers.warmUp();
  vi.advanceTimersByTime(10 * IDLE_MS);
  expect(open()).toEqual([true]);
  isWanted = false;
  vi.advanceTimersByTime(IDLE_MS);
  expect(open()).toEqual([false]);
});

test('a worker is never ended in the middle of a call, and a later call gets a new one', async () => {
  const { pool: workers, open } = pool(() => false);
  workers.warmUp();
  const slow = workers.call(signal, () => new Promise((resolve) => setTimeout(resolve, 3 * IDLE_MS, 'done')));
  await vi.advanceTimersByTimeAsync(3 * IDLE_MS);
  expect([await slow, open()]).toEqual(['done', [true]]);
  vi.advanceTimersByTime(IDLE_MS);
  expect([await workers.call(signal, async () => 'again'), open()]).toEqual(['again', [false, true]]);
});
