import { expect, test } from 'vitest';
import { example, simulate } from '../../../../tests/support/cores';
import { describeClock } from './clock-words';

test.each([
  ['salsa20-p20', 'salsa20'],
  ['hipacc-3k', 'zuc'],
])('a finished job on %s names the running cycle that Back would show', async (design, algorithm) => {
  const { simulation } = await simulate(example(design, algorithm, { length: 128 }));
  simulation.advance(Infinity);
  const atEnd = describeClock(simulation.status);
  simulation.seek(simulation.status.cycle - 1);
  expect(atEnd).toBe(`finished after ${describeClock(simulation.status)}`);
});
