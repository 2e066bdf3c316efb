import { expect, test } from 'vitest';
import { SharedWork } from './shared-work';

function slowWork() {
  const runs = [];
  const work = new SharedWork((_, signal, report) => new Promise((finish) => runs.push({ signal, report, finish })));
  return { runs, work };
}

test('work is done once for all who ask, and goes on when one of them leaves', async () => {
  const { runs, work } = slowWork();
  const [leaving, heard] = [new AbortController(), []];
  const first = work.join('a', leaving.signal, (progress) => heard.push(`first ${progress}`));
  const second = work.join('a', undefined, (progress) => heard.push(`second ${progress}`));
  leaving.abort(new Error('left'));
  await expect(first).rejects.toThrow('left');
  runs[0].report(0.5);
  runs[0].finish('done');
  expect([await second, runs.length, runs[0].signal.aborted, heard]).toEqual(['done', 1, false, ['second 0.5']]);
});

test('work stops when the last one leaves, and starts afresh for one who asks just then', async () => {
  const { runs, work } = slowWork();
  const leaving = new AbortController();
  const first = work.join('a', leaving.signal);
  leaving.abort(new Error('left'));
  await expect(first).rejects.toThrow('left');
  const second = work.join('a');
  runs[1].finish('done');
  expect([await second, runs[0].signal.aborted]).toEqual(['done', true]);
});
