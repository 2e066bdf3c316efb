import ELK from 'elkjs/lib/elk.bundled.js';
import { expect } from 'vitest';
import { SignalTable, Values } from '../../web/engine/signals';
import { drawSchematic } from '../../web/workshop/schematic/draw';
import { layOutSchematic } from '../../web/workshop/schematic/schematic';
import { generator } from './random-module';
import { boxesOf, isInside, overlap } from './text-boxes';

const elk = new ELK();

export const schematicOf = (build, focus = undefined) => layOutSchematic(build, focus, (graph) => elk.layout(graph));

/** Every signal at 0. */
export function blankValues({ manifest: { signals } }) {
  const bytes = signals.reduce((end, { offset, stride, depth }) => Math.max(end, offset + stride * depth), 0);
  return new Values(new SignalTable(signals), new Uint8Array(bytes));
}

/** What holds of every schematic, whatever the design. */
export function expectSound(build, schematic) {
  const { symbols, links, crumbs } = schematic;
  const where = `${build.top} at ${crumbs.at(-1).focus}`;
  expect(symbols.length, where).toBeLessThanOrEqual(40);
  const clashes = symbols.filter((a) => symbols.some((b) => a !== b && overlap(a.box, b.box)));
  expect(
    clashes.map(({ hint }) => hint),
    where,
  ).toEqual([]);
  const isLost = ({ line }) => !build.source.files[line?.file]?.split('\n')[line.line - 1]?.trim();
  expect(
    symbols.filter(isLost).map(({ hint }) => hint),
    `${where}: blocks with no line`,
  ).toEqual([]);

  const touches = ([x, y], block) => {
    const { box } = symbols.find((symbol) => symbol.block === block);
    return overlap({ x: x - 1.5, y: y - 1.5, width: 3, height: 3 }, box);
  };
  for (const { from, to, points } of links) {
    expect(touches(points[0], from) && touches(points.at(-1), to), `${where}: a loose wire`).toBe(true);
    expect(
      points.slice(1).every(([x, y], i) => x === points[i][0] || y === points[i][1]),
      `${where}: a slanting wire`,
    ).toBe(true);
  }

  const now = blankValues(build);
  for (const isOverview of [false, true]) {
    const { shapes, ...size } = drawSchematic(schematic, now, { isOverview });
    for (const { value } of shapes) if (value) now.read(value);
    expect(JSON.stringify(shapes), where).not.toMatch(/undefined|NaN|null/);
    expect(
      shapes.flatMap(boxesOf).filter((box) => !isInside(box, { x: 0, y: 0, ...size })),
      where,
    ).toEqual([]);
  }
}

/** The top module's schematic and those inside it, breadth first. */
export async function* schematicsIn(build, most = Infinity) {
  const foci = [undefined];
  for (let i = 0; i < Math.min(foci.length, most); i++) {
    const schematic = await schematicOf(build, foci[i]);
    expect(schematic.crumbs.at(-1).focus).toBe(foci[i]);
    foci.push(...schematic.insides.values());
    yield schematic;
  }
}

/** A seeded design with modules inside modules, loops, functions, arrays and feedback, on the simple socket. */
export function randomDesign(seed) {
  const random = generator(seed);
  const pick = (items) => items[random(items.length)];

  function module(name, children, statements) {
    const [words, declarations, lines] = [['a_i', 'b_i', 'r0', 'r1'], ['logic [7:0] r0, r1, ram[4];'], []];
    const word = () => pick(words);
    const flag = () => pick([`${word()}[${random(8)}]`, `(${word()} == ${random(4)})`, `(|${word()})`]);
    const value = (depth = 2) =>
      depth === 0
        ? word()
        : pick([
            () => `(${value(depth - 1)} ${pick(['^', '+', '&', '-', '<<'])} ${value(random(depth))})`,
            () => `(${flag()} ? ${value(depth - 1)} : ${pick([word(), "8'd7"])})`,
            () => `{${word()}[2:0], ${word()}[7:3]}`,
            () => `mix(${value(depth - 1)}, ${word()})`,
            () => `ram[${word()}[1:0]]`,
          ])();
    const instance = (label, a, y) => `${pick(children)} ${label} (clk_i, rst_ni, ${a}, ${value(1)}, ${y});`;
    const kinds = [
      (w) => `assign ${w} = ${value()};`,
      (w) => `assign ${w} = ${pick([word(), "8'd3"])};`,
      (w) =>
        `always_comb begin ${w} = ${word()}; for (int i = 0; i < ${1 + random(5)}; i++) ${w} = mix(${w}, ${word()}) ^ ${value(1)}; end`,
      (w) => `always_comb case (${word()}[1:0]) 0: ${w} = ${value(1)}; 2: ${w} = 9; default: ${w} = ${word()}; endcase`,
      (w) => `always_ff @(posedge clk_i) if (!rst_ni) ${w} <= 0; else if (${flag()}) ${w} <= ${value()};`,
      (w) =>
        `always_ff @(posedge clk_i or negedge rst_ni) if (!rst_ni) ${w} <= 1; else ${w} <= {${w}[6:0], ${flag()}};`,
      (w) =>
        `if (1) ${pick(['begin', `begin : gen_${w}`])} logic [7:0] t; assign t = ${value()}; assign ${w} = t + ${word()}; end`,
      ...(children.length === 0
        ? []
        : [
            (w) => instance(`u_${w}`, word(), w),
            (w) => `logic [7:0] ${w}_at[4]; assign ${w}_at[0] = ${word()}; assign ${w} = ${w}_at[3];
  for (genvar i = 0; i < 3; i++) ${pick(['begin', `begin : gen_${w}`])} ${instance('u', `${w}_at[i]`, `${w}_at[i+1]`)} end`,
          ]),
    ];
    for (let i = 0; i < statements; i++) {
      declarations.push(`logic [7:0] w${i};`);
      lines.push(pick(kinds)(`w${i}`));
      words.push(`w${i}`);
    }
    return `module ${name} (input logic clk_i, rst_ni, input logic [7:0] a_i, b_i, output logic [7:0] y_o);
  function automatic logic [7:0] mix(logic [7:0] x, y);
    return {x[3:0] + y[7:4], x[7:4]} ^ (y[0] ? x : y);
  endfunction
  ${[...declarations, ...lines].join('\n  ')}
  always_ff @(posedge clk_i) begin
    r0 <= ${value()};
    if (${flag()}) r1 <= ${word()};
    if (${flag()}) ram[${word()}[1:0]] <= ${word()};
  end
  assign y_o = ${words.at(-1)} ^ ${value()};
endmodule`;
  }

  const text = `${module('leaf', [], random(6))}
${module('middle', ['leaf'], 1 + random(10))}
${module('outer', ['leaf', 'middle'], 5 + random(25))}
module top (input logic clk_i, rst_ni, start_i, input logic [79:0] key_i, iv_i, output logic out_valid_o, output logic [7:0] out_data_o);
  outer u_outer (clk_i, rst_ni, key_i[7:0], iv_i[7:0], out_data_o);
  assign out_valid_o = !start_i;
endmodule
`;
  return { files: { 'random.sv': text }, top: 'top' };
}
