import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { PROJECT_ROOT, readSource } from '../../wasm/build/toolchain';
import { readJobInput } from '../../web/jobs/job-schema';
import { cli, cliJson, scratchFile } from '../support/cli';
import { PREPARATION_MS, prepare } from '../support/own-rtl';

const TRIVIUM = join(PROJECT_ROOT, 'examples/trivium.sv');
const INPUTS = { key: '80000000000000000000', iv: '00000000000000000000', length: 4 };

beforeAll(prepare, PREPARATION_MS);

test('run takes a folder with a top and a parameter, and writes a VCD file', () => {
  const folder = dirname(
    scratchFile('trivium.sv', Buffer.from(`\ufeff${readSource('examples/trivium.sv')}`, 'utf16le')),
  );
  writeFileSync(join(folder, 'blank.sv'), readSource('examples/blank.sv'));
  const job = ['run', folder, 'trivium', '--example', '--length', '4'];
  expect(cli(job)).toMatchObject({ status: 2, stderr: expect.stringContaining('choose blank or trivium') });
  const vcd = join(folder, 'run.vcd');
  const result = cliJson(...job, '--top', 'trivium', '--param', 'Unroll=64', '--vcd', vcd);
  expect(result).toMatchObject({ output: 'f4cd954a', firstOutputCycle: 20 });
  expect(readFileSync(vcd, 'utf8')).toMatch(/\$var \w+ 288 \S+ s_q/);
});

test('batch takes paths among ids, with warnings and errors in place', () => {
  const text = readSource('examples/blank.sv');
  const unreset = scratchFile(
    'blank.sv',
    text.replace('if (start_i) state_q <= key_i[7:0] ^ iv_i[7:0];\n    else', ''),
  );
  const jobs = [
    { design: TRIVIUM, top: 'trivium', parameters: { Unroll: 32 } },
    { design: TRIVIUM, parameters: { Unroll: 0 } },
    { design: TRIVIUM, parameters: { Unroll: 'many' } },
    { design: 'hipacc-3k', top: 'trivium' },
    { design: unreset },
  ].map((job) => JSON.stringify({ ...job, algorithm: 'trivium', ...INPUTS }));
  const { status, stdout } = cli(['batch'], jobs.join('\n'));
  expect(status).toBe(0);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { output: '38eb86ff', firstOutputCycle: 38 },
    { error: expect.stringContaining('trivium.sv:') },
    { error: expect.stringMatching(/^parameters.Unroll: /) },
    { error: expect.stringMatching(/^top: /) },
    { warnings: [expect.stringContaining(`${unreset}:17: warning: the output depends on state_q`)] },
  ]);
});

test('a job in a link or a lesson has no such fields', () => {
  expect(() => readJobInput({ design: 'a.sv', algorithm: 'trivium', top: 'a' })).toThrow('unknown field');
});

test('check and signals take a file', () => {
  expect(cliJson('check', TRIVIUM, 'trivium', join(PROJECT_ROOT, 'web/builtin/known-answers/trivium.json'))).toEqual({
    passed: 22,
    failed: 0,
    skipped: 0,
  });
  expect(cliJson('signals', TRIVIUM)).toContainEqual({
    name: 's_q',
    kind: 'register',
    width: 288,
    depth: 1,
    source: 'trivium.sv:13',
  });
});

test('measure simulates, synthesises and estimates energy, unless told not to', () => {
  const args = ['measure', TRIVIUM, '--algorithm', 'trivium', '--param', 'Unroll=64'];
  const [{ simulated, synthesised, estimated }] = JSON.parse(cli([...args, '--json']).stdout);
  expect(simulated).toMatchObject({ bitsPerCycle: 64, firstOutputCycle: 20 });
  expect(synthesised).toMatchObject({ library: 'cipherscope180', ramBits: 0 });
  expect(synthesised.flipFlops).toBeGreaterThan(288);
  expect(synthesised.areaKge).toBeGreaterThan(synthesised.sequentialKge);
  expect(estimated.glitchPjPerBit).toBeGreaterThan(0);
  expect(estimated.glitchPjPerBit).toBeLessThan(estimated.pjPerBit);
  expect(estimated.powerMw).toBeCloseTo((estimated.pjPerBit * 64 * synthesised.clockMhz) / 1000);

  const [bare] = JSON.parse(cli([...args, '--json', '--no-synthesis']).stdout);
  expect(bare).toMatchObject({ simulated });
  expect(bare).not.toHaveProperty('synthesised');
  expect(bare).not.toHaveProperty('estimated');
});

test('an error in RTL exits with 2, on one line that names its place', () => {
  const path = scratchFile('blank.sv', readSource('examples/blank.sv').replace('= state_q;', '= stat_q;'));
  const { status, stdout, stderr } = cli(['run', path, 'trivium', '--example']);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr.split('\n')).toEqual([expect.stringContaining(`${path}:30: `), '']);
});

test('no command writes over the design', () => {
  const path = scratchFile('blank.sv', readSource('examples/blank.sv'));
  expect(cli(['run', path, 'trivium', '--example', '--vcd', path]).stderr).toContain('would overwrite');
});
