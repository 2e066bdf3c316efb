// Synthesis names only some bits of the critical path. This finds the whole route again in the word-level circuit.

import type { CriticalPath, PathEnd, PathStop } from '../../model/synthesis';
import type { Bit, Bits } from '../netlist/netlist';
import { isConstant } from '../netlist/netlist';
import { type Cell, type Circuit, columnOf, holdsState, type Net, writesMemory } from './circuit';

/** The nets and cells that a path passes, in order. */
export type Route = readonly (Net | Cell)[];

/** A cell stands for all of its inputs at once, which spares a wide adder a search for each bit. */
type Step = Bit | Cell;

const BITWISE = new Set(['$not', '$and', '$or', '$xor', '$xnor', '$mux', '$pmux', '$bwmux']);
/** A bit that synthesis named counts for more than any depth of logic. */
const STOP_SCORE = 1e6;

function bitsAt(circuit: Circuit, { signal, index, bit }: PathStop): Bits {
  const net = circuit.nets.get(signal);
  if (!net) return [];
  const { width } = net.signal;
  const element =
    index === undefined && bit === undefined ? net.bits : net.bits.slice((index ?? 0) * width).slice(0, width);
  return bit === undefined ? element : element.slice(bit, bit + 1);
}

/** What one bit of a cell's output depends on. */
function inputsOf({ owners, positions }: Circuit, cell: Cell, bit: Bit): Step[] {
  const { type, inputs, output } = cell;
  if (!BITWISE.has(type) && !holdsState(cell)) return [cell];
  const position = owners[bit] ? output.indexOf(bit) : positions[bit];
  return Object.entries(inputs).flatMap(([port, bits]) =>
    bits.length < output.length || (port === 'S' && type !== '$bwmux') ? bits : columnOf(bits, cell, position),
  );
}

/** Synthesis keeps a RAM whole, so a path may start or end at any of its state. */
function netsAt(circuit: Circuit, { kind, signal }: PathEnd): Net[] {
  const net = circuit.nets.get(signal);
  if (!net) return [];
  return kind === 'ram' ? net.instance.nets.filter((each) => each.signal.kind !== 'wire') : [net];
}

function search(circuit: Circuit, { from, through, to }: CriticalPath, isExact: boolean): Route | undefined {
  const bitsOf = (end: PathEnd): Bits =>
    isExact && end.kind !== 'ram' ? bitsAt(circuit, end) : netsAt(circuit, end).flatMap(({ bits }) => bits);
  const accessesOf = (end: PathEnd): Cell[] => netsAt(circuit, end).flatMap((net) => circuit.accesses.get(net) ?? []);
  const starts = new Set<Step>([...bitsOf(from), ...accessesOf(from)]);
  const stops = new Set<Step>(through.flatMap((stop) => bitsAt(circuit, stop)).map((bit) => circuit.origin(bit)));

  function before(step: Step): readonly Step[] {
    if (starts.has(step)) return [];
    if (typeof step !== 'number') return Object.values(step.inputs).flat();
    if (circuit.copies[step] !== step) return [circuit.copies[step]];
    const driver = circuit.drivers[step];
    return driver && !holdsState(driver) && !isConstant(step) ? inputsOf(circuit, driver, step) : [];
  }
  const lastSteps: Step[] = [
    ...bitsOf(to).flatMap((bit) => {
      const driver = circuit.drivers[circuit.origin(bit)];
      return to.kind !== 'port' && driver && holdsState(driver)
        ? inputsOf(circuit, driver, circuit.origin(bit))
        : [bit];
    }),
    ...accessesOf(to).flatMap((cell) => (writesMemory(cell) ? Object.values(cell.inputs).flat() : [])),
  ];

  const best = new Map<Step, { score: number; previous?: Step }>();
  const bestOf = (steps: readonly Step[]): { score: number; previous?: Step } => {
    let found: { score: number; previous?: Step } = { score: -Infinity };
    for (const previous of steps) {
      const score = best.get(previous)?.score ?? -Infinity;
      if (score > found.score) found = { score, previous };
    }
    return found;
  };
  // A stack of its own, since twenty rounds in a row are deeper than the call stack.
  const entered = new Map<Step, readonly Step[]>();
  for (const pending = [...lastSteps]; pending.length > 0; ) {
    const step = pending[pending.length - 1];
    const earlier = entered.get(step);
    if (!earlier) {
      entered.set(step, before(step));
      for (const each of entered.get(step) ?? []) if (!entered.has(each)) pending.push(each);
      continue;
    }
    pending.pop();
    if (best.has(step)) continue;
    const { score, previous } = starts.has(step) ? { score: 0, previous: undefined } : bestOf(earlier);
    const depth = typeof step === 'number' && !circuit.drivers[step] ? 0 : 1;
    best.set(step, { score: score + depth + (stops.has(step) ? STOP_SCORE : 0), previous });
  }

  const passed: (Net | Cell | undefined)[] = [];
  for (let step = bestOf(lastSteps).previous; step !== undefined; step = best.get(step)?.previous) {
    if (typeof step === 'number') passed.push(circuit.owners[step], circuit.drivers[step]);
  }
  if (passed.length === 0) return undefined;
  return [circuit.nets.get(from.signal), ...passed.reverse(), circuit.nets.get(to.signal)].filter(
    (each) => each !== undefined,
  );
}

const found = new WeakMap<CriticalPath, { circuit: Circuit; route: Route }>();

/** Synthesis may have merged equal registers, so that no route joins the two that it names: its stops then stand alone. */
export function routeOf(circuit: Circuit, path: CriticalPath): Route {
  const known = found.get(path);
  if (known?.circuit === circuit) return known.route;
  const route =
    search(circuit, path, true) ??
    search(circuit, path, false) ??
    [path.from, ...path.through, path.to].flatMap(({ signal }) => circuit.nets.get(signal) ?? []);
  found.set(path, { circuit, route });
  return route;
}
