import { existsSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cli, cliJson, scratchFile, scratchFolder } from '../support/cli';
import { readVcd } from '../support/vcd';
import { corrupt, SAMPLES } from '../support/vector-files';

const { kat, json } = SAMPLES;

function expectRefusal(args, line) {
  const { status, stdout, stderr } = cli(args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(line)]);
}

describe('check', () => {
  test('counts the records of a file as Notepad saves it', () => {
    const path = scratchFile('kat.txt', Buffer.from(`\ufeff${kat.text.replaceAll('\n', '\r\n')}`, 'utf16le'));
    expect(cliJson('check', kat.design, kat.algorithm, path)).toEqual(kat.counts);
  });

  test('exits with 1, and names the record, the byte and what was skipped', () => {
    const { status, stdout } = cli([
      'check',
      kat.design,
      kat.algorithm,
      scratchFile('kat.txt', corrupt(kat.text, 'MD =', 4)),
    ]);
    expect(status).toBe(1);
    expect(stdout).toMatch(/Failed +Len = 40, line \d+: MD: at output byte 2 the file has/);
    expect(stdout).toContain('1 record: the message ends in a partial byte');
    expect(stdout).toContain('1 passed, 1 failed, 1 skipped');
  });

  test('--details gives a failing job that batch runs', () => {
    const path = scratchFile('cases.json', corrupt(json.text, '"output":'));
    const { failures } = JSON.parse(cli(['check', json.design, json.algorithm, path, '--json', '--details']).stdout);
    const { output } = JSON.parse(cli(['batch'], JSON.stringify(failures[0].job)).stdout);
    expect(output).toBe(JSON.parse(json.text).cases[1].output);
  });

  test('refuses a file for another algorithm, one over the limit and one that is not there', () => {
    const huge = scratchFile('huge.txt', kat.text);
    truncateSync(huge, 32 * 2 ** 20 + 1);
    expectRefusal(['check', json.design, json.algorithm, kat.path], /^file: it is for "BLAKE", not ZUC/);
    expectRefusal(['check', kat.design, kat.algorithm, huge], /^file: .* is over the limit of 32 MiB$/);
    expectRefusal(['check', kat.design, kat.algorithm, `${huge}.absent`], /^file: cannot read .*no such file/);
  });
});

describe('run --vcd', () => {
  const job = ['run', 'hipacc-macro', 'zuc', '--example'];

  test('covers the whole job, and agrees with probes and flips', () => {
    const path = join(scratchFolder(), 'run.vcd');
    const timed = ['--flip', 'lfsr_q[3]:0@20', '--stall', '3@45', '--probe', 'lfsr_q[3]@20', '--probe', 'key_q@30'];
    const { probes, cycles } = cliJson(...job, ...timed, '--vcd', path);
    const vcd = readVcd(readFileSync(path, 'utf8'));
    expect([vcd.valueAt('lfsr_q[3]', 20), vcd.valueAt('key_q', 30)]).toEqual(probes.map((hex) => BigInt(`0x${hex}`)));
    expect([44, 45, 47, 48].map((cycle) => vcd.valueAt('out_ready_i', cycle))).toEqual([1n, 0n, 0n, 1n]);
    expect([vcd.times[0], vcd.times.at(-1)]).toEqual([0, 10 * (cycles + 1)]);
  });

  test('refuses a bad range or path, and leaves no file', () => {
    const path = join(scratchFolder(), 'run.vcd');
    expectRefusal([...job, '--vcd', path, '--vcd-from', '9999'], /^vcd-from: is 9999, but the job ended at cycle/);
    expectRefusal([...job, '--vcd', join(path, 'inside.vcd')], /^vcd: cannot write .*no such file or folder$/);
    expect(existsSync(path)).toBe(false);
  });
});
