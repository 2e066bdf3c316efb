import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { cli, cliJson, scratchFile } from '../support/cli';
import targets from '../vectors/targets.json';

const csvRows = (...args) =>
  Papa.parse(cli(['measure', '--csv', ...args]).stdout, { header: true, skipEmptyLines: true }).data;

test('measure runs the RTL and sets the paper’s figures beside it', () => {
  const [zuc] = cliJson('measure', 'hipacc-3k', '--algorithm', 'zuc');
  expect(zuc).toMatchObject({
    design: 'hipacc-3k',
    algorithm: 'zuc',
    simulated: { bitsPerCycle: 32, firstOutputCycle: cliJson('run', 'hipacc-3k', 'zuc', '--example').firstOutputCycle },
    published: {
      technology: '65 nm',
      bitsPerCycle: 32,
      clockMhz: 1090,
      totalKge: 59.9,
      verdict: 'reproduced as described',
    },
  });
  expect(zuc.published.source).toContain('Table 2');
  expect(zuc.synthesised.totalKge).toBeGreaterThan(zuc.synthesised.areaKge);
});

test('measure covers every point, and has published figures for the 39 that the papers built', () => {
  const rows = cliJson('measure', '--stored');
  const wanted = Object.entries(targets).flatMap(([design, algorithms]) =>
    Object.keys(algorithms).map((id) => `${design} ${id}`),
  );
  expect(rows.map(({ design, algorithm }) => `${design} ${algorithm}`)).toEqual(expect.arrayContaining(wanted));
  expect(new Set(rows.filter(({ published }) => published).map(({ design }) => design)).size).toBe(39);
});

test('a match that needs our extension says so, with both rates', () => {
  const [row] = csvRows('triples-e2');
  expect(row).toMatchObject({
    simulated_bits_per_cycle: '4',
    published_bits_per_cycle: '4',
    rate_verdict: 'reproduced with our extension',
  });
  expect(Number(row.simulated_bits_per_cycle_as_described)).toBeCloseTo(128 / 34);
  expect(cli(['measure', 'triples-e2']).stdout).toMatch(
    /cycle count matches with our extension: .*3\.765 bits\/cycle without it/,
  );
});

test('the CSV names the version, the cell library, the constraints and the derived values', () => {
  const [row] = csvRows('hipacc-fault', '--stored');
  expect(row.version).toMatch(/^Cipherscope \d/);
  expect(row.cell_library).toBe('cipherscope180');
  expect(row.constraints).toContain('before layout');
  expect(row.published_derived).toBe('bits_per_cycle area_kge');
});

test('the estimated energy follows the mode, the message and the clock, and the CSV agrees with the JSON', () => {
  const flags = ['serpent-h8-u1', '--stored'];
  const [{ estimated: ecb }] = cliJson('measure', ...flags);
  expect(ecb.clockAndRegistersPjPerBit + ecb.logicPjPerBit + ecb.glitchPjPerBit).toBeCloseTo(ecb.pjPerBit, 9);
  const [{ estimated: cbc }] = cliJson('measure', ...flags, '--mode', 'cbc', '--clock', '100');
  expect(cbc.pjPerBit).toBeGreaterThan(4 * ecb.pjPerBit);
  expect(cbc.powerMw).toBeCloseTo(cbc.pjPerBit * 0.4, 6);
  const [row] = csvRows(...flags, '--source', 'synthesis');
  expect(row.plotted_energy_origin).toBe('estimated');
  expect(row.plotted_energy_pj_per_bit / ecb.pjPerBit).toBeCloseTo(1, 5);
  expect(row.plotted_power_mw / ecb.powerMw).toBeCloseTo(1, 5);
  expect(cli(['measure', 'serpent-h8-u1', '--message', '64']).stdout).toMatch(
    /Estimated pJ\/bit.*Glitches: .*Energy of the message: [\d.]+ nJ/s,
  );
});

test('a user’s results replace the clock and area, however they were saved', () => {
  const file = scratchFile(
    'mine.csv',
    Buffer.from('\ufeffDesign;Fmax (MHz);Area (kGE)\r\nhipacc-zuc-x2;500;12,5\r\n', 'utf16le'),
  );
  expect(csvRows('hipacc-zuc-x2', '--stored', '--results', file)[0]).toMatchObject({
    plotted_source: 'user',
    plotted_gbps: '32',
    plotted_area: '12.5',
  });
});

test.each([
  [['nothing'], /^design: /],
  [['hipacc-3k', '--algorithm', 'rc4'], /^algorithm: /],
  [['--family', 'nobody'], /^family: /],
  [['--technology', '7nm'], /^technology: .*65nm/],
  [['--message', '100'], /^message: .*64, 128/],
  [['--clock', 'fast'], /^clock: /],
  [['--source', 'user'], /^source: /],
  [['--results', 'no-such-file.csv'], /^results: cannot read/],
])('measure %j is refused in one line', (args, message) => {
  const { status, stdout, stderr } = cli(['measure', ...args]);
  expect({ status, stdout, lines: stderr.trim().split('\n').length }).toEqual({ status: 2, stdout: '', lines: 1 });
  expect(stderr).toMatch(message);
});
