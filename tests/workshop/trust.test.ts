// RTL from a link is data: it reads nothing and reaches nothing.

import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { readSource } from '../../wasm/build/toolchain';
import { InputError } from '../../web/base/errors';
import { runJob } from '../../web/jobs/run-job';
import { buildSource } from '../../web/workshop/build';
import { scratchFolder } from '../support/cli';
import { buildOwn, LIBRARY, ownJob, PREPARATION_MS, prepare, yosys } from '../support/own-rtl';

const folder = scratchFolder();
const [DATA, HEADER, MADE] = ['data.hex', 'header.svh', 'made'].map((name) => join(folder, name));

beforeAll(async () => {
  writeFileSync(DATA, 'a5\n');
  writeFileSync(HEADER, "initial m[0] = 8'ha5;\n");
  await prepare();
}, PREPARATION_MS);
afterEach(() => expect(readdirSync(folder).sort()).toEqual(['data.hex', 'header.svh']));
afterAll(() => rmSync(folder, { recursive: true }));

/** Its output is the first word of `m`. */
const moduleWith = (line) => `module a (input logic clk_i, rst_ni, start_i, input logic [79:0] key_i, iv_i,
  output logic out_valid_o, output logic [7:0] out_data_o);
  logic [7:0] m[2]; assign out_valid_o = 1, out_data_o = m[key_i[0] & iv_i[0] & key_i[1] & !key_i[1]];
  ${line}
endmodule`;

async function outputOf(line, files = {}) {
  const { design, core } = await buildOwn({ files: { 'a.sv': moduleWith(line), ...files }, algorithm: 'trivium' });
  return runJob(core, ownJob(design, { length: 1 })).output;
}

test('a design reads its own files', async () => {
  expect(await outputOf('localparam F = "own.hex"; initial $readmemh(F, m);', { 'own.hex': 'a5' })).toBe('a5');
});

test.each([
  ['an include', `\`include "${HEADER}"`],
  ['an include that a macro spells', `\`define GET(a) \`\`\`a\n\`GET(include) "${HEADER}"`],
  ['$readmemh', `initial $readmemh("${DATA}", m);`],
  ['$readmemh of a parameter', `localparam F = "${DATA}"; initial $readmemh(F, m);`],
  ['$readmemh up the tree', `localparam F = {"../../../../../../../..", "${DATA}"}; initial $readmemh(F, m);`],
  ['$fopen to read', `integer f, n; initial begin f = $fopen("${DATA}", "r"); n = $fscanf(f, "%h", m[0]); end`],
  ['$fopen to write', `integer f; initial begin f = $fopen("${MADE}", "w"); $fwrite(f, "x"); $fclose(f); end`],
  ['$writememh', `initial $writememh("${MADE}", m);`],
  ['$system', `initial $system("touch ${MADE}");`],
])('%s of an outside path gets nothing and makes nothing', async (_, line) => {
  const outcome = await outputOf(line).catch((error) => error);
  if (outcome !== '00') expect(outcome).toBeInstanceOf(InputError);
});

const BLANK = readSource('examples/blank.sv');

test.each([
  { top: 'blank; log RAN' },
  { files: { 'a.sv': BLANK.replace('module blank', 'module \\blank;log(RAN) ') } },
  { parameters: { 'A=1; log RAN; -G B': 1 } },
  { parameters: { A: '1; log RAN' } },
  { files: { 'a.sv" -D RAN "b.sv': BLANK } },
  { files: { 'a\n-DRAN\n.sv': BLANK } },
  { files: { '-DRAN.sv': BLANK } },
  { files: { 'yosys:files': '-DRAN', 'a.sv': BLANK } },
])('script syntax in name %# is refused before Yosys runs', async (change) => {
  const source = { files: { 'a.sv': BLANK }, parameters: {}, ...change };
  await expect(buildSource(source, LIBRARY, expect.unreachable)).rejects.toBeInstanceOf(InputError);
});

test('script syntax that a file’s name may hold is only a name', async () => {
  const name = "a; log RAN; !touch made # `x` 'y' -DRAN .sv";
  const run = await yosys();
  const scripts = [];
  const source = { files: { [name]: `\`ifndef RAN\n${BLANK}\n\`endif` }, parameters: {} };
  const { manifest } = await buildSource(source, LIBRARY, (request, signal) => {
    scripts.push(...request.args);
    return run(request, signal);
  });
  expect(scripts.join(' ')).not.toContain('RAN');
  expect(manifest.signals.find((signal) => signal.name === 'state_q').source).toBe(`${name}:18`);
});
