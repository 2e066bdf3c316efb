import { execFileSync } from 'node:child_process';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runTool } from '../../wasm/build/toolchain';
import { cliJson, scratchFolder } from '../support/cli';

/** Exports a job and unpacks it far from the project, as a user would. */
function unpack(design, algorithm, ...flags) {
  const scratch = scratchFolder();
  const summary = cliJson('testbench', design, algorithm, '--example', ...flags, '--zip', join(scratch, 'rtl.zip'));
  execFileSync('unzip', ['-q', 'rtl.zip'], { cwd: scratch });
  const folder = join(scratch, `${design}-${algorithm}`);
  return { ...summary, folder, make: () => runTool('make', [], folder) };
}

test('a chained run with a gap, a stall and a flip passes, and fails once an expected byte is changed', async () => {
  const job = ['--option', 'mode=cbc', '--option', 'streams=2'];
  const events = ['--gap', '40@30', '--stall', '25@100', '--flip', 'u_data.gen_clocked.state_q[1]:77@400'];
  const { folder, make, cycles } = unpack('serpent-h2-u1', 'serpent', ...job, ...events);
  const clean = cliJson('run', 'serpent-h2-u1', 'serpent', '--example', ...job);
  const path = join(folder, 'expected.hex');
  const expected = readFileSync(path, 'utf8');
  // The events must have had an effect, or a testbench that ignored them would pass too.
  expect(cycles).toBeGreaterThan(clean.cycles);
  expect(expected.replace(/\s/g, '')).not.toBe(clean.output);
  expect(await make()).toContain(`PASS: 1024 bytes in ${cycles} cycles`);

  const byte = expected.slice(3 * 1023, 3 * 1023 + 2);
  writeFileSync(path, expected.slice(0, 3 * 1023) + (byte === '00' ? '01' : '00'));
  await expect(make()).rejects.toThrow(`byte 1023 is ${byte}`);
  writeFileSync(path, `${expected}00\n`);
  await expect(make()).rejects.toThrow('FAIL: bytes of output: 1024, expected 1025');
});

test('a run that a detected fault ends passes', async () => {
  const flip = ['--flip', 'gen_shadow.u_shadow.shadow_q[2]:9@302'];
  const { make, checkedBytes } = unpack('hipacc-fault', 'zuc', ...flip);
  expect(checkedBytes).toBeGreaterThan(0);
  expect(await make()).toMatch(new RegExp(`PASS: ${checkedBytes} bytes in \\d+ cycles, ending in a detected fault`));
});

test('a program whose host feeds and reads RAM passes, with a flip in that RAM', async () => {
  const job = ['--text', 'x'.repeat(200)];
  const { cycles } = cliJson('run', 'coarx-pe1', 'blake512', ...job);
  const flip = 'gen_c[1].u_cluster.u_ram.mem_q[5]:40@500';
  const { folder, make } = unpack('coarx-pe1', 'blake512', ...job, '--flip', flip);
  expect(readFileSync(join(folder, 'README.md'), 'utf8')).toContain('departs from the reference model');
  expect(await make()).toContain(`PASS: 64 bytes in ${cycles} cycles`);
});

test('a run whose host chains the words that it feeds passes', async () => {
  const job = ['--text', 'x'.repeat(70), '--option', 'mode=cbc', '--option', 'streams=2'];
  const { make, cycles } = unpack('coarx-pe2', 'speck128', ...job);
  expect(await make()).toContain(`PASS: 80 bytes in ${cycles} cycles`);
});

test('assertions run: one that an option breaks only warns, and a broken handshake stops the run', async () => {
  const job = ['--length', '600', '--option', 'forwarding=false', '--stall', '3@800'];
  const { folder, make } = unpack('intacc-rc4', 'rc4', ...job);
  expect(await make()).toMatch(/\[\d+\] %Warning: sync_ram\.sv:\d+: .*ports_do_not_clash.*PASS: 600 bytes/s);

  const path = join(folder, 'rtl/intacc/intacc_top.sv');
  writeFileSync(path, readFileSync(path, 'utf8').replace('!out_valid_o || out_ready_i', "1'b1"));
  await expect(make()).rejects.toThrow(/\[80\d\] %Error: socket_checks\.sv:\d+: .*refused_output_is_held/);
});

test('a second download passes, in a folder whose name has a space', async () => {
  const { folder } = unpack('hipacc-macro', 'zuc');
  renameSync(folder, `${folder} (1)`);
  expect(await runTool('make', [], `${folder} (1)`)).toContain('PASS');
});
