import { beforeAll, describe, expect, test } from 'vitest';
import { once } from '../../web/base/tasks';
import { runJob } from '../../web/jobs/run-job';
import { balance } from '../../web/workshop/cuts/balance';
import { checkPipeline } from '../../web/workshop/cuts/check';
import { estimate } from '../../web/workshop/cuts/estimate';
import { UNCUT } from '../../web/workshop/cuts/placement';
import { readFunction } from '../../web/workshop/cuts/reading/read-function';
import { SHIPPED_FUNCTIONS } from '../../web/workshop/cuts/shipped-functions';
import { writePipeline } from '../../web/workshop/cuts/write-pipeline';
import { synthesise } from '../../web/workshop/synthesis/synthesise';
import { buildOwn, ownJob, PREPARATION_MS, prepare, yosys } from '../support/own-rtl';

beforeAll(prepare, PREPARATION_MS);

const read = async (source, opensModules = false) => readFunction({ source, opensModules }, await yosys());
const readText = (text, opensModules, name = 'f.sv') =>
  read({ files: { [name]: text }, top: 'f', parameters: {} }, opensModules);
const operatorsOf = ({ nodes }) => nodes.flatMap(({ operator }) => operator ?? []);

async function cut(flow, placement) {
  const { source, file } = writePipeline(flow, placement);
  const built = await buildOwn(source);
  return { ...built, text: source.files[file], check: checkPipeline(flow, built.core) };
}

const wordsOf = (hex) =>
  hex
    .match(/.{8}/g)
    .map((word) => word.match(/../g).reverse().join(''))
    .join('');
const reversed = (hex) => hex.match(/../g).reverse().join('');

describe('the Salsa20 quarter round', () => {
  const loadFlow = once(() => read(SHIPPED_FUNCTIONS[0].source));

  test('is four adders and four XORs, with its rotations as wiring', async () => {
    const flow = await loadFlow();
    expect(operatorsOf(flow)).toEqual(['add', 'xor', 'add', 'xor', 'add', 'xor', 'add', 'xor']);
    const notes = flow.nodes.flatMap(({ reads }) => reads.flatMap(({ note }) => note ?? []));
    expect(notes).toEqual(['<<< 7', '<<< 9', '<<< 13', '<<< 18']);
  });

  test('in four stages gives its specification’s example, and synthesises near its estimate', async () => {
    const flow = await loadFlow();
    const placement = balance(flow, 4);
    const { build, design, core, check, text, warnings } = await cut(flow, placement);
    expect([check.wrong, warnings]).toEqual([[], []]);
    expect(text).toContain('assign sum2 = z1_s2_q + y0_s2_q;');
    expect(check.occupancy.slice(3, 5)).toEqual([
      [3, 2, 1, 0, null],
      [4, 3, 2, 1, 0],
    ]);
    const job = ownJob(design, { input: wordsOf('e7e8c006c4f9417d6479b4b268c67137') });
    expect(runJob(core, job).output).toBe(wordsOf('e876d72b9361dfd5f1460244948541a3'));

    const { result } = await synthesise(build, design, await yosys(), new AbortController().signal, () => undefined);
    const { flipFlops, periodNs, areaGe } = estimate(flow, placement);
    expect(result.flipFlops).toBe(flipFlops);
    expect(Math.abs(periodNs / result.periodNs - 1)).toBeLessThan(0.25);
    expect(Math.abs(areaGe / (result.combinationalGe + result.sequentialGe) - 1)).toBeLessThan(0.1);
  });

  test('with a register missing is wrong in the words that follow from it, and no others', async () => {
    const flow = await loadFlow();
    const { check, text } = await cut(flow, { cuts: [{ after: ['z2'], skips: ['y3_i'] }], registers: [] });
    expect(text).toContain('unequal numbers of registers');
    expect(check.wrong.length).toBeGreaterThan(200);
    const wrongPorts = check.listed[0].ports.filter(({ wanted, got }) => wanted !== got);
    expect(wrongPorts.map(({ port }) => port)).toEqual(['z0_o', 'z3_o']);
  });
});

test('the AES round, cut, gives round 1 of FIPS 197’s worked example', async () => {
  const flow = await read(SHIPPED_FUNCTIONS[1].source);
  const { design, core, check } = await cut(flow, balance(flow, 3));
  const input = ['193de3bea0f4e22b9ac68d2ae9f84808', 'a0fafe1788542cb123a339392a6c7605'].map(reversed).join('');
  expect(runJob(core, ownJob(design, { input })).output).toBe(reversed('a49c7ff2689f352b6b5bea43026a5049'));
  expect(check.wrong).toEqual([]);
});

test('ZUC’s feedback sum is its specification’s, modulo 2^31 - 1', async () => {
  const flow = await read(SHIPPED_FUNCTIONS[2].source);
  const { inputs, inputBytes } = flow.samples;
  const { check } = await cut(flow, balance(flow, 6));
  expect(check.wrong).toEqual([]);
  for (const { item, ports } of check.listed) {
    const all = BigInt(
      `0x${Buffer.from(inputs.slice(item * inputBytes, (item + 1) * inputBytes).reverse()).toString('hex')}`,
    );
    const terms = [2 ** 15, 2 ** 17, 2 ** 21, 2 ** 20, 257, 1].map(
      (by, i) => BigInt(by) * BigInt.asUintN(31, all >> BigInt(31 * i)),
    );
    expect(BigInt(`0x${ports[0].got}`)).toBe(terms.reduce((a, b) => a + b) % (2n ** 31n - 1n));
  }
});

describe('a module of the user’s', () => {
  const EXPRESSIONS = [
    ...'+ - * / % & | ^ ~^ && || == != < <= > >='.split(' ').flatMap((op) => [`a ${op} b[4:0]`, `p ${op} q`]),
    ...['<<', '>>', '<<<', '>>>', '**'].flatMap((op) => [`a ${op} b[1:0]`, `p ${op} b[1:0]`]),
    ...['-', '~', '!', '&', '|', '^', '~^'].flatMap((op) => [`${op}a`, `${op}p`]),
    ...['a[0] ? p : q', 'a[b[1:0]+:4]', 'a[3+b[1:0]-:4]', 'a[b[2:0]]', 'Up[b[1:0]]', 'rom[b[1:0]]', 'row[b[1:0]]'],
    ...['picked', 'matched', 'placed', 'carry', "{a[1:0], 3'd5, {3{b[0]}}}", "9'd77"],
  ];

  test('keeps every operator’s meaning when it is cut', async () => {
    const flow = await readText(`module f (
      input logic [6:0] a, input logic [7:0] b, input logic signed [4:0] p, input logic signed [2:0] q,
      output logic [${EXPRESSIONS.length - 1}:0][8:0] y
    );
      localparam logic [8:0] Up[4] = '{3, 100, 7, 511};
      logic [8:0] rom[4], row[4], picked, matched, placed;
      logic [7:0] carry;
      initial for (int i = 0; i < 4; i++) rom[i] = 9'(37 * i + 1);
      assign row = '{9'(a), 9'(b), 9'(p), 9'(a + b)};
      always_comb case (b[2:0]) 0: picked = a; 1, 5: picked = b; 6: picked = 9; default: picked = p; endcase
      always_comb casez (b[2:0]) 3'b1??: matched = a; 3'b?1?: matched = b; default: matched = p; endcase
      always_comb begin placed = a; placed[b[1:0]+:3] = q; end
      assign carry = {carry[6:0] & a | b[6:0] & a, b[7]};
      ${EXPRESSIONS.map((expression, i) => `assign y[${i}] = ${expression};`).join('\n')}
    endmodule`);
    const { check } = await cut(flow, balance(flow, 3));
    expect(check.listed[0].ports[0].got).toBe(check.listed[0].ports[0].wanted);
    expect(check.wrong).toEqual([]);
  });

  const WITH_SUBMODULES = `
    typedef enum logic { Keep, Swap } mode_e;
    module step #(parameter int By = 1) (input logic [7:0] x, k, output logic [7:0] y, same);
      assign y = (x + k) ^ (k << By);
      assign same = x;
    endmodule
    module choose (input mode_e mode, input logic [7:0] pair[2], output logic [7:0] y);
      assign y = mode == Swap ? pair[1] : pair[0];
    endmodule
    module f (input logic [7:0] x, k, input mode_e mode, output logic [7:0] y);
      logic [7:0] chain[3], same[2];
      assign chain[0] = x;
      for (genvar i = 0; i < 2; i++) begin : gen_step
        step #(.By(5 + i)) u_step (.x(chain[i]), .k, .y(chain[i+1]), .same(same[i]));
      end
      choose u_choose (.mode, .pair('{chain[2], same[1]}), .y);
    endmodule`;

  test.each([
    [false, ['module', 'module', 'choose']],
    [true, ['add', 'xor', 'add', 'xor', 'choose']],
  ])('has its submodules as boxes, if their ports are vectors; opened: %s', async (opensModules, operators) => {
    const flow = await readText(WITH_SUBMODULES, opensModules);
    expect(operatorsOf(flow).filter((operator) => operator !== 'compare')).toEqual(operators);
    const { check, text } = await cut(flow, balance(flow, 2));
    expect(check.wrong).toEqual([]);
    expect(text.includes('step #(.By(6)) gen_step_1_u_step (')).toBe(!opensModules);
  });

  test('has a case of constants as one table, and names that SystemVerilog reserves or that we use', async () => {
    const cases = Array.from({ length: 16 }, (_, i) => `4'd${i}: bit = ${(7 * i + 3) % 16};`).join(' ');
    const text = `module f (byte, valid_i, \\a+b , int);
      input [3:0] byte, valid_i, \\a+b ; output [3:0] int; reg [3:0] bit;
      always @* case (byte ^ valid_i) ${cases} endcase
      assign int = bit + \\a+b ;
    endmodule`;
    const flow = await readText(text, false, 'f.v');
    expect(operatorsOf(flow)).toEqual(['xor', 'table', 'add']);
    expect((await cut(flow, balance(flow, 3))).check.wrong).toEqual([]);
  });

  test('with too many steps to draw has them joined, and is still right', async () => {
    const flow = await readText(`module f (input logic [15:0] x, k, output logic [15:0] y);
      logic [15:0] stage[4];
      assign stage[0] = x, y = stage[3];
      for (genvar r = 0; r < 3; r++) for (genvar i = 0; i < 16; i++) begin : gen_bit
        assign stage[r+1][i] = stage[r][i] ^ (stage[r][(i+1)%16] & stage[r][(i+5)%16]) ^ k[i];
      end
    endmodule`);
    expect(operatorsOf(flow).length).toBeLessThanOrEqual(64);
    expect((await cut(flow, balance(flow, 3))).check.wrong).toEqual([]);
  });

  test('that is only wiring has no operation, and still builds', async () => {
    const flow = await readText('module f (input [3:0] x, output [3:0] y); assign y = {x[0], x[3:1]}; endmodule');
    expect([operatorsOf(flow), estimate(flow, UNCUT).periodNs]).toEqual([[], flow.overheadNs]);
    expect((await cut(flow, balance(flow, 2))).check.wrong).toEqual([]);
  });

  test.each([
    ['input clk, x, output reg y);\nalways @(posedge clk) y <= x;', /f.sv:2: f has registers already/],
    ['input x, s, output logic y);\nalways @* if (s) y = x;', /f.sv:2: .*latch/],
    ['input x, output y);\nassign y = ~(x & y);', /f.sv:2: a combinational loop/],
    ['input x, output y);\nassign y = z;', /f.sv:2: /],
    ['output y); assign y = 1;', /f has no input/],
    ['input [1599:0] x, output [1599:0] y); assign y = ~x;', /outputs of f have 1600 bits; .* at most 1024/],
  ])('is refused at its line: %s', async (text, message) => {
    await expect(readText(`module f (${text}\nendmodule`)).rejects.toThrow(message);
  });
});
