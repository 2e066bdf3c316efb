import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { examplesFor } from '../../web/jobs/examples';
import { ALGORITHMS, expected, PAIRS, run } from '../support/cores';

const readJson = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));
const readVectors = (algorithm) => readJson(`../../web/builtin/known-answers/${algorithm}.json`);
const targets = readJson('../vectors/targets.json');
const longDigests = readJson('../vectors/long-digests.json');

// Both lengths fill every ring and pipeline a whole number of times.
const [SHORT_BYTES, LONG_BYTES] = [20_480, 61_440];
const filler = (bytes) => createHash('shake256', { outputLength: bytes }).update('cipherscope').digest('hex');

describe.each(PAIRS.filter(({ point, algorithm }) => targets[point.id]?.[algorithm.id]))(
  '$name',
  ({ point, algorithm }) => {
    const target = targets[point.id][algorithm.id];
    const cases = readVectors(algorithm.id)
      .cases.filter((known) => !known.decrypt === !target.decrypt && (!target.rounds || known.rounds === target.rounds))
      .map(({ name, origin: _, output, ...inputs }) => ({
        name,
        output,
        job: { design: point.id, algorithm: algorithm.id, ...inputs },
      }));

    test('gives every known answer', async () => {
      expect(cases).not.toHaveLength(0);
      for (const { name, job, output } of cases) expect((await run(job)).output, name).toBe(output);
    });

    test('meets its rate and first-output cycle, and stays right over a long job', async () => {
      const { job } = cases.find(({ job }) => (job.rounds ?? 20) === 20 && (job.counter ?? '0') === '0');
      const runSized = (bytes) =>
        run('length' in job ? { ...job, skip: 0, length: bytes } : { ...job, input: filler(bytes) });
      const [short, long] = [await runSized(SHORT_BYTES), await runSized(LONG_BYTES)];
      const digest = createHash('sha256').update(long.output, 'hex').digest('hex');
      expect(digest).toBe(longDigests[algorithm.id + (target.decrypt ? '-decrypt' : '')]);

      const rate =
        (8 * (LONG_BYTES - SHORT_BYTES)) / (long.cycles - long.hostCycles - (short.cycles - short.hostCycles));
      if (target.bitsPerCycle) expect(rate / target.bitsPerCycle).toBeCloseTo(1, 2);
      if (target.minBitsPerCycle) expect(rate).toBeGreaterThanOrEqual(target.minBitsPerCycle);
      if (target.firstOutput) {
        expect(short.firstOutputCycle).toBeGreaterThanOrEqual(target.firstOutput[0]);
        expect(short.firstOutputCycle).toBeLessThanOrEqual(target.firstOutput[1]);
      }
    });
  },
);

describe.each(ALGORITHMS.filter(({ reference }) => reference))('the $id reference model', (algorithm) => {
  test('gives the output of every example that the bench offers', () => {
    for (const example of algorithm.examples) {
      const { point } = PAIRS.find(
        (pair) => pair.algorithm === algorithm && examplesFor(pair.point, algorithm).includes(example),
      );
      const length = algorithm.kind === 'stream' ? example.output.length / 2 : undefined;
      const output = expected({ design: point.id, algorithm: algorithm.id, ...example.inputs, length });
      expect(output.slice(0, example.output.length), example.name).toBe(example.output);
    }
  });
});
