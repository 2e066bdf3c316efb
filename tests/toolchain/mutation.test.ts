import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { PROJECT_ROOT } from '../../wasm/build/toolchain';
import { FAMILIES } from '../../web/builtin/families';
import { designOf } from '../support/cores';

// One bit of one constant in each family.
const MUTATIONS = [
  { pair: 'hipacc-3k zuc', file: 'hipacc/zuc_pkg.sv', from: "15'h44d7", to: "15'h44d6" },
  { pair: 'salsa20-i20 salsa20', file: 'salsa20/salsa20_pkg.sv', from: "32'h79622d32", to: "32'h79622d33" },
  { pair: 'serpent-h1-u1 serpent', file: 'serpent/serpent_key_step.sv', from: "32'h9e3779b9", to: "32'h9e3779b8" },
  { pair: 'triples-eno2-u sosemanuk', file: 'triples/triples_step.sv', from: "32'h54655307", to: "32'h54655305" },
  { pair: 'intacc-hc128 hc128', file: 'intacc/intacc_hc128_expand.sv', from: 'w_data1_i, 17', to: 'w_data1_i, 16' },
  { pair: 'coarx-pe2 skein512', file: 'coarx/coarx_schedule.sv', from: 'a9fc_1a22', to: 'a9fc_1a23' },
  { pair: 'aes-w8 aes128', file: 'aes/aes_pkg.sv', from: "8'h36", to: "8'h37" },
];
const COPIED = ['rtl', 'wasm', 'web', 'tests', 'public', 'environment.yml', 'package.json', 'tsconfig.json'];

const pointOf = ({ pair }) => pair.split(' ')[0];
const copy = mkdtempSync(join(tmpdir(), 'cipherscope-mutant-'));

// Without this script's name, the copy's vitest.config.ts chooses the ordinary tests.
const inCopy = (...args) =>
  spawnSync('npx', args, { cwd: copy, env: { ...process.env, npm_lifecycle_event: '' }, encoding: 'utf8' });

/** Runs the project's own known-answer tests in the copy, and returns each mutation's result. */
function knownAnswers() {
  const report = join(copy, 'report.json');
  rmSync(report, { force: true });
  const pattern = `^'?(${MUTATIONS.map(({ pair }) => pair).join('|')})'? gives every known answer`;
  inCopy('vitest', 'run', 'tests/conformance/known-answers', '-t', pattern, '--reporter=json', '--outputFile', report);
  const [{ assertionResults }] = JSON.parse(readFileSync(report, 'utf8')).testResults;
  return new Map(
    assertionResults
      .filter(({ title }) => title === 'gives every known answer')
      .map((result) => [result.ancestorTitles[0].replaceAll("'", ''), result]),
  );
}

const results = {};

beforeAll(() => {
  for (const path of [...COPIED, 'vitest.config.ts'])
    cpSync(join(PROJECT_ROOT, path), join(copy, path), { recursive: true });
  symlinkSync(join(PROJECT_ROOT, 'node_modules'), join(copy, 'node_modules'));
  results.before = knownAnswers();

  for (const { file, from, to } of MUTATIONS) {
    const path = join(copy, 'rtl', file);
    const source = readFileSync(path, 'utf8');
    expect(source, file).toContain(from);
    writeFileSync(path, source.replace(from, to));
  }
  const { status, stderr } = inCopy('tsx', 'wasm/build/build-cores.ts', ...MUTATIONS.map(pointOf));
  expect(status, stderr).toBe(0);
  results.after = knownAnswers();
});

afterAll(() => rmSync(copy, { recursive: true }));

test('every family has a mutation', () => {
  expect(MUTATIONS.map((mutation) => designOf(pointOf(mutation)).family)).toEqual(FAMILIES);
});

test.each(MUTATIONS)('$pair gives wrong answers once $from is $to in its RTL', ({ pair }) => {
  expect(results.before.get(pair).status).toBe('passed');
  expect(results.after.get(pair)).toMatchObject({
    status: 'failed',
    failureMessages: [expect.stringMatching(/^AssertionError: .* expected '[\da-f]+.*' to be '[\da-f]+/)],
  });
});
