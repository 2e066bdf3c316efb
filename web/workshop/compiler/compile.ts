// From a netlist with the full socket's ports to a WebAssembly module and its signal table.

import { type Circuit, checkCircuit, describeCircularCopy, describeIdleLatches, describeLoop } from '../netlist/checks';
import type { Declarations } from '../netlist/declarations';
import { cutIdleLatches } from '../netlist/idle-latches';
import { type Cell, isMemoryRead, type Netlist } from '../netlist/netlist';
import { orderLogic } from '../netlist/order';
import { Wiring } from '../netlist/wiring';
import { type Diagnostic, RtlError, refuse, withoutErrors } from '../source/diagnostic';
import { LOGIC_CELL_TYPES } from './cells';
import { emitRoutine } from './emit';
import { Graph, TooMuchLogic } from './graph';
import { type Layout, layOut } from './layout';
import { link } from './link';
import { lower } from './lower';
import { STATE_ADDRESS } from './socket-layout';

export interface Compiled extends Pick<Layout, 'signals' | 'initialised'> {
  readonly wasm: Uint8Array<ArrayBuffer>;
  readonly warnings: readonly Diagnostic[];
}

function generate(wiring: Wiring, logic: readonly Cell[], layout: Layout): Uint8Array<ArrayBuffer> {
  let end = STATE_ADDRESS + layout.stateBytes;
  const graph = new Graph((bytes) => {
    const address = end;
    end += 8 * Math.ceil(bytes / 8);
    return address;
  });
  const routines = Object.entries(lower(graph, wiring, logic, layout)).map(([name, stores]): [string, number[][]] => [
    name,
    emitRoutine(graph, stores),
  ]);
  return link({ routines: Object.fromEntries(routines), stateBytes: layout.stateBytes, end });
}

/** Throws RtlError. */
export function compileNetlist(netlist: Netlist, declarations: Declarations): Compiled {
  const wiring = new Wiring(netlist);
  const outputs = [...netlist.ports.values()].flatMap(({ direction, bits }) => (direction === 'output' ? bits : []));
  const circuit: Circuit = { wiring, declarations, live: wiring.coneOf(outputs) };
  const copies = [...wiring.circular].map((bit) => describeCircularCopy(circuit, bit));
  const warnings = withoutErrors([...checkCircuit(circuit), ...copies]);
  const { logic, loop } = orderLogic(wiring);
  if (loop) {
    const idle = cutIdleLatches(circuit);
    if (idle.cut.length === 0) throw new RtlError([describeLoop(circuit, loop), ...warnings]);
    const compiled = compileNetlist(idle.netlist, declarations);
    return { ...compiled, warnings: [...compiled.warnings, ...describeIdleLatches(circuit, idle.cut)] };
  }

  const { place } = declarations.top;
  const unknown = logic.find((cell) => !LOGIC_CELL_TYPES.includes(cell.type) && !isMemoryRead(cell));
  if (unknown) {
    const remedy = 'write it with plain operators, "if", "case" and registers';
    refuse(unknown.place ?? place, `this becomes a ${unknown.type} cell, which cannot be simulated`, remedy);
  }
  const layout = layOut(circuit);
  try {
    return { ...layout, wasm: generate(wiring, logic, layout), warnings };
  } catch (error) {
    if (!(error instanceof TooMuchLogic)) throw error;
    return refuse(place, 'the design has too much logic to build', 'narrow its widest multipliers and dividers');
  }
}
