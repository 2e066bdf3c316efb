// The delay of every gate in a mapped netlist, from its load and from the slews that reach it. Wires have no load.

import type { SynthesisFlow } from '../../model/synthesis';
import type { Bit } from '../netlist/netlist';
import { CLOCK, type Gate, type GateNetlist, inOrder, isHeld } from './gate-netlist';
import {
  type Arc,
  type ByEdge,
  byEdge,
  type CellLibrary,
  EDGES,
  type Edge,
  type LibraryCell,
  valueAt,
} from './library/cell-library';

/** A bit at which paths start or end, by names that mapping does not change. */
export type Terminal =
  | { readonly kind: 'register'; readonly name: string }
  | { readonly kind: 'port'; readonly name: string; readonly position: number }
  | { readonly kind: 'ram'; readonly name: string; readonly port: string; readonly position: number };

export interface Launch {
  readonly terminal: Terminal;
  readonly bit: Bit;
  /** After the clock's edge. */
  readonly delayNs: ByEdge<number>;
  readonly isHeld: boolean;
}

export interface Capture {
  readonly terminal: Terminal;
  readonly bit: Bit;
  readonly setupNs: ByEdge<number>;
}

/** One way through a gate: an edge of one bit, and the edge of another that follows it. */
export interface Delay {
  readonly gate: Gate;
  readonly arc: Arc;
  readonly from: Bit;
  readonly fromEdge: Edge;
  readonly to: Bit;
  readonly toEdge: Edge;
  readonly ns: number;
}

export interface Delays {
  readonly launches: readonly Launch[];
  /** Each comes after all that lead to its `from`. */
  readonly logic: readonly Delay[];
  readonly captures: readonly Capture[];
  /** By bit, with that of the register at a port. */
  readonly loadPf: ByEdge<Float64Array>;
}

export interface TimingModel {
  readonly library: CellLibrary;
  readonly portCell: string;
  readonly ram: SynthesisFlow['ram'];
}

/** The clock is ideal. */
const CLOCK_SLEW_NS = 0;

const OPPOSITE: ByEdge<Edge> = { rise: 'fall', fall: 'rise' };
const causesOf = ({ sense }: Arc, edge: Edge): readonly Edge[] =>
  sense === 'same' ? [edge] : sense === 'opposite' ? [OPPOSITE[edge]] : EDGES;

const clockArcsOf = ({ arcs }: LibraryCell): Arc[] => arcs.filter(({ sense }) => sense === 'clock');

/** A flip-flop stands at every bit of every port, so that ports are timed as if the system round the design registered them. */
export function delaysOf(netlist: GateNetlist, { library: { cells }, portCell, ram }: TimingModel): Delays {
  const { gates, rams, ports, bitCount } = netlist;
  const portBits = (direction: string): { terminal: Terminal; bit: Bit }[] =>
    [...ports]
      .filter(([name, port]) => port.direction === direction && name !== CLOCK)
      .flatMap(([name, { bits }]) =>
        bits.map((bit, position) => ({ terminal: { kind: 'port', name, position }, bit })),
      );
  const [portArc] = clockArcsOf(cells[portCell]);
  const [portPin] = Object.values(cells[portCell].inputs).filter(({ setupNs }) => setupNs);
  const flipFlops = gates.filter(({ type }) => cells[type].flipFlop);

  const loadPf = byEdge(() => new Float64Array(bitCount));
  for (const edge of EDGES) {
    for (const { type, inputs } of gates) {
      for (const [pin, bit] of Object.entries(inputs)) loadPf[edge][bit] += cells[type].inputs[pin].capacitancePf[edge];
    }
    for (const { bit } of portBits('output')) loadPf[edge][bit] += portPin.capacitancePf[edge];
  }

  // A bit has one slew for each edge: the slowest that any input gives it.
  const slewNs = byEdge(() => new Float64Array(bitCount));
  function drive(arc: Arc, bit: Bit, edge: Edge, inputSlewNs: number): number {
    slewNs[edge][bit] = Math.max(slewNs[edge][bit], valueAt(arc.slewNs[edge], loadPf[edge][bit], inputSlewNs));
    return valueAt(arc.delayNs[edge], loadPf[edge][bit], inputSlewNs);
  }

  const launches: Launch[] = [];
  const launch = (terminal: Terminal, bit: Bit, arc: Arc, held = false): number =>
    launches.push({ terminal, bit, delayNs: byEdge((edge) => drive(arc, bit, edge, CLOCK_SLEW_NS)), isHeld: held });
  for (const gate of flipFlops) {
    for (const arc of clockArcsOf(cells[gate.type]).filter(({ to }) => to in gate.outputs)) {
      launch({ kind: 'register', name: gate.name }, gate.outputs[arc.to], arc, isHeld(gate));
    }
  }
  for (const { terminal, bit } of portBits('input')) launch(terminal, bit, portArc);
  for (const { name, readData } of rams) {
    for (const [position, bit] of readData.entries()) {
      for (const edge of EDGES) slewNs[edge][bit] = ram.accessNs / 10;
      const terminal: Terminal = { kind: 'ram', name, port: 'rdata_o', position };
      launches.push({ terminal, bit, delayNs: byEdge(() => ram.accessNs), isHeld: false });
    }
  }

  const logic: Delay[] = [];
  const combinational = gates.filter(({ type }) => !cells[type].flipFlop);
  for (const gate of inOrder(combinational, bitCount)) {
    for (const arc of cells[gate.type].arcs) {
      const [from, to] = [gate.inputs[arc.from], gate.outputs[arc.to]];
      if (from === undefined || to === undefined) continue;
      for (const toEdge of EDGES) {
        for (const fromEdge of causesOf(arc, toEdge)) {
          logic.push({ gate, arc, from, fromEdge, to, toEdge, ns: drive(arc, to, toEdge, slewNs[fromEdge][from]) });
        }
      }
    }
  }

  const captures: Capture[] = [];
  function capture(terminal: Terminal, bit: Bit, setup: LibraryCell['inputs'][string]['setupNs']): void {
    if (setup)
      captures.push({
        terminal,
        bit,
        setupNs: byEdge((edge) => valueAt(setup[edge], CLOCK_SLEW_NS, slewNs[edge][bit])),
      });
  }
  for (const { name, type, inputs } of flipFlops) {
    for (const [pin, bit] of Object.entries(inputs))
      capture({ kind: 'register', name }, bit, cells[type].inputs[pin].setupNs);
  }
  for (const { terminal, bit } of portBits('output')) capture(terminal, bit, portPin.setupNs);
  for (const { name, inputs } of rams) {
    for (const [port, bits] of Object.entries(inputs)) {
      for (const [position, bit] of bits.entries()) {
        captures.push({ terminal: { kind: 'ram', name, port, position }, bit, setupNs: byEdge(() => ram.setupNs) });
      }
    }
  }
  return { launches, logic, captures, loadPf };
}
