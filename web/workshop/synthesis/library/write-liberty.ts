// A library as Liberty text, for Yosys and its ABC. Energy is left out: it decides no netlist, so no stamp covers it.

import {
  type Arc,
  type CellLibrary,
  EDGES,
  type Edge,
  type InputPin,
  type LibraryCell,
  type Surface,
  valueAt,
} from './cell-library';

// Two entries each way hold a plane exactly. ABC ignores the load if a table has only one.
const LOADS_PF = [0, 0.2];
const SLEWS_NS = [0, 0.5];

const SENSES: Readonly<Record<Arc['sense'], string>> = {
  same: 'timing_sense : positive_unate;',
  opposite: 'timing_sense : negative_unate;',
  either: 'timing_sense : non_unate;',
  clock: 'timing_sense : non_unate; timing_type : rising_edge;',
};

const group = (kind: string, name: string, lines: readonly string[]): string =>
  `${kind} (${name}) {\n${lines.join('\n')}\n}`;
const eachEdge = (write: (edge: Edge) => string): string[] => EDGES.map(write);

function table(kind: string, template: 'delay' | 'setup', surface: Surface): string {
  const xs = template === 'delay' ? LOADS_PF : SLEWS_NS;
  const rows = xs.map((x) => `"${SLEWS_NS.map((y) => valueAt(surface, x, y).toFixed(6)).join(', ')}"`);
  return group(kind, template, [
    `index_1 ("${xs.join(', ')}");`,
    `index_2 ("${SLEWS_NS.join(', ')}");`,
    `values (${rows.join(', ')});`,
  ]);
}

function inputPin(name: string, { capacitancePf, setupNs }: InputPin, clock?: string): string {
  const setup =
    setupNs &&
    group('timing', '', [
      `related_pin : "${clock}"; timing_type : setup_rising;`,
      ...eachEdge((edge) => table(`${edge}_constraint`, 'setup', setupNs[edge])),
    ]);
  return group('pin', name, [
    `direction : input; capacitance : ${Math.max(capacitancePf.rise, capacitancePf.fall)};`,
    ...eachEdge((edge) => `${edge}_capacitance : ${capacitancePf[edge]};`),
    ...(name === clock ? ['clock : true;'] : []),
    ...(setup ? [setup] : []),
  ]);
}

const timing = ({ from, sense, delayNs, slewNs }: Arc): string =>
  group('timing', '', [
    `related_pin : "${from}"; ${SENSES[sense]}`,
    ...eachEdge((edge) => table(`cell_${edge}`, 'delay', delayNs[edge])),
    ...eachEdge((edge) => table(`${edge}_transition`, 'delay', slewNs[edge])),
  ]);

function cell(name: string, { area, inputs, outputs, arcs, flipFlop }: LibraryCell): string {
  const state =
    flipFlop &&
    group('ff', 'STATE, NOT_STATE', [
      `clocked_on : "${flipFlop.clock}"; next_state : "${flipFlop.next}";`,
      ...(flipFlop.clear ? [`clear : "${flipFlop.clear}";`] : []),
      ...(flipFlop.preset ? [`preset : "${flipFlop.preset}";`] : []),
    ]);
  return group('cell', name, [
    `area : ${area};`,
    ...(state ? [state] : []),
    ...Object.entries(inputs).map(([pin, input]) => inputPin(pin, input, flipFlop?.clock)),
    ...Object.entries(outputs).map(([pin, formula]) =>
      group('pin', pin, [
        `direction : output; function : "${formula}";`,
        ...arcs.filter(({ to }) => to === pin).map(timing),
      ]),
    ),
  ]);
}

export function writeLiberty({ name, cells }: CellLibrary): string {
  const thresholds = Object.entries({ input: 50, output: 50, slew_lower: 20, slew_upper: 80 });
  const template = (kind: string, x: string, y: string, xs: readonly number[]): string =>
    group('lu_table_template', kind, [
      `variable_1 : ${x}; variable_2 : ${y};`,
      `index_1 ("${xs.join(', ')}"); index_2 ("${SLEWS_NS.join(', ')}");`,
    ]);
  return `${group('library', name, [
    'delay_model : table_lookup; time_unit : "1ns"; capacitive_load_unit (1, pf);',
    ...thresholds.flatMap(([kind, percent]) => eachEdge((edge) => `${kind}_threshold_pct_${edge} : ${percent};`)),
    template('delay', 'total_output_net_capacitance', 'input_net_transition', LOADS_PF),
    template('setup', 'related_pin_transition', 'constrained_pin_transition', SLEWS_NS),
    ...Object.entries(cells).map(([cellName, each]) => cell(cellName, each)),
  ])}\n`;
}
