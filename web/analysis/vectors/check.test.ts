import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ALGORITHMS, simulate } from '../../../tests/support/cores';
import { check, corrupt, SAMPLES } from '../../../tests/support/vector-files';
import { matchName } from './target';

const { estream, nessie, kat, cryptopp, json } = SAMPLES;
const published = (id) => readFileSync(new URL(`../../builtin/known-answers/${id}.json`, import.meta.url), 'utf8');

test.each([...Object.values(SAMPLES), { ...nessie, design: 'serpent-pipe-dec' }])(
  'the $format sample passes on $design',
  async (sample) => {
    expect(await check(sample, sample.text)).toMatchObject({ ...sample.counts, format: sample.format });
  },
);

test('JSON block cases are checked in the direction that the core runs', async () => {
  const { length } = JSON.parse(published('serpent')).cases;
  for (const design of ['serpent-pipe', 'serpent-pipe-dec']) {
    expect(await check({ design, algorithm: 'serpent' }, published('serpent'))).toMatchObject({ passed: length });
  }
});

describe('a corrupted record fails, and is not skipped', () => {
  const answers = [
    [estream, 'stream[448..511] =', 128],
    [estream, 'xor-digest =', 128],
    [nessie, ' plain=', 32],
    [nessie, ' cipher=', 32],
    [nessie, 'decrypted=', 32],
    [nessie, 'encrypted=', 32],
    [kat, 'MD =', 64],
    [cryptopp, 'Ciphertext: \\', 64],
    [json, '"output":', 12],
  ].map(([sample, label, digits]) => ({ sample, label, digits }));

  describe.each(answers)('in $label', ({ sample, label, digits }) => {
    const oneFailure = { passed: sample.counts.passed - 1, failed: 1, skipped: sample.counts.skipped };

    test('with any digit changed', async () => {
      const changed = fc.asyncProperty(fc.nat(digits - 1), async (digit) => {
        expect(await check(sample, corrupt(sample.text, label, digit))).toMatchObject(oneFailure);
      });
      await fc.assert(changed, { numRuns: 4, examples: [[0], [digits - 1]] });
    });

    test.each(['', '0', '0z', '0000'])('with a byte replaced by %j', async (typed) => {
      const start = sample.text.lastIndexOf(label) + label.length;
      const text = sample.text.slice(0, start) + sample.text.slice(start).replace(/[\da-f]{2}/i, typed);
      expect(await check(sample, text)).toMatchObject(oneFailure);
    });
  });

  test.each([
    ['a misspelt field', estream, estream.text.replace('xor-digest', 'xor-digets'), 'xor-digets: unknown field'],
    ['a key shorter than announced', nessie, nessie.text.replace(/key=../, 'key='), 'should have 32 bytes'],
    ['a message shorter than Len', kat, kat.text.replace('Len = 40', 'Len = 48'), 'should have 6 bytes'],
    ['a missing digest', kat, kat.text.replace(/MD = .*/, ''), 'MD: missing'],
    ['a file cut before Test', cryptopp, cryptopp.text.slice(0, cryptopp.text.indexOf('Test:')), 'Test: missing'],
  ])('with %s', async (_, sample, text, reason) => {
    const { failures } = await check(sample, text);
    expect(failures).toMatchObject([{ reason: expect.stringContaining(reason) }]);
  });
});

test.each([
  { sample: estream, label: 'stream[448..511] =', digit: 11, byte: 453 },
  { sample: json, label: '"output":', digit: 8, byte: 4 },
  { sample: kat, label: 'MD =', digit: 63, byte: 31 },
])('a failure in $label gives the job and the cycle in which its wrong byte leaves', async (given) => {
  const { sample, label, digit, byte } = given;
  const [{ job: input, cycle, difference }] = (await check(sample, corrupt(sample.text, label, digit))).failures;
  expect(difference.byte).toBe(byte);
  const { job, simulation } = await simulate(input);
  simulation.seek(cycle);
  const { outputBytes, freshBytes } = simulation.status;
  expect(job.skip + byte).toBeGreaterThanOrEqual(outputBytes - freshBytes);
  expect(job.skip + byte).toBeLessThan(outputBytes);
});

test('records that do not apply are counted by reason', async () => {
  const otherBlocks = nessie.text.replace('Block size: 128', 'Block size: 64');
  const otherKeys = nessie.text.replace('Key size: 256', 'Key size: 264').replaceAll('key=', 'key=00');
  const { passed, skips } = await check(
    nessie,
    [nessie.text, otherBlocks, otherKeys, estream.text.slice(0, 30)].join('\n'),
  );
  expect({ passed, skips }).toEqual({
    passed: 2,
    skips: { 'another block size (64 bits)': 2, 'another key size (264 bits)': 2 },
  });
  const rounds = await check({ design: 'salsa20-p20', algorithm: 'salsa20' }, published('salsa20'));
  expect(Object.keys(rounds.skips)).toContain('salsa20-p20 runs Salsa20 with 20 rounds, not 8');
  expect(rounds.failed).toBe(0);
});

test.each([
  [json, estream.text, 'it is for "Salsa20", not ZUC; try Salsa20 on salsa20-i20'],
  [nessie, nessie.text.replace('Serpent', 'Tnepres'), 'no design point runs that'],
  [
    { ...kat, algorithm: 'blake512' },
    kat.text,
    'none applies to BLAKE-512 on coarx-pe2: another digest size (256 bits)',
  ],
  [nessie, estream.text.replace(/Primitive.*/, ''), 'none applies to Serpent on serpent-pipe: for a stream cipher'],
])('a file with no usable record is refused (%#)', async (subject, text, reason) => {
  await expect(check(subject, text)).rejects.toThrow(reason);
});

test('a program that does not assemble is refused, and blames no record', async () => {
  await expect(check({ ...kat, program: 'nonsense' }, kat.text)).rejects.toThrow(/^program/);
});

test.each([
  ['SOSEMANUK', ['sosemanuk']],
  ['BLAKE', ['blake256', 'blake512']],
  ['Skein-512-512', ['skein512']],
  ['Threefish-512(512)', ['threefish512']],
  ['Rc4-arcfour', ['rc4']],
  ['SNOW 2.0', ['snow2']],
  ['Salsa20/12', ['salsa20']],
  ['XSalsa20', []],
  ['HC-256', []],
  ['BLAKE2s', []],
])('the name %s stands for %j', (name, ids) => {
  expect(
    ALGORITHMS.filter((algorithm) => matchName(name, algorithm))
      .map(({ id }) => id)
      .sort(),
  ).toEqual(ids);
});

test('a name may give the rounds', async () => {
  const text = cryptopp.text.replace('Name: ChaCha\n#', 'Name: ChaCha12\n#').replace('Rounds: 12\n', '');
  expect(await check(cryptopp, text)).toMatchObject(cryptopp.counts);
});
