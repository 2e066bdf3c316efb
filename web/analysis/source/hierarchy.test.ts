import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DESIGNS, loadCore } from '../../../tests/support/cores';
import { SignalTable } from '../../engine/signals';
import { rtlOf } from '../../model/design';
import { writeSlice } from '../signals/slices';
import { Hierarchy, lineOf } from './hierarchy';
import { parseVerilog } from './verilog';

const sources = new Map();
const sourceOf = (path) =>
  sources.get(path) ?? sources.set(path, parseVerilog(path, readFileSync(path, 'utf8'))).get(path);

test('every exposed signal of every design point is found again from its declaration', async () => {
  const lost = [];
  for (const { family, point } of DESIGNS) {
    const { table } = await loadCore(point.id);
    const rtl = rtlOf({ family, point });
    const files = rtl.files.filter((path) => path.endsWith('.sv')).map(sourceOf);
    const hierarchy = new Hierarchy(table, files, rtl.top);
    for (const signal of table.signals) {
      const home = hierarchy.homeOf(signal.name);
      const line = home?.instance.file.lines[lineOf(signal) - 1] ?? [];
      if (!line.some((token) => hierarchy.resolve(home, token)?.slice.signal === signal.name))
        lost.push(`${point.id} ${signal.name}`);
    }
  }
  expect(lost).toEqual([]);
});

test('tokens add up to the text that they came from', () => {
  for (const path of new Set(DESIGNS.flatMap((design) => rtlOf(design).files))) {
    const lines = sourceOf(path).lines.map((line) => line.map(({ text }) => text).join(''));
    expect(lines.join('\n')).toBe(readFileSync(path, 'utf8').replace(/\r/g, '').trimEnd());
  }
});

const TOP = `module top;
  logic [7:0] bank_q[4], grid_q[2][2], sum; // sum
  function automatic logic twice(logic sum); return sum; endfunction
  for (genvar i = 0; i < 4; i++) begin : gen_lane
    logic [7:0] mid;
    lane #(.N(i)) u_lane (.a_i(mid), .b_i(bank_q[i]), .sum);
  end
  assign sum = bank_q[2] ^ bank_q[sum] ^ grid_q[1][0] ^ pair.sum;
endmodule`;
const LANE = `module lane (input logic [7:0] a_i, b_i, sum);
  if (N) begin : gen_side logic own_q; end
  else begin : gen_side logic own_q; end
endmodule`;

function namesAt(signal, line) {
  const row = (name, source, depth = 1) => ({ name, source, depth, width: 8 });
  const table = new SignalTable([
    ...[row('bank_q', 'top:2', 4), row('grid_q', 'top:2', 4), row('sum', 'top:2')],
    ...[0, 3].flatMap((i) => [
      row(`gen_lane[${i}].mid`, 'top:5'),
      row(`gen_lane[${i}].u_lane.gen_side.own_q`, 'lane:3'),
    ]),
  ]);
  const hierarchy = new Hierarchy(table, [parseVerilog('top', TOP), parseVerilog('lane', LANE)], 'top');
  const home = hierarchy.homeOf(signal);
  const found = home.instance.file.lines[line - 1].map((token) => hierarchy.resolve(home, token));
  return found.filter(Boolean).map(({ slice }) => writeSlice(slice));
}

test('a name in a generate loop belongs to the chosen pass', () => {
  expect(namesAt('gen_lane[3].mid', 6)).toEqual(['gen_lane[3].mid', 'bank_q[3]', 'sum']);
  expect(namesAt('sum', 6)).toEqual(['gen_lane[0].mid', 'bank_q[0]', 'sum']);
});

test('a port has the value of the name that this instance connects to it', () => {
  expect(namesAt('gen_lane[3].u_lane.gen_side.own_q', 1)).toEqual(['gen_lane[3].mid', 'bank_q[3]', 'sum']);
});

test('comments, arguments, fields and branches that are not built get no value', () => {
  expect(namesAt('sum', 2)).toEqual(['bank_q', 'grid_q', 'sum']);
  expect(namesAt('sum', 3)).toEqual([]);
  expect(namesAt('gen_lane[0].u_lane.gen_side.own_q', 2)).toEqual([]);
});

test('an element is picked only where the index is certain', () => {
  expect(namesAt('sum', 8)).toEqual(['sum', 'bank_q[2]', 'bank_q', 'sum', 'grid_q']);
});
