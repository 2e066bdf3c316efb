import { expect, test } from 'vitest';
import { cli, cliJson } from '../support/cli';

const JOB = ['hipacc-fault', 'zuc', '--example'];

test('a campaign lists trials that "run" repeats', () => {
  const { trials, ...totals } = cliJson('campaign', ...JOB, '--signals', 'lfsr_q,key_q', '--cycle', '300');
  expect(totals).toMatchObject({ bits: 640, cycle: 300, detected: 160 });
  expect(totals.detected + totals.wrong + totals.harmless).toBe(trials.length);
  const { signal, index, bit, cycle, at } = trials.find(({ outcome }) => outcome === 'detected');
  const result = cliJson('run', ...JOB, '--flip', `${signal}[${index}]:${bit}@${cycle}`);
  expect(result).toMatchObject({ faultDetected: true, cycles: at });
});

test('for people it prints a row for each register word', () => {
  expect(cli(['campaign', ...JOB, '--signals', 'lfsr_q']).stdout).toMatch(
    /^lfsr_q\[4\] +32 +0 +0\nlfsr_q\[5\] +0 +32 +0$/m,
  );
});

test.each([
  [['--max-flips', 'many'], 'maxFlips: must be a whole number, 0 or more, not "many"\n'],
  [['--signals', 'nothing'], 'signals: "nothing" matches no register or memory\n'],
])('%j is bad input', (flags, stderr) => {
  expect(cli(['campaign', ...JOB, ...flags])).toMatchObject({ status: 2, stderr });
});
