// ABC dissolves the RTL's wires. This finds those of a path again, in the netlist of plain gates that went into it.

import type { Signal, SignalTable } from '../../engine/signals';
import type { CriticalPath, PathEnd, PathStop } from '../../model/synthesis';
import type { ArrayLayouts } from '../netlist/arrays';
import type { Bit, Net } from '../netlist/netlist';
import type { Terminal } from './delays';
import { type GateNetlist, inOrder } from './gate-netlist';

/** What gives a netlist's bits the names that the bench shows. */
export interface Naming {
  readonly table: SignalTable;
  readonly arrays?: ArrayLayouts;
}

/** Roughly in NAND delays. Other gates count 1. */
const GATE_DELAYS: Readonly<Record<string, number>> = { $_NOT_: 0, $_XOR_: 2, $_XNOR_: 2, $_MUX_: 2 };

/** The bits of the slowest route from one to another, both included; none if there is no route. */
function deepestRoute({ gates, bitCount }: GateNetlist, from: Bit, to: Bit): Bit[] {
  const depths = new Float64Array(bitCount).fill(-Infinity);
  const previous = new Int32Array(bitCount);
  depths[from] = 0;
  const logic = gates.filter(({ type, outputs }) => type.startsWith('$_') && 'Y' in outputs);
  for (const { type, inputs, outputs } of inOrder(logic, bitCount)) {
    for (const input of Object.values(inputs)) {
      const depth = depths[input] + (GATE_DELAYS[type] ?? 1);
      if (depth > depths[outputs.Y]) [depths[outputs.Y], previous[outputs.Y]] = [depth, input];
    }
  }
  if (!(depths[to] >= 0)) return [];
  const route = [to];
  for (let bit = to; bit !== from; bit = previous[bit]) route.push(previous[bit]);
  return route.reverse();
}

interface NamedBit {
  readonly kind: Signal['kind'];
  readonly stop: PathStop;
}

/** A memory that became flip-flops has a net for each word, such as `table[3]`. */
export function nameBit({ table, arrays }: Naming, { name, bits }: Net, position: number): NamedBit | undefined {
  const [, stem = name, address] = table.find(name) ? [] : (/^(.*)\[(-?\d+)\]$/.exec(name) ?? []);
  const signal = table.find(stem);
  if (!signal) return undefined;
  const { order, firstAddress = 0 } = arrays?.get(stem) ?? {};
  // Yosys trims a vector's unused top bits, so its length does not give the number of elements.
  const elements = address === undefined ? signal.depth : Math.ceil(bits.length / signal.width);
  const place = Math.floor(position / signal.width);
  const word = address === undefined ? 0 : Number(address) - firstAddress;
  const index = word * elements + (order ? order.indexOf(place) : elements - 1 - place);
  return {
    kind: signal.kind,
    stop: { signal: stem, ...(signal.depth > 1 && { index }), bit: position % signal.width },
  };
}

export function bitAt({ gates, rams, ports }: GateNetlist, terminal: Terminal, pin: 'D' | 'Q'): Bit {
  const isNamed = ({ name }: { name: string }): boolean => name === terminal.name;
  if (terminal.kind === 'port') return ports.get(terminal.name)?.bits[terminal.position] ?? 0;
  if (terminal.kind === 'register') return gates.find(isNamed)?.[pin === 'D' ? 'inputs' : 'outputs'][pin] ?? 0;
  const ram = rams.find(isNamed);
  return (pin === 'D' ? ram?.inputs[terminal.port] : ram?.readData)?.[terminal.position] ?? 0;
}

/** `plain` is the netlist before mapping. */
export function namePath(
  plain: GateNetlist,
  naming: Naming,
  start: Terminal,
  end: Terminal,
): Pick<CriticalPath, 'from' | 'to' | 'through'> {
  const route = deepestRoute(plain, bitAt(plain, start, 'Q'), bitAt(plain, end, 'D'));
  const names = new Map(
    [...route, bitAt(plain, start, 'Q'), bitAt(plain, end, 'Q')].map((bit): [Bit, NamedBit[]] => [bit, []]),
  );
  for (const net of plain.nets) {
    for (const [position, bit] of net.bits.entries()) {
      const named = names.has(bit) && nameBit(naming, net, position);
      if (named) names.get(bit)?.push(named);
    }
  }

  function describe(terminal: Terminal): PathEnd {
    const { kind, name } = terminal;
    if (kind === 'ram') return { kind, signal: `${name}.mem_q` };
    if (kind === 'port') return { kind, signal: name, bit: terminal.position };
    const aliases = names.get(bitAt(plain, terminal, 'Q')) ?? [];
    const named = aliases.find((alias) => alias.kind !== 'wire') ?? aliases.at(0);
    return { kind, ...(named?.stop ?? { signal: 'an unnamed register' }) };
  }

  const [from, to] = [describe(start), describe(end)];
  const through = route
    .flatMap((bit) => names.get(bit) ?? [])
    .filter(({ kind, stop }) => kind === 'wire' && stop.signal !== from.signal && stop.signal !== to.signal)
    .map(({ stop }) => stop);
  return { from, to, through };
}
