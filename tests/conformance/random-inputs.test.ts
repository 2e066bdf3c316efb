import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { example, expected, PAIRS, run } from '../support/cores';
import { randomJobs } from '../support/jobs';

describe.each(PAIRS.filter(({ algorithm }) => algorithm.reference))('$name', ({ point, algorithm }) => {
  test('agrees with the reference model on random inputs', async () => {
    const agrees = async (job) => {
      expect((await run(job)).output).toBe(expected(job));
    };
    await fc.assert(fc.asyncProperty(randomJobs(point, algorithm), agrees), { numRuns: 12, endOnFailure: true });
  });

  test('loses and repeats nothing under gaps and back-pressure', async () => {
    const { hostCycles, firstOutputCycle } = await run(example(point.id, algorithm.id));
    const event = fc.record({
      kind: fc.constantFrom('gap', 'stall'),
      cycle: fc.integer({ min: -45, max: 45 }).map((offset) => Math.max(0, hostCycles + firstOutputCycle + offset)),
      cycles: fc.integer({ min: 1, max: 9 }),
    });
    const agrees = async (job, events) => {
      expect((await run({ ...job, events })).output).toBe(expected(job));
    };
    const events = fc.array(event, { minLength: 3, maxLength: 12 });
    await fc.assert(fc.asyncProperty(randomJobs(point, algorithm), events, agrees), { numRuns: 6, endOnFailure: true });
  });
});
