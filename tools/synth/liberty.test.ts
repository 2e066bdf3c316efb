import { expect, test } from 'vitest';
import { EDGES, valueAt } from '../../web/workshop/synthesis/library/cell-library';
import { OUR_CELLS } from '../../web/workshop/synthesis/library/cells.generated';
import { truthTable } from '../../web/workshop/synthesis/library/truth-table';
import { writeLiberty } from '../../web/workshop/synthesis/library/write-liberty';
import { fitPlane } from './fit';
import { readLiberty } from './read-liberty';

test('our Liberty text reads back as the library that wrote it', () => {
  const read = readLiberty(writeLiberty(OUR_CELLS));
  expect(Object.keys(read.cells)).toEqual(Object.keys(OUR_CELLS.cells));
  const sample = (surfaces) => surfaces && EDGES.map((edge) => expect.closeTo(valueAt(surfaces[edge], 0.03, 0.7), 5));
  const values = (surfaces) => surfaces && EDGES.map((edge) => valueAt(surfaces[edge], 0.03, 0.7));
  const figures = ({ inputs, arcs, ...rest }, of) => ({
    ...rest,
    inputs: Object.entries(inputs).map(([name, pin]) => [name, pin.capacitancePf, of(pin.setupNs)]),
    arcs: arcs.map(({ from, to, sense, delayNs, slewNs }) => [from, to, sense, of(delayNs), of(slewNs)]),
  });
  for (const [name, cell] of Object.entries(OUR_CELLS.cells)) {
    expect(figures(read.cells[name], values), name).toEqual(figures(cell, sample));
  }
});

test('every arc and every clock pin of ours has its energy, which the Liberty text leaves out', () => {
  for (const { arcs, inputs, flipFlop } of Object.values(OUR_CELLS.cells)) {
    for (const { energyPj } of [...arcs, ...(flipFlop ? [inputs[flipFlop.clock]] : [])]) {
      expect(energyPj.rise + energyPj.fall).toBeGreaterThan(0);
    }
  }
  expect(writeLiberty(OUR_CELLS)).not.toMatch(/power|volt/);
});

test('another library may have other units, and its slews along the first index', () => {
  const table = (name) => `${name} (t) { values ("10, 20", \\\n "30, 40"); }`;
  const { cells } = readLiberty(`/* library (no) { */ library ("x") {
    time_unit : "1ps"; capacitive_load_unit (1, ff);
    lu_table_template (t) {
      variable_1 : input_net_transition; variable_2 : total_output_net_capacitance;
      index_1 ("0, 100"); index_2 ("0, 10");
    }
    cell (skipped) { dont_use : true; }
    cell ("inv") { area : 2
      pin (A) { direction : input; capacitance : 3; }
      pin (Z) { direction : output; function : "A'";
        timing () { related_pin : "A"; timing_sense : negative_unate;
          ${['cell_rise', 'cell_fall', 'rise_transition', 'fall_transition'].map(table).join(' ')} } } } }`);
  expect(Object.keys(cells)).toEqual(['inv']);
  expect(cells.inv).toMatchObject({ area: 2, inputs: { A: { capacitancePf: { rise: 0.003 } } }, outputs: { Z: "A'" } });
  expect(valueAt(cells.inv.arcs[0].delayNs.rise, 0.01, 0)).toBeCloseTo(0.02);
  expect(valueAt(cells.inv.arcs[0].delayNs.rise, 0, 0.1)).toBeCloseTo(0.03);
});

test.each(['(!(A B))', '!(A&B)', "(A*B)'", '(!A) | (!B)', "A' + B'", '!A + A !B', '1 ^ (A B)'])(
  '%s is a NAND',
  (text) => {
    expect(truthTable(text, ['A', 'B'])).toBe(0b0111);
  },
);

test('a plane is its own best fit', () => {
  expect(fitPlane([0.05, 1.5, 0.25], [0.01, 0.02, 0.07], [0.1, 0.3])).toEqual([0.05, 1.5, 0.25]);
});
