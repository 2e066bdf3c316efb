import { beforeAll, expect, test } from 'vitest';
import { runJob } from '../../web/jobs/run-job';
import { describeDiagnostic } from '../../web/workshop/source/diagnostic';
import { buildOwn, ownJob, PREPARATION_MS, prepare } from '../support/own-rtl';

const PORTS = 'input logic [79:0] key_i, iv_i, output logic out_valid_o, output logic [7:0] out_data_o';

/** The body starts at line 3. */
const sourceWith = (body, ports = PORTS, more = {}) => ({
  files: {
    'a.sv': `module a (input logic clk_i, rst_ni, start_i, ${ports});
  logic [7:0] x, y; assign {out_valid_o, out_data_o, x} = {1'b1, y, key_i[7:0]};
${body}
endmodule`,
    ...more,
  },
  algorithm: 'trivium',
});

beforeAll(prepare, PREPARATION_MS);

test.each([
  ['a missing semicolon', 'assign y = x\nassign z = x;', /^a.sv:3: expected ';'.*missing semicolon/],
  ['an undeclared name', 'assign y = z;', /^a.sv:3: .*undeclared identifier 'z'.*declare it/],
  ['an implicit wire', 'assign y = x;\nassign z = x[0];', /^a.sv:4: 'z' is not declared/],
  ['two assignments', 'assign y = x;\nassign y = ~x;', /^a.sv:4: y has two drivers; .* a.sv:3, a.sv:4/],
  ['two blocks', 'always @(posedge clk_i) y <= x;\nalways @(posedge clk_i) y[1] <= 0;', /^a.sv:4: y has two drivers/],
  [
    'two blocks on an array',
    'logic [7:0] m[2]; assign y = m[x[0]];\nalways @(posedge clk_i) m[0] <= x;\nalways @(posedge clk_i) m[0] <= 0;',
    /^a.sv:5: m has two drivers/,
  ],
  [
    'a loop',
    'logic [7:0] z;\nassign y = z + x;\nassign z = y ^ x;',
    /^a.sv:[45]: a combinational loop: [yz] .*through [yz]/,
  ],
  ['a loop of copies', 'logic [7:0] z;\nassign y = z;\nassign z = y;', /^a.sv:[45]: a combinational loop/],
  ['a latch in always_comb', 'always_comb\n  if (start_i) y = x;', /^a.sv:4: y is a latch.*"else"/],
  ['a latch in always @*', 'always @* case (x) 0: y = 1; endcase', /^a.sv:3: y is a latch/],
  [
    'a second clock',
    'always_ff @(posedge x[0]) y <= x;',
    /^a.sv:3: key_i is a second clock|^a.sv:3: x is a second clock/,
  ],
  ['a falling edge', 'always_ff @(negedge clk_i) y <= x;', /^a.sv:3: .*falling edge/],
  [
    'another reset',
    'always_ff @(posedge clk_i, posedge start_i) if (start_i) y <= 0; else y <= x;',
    /^a.sv:3: .*reset/,
  ],
  ['the clock as data', 'assign y = clk_i ? x : 0;', /^a.sv:3: clk_i is used as data/],
  ['high impedance', "assign y = start_i ? x : 'z;", /^a.sv:3: this drives z/],
  ['a file from outside', '`include "../other.svh"', /^a.sv:3: "..\/other.svh" is not one of the design's files/],
  ['a file from outside, by a macro', '`define F "/share/simlib.v"\n`include `F', /^a.sv:4: .*design's files/],
  [
    'data from outside',
    'logic [7:0] m[2];\ninitial $readmemh("/data/m.hex", m);',
    /^a.sv:4: .* not one of the design's/,
  ],
  ['a bad digit', 'logic [7:0] m[2]; initial $readmemh("m.hex", m);', /^m.hex:2: "1g" is not a hex word/],
  ['C’s digits', 'logic [7:0] m[2]; initial $readmemh("c.hex", m);', /^c.hex:1: "0x63" is not a hex word/],
  ['data in another folder', 'logic [7:0] m[2]; initial $readmemh("C:/me/m.hex", m);', /^a.sv:3: .*; write "m.hex"$/],
  ['a header that an `ifndef needs', '`ifndef A\n`include "b.svh"\n`endif', /^a.sv:4: "b.svh" is not one of/],
  [
    'a table from a file',
    'logic m[2][2]; assign y = m[x[0]][0];\ninitial $readmemb("b.txt", m);',
    /^a.sv:4: m has more than one/,
  ],
  ['a ref argument', 'function automatic void f(ref logic [7:0] v); v++; endfunction', /^a.sv:3: a "ref" argument/],
  ['a real variable', 'real r;\nalways_ff @(posedge clk_i) r <= r + 0.5;', /^a.sv:3: a "real" variable/],
  ['an assigned input', 'assign y = x, key_i = 0;', /^a.sv:3: key_i has two drivers, since it is an input/],
  ['a clock with no edge', 'always @(clk_i) y <= x;', /^a.sv:3: .*no edge.*posedge clk_i/],
  ['a curly quote', 'assign y = 8’d1; // “one”', /^a.sv:3: the character ’ \(U\+2019\).*straight ' in its place$/],
  ['a no-break space', 'assign\u00a0y = x;', /^a.sv:3: the character U\+00A0 .*plain space$/],
  ['a fence of Markdown', '```verilog', /^a.sv:3: .*Markdown/],
  ['prose', 'Here is the module that you asked for.', /^a.sv:3: this is not Verilog.*"\/\/"$/],
  ['C’s hex', 'assign y = 0x1f;', /^a.sv:3: 0x1f is not a Verilog number; write 'h1f/],
  ['a reserved word', 'logic wait;\nassign wait = 1;', /^a.sv:3: "wait" is a reserved word; choose another name$/],
  ['a missing begin', 'always_comb if (x) y = 1; y = 2;\nend else y = 3;', /^a.sv:3: [^(]*$/],
  ['a moving range', 'assign y = key_i[x+7:x];', /^a.sv:3: the ends of a range must be constant.*\+: 8/],
  ['a simulator’s task', 'initial $dumpvars;', /^a.sv:3: only a simulator.*`ifndef SYNTHESIS/],
  ['an endless loop', 'always_comb begin y = 0; while (1) y = 1; end', /^a.sv:3: .*constant bound/],
  [
    'too much state',
    'logic [7:0] m[200000];\nalways_ff @(posedge clk_i) m[key_i[17:0]] <= x;\nassign y = m[x];',
    /^a.sv:3: .*1 Mbit/,
  ],
])('%s is refused at its line', async (_, body, message) => {
  await expect(
    buildOwn(sourceWith(body, PORTS, { 'm.hex': '00\n1g', 'c.hex': '0x63', 'b.txt': '1 0' })),
  ).rejects.toThrow(message);
});

test.each([
  [
    `${PORTS}, output logic busy_o`,
    /^a.sv:1: busy_o is not a port.*clk_i, rst_ni, start_i, .*out_ready_i \(optional\)/,
  ],
  [PORTS.replace('[79:0]', '[63:0]'), /^a.sv:1: key_i has 64 bits; make it 10 bytes \(80 bits\) for Trivium/],
  [PORTS.replace('iv_i', 'IV'), /^a.sv:1: IV is not a port of the socket; rename it iv_i/],
  [PORTS.replace(', iv_i', ''), /^a.sv:1: a has no iv_i/],
  [PORTS.replace('[7:0]', '[6:0]'), /^a.sv:1: out_data_o has 7 bits; make it a whole number of bytes/],
])('the ports %s are refused', async (ports, message) => {
  await expect(buildOwn(sourceWith('assign y = x;', ports))).rejects.toThrow(message);
});

test.each([
  [{ parameters: { Rounds: 2 } }, 'parameters: a has no parameter Rounds'],
  [{ top: 'b' }, 'top: no module is called "b"; choose a'],
  [{ files: { 'a.sv': 'library IEEE;\nentity a is' } }, 'a.sv:1: this is VHDL'],
  [{ algorithm: 'rot13' }, 'algorithm: none is called "rot13"'],
  [{ files: { 'a.sv': ' '.repeat(2 ** 20 + 1) } }, 'over the limit of 1 MiB'],
  [{ files: Object.fromEntries(Array.from({ length: 65 }, (_, i) => [`${i}.sv`, ''])) }, 'over the limit of 64'],
  [{ files: { '../a.sv': '' } }, 'a file cannot be called'],
  [{ files: { 'a.sv': 'module a(output x); endmodule module b(output x); endmodule' } }, 'choose a or b'],
])('source %# is refused', async (change, message) => {
  await expect(buildOwn({ ...sourceWith('assign y = x;'), ...change })).rejects.toThrow(message);
});

test.each([
  [
    'an undriven signal',
    'logic [7:0] z;\nassign z[3:0] = x[3:0], y = z;',
    /^a.sv:3: warning: nothing drives 4 bits of z/,
  ],
  ['a truncated signal', 'assign y = key_i;', /^a.sv:3: warning: .*truncates from 80 to 8 bits; widen/],
  ['a blocking assignment', 'always @(posedge clk_i)\n  y = x;', /^a.sv:4: warning: the register y has a blocking/],
  [
    'a missing reset',
    "logic [7:0] z, w;\nalways_ff @(posedge clk_i) begin w <= x; z <= z + 8'd1; y <= z ^ w; end",
    /^a.sv:3: warning: the output depends on z, which has no reset/,
  ],
  ['a declaration taken for an assignment', 'logic [7:0] z = x;\nassign y = z;', /^a.sv:3: warning: .*"assign z = /],
  ['a list of signals', 'always @(start_i) y = x;', /^a.sv:3: warning: this list is ignored.*"always @\*"/],
  [
    'a latch that reaches no output',
    'logic [7:0] z;\nalways_comb begin y = 0; if (x[0]) begin z = ~x; y = z; end end',
    /^a.sv:4: warning: z is a latch/,
  ],
  ['a print', 'assign y = x;\nalways @(posedge clk_i) $display(x);', /^a.sv:4: warning: nothing is printed/],
])('%s is warned of at its line', async (_, body, message) => {
  const { warnings } = await buildOwn(sourceWith(body));
  expect(warnings.map(describeDiagnostic)).toEqual([expect.stringMatching(message)]);
});

test('sound idioms raise nothing', async () => {
  const { design, core, warnings } = await buildOwn(
    sourceWith(`logic [7:0] step = 8'd3, count = 8'd5, sum, loaded; logic [8:0] carry;
  assign carry = {carry[7:0] & x, 1'b1};
  always @(posedge clk_i) begin sum = count + step; count <= sum; loaded <= x; end
  always_comb case (x[0]) 1'b0: y = count ^ loaded; 1'b1: y = carry[8:1]; endcase`),
  );
  expect(warnings).toEqual([]);
  const outputFor = (first) => runJob(core, ownJob(design, { key: first.padEnd(20, '0'), length: 2 })).output;
  expect([outputFor('00'), outputFor('17')]).toEqual(['1417', '0707']);
});

test('scratch variables on some paths, and registers that a reset leaves alone, raise nothing', async () => {
  const { design, core, warnings } = await buildOwn(
    sourceWith(`integer i; logic [7:0] held; logic on;
  function [7:0] twice(input [7:0] v); reg [7:0] t; begin t = v + v; twice = t; end endfunction
  always_ff @(posedge clk_i, negedge rst_ni) if (!rst_ni) on <= 0; else {on, held} <= {1'b1, x};
  always_comb begin
    y = 0;
    if (x[0]) for (i = 0; i < 8; i++) y[i] = x[7-i];
    else if (on) begin logic [7:0] t; t = twice(held); y = t; end
  end`),
  );
  expect(warnings).toEqual([]);
  const outputFor = (first) => runJob(core, ownJob(design, { key: first.padEnd(20, '0'), length: 1 })).output;
  expect([outputFor('03'), outputFor('12')]).toEqual(['c0', '24']);
});

test('testbenches are not compiled, nor included files twice, and a header may lie in any folder', async () => {
  const body =
    '`include "mask.svh"\n`include "flip.v"\n`ifdef FORMAL\n`include "gone.svh"\n`endif\nassign y = flipped;';
  const { design, core, warnings } = await buildOwn(
    sourceWith(body, PORTS, {
      'include/mask.svh': "`define MASK 8'h0f",
      'flip.v': 'wire [7:0] flipped = x ^ `MASK;',
      'tb.v':
        '`include "a.sv"\nmodule tb; logic m[2]; a dut(.clk_i(clock)); initial $readmemh("/gone.hex", m); endmodule',
    }),
  );
  expect(warnings).toEqual([]);
  expect(design.family.rtl).toMatchObject({ compiled: ['a.sv'], includeFolders: ['include'] });
  expect(runJob(core, ownJob(design, { key: '12'.padEnd(20, '0'), length: 1 })).output).toBe('1d');
});

test('a testbench below the design may name wires and files that are not there', async () => {
  const testbench = 'module tb; logic m[2]; a dut(.clk_i(clock));\ninitial $readmemh("gone.hex", m);';
  const { warnings } = await buildOwn(sourceWith(`assign y = x;\nendmodule\n${testbench}`));
  expect(warnings).toEqual([]);
});

test('a number for a parameter that is a string is refused at its module', async () => {
  const files = { 'a.sv': '\nmodule a #(parameter string Style = "fast") (output y); endmodule' };
  await expect(buildOwn({ files, parameters: { Style: 1 } })).rejects.toThrow(/^a.sv:2: .*does not take a number/);
});

test('a wide negative power is as IEEE 1800 has it, in table 11-4', async () => {
  const { design, core } = await buildOwn(sourceWith("assign y = 8'($signed(key_i) ** $signed(iv_i[2:0]));"));
  const power = (key, exponent) =>
    runJob(core, ownJob(design, { key, iv: exponent.padEnd(20, '0'), length: 1 })).output;
  const [minusOne, one, large] = ['ff'.repeat(10), '01'.padEnd(20, '0'), `${'ff'.repeat(9)}1f`];
  expect([power(minusOne, '07'), power(minusOne, '06'), power(one, '07'), power(large, '07')]).toEqual([
    'ff',
    '01',
    '01',
    '00',
  ]);
});

test('a design that gives no output says what it was waiting for', async () => {
  const source = sourceWith('assign y = x;');
  source.files['a.sv'] = source.files['a.sv'].replace("1'b1", "1'b0");
  const { design, core } = await buildOwn(source);
  expect(() => runJob(core, ownJob(design, { maxCycles: 100 }))).toThrow('while waiting for out_valid_o to go high');
});
