import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SignalTable } from '../../engine/signals';
import { areaOf } from './area';
import { delaysOf } from './delays';
import { DEFAULT_RAM } from './flow';
import { inOrder } from './gate-netlist';
import { valueAt } from './library/cell-library';
import { longestPath } from './longest-path';
import { namePath } from './name-path';

const both = (value) => ({ rise: value, fall: value });
const pin = { capacitancePf: both(1) };
const arc = (from, sense, rise, fall = rise, slew = [0, 0, 0]) => ({
  ...{ from, to: sense === 'clock' ? 'Q' : 'Y', sense },
  ...{ delayNs: { rise, fall }, slewNs: both(slew) },
});
const library = {
  cells: {
    // Slow to rise, by its load; its slew is its load.
    INV: { area: 12, inputs: { A: pin }, arcs: [arc('A', 'opposite', [2, 1, 0], [1, 0, 0], [0, 1, 0])] },
    XOR: {
      area: 48,
      inputs: { A: pin, B: pin },
      arcs: [arc('A', 'either', [3, 0, 0.5]), arc('B', 'either', [4, 0, 0])],
    },
    DFF: {
      area: 96,
      inputs: { CLK: pin, D: { ...pin, setupNs: both([0.25, 0, 0]) } },
      arcs: [arc('CLK', 'clock', [0.5, 0, 0])],
      flipFlop: {},
    },
  },
};
const gate = (type, Y, A, B) => ({ name: `g${Y}`, type, inputs: B === undefined ? { A } : { A, B }, outputs: { Y } });
const flipFlop = (name, Q, D, type = 'DFF') => ({ name, type, inputs: { D }, outputs: { Q } });
const netlist = (gates, rest = {}) => ({ gates, ports: new Map(), rams: [], nets: [], bitCount: 64, ...rest });

function pathIn(design, held = false) {
  const delays = delaysOf(design, { library, portCell: 'DFF', ram: DEFAULT_RAM });
  return longestPath(
    delays,
    delays.launches.filter(({ isHeld }) => isHeld === held),
  );
}

describe('the longest path', () => {
  test('splits into launch, logic and set-up, and lets edges alternate through inverters', () => {
    const path = pathIn(netlist([gate('INV', 4, 3), gate('INV', 3, 2), flipFlop('r', 2, 4)]));
    expect(path).toMatchObject({ launchNs: 0.5, logicNs: 3 + 1, setupNs: 0.25, totalNs: 4.75 });
    expect(path.steps.map(({ to }) => to)).toEqual([3, 4]);
  });

  test('grows with a load, and with the slew that the load brings', () => {
    const gates = [flipFlop('r', 2, 4), gate('INV', 3, 2), gate('XOR', 4, 3, 2)];
    expect(pathIn(netlist(gates)).logicNs).toBe(3 + 3.5);
    expect(pathIn(netlist([...gates, gate('INV', 5, 3)])).logicNs).toBe(4 + 4);
  });

  test('leaves a held key to a path of its own', () => {
    const design = netlist([flipFlop('held.0', 2, 0), gate('INV', 3, 2), gate('XOR', 4, 3, 5), flipFlop('r', 5, 4)]);
    expect(pathIn(design)).toMatchObject({ start: { name: 'r' }, logicNs: 4 });
    expect(pathIn(design, true)).toMatchObject({ start: { name: 'held.0' }, end: { name: 'r' }, logicNs: 6.5 });
  });

  test('runs between ports as if they were registered, but not from the clock', () => {
    const ports = (input) =>
      new Map([
        [input, { direction: 'input', bits: [9, 2] }],
        ['y_o', { direction: 'output', bits: [3] }],
      ]);
    expect(pathIn(netlist([gate('INV', 3, 2)], { ports: ports('a_i') }))).toMatchObject({
      start: { kind: 'port', name: 'a_i', position: 1 },
      end: { kind: 'port', name: 'y_o', position: 0 },
      totalNs: 0.5 + 3 + 0.25,
    });
    expect(pathIn(netlist([gate('INV', 3, 2)], { ports: ports('clk_i') }))).toBeUndefined();
  });

  test('takes the assumed times at a RAM', () => {
    const rams = [{ name: 'u_ram', inputs: { addr_i: [0, 3] }, readData: [2] }];
    expect(pathIn(netlist([gate('INV', 3, 2)], { rams }))).toMatchObject({
      end: { kind: 'ram', port: 'addr_i', position: 1 },
      ...{ launchNs: 1, logicNs: 2, setupNs: 0.3 },
    });
  });

  test('is a joined chain, and the same in whatever order the gates are listed', () => {
    const picks = fc.array(fc.tuple(fc.boolean(), fc.nat(), fc.nat()), { minLength: 1, maxLength: 30 });
    fc.assert(
      fc.property(picks, (choices) => {
        const logic = choices.map(([inverts, a, b], i) =>
          inverts ? gate('INV', 3 + i, 2 + (a % (i + 1))) : gate('XOR', 3 + i, 2 + (a % (i + 1)), 2 + (b % (i + 1))),
        );
        const gates = [...logic, flipFlop('r', 2, 2 + logic.length)];
        const { steps, totalNs } = pathIn(netlist(gates));
        expect(steps.map(({ from }) => from)).toEqual([2, ...steps.slice(0, -1).map(({ to }) => to)]);
        expect(steps.slice(1).map(({ fromEdge }) => fromEdge)).toEqual(steps.slice(0, -1).map(({ toEdge }) => toEdge));
        expect(pathIn(netlist(gates.toReversed())).totalNs).toBe(totalNs);
      }),
    );
  });
});

test('gates on a loop are left out of the order', () => {
  const gates = [gate('INV', 3, 4), gate('INV', 4, 3), gate('INV', 6, 5), gate('INV', 5, 2)];
  expect(inOrder(gates, 7).map(({ name }) => name)).toEqual(['g5', 'g6']);
});

test('a table is interpolated, and continued beyond its edges', () => {
  const table = {
    xs: [0, 1, 3],
    ys: [10, 20],
    values: [
      [0, 10],
      [1, 11],
      [9, 19],
    ],
  };
  expect(
    [
      [0.5, 15],
      [2, 10],
      [4, 30],
      [-1, 10],
    ].map(([x, y]) => valueAt(table, x, y)),
  ).toEqual([5.5, 5, 33, -1]);
  expect(valueAt({ xs: [0], ys: [0], values: [[7]] }, 3, 4)).toBe(7);
});

test('area is in NANDs, and a RAM is charged by its bits and its ports', () => {
  const rams = [
    { width: 32, depth: 100, ports: 1 },
    { width: 8, depth: 100, ports: 2 },
  ];
  const design = netlist([gate('XOR', 3, 2, 2), gate('INV', 4, 3), gate('INV', 5, 4), flipFlop('r', 2, 5)], { rams });
  expect(areaOf(design, library, { library: { gateArea: 24 }, ram: DEFAULT_RAM })).toEqual({
    ...{ combinationalGe: 3, sequentialGe: 4, flipFlops: 1 },
    ...{ ramBits: 4000, ramGe: 3200 + 1440 },
  });
});

describe('a path', () => {
  const signal = (name, kind, width, depth = 1) => ({ name, kind, width, depth, offset: 0, stride: 1, source: '' });
  const table = new SignalTable([
    signal('gen[0].cell_q', 'register', 8, 4),
    signal('flag_q', 'register', 1),
    signal('out_data_o', 'wire', 8),
    signal('short', 'wire', 1),
    signal('sum', 'wire', 8, 2),
    signal('next', 'wire', 1),
  ]);
  const net = (name, bit, position = 0, width = 1) => ({ name, bits: Array(width).fill(0).with(position, bit) });
  const plain = netlist(
    [
      ...[flipFlop('n1', 2, 9, '$_DFF_P_'), flipFlop('n6', 3, 6, '$_DFF_P_')],
      ...[gate('$_AND_', 4, 2, 3), gate('$_XOR_', 5, 2, 3), gate('$_OR_', 6, 4, 5)],
    ],
    {
      ports: new Map([['out_data_o', { direction: 'output', bits: [0, 0, 4] }]]),
      rams: [{ name: 'u_t.u_ram', inputs: {}, readData: [9] }],
      nets: [
        ...[net('tap', 2), net('gen[0].cell_q', 2, 10, 32), net('flag_q', 3), net('short', 4)],
        ...[net('sum', 5, 15, 16), net('not_exposed', 5), net('next', 6)],
      ],
    },
  );
  const [first, last] = ['n1', 'n6'].map((name) => ({ kind: 'register', name }));
  const ram = { kind: 'ram', name: 'u_t.u_ram', port: 'rdata_o', position: 0 };

  test('is named by its registers, and by the exposed wires of its slowest route', () => {
    expect(namePath(plain, { table }, first, last)).toEqual({
      from: { kind: 'register', signal: 'gen[0].cell_q', index: 2, bit: 2 },
      to: { kind: 'register', signal: 'flag_q', bit: 0 },
      through: [
        { signal: 'sum', index: 0, bit: 7 },
        { signal: 'next', bit: 0 },
      ],
    });
  });

  test('may end at a port or start at a RAM', () => {
    const port = { kind: 'port', name: 'out_data_o', position: 2 };
    expect(namePath(plain, { table }, first, port).to).toEqual({ kind: 'port', signal: 'out_data_o', bit: 2 });
    expect(namePath(plain, { table }, ram, first).from).toEqual({ kind: 'ram', signal: 'u_t.u_ram.mem_q' });
  });

  test('passes no wire if nothing joins its ends', () => {
    expect(namePath(plain, { table }, ram, last).through).toEqual([]);
  });
});
