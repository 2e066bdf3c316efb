import { beforeAll, describe, expect, test } from 'vitest';
import { readSource } from '../../wasm/build/toolchain';
import { estimateOwn } from '../../web/analysis/energy/own-estimate';
import { catalogueOf } from '../../web/model/catalogue';
import { withEstimate } from '../../web/model/synthesis';
import { designOf as designOfBuild } from '../../web/workshop/design';
import { gatesOf } from '../../web/workshop/energy/map-gates';
import { sourceOfDesign } from '../../web/workshop/source/source-of';
import { flowOf } from '../../web/workshop/synthesis/flow';
import { inOrder } from '../../web/workshop/synthesis/gate-netlist';
import { truthTable } from '../../web/workshop/synthesis/library/truth-table';
import { mapDesign } from '../../web/workshop/synthesis/map-design';
import { subjectOf } from '../../web/workshop/synthesis/subject';
import { synthesise } from '../../web/workshop/synthesis/synthesise';
import { DESIGNS, designOf } from '../support/cores';
import { buildOwn, LIBRARY, PREPARATION_MS, prepare, yosys } from '../support/own-rtl';

beforeAll(prepare, PREPARATION_MS);

const NEVER = new AbortController().signal;

const socket = (body, name = 'core') => `
module ${name} (input clk_i, input rst_ni, input start_i, input [79:0] key_i, input [79:0] iv_i,
    output out_valid_o, output [7:0] out_data_o);
  wire [7:0] a = key_i[7:0], b = iv_i[7:0];
  assign out_valid_o = 1'b1;
  ${body}
endmodule
`;

/** With the energy of the source's algorithm, if it names one. */
async function synthesiseSource(source, signal = NEVER, onProgress = () => {}) {
  const { build, design, core } = await buildOwn(source);
  const made = await synthesise(build, design, await yosys(), signal, onProgress);
  const pair = catalogueOf([design]).pairs.find(({ algorithm }) => algorithm.id === source.algorithm);
  const result = pair
    ? withEstimate(made.result, source.algorithm, await estimateOwn(pair, gatesOf(made).model))
    : made.result;
  const { from, through, to } = result.criticalPath;
  for (const stop of [from, ...through, to]) core.table.get(stop.signal, stop.index);
  return result;
}
const synthesiseFiles = (files, ...rest) => synthesiseSource({ files }, ...rest);

describe('a shipped point', () => {
  test('rebuilt from its source has its stored figures', async () => {
    const shipped = designOf('intacc-rc4');
    const stages = [];
    const result = await synthesiseSource(await sourceOfDesign(shipped, 'rc4'), NEVER, (progress) =>
      stages.push(progress),
    );
    const { design: _, stamp: __, energyStamp, criticalPath, ...figures } = await shipped.loadSynthesis();
    // Its own core names fewer wires.
    const { through, ...path } = criticalPath;
    expect(result).toMatchObject({ ...figures, criticalPath: { ...path, through: expect.arrayContaining(through) } });

    const fractions = stages.map(({ fraction }) => fraction);
    expect(new Set(fractions).size).toBe(5);
    expect(fractions).toEqual(fractions.toSorted());
  });

  test('keeps its held key and its RAMs when it is copied', async () => {
    for (const shipped of DESIGNS) {
      const source = await sourceOfDesign(shipped);
      const build = { source, top: source.top, parameters: source.parameters, socket: { kind: 'full' }, manifest: {} };
      const subject = subjectOf(source, shipped);
      expect(subjectOf(source, designOfBuild(build, LIBRARY)), shipped.point.id).toEqual(subject);
      expect(subject.hasRams).toBe('sync_ram.sv' in source.files);
    }
  });
});

describe('a design of one’s own', () => {
  test('with no logic has no area, and the clock of two registers', async () => {
    const result = await synthesiseFiles({ 'core.sv': socket('assign out_data_o = 0;') });
    expect(result).toMatchObject({ combinationalGe: 0, flipFlops: 0, criticalPath: { cells: 0, logicNs: 0 } });
    expect(result.periodNs).toBeGreaterThan(0.2);
  });

  test('pays for an asynchronous reset, but not for an initial value, a dead latch or a message', async () => {
    const result = await synthesiseFiles({
      'core.v': socket(`reg [7:0] sum, count = 3;
        (* keep *) reg [7:0] dead;
        always @* if (start_i) dead = a;
        always @(posedge clk_i or negedge rst_ni) if (!rst_ni) sum <= 5; else sum <= sum + count;
        always @(posedge clk_i) begin count <= count + 1; $display("%d", sum); end
        assign out_data_o = sum;`),
    });
    const { cells } = flowOf().library;
    expect(result.flipFlops).toBe(16);
    expect(result.sequentialGe).toBe(Math.round((8 * (cells.DFF.area + cells.DFFSR.area)) / cells.NAND2.area));
  });

  // The product lands in element 1 of the signal table, whichever way the array is declared.
  test.each([
    ['[0:3]', 'words[1] <= a * b; words[0] <= a;', 'words[0] ^ words[1]'],
    ['[3:0]', 'words[1] <= a * b; words[0] <= a;', 'words[0] ^ words[1]'],
    ['[4:7]', "words[{1'b1, start_i, 1'b0}] <= a; words[5] <= a * b;", "words[{1'b1, b[1:0]}]"],
  ])('has the element of an array %s named on its path', async (range, writes, read) => {
    const body = `reg [7:0] words ${range}; always @(posedge clk_i) begin ${writes} end assign out_data_o = ${read};`;
    const { criticalPath, ramBits } = await synthesiseFiles({ 'core.sv': socket(body) });
    expect(criticalPath).toMatchObject({ from: { kind: 'port' }, to: { kind: 'register', signal: 'words', index: 1 } });
    expect(ramBits).toBe(0);
  });

  test('may have modules with the names of our RAM and our cells', async () => {
    const inner = (name, body) => `module ${name} (input [7:0] a, b, output [7:0] y); ${body} endmodule\n`;
    const text = socket('DFF u (a, b, out_data_o);', 'NAND2') + inner('DFF', 'sync_ram u (a, b, y);');
    const result = await synthesiseFiles({ 'core.sv': text + inner('sync_ram', 'assign y = ~(a & b);') });
    expect(result).toMatchObject({ combinationalGe: 8, flipFlops: 0, ramBits: 0 });
  });

  test('has a black box for a copy of our RAM', async () => {
    const result = await synthesiseFiles({
      'sync_ram.sv': readSource('rtl/common/sync_ram.sv'),
      'core.sv': socket(`logic [7:0] data[1];
        sync_ram #(.Width(8)) u_ram (clk_i, '{1'b1}, '{start_i}, '{a ^ data[0]}, '{b}, data);
        assign out_data_o = data[0];`),
    });
    const ram = { kind: 'ram', signal: 'u_ram.mem_q' };
    expect(result).toMatchObject({ ramBits: 2048, flipFlops: 0, criticalPath: { from: ram, to: ram } });
  });

  test('is mapped to gates that compute what it does, with a ROM, a division and a power', async () => {
    const table = Array.from({ length: 16 }, (_, i) => (i * 157 + 11) % 256);
    const files = {
      'table.hex': table.map((entry) => entry.toString(16)).join('\n'),
      'core.v': socket(`reg [7:0] rom [0:15]; initial $readmemh("table.hex", rom);
        assign out_data_o = rom[a[3:0]] ^ (a / (b | 8'd1)) ^ (a ** b[2:0]);`),
    };
    const { build, design } = await buildOwn({ files });
    const flow = flowOf();
    const { mapped } = await mapDesign(build.source, subjectOf(build.source, design), flow, await yosys(), NEVER);
    const gates = inOrder(mapped.gates, mapped.bitCount);
    for (let i = 0; i < 40; i++) {
      const [a, b] = [(i * 73 + 5) % 256, (i * 11) % 256];
      const values = [0, 1];
      for (const [port, value] of [
        ['key_i', a],
        ['iv_i', b],
      ]) {
        for (const [at, bit] of mapped.ports.get(port).bits.slice(0, 8).entries()) values[bit] = (value >> at) & 1;
      }
      for (const { type, inputs, outputs } of gates) {
        const row = Object.values(inputs).reduce((sum, bit, at) => sum + (values[bit] << at), 0);
        values[outputs.Y] = (truthTable(flow.library.cells[type].outputs.Y, Object.keys(inputs)) >> row) & 1;
      }
      const output = mapped.ports.get('out_data_o').bits.reduce((sum, bit, at) => sum + (values[bit] << at), 0);
      expect(output).toBe(table[a % 16] ^ Math.floor(a / (b | 1)) ^ Number(BigInt(a) ** BigInt(b % 8) % 256n));
    }
  });

  test('with too large an array is refused before Yosys starts', async () => {
    const body = 'reg [7:0] big [0:65535]; always @(posedge clk_i) big[{a, b}] <= a; assign out_data_o = big[{b, a}];';
    await expect(synthesiseFiles({ 'core.v': socket(body) })).rejects.toThrow(/524,288 bits .* shrink big, or/);
  });

  test('can be cancelled on the way', async () => {
    const controller = new AbortController();
    const files = { 'core.sv': socket("assign out_data_o = 8'(key_i / iv_i);") };
    await expect(synthesiseFiles(files, controller.signal, () => controller.abort())).rejects.toMatchObject({
      name: 'AbortError',
    });
  });
});

describe('the energy of a design of one’s own', () => {
  const NOISE = "reg [7:0] n; always @(posedge clk_i) n <= start_i ? a : n * 8'd5 + 8'd1;";
  const estimate = (text, files = {}) =>
    synthesiseSource({ files: { 'core.sv': text, ...files }, algorithm: 'trivium' });

  test('covers an asynchronous reset, an initial value, an array, and a RAM that is addressed past its end', async () => {
    const { energy, energyRefusals } = await estimate(
      socket(`${NOISE} reg [7:0] sum, seen = 77, words [11:4]; logic [7:0] data[1];
        always @(posedge clk_i or negedge rst_ni) if (!rst_ni) sum <= 5; else sum <= sum + n;
        always @(posedge clk_i) begin seen <= seen ^ n; words[4 + n[2:0]] <= sum; end
        sync_ram #(.Width(8), .Depth(12)) u_ram (clk_i, '{1'b1}, '{n[7]}, '{sum[3:0]}, '{n}, data);
        assign out_data_o = seen ^ words[4 + n[5:3]] ^ data[0];`),
      { 'sync_ram.sv': readSource('rtl/common/sync_ram.sv') },
    );
    expect(energyRefusals).toBeUndefined();
    const [{ clock, gateable, ramAccesses }] = energy.trivium.steady;
    expect(ramAccesses).toBe(1);
    // Seven of the array's eight words rest in every cycle.
    expect(gateable / clock).toBeGreaterThan(56 / 88);
  });

  test('is refused where only the netlist’s own registers show that it differs from the RTL', async () => {
    // An x is 0 in the RTL, and whatever is cheapest in the netlist.
    const body = `${NOISE} reg [7:0] r; always @(posedge clk_i) r <= n[0] ? n : 'x; assign out_data_o = r;`;
    const { energy, energyRefusals, flipFlops } = await estimate(socket(body));
    expect([energy, flipFlops > 0]).toEqual([undefined, true]);
    expect(energyRefusals.trivium).toMatch(/^its netlist and its RTL differ in out_data_o in cycle \d+; look for an x/);
  });

  test('is given where they differ only in data that is not valid', async () => {
    const body = `${NOISE} reg [7:0] r; reg valid; always @(posedge clk_i) begin r <= n[0] ? n : 'x; valid <= n[0]; end
      assign out_data_o = r;`;
    const { energy } = await estimate(
      socket(body)
        .replace("assign out_valid_o = 1'b1;", '')
        .replace('endmodule', 'assign out_valid_o = valid; endmodule'),
    );
    expect(energy.trivium.steady[0].logic).toBeGreaterThan(0);
  });
});
