// Gives every register, memory and named wire its place in the model's state, and its row in the signal table.

import type { Signal } from '../../engine/signals';
import type { Circuit } from '../netlist/checks';
import { type Declaration, elementOrder } from '../netlist/declarations';
import { type Bit, type Bits, isFlipFlop, isLatch, isMemoryWrite, type Memory, type Net } from '../netlist/netlist';
import { describePlace } from '../source/diagnostic';
import { sizeFor } from './graph';
import { PORTS_BYTES } from './socket-layout';
import { limbsIn } from './words';

type Shape = Pick<Signal, 'width' | 'depth' | 'offset' | 'stride'>;

/** One element of a net, and where it lies in the state. */
export interface Slot {
  readonly offset: number;
  readonly bits: Bits;
  readonly initial?: Bits;
}

export interface PlacedMemory extends Memory {
  /** Of an element. A word is one element, or a row of them if the array has more dimensions. */
  readonly shape: Shape;
  /** For each element of a word, lowest index first: its first bit in the word. */
  readonly firstBits: readonly number[];
}

export interface Layout {
  readonly stateBytes: number;
  readonly signals: readonly Signal[];
  /** Those with a flip-flop among their bits. */
  readonly registers: readonly Slot[];
  /** Those with any other bit, which is stored only to be looked at. */
  readonly wires: readonly Slot[];
  readonly memories: ReadonlyMap<string, PlacedMemory>;
  /** The registers that the source gives a value at power-on. */
  readonly initialised: ReadonlySet<string>;
}

const RAM_PORTS = ['en_i', 'we_i', 'addr_i', 'wdata_i', 'rdata_q'];
const BY_NAME = new Intl.Collator('en', { numeric: true });

export function layOut({ wiring, declarations, live }: Circuit): Layout {
  const { nets, memories, cells, ports } = wiring.netlist;
  const signals: Signal[] = [];
  const [registers, wires]: Slot[][] = [[], []];
  const initialised = new Set<string>();
  let end = PORTS_BYTES;

  function place(width: number, depth: number): Shape {
    const stride = sizeFor(width) * limbsIn(width);
    const offset = sizeFor(width) * Math.ceil(end / sizeFor(width));
    end = offset + stride * depth;
    return { width, depth, offset, stride };
  }
  const list = (name: string, kind: Signal['kind'], shape: Shape): number =>
    signals.push({ name, kind, ...shape, source: describePlace(declarations.placeOf(name)) });

  const unplaced = new Set(cells.filter((cell) => isFlipFlop(cell) && !cell.isAdapter).flatMap(({ output }) => output));
  const isHeld = (bit: Bit): boolean => {
    const driver = wiring.drivers[bit];
    return driver !== undefined && (isFlipFlop(driver) || isLatch(driver));
  };
  // A loop's counter, or a step of a calculation inside a block: it holds nothing that the design uses.
  const isTemporary = ({ bits }: Net, declaration?: Declaration): boolean =>
    declaration?.isBlocking === true &&
    !bits.map(wiring.origin).some((bit) => bit > 1 && live.has(bit)) &&
    (declaration.isInteger || bits.some(isHeld));

  // A port or a plain assignment only renames bits, so such wires share a place.
  const shapes = new Map<string, Shape>();
  for (const net of nets) {
    const declaration = declarations.find(net.name);
    if (net.name === 'clk_i' || !(declaration || ports.has(net.name)) || isTemporary(net, declaration)) continue;
    const order = elementOrder(declaration?.dimensions ?? []);
    const width = net.bits.length / order.length;
    const elementOf = (bits: Bits, i: number): Bits => bits.slice(order[i] * width, (order[i] + 1) * width);
    const stored = net.bits.filter((bit) => unplaced.delete(bit)).length;
    const key = `${width}: ${order.map((_, i) => elementOf(net.bits, i).map(wiring.origin))}`;
    const shared = stored > 0 ? undefined : shapes.get(key);
    const shape = shared ?? place(width, order.length);
    shapes.set(key, shape);
    list(net.name, stored > 0 ? 'register' : 'wire', shape);
    if (net.initial) initialised.add(net.name);
    for (let i = 0; !shared && i < order.length; i++) {
      const initial = net.initial && elementOf(net.initial, i);
      const slot = { offset: shape.offset + i * shape.stride, bits: elementOf(net.bits, i), initial };
      if (stored > 0) registers.push(slot);
      if (stored < net.bits.length) wires.push(slot);
    }
  }
  for (const { output: bits, isAdapter } of cells.filter(isFlipFlop)) {
    const isNeeded = isAdapter || bits.some((bit) => unplaced.has(bit) && live.has(bit));
    if (isNeeded) registers.push({ offset: place(bits.length, 1).offset, bits });
  }

  const placed = memories.map((memory): [string, PlacedMemory] => {
    const { name, width, words } = memory;
    const declaration = declarations.find(name);
    const order = elementOrder(declaration?.dimensions.slice(1) ?? []);
    const shape = place(width / order.length, words * order.length);
    // The memory view reads a RAM's ports by the names that rtl/common/sync_ram.sv gives them.
    const hasPort = (port: string): boolean => declarations.find(name.replace(/mem_q$/, port)) !== undefined;
    const isRam = /(^|\.)mem_q$/.test(name) && RAM_PORTS.every(hasPort);
    const uses = cells.filter((cell) => cell.memory === name);
    if (declaration) list(name, isRam ? 'memory' : uses.some(isMemoryWrite) ? 'register' : 'wire', shape);
    if (uses.some(({ type }) => type.startsWith('$meminit'))) initialised.add(name);
    return [name, { ...memory, shape, firstBits: order.map((element) => element * shape.width) }];
  });

  return {
    stateBytes: 8 * Math.ceil(end / 8),
    signals: signals.sort((a, b) => BY_NAME.compare(a.name, b.name)),
    registers,
    wires,
    memories: new Map(placed),
    initialised,
  };
}
