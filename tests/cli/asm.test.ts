import { expect, test } from 'vitest';
import { cli, cliJson, scratchFile } from '../support/cli';

test('asm prints words for scripts, and a listing with warnings for people', () => {
  const file = scratchFile('snow.s', '\ufeffloadkey snow\r\n...\r\nop snow ; go\r\n');
  expect(cliJson('asm', 'triples-n2', file).words).toEqual(['40000000', '58000000']);
  const { status, stdout, stderr } = cli(['asm', 'triples-n2', file]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^1 +58000000 +3 +snow op$/m);
  expect(stderr).toMatch(/^warning: line 2, column 1/);
});

test.each([
  ['triples-eno3-u', 'sosemanuk'],
  ['coarx-pe2', 'chacha'],
])('the example that asm prints for %s %s is the program that run uses', (design, algorithm) => {
  const file = scratchFile('example.s', cli(['asm', design, '--example', algorithm]).stdout);
  const run = ['run', design, algorithm, '--example'];
  expect(cliJson(...run, '--program', file)).toEqual(cliJson(...run));
});

test('--name picks another example', () => {
  expect(cli(['asm', 'triples-e2', '--example', 'serpent', '--name', 'serpent-listed']).stdout).toContain('34 cycles');
});

test.each([
  [['triples-e2', scratchFile('lacking.s', 'nop\nop snow')], /^program: line 2, column 1: .*triples-en2/],
  [['triples-e2'], /^file: name a file/],
  [['triples-e2', 'absent.s'], /^program: cannot read absent.s/],
  [['triples-e2', '--example', 'serpent', '--name', 'x'], /^name: .*serpent-reduced/],
  [['intacc', '--example', 'rc4'], /^design: intacc is not programmable/],
])('bad input %# ends with status 2 and one line', (args, message) => {
  const { status, stderr } = cli(['asm', ...args]);
  expect(status).toBe(2);
  expect(stderr).toMatch(message);
  expect(stderr.trim()).not.toContain('\n');
});
