import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { BIN, cli, cliJson } from '../support/cli';

const ZERO = '00'.repeat(16);
const ZUC = ['run', 'hipacc-3k', 'zuc', '--key', ZERO, '--iv', ZERO];

test('list names every design point with its family and algorithms', () => {
  expect(cliJson('list')).toContainEqual(
    expect.objectContaining({ id: 'hipacc-zuc-x2', family: 'hipacc', algorithms: ['zuc'] }),
  );
  expect(cli(['list']).stdout).toMatch(/^hipacc-3k +HiPAcc-LTE/m);
});

test('signals gives kinds, sizes and sources', () => {
  const signals = cliJson('signals', 'hipacc-3k');
  expect(new Set(signals.map(({ kind }) => kind))).toEqual(new Set(['register', 'memory', 'wire']));
  expect(signals).toContainEqual({
    name: 'start_i',
    kind: 'wire',
    width: 1,
    depth: 1,
    source: expect.stringMatching(/^rtl\/.+\.sv:\d+$/),
  });
});

describe('run', () => {
  test('gives the published keystream and counts its cycles', () => {
    const result = cliJson(...ZUC, '--length', '8');
    expect(result).toMatchObject({ output: '27bede74018082da', firstOutputCycle: 37, faultDetected: false });
    expect(result.cycles - result.hostCycles).toBe(38);
    expect(cli([...ZUC, '--length', '8']).stdout).toMatch(/^Output +27bede74018082da$/m);
  });

  test('probes a signal at a cycle since reset', () => {
    const { hostCycles } = cliJson(...ZUC);
    const probes = [hostCycles - 1, hostCycles, hostCycles + 1].flatMap((cycle) => ['--probe', `start_i@${cycle}`]);
    expect(cliJson(...ZUC, ...probes).probes).toEqual(['0', '1', '0']);
  });

  test.each([
    [[...ZUC, '--key', '0011'], /^key: ZUC needs 16 bytes .* got 2 bytes/],
    [[...ZUC, '--length', 'many'], /^length: must be a whole number/],
    [[...ZUC, '--program', 'absent.s'], /^program: cannot read absent.s: no such file/],
    [[...ZUC, '--flip', 'lfsr'], /^flip: expected SIGNAL:BIT@CYCLE/],
    [[...ZUC, '--colour'], /^usage: unknown option '--colour'/],
    [['run', 'hipacc-4k', 'zuc'], /^design: .*hipacc-3k/],
    [['run', 'hipacc-3k'], /^usage: missing required argument 'algorithm'/],
    [['serve', '--port', '70000'], /^port: must be a whole number from 0 to 65535/],
  ])('refuses %j with status 2 and one line', (args, message) => {
    const { status, stdout, stderr } = cli(args);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toMatch(message);
    expect(stderr.trimEnd()).not.toContain('\n');
  });
});

describe('batch', () => {
  const job = { design: 'hipacc-3k', algorithm: 'zuc', key: ZERO, iv: ZERO, length: 4 };

  test('answers each line in order, past bad ones, as Windows saves the file', () => {
    const lines = [
      JSON.stringify(job),
      '',
      '{"design":',
      JSON.stringify({ ...job, iv: 'zz' }),
      '7',
      JSON.stringify({ ...job, skip: 4 }),
    ];
    const { status, stdout } = cli(['batch'], `\ufeff${lines.join('\r\n')}`);
    const answers = stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(status).toBe(0);
    expect(answers.map(({ output, error }) => output ?? error.split(':')[0])).toEqual([
      '27bede74',
      'job',
      'iv',
      'job',
      '018082da',
    ]);
  });

  test('answers a line before the next one is written', async () => {
    const child = spawn(process.execPath, [BIN, 'batch']);
    child.stdin.write(`${JSON.stringify(job)}\n`);
    const [answer] = await once(child.stdout, 'data');
    child.stdin.end();
    expect(JSON.parse(answer).output).toBe('27bede74');
  });
});
