import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { OSU018_PATH } from '../../tools/synth/fit';
import { committedFile, readResult } from '../../tools/synth/stored';
import { CATALOGUE } from '../../wasm/build/designs';
import { PROJECT_ROOT } from '../../wasm/build/toolchain';
import { prepareYosys } from '../../web/cli/io/prepare-yosys';
import { summariseSynthesis } from '../../web/figures/synthesis';
import { readImport } from '../../web/figures/user/import';

// Small, and with RAMs.
const POINT = 'intacc-rc4';
const folder = mkdtempSync(join(tmpdir(), 'cipherscope synthesis '));

// A cache that holds Yosys and nothing else, so that it really runs.
beforeAll(async () => {
  mkdirSync(join(folder, 'cache'));
  symlinkSync(dirname(await prepareYosys()), join(folder, 'cache/yosys'));
});
afterAll(() => rmSync(folder, { recursive: true }));

const synth = (...args) =>
  spawnSync('npx', ['tsx', 'tools/synth/synth.ts', ...args], {
    cwd: PROJECT_ROOT,
    env: { ...process.env, CIPHERSCOPE_CACHE: join(folder, 'cache') },
    encoding: 'utf8',
  });

function resultWith(out, ...args) {
  const { status, stderr } = synth(POINT, '--out', join(folder, out), ...args);
  expect(status, stderr).toBe(0);
  return readResult(join(folder, out, `${POINT}.json`));
}

test('synthesising a point again gives the committed figures', () => {
  // `npm run energy` adds these, and tests/workshop holds them.
  const { energy, energyStamp, ...committed } = readResult(committedFile(POINT));
  expect(resultWith('again')).toEqual(committed);
});

test('a slower RAM lengthens the period and leaves the area', () => {
  const committed = readResult(committedFile(POINT));
  const slow = resultWith('slow', '--ram-access', '11');
  expect(slow.criticalPath).toMatchObject({ from: { kind: 'ram' }, launchNs: 11 });
  expect(slow.periodNs).toBeGreaterThan(committed.periodNs + 9);
  expect(slow.combinationalGe).toBe(committed.combinationalGe);
});

test('another order maps the same registers to other gates, and leaves the committed figures', () => {
  const committed = readResult(committedFile(POINT));
  const shuffled = resultWith('shuffled', '--shuffle', '1');
  expect(shuffled).toMatchObject({ flow: { shuffle: 1 }, sequentialGe: committed.sequentialGe });
  expect(shuffled.combinationalGe).not.toBe(committed.combinationalGe);
  expect(shuffled.combinationalGe / committed.combinationalGe).toBeCloseTo(1, 1);
  expect(readResult(committedFile(POINT))).toEqual(committed);
});

test("a user's library gives figures in its own gates, as a table that the explorer reads", () => {
  const own = readFileSync(OSU018_PATH, 'utf8')
    .replace('library(osu018_stdcells)', 'library ("own_cells")')
    .replace(/^cell \((\w+)\)/gm, 'cell (own_$1)')
    .replace(/^area : (\d+);/gm, (_, area) => `area : ${area / 8};`);
  writeFileSync(join(folder, 'own.lib'), own);
  const committed = readResult(committedFile(POINT));
  const result = resultWith('own', '--liberty', join(folder, 'own.lib'));
  expect(result.flow.library).toMatchObject({ name: 'own_cells', gateCell: 'own_NAND2X1', gateArea: 3 });
  expect(result.sequentialGe).toBe(committed.sequentialGe);
  expect(readResult(committedFile(POINT))).toEqual(committed);

  const { clockMhz, areaKge, totalKge } = summariseSynthesis(result);
  const text = readFileSync(join(folder, 'own/results.csv'), 'utf8');
  const { imported } = readImport({ name: 'results.csv', text, choices: {} }, CATALOGUE);
  expect(imported.results.rows).toEqual([{ design: POINT, clockMhz, area: areaKge, totalArea: totalKge }]);
});

test.each([
  [['nothing'], 'no design point starts with "nothing"'],
  [['--liberty', 'absent.lib'], 'liberty: there is no file'],
  [['--liberty', 'package.json'], 'has no library (NAME) group'],
  [['--ram-access', 'fast'], 'Expected 0 to 100 ns'],
  [['--shuffle', '1; quit'], 'Expected a whole number'],
])('%j is refused with its cause', (args, cause) => {
  expect(synth(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});

test('a library without a NAND is refused', () => {
  writeFileSync(join(folder, 'empty.lib'), 'library (empty) { }\n');
  const { status, stderr } = synth(POINT, '--liberty', join(folder, 'empty.lib'));
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(/^liberty: .*empty\.lib.*\n$/) });
});
