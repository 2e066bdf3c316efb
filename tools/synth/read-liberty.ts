// Reads what the timer needs of a Liberty file: the table-lookup model of gates and rising-edge flip-flops.

import {
  type Arc,
  type ByEdge,
  byEdge,
  type CellLibrary,
  type FlipFlop,
  type InputPin,
  type LibraryCell,
  type Table,
  valueAt,
} from '../../web/workshop/synthesis/library/cell-library';

interface Group {
  readonly kind: string;
  readonly names: readonly string[];
  readonly attributes: Map<string, readonly string[]>;
  readonly groups: Group[];
}

const TOKEN = /\/\*[\s\S]*?\*\/|\/\/.*|"(?:\\[\s\S]|[^"\\])*"|[(){}:;,]|[^\s(){}:;,"\\]+/g;

function parse(text: string): Group {
  const tokens = (text.match(TOKEN) ?? []).filter((token) => !/^\/[*/]/.test(token));
  const unquoted = (token = ''): string => token.replace(/^"|"$|\\\r?\n/g, '');
  const root: Group = { kind: '', names: [], attributes: new Map(), groups: [] };
  const open = [root];
  for (let at = 0; at < tokens.length && open.length > 0; ) {
    const [word, parent] = [tokens[at++], open[open.length - 1]];
    if (word === '}') {
      open.pop();
    } else if (tokens[at] === ':') {
      parent.attributes.set(word, [unquoted(tokens[at + 1])]);
      at += 2;
    } else if (tokens[at] === '(') {
      const names: string[] = [];
      while (++at < tokens.length && tokens[at] !== ')') if (tokens[at] !== ',') names.push(unquoted(tokens[at]));
      if (tokens[++at] !== '{') parent.attributes.set(word, names);
      else {
        const group: Group = { kind: word, names, attributes: new Map(), groups: [] };
        parent.groups.push(group);
        open.push(group);
        at++;
      }
    }
  }
  return root;
}

const within = (group: Group, kind: string): Group[] => group.groups.filter((each) => each.kind === kind);
const textOf = (group: Group | undefined, name: string): string | undefined => group?.attributes.get(name)?.[0];
const numbersIn = (texts: readonly string[] = []): number[] =>
  texts
    .join(',')
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(Number);

/** The library, and what one of each of its units is in ours. */
interface Context {
  readonly templates: ReadonlyMap<string, Group>;
  readonly ns: number;
  readonly pf: number;
  readonly pj: number;
}

/** Our tables have these along x, and a slew along y. */
const X_VARIABLES = ['total_output_net_capacitance', 'related_pin_transition'];

function readTable(group: Group, { templates, ns, pf }: Context, unit: number): Table {
  const template = templates.get(group.names[0]);
  const axes = [1, 2].map((n) => {
    const variable = textOf(template, `variable_${n}`) ?? '';
    const entries = variable
      ? numbersIn(group.attributes.get(`index_${n}`) ?? template?.attributes.get(`index_${n}`))
      : [0];
    return {
      isX: X_VARIABLES.includes(variable),
      entries: entries.map((entry) => entry * (variable.endsWith('capacitance') ? pf : ns)),
    };
  });
  const values = numbersIn(group.attributes.get('values'));
  const at = (i: number, j: number): number => unit * values[i * axes[1].entries.length + j];
  const [xs, ys] = (axes[0].isX ? axes : axes.toReversed()).map(({ entries }) => entries);
  return { xs, ys, values: xs.map((_, i) => ys.map((_, j) => (axes[0].isX ? at(i, j) : at(j, i)))) };
}

/** Undefined unless the group has a table for each edge. */
function readEdges(
  group: Group | undefined,
  name: string,
  context: Context,
  unit = context.ns,
): ByEdge<Table> | undefined {
  const { rise, fall } = byEdge((edge) => group && within(group, name.replace('*', edge)).at(0));
  return rise && fall && { rise: readTable(rise, context, unit), fall: readTable(fall, context, unit) };
}

/** A fan-out of two, and the slew that it brings. Internal energy varies little with either. */
const TYPICAL = { loadPf: 0.025, slewNs: 0.1 };

function readEnergy(pin: Group, from: string | undefined, context: Context): Pick<Arc, 'energyPj'> {
  const group = within(pin, 'internal_power').find((each) => textOf(each, 'related_pin') === from);
  const tables = readEdges(group, '*_power', context, context.pj);
  return tables ? { energyPj: byEdge((edge) => valueAt(tables[edge], TYPICAL.loadPf, TYPICAL.slewNs)) } : {};
}

function readInput(pin: Group, context: Context): InputPin {
  const setup = within(pin, 'timing').find((timing) => textOf(timing, 'timing_type') === 'setup_rising');
  const setupNs = readEdges(setup, '*_constraint', context);
  return {
    capacitancePf: byEdge(
      (edge) => context.pf * Number(textOf(pin, `${edge}_capacitance`) ?? textOf(pin, 'capacitance') ?? 0),
    ),
    ...(setupNs && { setupNs }),
    ...readEnergy(pin, undefined, context),
  };
}

const SENSES: Readonly<Record<string, Arc['sense']>> = { positive_unate: 'same', negative_unate: 'opposite' };

function readArcs(pin: Group, context: Context): Arc[] {
  return within(pin, 'timing').flatMap((timing) => {
    const type = textOf(timing, 'timing_type') ?? 'combinational';
    const [delayNs, slewNs] = ['cell_*', '*_transition'].map((name) => readEdges(timing, name, context));
    if (!delayNs || !slewNs || !['combinational', 'rising_edge'].includes(type)) return [];
    const sense = type === 'rising_edge' ? 'clock' : (SENSES[textOf(timing, 'timing_sense') ?? ''] ?? 'either');
    const sources = textOf(timing, 'related_pin')?.split(' ') ?? [];
    return sources.map((from) => ({
      from,
      to: pin.names[0],
      sense,
      delayNs,
      slewNs,
      ...readEnergy(pin, from, context),
    }));
  });
}

function readFlipFlop(state: Group): FlipFlop {
  const [clock = '', next = '', clear, preset] = ['clocked_on', 'next_state', 'clear', 'preset'].map((name) =>
    textOf(state, name),
  );
  return { clock, next, ...(clear && { clear }), ...(preset && { preset }) };
}

function readCell(cell: Group, context: Context): LibraryCell {
  const pins = (direction: string): Group[] =>
    within(cell, 'pin').filter((pin) => textOf(pin, 'direction') === direction);
  const [state] = within(cell, 'ff');
  const formulaOf = (pin: Group): string => {
    const formula = textOf(pin, 'function') ?? '';
    return ['STATE', 'NOT_STATE'][state?.names.indexOf(formula) ?? -1] ?? formula;
  };
  return {
    area: Number(textOf(cell, 'area') ?? 0),
    inputs: Object.fromEntries(
      pins('input').flatMap((pin) => pin.names.map((name) => [name, readInput(pin, context)])),
    ),
    outputs: Object.fromEntries(pins('output').map((pin) => [pin.names[0], formulaOf(pin)])),
    arcs: pins('output').flatMap((pin) => readArcs(pin, context)),
    ...(state && { flipFlop: readFlipFlop(state) }),
  };
}

/** Undefined if the text has no library group. */
export function readLiberty(text: string): CellLibrary | undefined {
  const [library] = within(parse(text), 'library');
  if (!library?.names[0]) return undefined;
  const [, count = '1', prefix = 'n'] = /([\d.]+)\s*([pnu])s/.exec(textOf(library, 'time_unit') ?? '') ?? [];
  const [loadCount, loadUnit] = library.attributes.get('capacitive_load_unit') ?? ['1', 'pf'];
  const pf = Number(loadCount) * (loadUnit?.toLowerCase() === 'ff' ? 1e-3 : 1);
  const context: Context = {
    templates: new Map(
      library.groups.filter(({ kind }) => kind.endsWith('_template')).map((each) => [each.names[0], each]),
    ),
    ns: Number(count) * (prefix === 'p' ? 1e-3 : prefix === 'u' ? 1e3 : 1),
    pf,
    // Liberty's unit of energy is its unit of load times a volt squared.
    pj: pf,
  };
  const usable = within(library, 'cell').filter((cell) => textOf(cell, 'dont_use') !== 'true');
  return {
    name: library.names[0],
    supplyVolts: Number(textOf(library, 'nom_voltage') ?? 1),
    cells: Object.fromEntries(usable.map((cell) => [cell.names[0], readCell(cell, context)])),
  };
}
