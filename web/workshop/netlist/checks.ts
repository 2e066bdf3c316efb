// Whatever Verilog lets a design do silently.

import { RTL_LIMITS } from '../../base/limits';
import { plural } from '../../base/wording';
import { type Diagnostic, describePlace, errorAt, type Place, warningAt } from '../source/diagnostic';
import type { Declaration, Declarations } from './declarations';
import { type Bit, type Cell, isFlipFlop, isLatch, isMemoryWrite } from './netlist';
import type { Wiring } from './wiring';

export interface Circuit {
  readonly wiring: Wiring;
  readonly declarations: Declarations;
  /** The bits that reach an output, in any number of cycles. */
  readonly live: ReturnType<Wiring['coneOf']>;
}

const declarationOf = ({ wiring, declarations }: Circuit, bit: Bit): Declaration | undefined =>
  declarations.find(wiring.netOf(bit)?.name ?? '');

const nameOf = (circuit: Circuit, bit: Bit): string => declarationOf(circuit, bit)?.name ?? 'a value';

const placeOf = (circuit: Circuit, cell: Cell): Place =>
  cell.place ?? circuit.declarations.placeOf(cell.memory ?? circuit.wiring.netOf(cell.output[0])?.name ?? '');

const isLive = ({ live }: Circuit, { output }: Cell): boolean => output.some((bit) => live.has(bit));

/** To Verilog, a loop's counter and a function's variables hold their values, and several blocks may write them. */
const isScratch = (circuit: Circuit, bit: Bit): boolean =>
  !circuit.live.has(bit) && declarationOf(circuit, bit)?.isInteger !== false;

const LATCH_REMEDY =
  'give it a value at the top of the block, or add the missing "else" or "default"; to store it, use a clocked block';
const latchMessage = (name: string): string =>
  `${name} is a latch: on some path it gets no value, and keeps its old one`;

function twoDrivers(circuit: Circuit): Diagnostic[] {
  const { wiring } = circuit;
  const firstBits = new Map([...wiring.clashes].map((bit) => [wiring.netOf(bit), bit]));
  return [...firstBits.values()].flatMap((bit) => {
    if (isScratch(circuit, bit)) return [];
    const declaration = declarationOf(circuit, bit);
    const cells = wiring.netlist.cells.filter(({ output }) => output.includes(bit));
    const known = cells.flatMap(({ place }) => place ?? []);
    const places = known.length === cells.length ? known : (declaration?.assignments() ?? known);
    const { file, line } = places.toSorted((a, b) => a.line - b.line).at(-1) ?? placeOf(circuit, cells[0]);
    const name = nameOf(circuit, bit);
    if (wiring.inputs.has(bit) || cells.some(({ isAdapter }) => isAdapter)) {
      return [errorAt({ file, line }, `${name} has two drivers, since it is an input`, 'assign to another name')];
    }
    const where = places.length > 1 ? `; it is assigned at ${[...new Set(places.map(describePlace))].join(', ')}` : '';
    const remedy = 'drive it from one block, "assign" or instance, and choose between the values there';
    return [errorAt({ file, line }, `${name} has two drivers${where}`, remedy)];
  });
}

/** Blocks may share an array as long as each keeps to its own elements, or to its own bits of them. */
function twoWriters(circuit: Circuit): Diagnostic[] {
  const { origin, netlist } = circuit.wiring;
  const mayMeet = ({ inputs: a }: Cell, { inputs: b }: Cell): boolean =>
    !a.ADDR.some((bit, i) => origin(bit) + origin(b.ADDR[i] ?? 0) === 1) &&
    a.EN.some((bit, i) => origin(bit) !== 0 && origin(b.EN[i]) !== 0);
  return netlist.memories.flatMap(({ name }) => {
    const writes = netlist.cells.filter((cell) => cell.memory === name && isMemoryWrite(cell));
    if (!writes.some((a) => writes.some((b) => a.parameters.BLOCK < b.parameters.BLOCK && mayMeet(a, b)))) return [];
    const declaration = circuit.declarations.find(name);
    const { file, line } = declaration?.assignments().at(-1) ?? circuit.declarations.placeOf(name);
    const message = `${declaration?.name ?? name} has two drivers, since two blocks may write the same element`;
    return [errorAt({ file, line }, message, 'move all its writes into one block')];
  });
}

function latches(circuit: Circuit): Diagnostic[] {
  return circuit.wiring.netlist.cells
    .filter((cell) => isLatch(cell) && !isScratch(circuit, cell.output[0]))
    .map((cell) => {
      const report = isLive(circuit, cell) ? errorAt : warningAt;
      return report(placeOf(circuit, cell), latchMessage(nameOf(circuit, cell.output[0])), LATCH_REMEDY);
    });
}

/** Whether a bit is `source`, or its inverse. */
function follows(wiring: Wiring, bit: Bit, source?: Bit): 'same' | 'inverse' | undefined {
  let [here, isInverse] = [wiring.origin(bit), false];
  for (const seen = new Set<Bit>(); here !== source; isInverse = !isInverse) {
    const cell = wiring.drivers[here];
    if (seen.has(here) || !cell || !/^\$(logic_)?not$/.test(cell.type) || cell.inputs.A.length > 1) return undefined;
    seen.add(here);
    here = wiring.origin(cell.inputs.A[0]);
  }
  return isInverse ? 'inverse' : 'same';
}

function clocking(circuit: Circuit): Diagnostic[] {
  const { wiring, live } = circuit;
  const { ports, cells } = wiring.netlist;
  const [clock, reset] = ['clk_i', 'rst_ni'].map((name) => ports.get(name)?.bits[0]);
  const clocked = (cell: Cell): Diagnostic[] => {
    const { CLK, ALOAD } = cell.inputs;
    const fail = (message: string, remedy: string): Diagnostic[] => [errorAt(placeOf(circuit, cell), message, remedy)];
    const relation = follows(wiring, CLK[0], clock);
    if (!relation) {
      const remedy = 'use "posedge clk_i", and an "if" for the cycles in which the register should change';
      return fail(`${nameOf(circuit, wiring.origin(CLK[0]))} is a second clock`, remedy);
    }
    if ((relation === 'same') !== (cell.parameters.CLK_POLARITY === 1)) {
      return fail('this block runs on the falling edge of the clock', 'use "posedge clk_i"');
    }
    if (!ALOAD || follows(wiring, ALOAD[0], reset) === (cell.parameters.ALOAD_POLARITY ? 'inverse' : 'same')) return [];
    const remedy = 'write "negedge rst_ni" and "if (!rst_ni)", and test any other signal after the clock edge';
    return fail('this block has an asynchronous reset other than a low rst_ni', remedy);
  };
  const readsClock = (cell: Cell): boolean =>
    cell.type !== '$buf' &&
    isLive(circuit, cell) &&
    Object.entries(cell.inputs).some(
      ([port, bits]) => port !== 'CLK' && bits.some((bit) => wiring.origin(bit) === clock),
    );
  const errors = cells.filter((cell) => isFlipFlop(cell) || isMemoryWrite(cell)).flatMap(clocked);
  const isClockShown = [...ports.values()].some(
    ({ direction, bits }) => direction === 'output' && bits.some((bit) => wiring.origin(bit) === clock),
  );
  const reader = clock !== undefined && live.has(clock) ? cells.find(readsClock) : undefined;
  if (errors.length > 0 || !(reader || isClockShown)) return errors;
  const place = reader ? placeOf(circuit, reader) : circuit.declarations.placeOf('clk_i');
  return [errorAt(place, 'clk_i is used as data', 'name it only after "posedge"')];
}

function undriven(circuit: Circuit): Diagnostic[] {
  const { wiring, declarations, live } = circuit;
  const isUndriven = (bit: Bit): boolean => bit > 1 && !wiring.drivers[bit] && !wiring.inputs.has(bit);
  const read = new Set<Bit>();
  for (const { inputs } of wiring.netlist.cells) {
    for (const bits of Object.values(inputs)) for (const bit of bits) if (isUndriven(bit)) read.add(bit);
  }
  const nets = wiring.netlist.nets.flatMap(({ name, bits, initial }) => {
    const count = bits.filter((bit) => isUndriven(bit) && (read.has(bit) || live.has(bit))).length;
    const declaration = count > 0 && !initial ? declarations.find(name) : undefined;
    if (!declaration) return [];
    const what = count < bits.length ? `${plural(count, 'bit')} of ${declaration.name}` : declaration.name;
    const remedy = declaration.hasInitialiser
      ? `"=" in its declaration gives only a value at power-on, so write "assign ${declaration.name} = …" below it`
      : 'assign or connect it';
    return [warningAt(declaration.place, `nothing drives ${what}, which reads as 0 here`, remedy)];
  });
  const usesOf = (memory: string): Cell[] => wiring.netlist.cells.filter((cell) => cell.memory === memory);
  const memories = wiring.netlist.memories
    .filter(({ name }) => usesOf(name).length > 0 && usesOf(name).every(({ output }) => output.length > 0))
    .map(({ name }) =>
      warningAt(declarations.placeOf(name), `nothing drives ${name}, which reads as 0 here`, 'fill it'),
    );
  return [...nets, ...memories];
}

/** A variable that is written and then read within one clock edge stores nothing, and is no mistake. */
function blockingAssignments(circuit: Circuit): Diagnostic[] {
  return circuit.wiring.netlist.cells
    .filter((cell) => isFlipFlop(cell) && !cell.isAdapter && isLive(circuit, cell))
    .flatMap((cell) => {
      const declaration = declarationOf(circuit, cell.output[0]);
      const block = placeOf(circuit, cell);
      const assignments = declaration?.isBlocking ? declaration.assignments() : undefined;
      const found = assignments?.find(({ text, line }) => text === '=' && line >= block.line);
      // An `initial` block may use `=`, and does not make the register's own block wrong.
      if (!assignments || (!found && assignments.some(({ text }) => text === '<='))) return [];
      const { file, line } = found ?? block;
      const message = `the register ${declaration?.name} has a blocking assignment, so later lines see its new value`;
      return [warningAt({ file, line }, message, 'write "<=" in a clocked block')];
    });
}

function otherCells(circuit: Circuit): Diagnostic[] {
  return circuit.wiring.netlist.cells.flatMap((cell) => {
    if (cell.type === '$print') {
      return [warningAt(placeOf(circuit, cell), 'nothing is printed here', 'probe the signal, or write a VCD file')];
    }
    const remedy = 'there is no high impedance inside a chip, so choose between values with "?:"';
    return cell.type === '$tribuf' ? [errorAt(placeOf(circuit, cell), 'this drives z', remedy)] : [];
  });
}

function stateSize(circuit: Circuit): Diagnostic[] {
  const { cells, memories } = circuit.wiring.netlist;
  const parts = [
    ...cells.filter(isFlipFlop).map((cell) => ({ bits: cell.output.length, place: () => placeOf(circuit, cell) })),
    ...memories.map(({ name, width, words }) => ({
      bits: width * words,
      place: () => circuit.declarations.placeOf(name),
    })),
  ];
  const total = parts.reduce((sum, { bits }) => sum + bits, 0);
  if (total <= RTL_LIMITS.stateBits) return [];
  const largest = parts.reduce((a, b) => (b.bits > a.bits ? b : a));
  const message = `the design holds ${plural(total, 'bit')}, over the limit of ${RTL_LIMITS.stateBits / 2 ** 20} Mbit`;
  return [errorAt(largest.place(), message, 'make this smaller, since it is the largest part')];
}

export const checkCircuit = (circuit: Circuit): Diagnostic[] =>
  [stateSize, twoDrivers, twoWriters, clocking, latches, otherCells, undriven, blockingAssignments].flatMap((check) =>
    check(circuit),
  );

/** As `latches` has it, for the bits of latches in an `always_comb` that reach no output. */
export const describeIdleLatches = (circuit: Circuit, bits: readonly Bit[]): Diagnostic[] =>
  [...new Map(bits.map((bit) => [circuit.wiring.netOf(bit), bit])).values()].flatMap((bit) => {
    const declaration = isScratch(circuit, bit) ? undefined : declarationOf(circuit, bit);
    if (!declaration) return [];
    const { file, line } = declaration.assignments()[0] ?? declaration.place;
    return [warningAt({ file, line }, latchMessage(declaration.name), LATCH_REMEDY)];
  });

const LOOP_REMEDY = 'put a register in the loop, or give the new value a name of its own';

export function describeCircularCopy(circuit: Circuit, bit: Bit): Diagnostic {
  const declaration = declarationOf(circuit, bit);
  const { file, line } = declaration?.assignments()[0] ?? declaration?.place ?? circuit.declarations.top.place;
  return errorAt({ file, line }, `a combinational loop: ${nameOf(circuit, bit)} is a copy of itself`, LOOP_REMEDY);
}

/** Yosys builds the latch of an `always_comb` as multiplexers that pass their own output on. */
export function describeLoop(circuit: Circuit, loop: readonly Cell[]): Diagnostic {
  const { origin } = circuit.wiring;
  const outputs = new Set(loop.flatMap(({ output }) => output));
  const read = loop.flatMap(({ inputs }) => Object.values(inputs).flat()).filter((bit) => outputs.has(origin(bit)));
  const names = [...new Set(read.flatMap((bit) => declarationOf(circuit, bit)?.name ?? []))];
  const place = placeOf(circuit, loop.find((cell) => cell.place) ?? loop[0]);
  const passesOn = ({ type, inputs }: Cell): boolean =>
    /^\$p?mux$/.test(type) && !inputs.S.some((bit) => outputs.has(origin(bit)));
  if (loop.every(passesOn)) return errorAt(place, latchMessage(names[0] ?? 'a value'), LATCH_REMEDY);
  const through = names.length > 1 ? `, through ${names.slice(1, 5).join(', ')}` : '';
  const message = `a combinational loop: ${names[0] ?? 'a value'} depends on itself within one cycle${through}`;
  return errorAt(place, message, LOOP_REMEDY);
}
