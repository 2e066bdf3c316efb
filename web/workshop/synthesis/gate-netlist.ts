// A design as gates of one bit, before or after they are mapped to a library.

import { type Bit, type Bits, type JsonModule, type Net, type Port, readBits } from '../netlist/netlist';
import type { CellLibrary } from './library/cell-library';
import { HELD_MODULE, HELD_PREFIX, RAM_MODULE, TOP_MODULE } from './script';

export interface Gate {
  /** A flip-flop has the same name before and after mapping. */
  readonly name: string;
  /** A library's cell, or before mapping one of Yosys's, such as `$_XOR_`. */
  readonly type: string;
  readonly inputs: Readonly<Record<string, Bit>>;
  readonly outputs: Readonly<Record<string, Bit>>;
}

/** An instance of rtl/common/sync_ram.sv. */
export interface Ram {
  /** Its path below the top module. */
  readonly name: string;
  readonly width: number;
  readonly depth: number;
  readonly ports: number;
  /** Without the clock. Port 0 lies at the top of each. */
  readonly inputs: Readonly<Record<string, Bits>>;
  readonly readData: Bits;
}

export interface GateNetlist {
  readonly ports: ReadonlyMap<string, Port>;
  readonly gates: readonly Gate[];
  readonly rams: readonly Ram[];
  /** The RTL's names. Mapping dissolves most wires, whose bits then have no driver; registers and ports remain. */
  readonly nets: readonly Net[];
  /** One more than the highest bit. */
  readonly bitCount: number;
}

export const CLOCK = 'clk_i';

/** Whether it is a flip-flop of a key that is constant during a run. */
export const isHeld = ({ name }: Gate): boolean => name.startsWith(HELD_PREFIX);

type JsonCell = JsonModule['cells'][string];

function readRam(name: string, { parameters, connections }: JsonCell): Ram {
  const [width, depth, ports] = ['Width', 'Depth', 'Ports'].map((each) => Number.parseInt(parameters[each], 2));
  const { rdata_o = [], [CLOCK]: _, ...given } = connections;
  const inputs = Object.fromEntries(Object.entries(given).map(([port, bits]) => [port, readBits(bits)]));
  return { name, width, depth, ports, inputs, readData: readBits(rdata_o) };
}

function readGate(name: string, { type, connections }: JsonCell, library?: CellLibrary): Gate {
  const [inputs, outputs]: Record<string, Bit>[] = [{}, {}];
  const driven = library?.cells[type]?.outputs ?? { Y: '', Q: '' };
  for (const [pin, bits] of Object.entries(connections)) {
    if (bits.length === 1) (pin in driven ? outputs : inputs)[pin] = readBits(bits)[0];
  }
  return { name, type, inputs, outputs };
}

function readModule({ ports, cells, netnames }: JsonModule, library?: CellLibrary): GateNetlist {
  const [gates, rams, nets]: [Gate[], Ram[], Net[]] = [[], [], []];
  for (const [name, cell] of Object.entries(cells)) {
    if (cell.type === RAM_MODULE) rams.push(readRam(name, cell));
    else gates.push(readGate(name, cell, library));
  }
  let bitCount = 2;
  for (const [name, net] of Object.entries(netnames)) {
    const bits = readBits(net.bits);
    for (const bit of bits) bitCount = Math.max(bitCount, bit + 1);
    if (!net.hide_name) nets.push({ name, bits });
  }
  const readPorts = Object.entries(ports).map(
    ([name, port]) => [name, { ...port, bits: readBits(port.bits) }] as const,
  );
  return { ports: new Map(readPorts), gates, rams, nets, bitCount };
}

/** With the gates and names of a submodule in the place of its one instance. */
function withInlined(outer: GateNetlist, { type, connections }: JsonCell, inner: GateNetlist): GateNetlist {
  const moved = (bit: Bit): Bit => (bit < 2 ? bit : outer.bitCount + bit);
  const joined = new Map<Bit, Bit>();
  const copies: Gate[] = [];
  const ports = [...inner.ports].sort(([, a], [, b]) => a.direction.localeCompare(b.direction));
  for (const [name, { bits }] of ports) {
    for (const [i, outside] of readBits(connections[name] ?? []).entries()) {
      const known = bits[i] < 2 ? bits[i] : joined.get(bits[i]);
      if (known === undefined) joined.set(bits[i], outside);
      else if (known !== outside) copies.push({ name, type: '$_BUF_', inputs: { A: known }, outputs: { Y: outside } });
    }
  }
  const bitOf = (bit: Bit): Bit => joined.get(bit) ?? moved(bit);
  const pinsOf = (pins: Gate['inputs']): Gate['inputs'] =>
    Object.fromEntries(Object.entries(pins).map(([pin, bit]) => [pin, bitOf(bit)]));
  const gates = inner.gates.map((gate) => ({ ...gate, inputs: pinsOf(gate.inputs), outputs: pinsOf(gate.outputs) }));
  return {
    ...outer,
    gates: [...outer.gates.filter((gate) => gate.type !== type), ...gates, ...copies],
    nets: [...outer.nets, ...inner.nets.map(({ name, bits }) => ({ name, bits: bits.map(bitOf) }))],
    bitCount: outer.bitCount + inner.bitCount,
  };
}

/** `json` is from `write_json`. `library` is left out before mapping. */
export function readGateNetlist(json: string, library?: CellLibrary): GateNetlist {
  const modules: Record<string, JsonModule> = JSON.parse(json).modules;
  const top = readModule(modules[TOP_MODULE], library);
  const held = Object.values(modules[TOP_MODULE].cells).find(({ type }) => type === HELD_MODULE);
  return held ? withInlined(top, held, readModule(modules[HELD_MODULE], library)) : top;
}

/** Every module, by its name. */
export function readGateNetlists(json: string, library: CellLibrary): Record<string, GateNetlist> {
  const modules: Record<string, JsonModule> = JSON.parse(json).modules;
  return Object.fromEntries(Object.entries(modules).map(([name, module]) => [name, readModule(module, library)]));
}

/** Each gate after those that drive it. Any that lie on a loop, or behind one, are left out. */
export function inOrder(gates: readonly Gate[], bitCount: number): Gate[] {
  const isDriven = new Uint8Array(bitCount);
  for (const { outputs } of gates) for (const bit of Object.values(outputs)) isDriven[bit] = 1;
  const readers: (number[] | undefined)[] = new Array(bitCount);
  const waits = gates.map(({ inputs }, i) => {
    const awaited = Object.values(inputs).filter((bit) => isDriven[bit]);
    for (const bit of awaited) if (!readers[bit]?.push(i)) readers[bit] = [i];
    return awaited.length;
  });
  const ordered = gates.filter((_, i) => waits[i] === 0);
  for (const { outputs } of ordered) {
    for (const bit of Object.values(outputs)) {
      for (const reader of readers[bit] ?? []) if (--waits[reader] === 0) ordered.push(gates[reader]);
    }
  }
  return ordered;
}
