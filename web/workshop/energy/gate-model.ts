// A mapped design with all that simulating its cycles needs: delays, energies, and its bits' places in a core's state.
// It is plain data, and holds only for the signal table that it was made with.

import type { Bit, Bits, Net } from '../netlist/netlist';
import { delaysOf, type Launch, type Terminal } from '../synthesis/delays';
import type { Flow } from '../synthesis/flow';
import type { GateNetlist, Ram } from '../synthesis/gate-netlist';
import type { ByEdge, LibraryCell } from '../synthesis/library/cell-library';
import type { MappedDesign } from '../synthesis/map-design';
import { bitAt, type Naming } from '../synthesis/name-path';
import { timingModelOf } from '../synthesis/summarise';
import { type GateKind, type Logic, logicOf, PINS } from './logic';
import { namesOf, type Site, sitesOf, spreadBack, TOP_SITE } from './sites';
import { findTwins, NO_TWIN } from './twins';

/** The bits that no gate drives: first the flip-flops, then the inputs and the RAMs' read data. */
export interface Sources {
  readonly bits: Int32Array;
  /** In bits from the start of a core's state; -1 for a flip-flop that has no name there. */
  readonly addresses: Int32Array;
  /** After the clock's edge: for each, to fall and to rise. */
  readonly delaysNs: Float32Array;
  /** Of the flip-flops alone: the bit that each takes at the edge, and what its clock pin spends in a cycle. */
  readonly nexts: Int32Array;
  readonly clockPj: Float32Array;
}

export interface GateModel {
  readonly logic: Logic;
  /** For each pin of each gate: for the output to fall, and to rise. */
  readonly delaysNs: Float32Array;
  readonly sources: Sources;
  readonly outputs: ReadonlyMap<string, Bits>;
  readonly rams: readonly Ram[];
  /** By bit, for one transition: in its driver and its load, and in the flip-flops that it feeds. */
  readonly edgePj: Float32Array;
  readonly capturePj: Float32Array;
  readonly sites: readonly Site[];
  /** By bit, an index into `sites`. */
  readonly siteOf: Int32Array;
  /** The netlist before mapping, which has every named wire. */
  readonly plain: {
    readonly logic: Logic;
    readonly sources: Int32Array;
    /** See `findTwins`. */
    readonly twins: Int32Array;
    /** See `PlainNames`. */
    readonly shown: Int32Array;
  };
}

const twoPins = (formula: string): GateKind => ({ pins: ['A', 'B'], formula });
const PLAIN_GATES: Readonly<Record<string, GateKind>> = {
  ...{ $_BUF_: twoPins('A'), $_NOT_: twoPins('!A'), $_AND_: twoPins('A B'), $_OR_: twoPins('A+B') },
  ...{ $_XOR_: twoPins('A^B'), $_XNOR_: twoPins('!(A^B)') },
  $_MUX_: { pins: ['A', 'B', 'S'], formula: '(!S A) + (S B)' },
};

/** A net rises as often as it falls. */
const meanOf = (values?: ByEdge<number>): number => (values ? (values.rise + values.fall) / 2 : 0);
const internalPjOf = ({ arcs }: LibraryCell): number =>
  arcs.reduce((sum, { energyPj }) => sum + meanOf(energyPj), 0) / arcs.length;

/** As `bitAt`, for many terminals. */
function bitFinder(netlist: GateNetlist): (terminal: Terminal, pin: 'D' | 'Q') => Bit {
  const flipFlops = new Map(netlist.gates.flatMap((gate) => ('Q' in gate.outputs ? [[gate.name, gate]] : [])));
  return (terminal, pin) => {
    if (terminal.kind !== 'register') return bitAt(netlist, terminal, pin);
    return flipFlops.get(terminal.name)?.[pin === 'D' ? 'inputs' : 'outputs'][pin] ?? 0;
  };
}

function ramAddressOf({ name, position }: Extract<Terminal, { kind: 'ram' }>, { table }: Naming): number {
  const { offset, stride, width, depth } = table.get(`${name}.rdata_q`);
  return 8 * (offset + (depth - 1 - Math.floor(position / width)) * stride) + (position % width);
}

/** A RAM is a black box, so the netlist has no nets for the names that its ports have inside it. */
const ramPorts = ({ rams }: GateNetlist): Net[] =>
  rams.flatMap(({ name, inputs, readData }) =>
    Object.entries({ ...inputs, rdata_o: readData, rdata_q: readData }).map(([port, bits]) => ({
      name: `${name}.${port}`,
      bits,
    })),
  );

export function gateModelOf({ plain, mapped }: MappedDesign, flow: Flow, naming: Naming): GateModel {
  const { cells, supplyVolts } = flow.library;
  const { bitCount } = mapped;
  const kinds = Object.entries(cells).map(([type, { inputs, outputs }]) => [
    type,
    { pins: Object.keys(inputs), formula: outputs.Y ?? '0' },
  ]);
  const { logic, gates } = logicOf(mapped.gates, bitCount, Object.fromEntries(kinds));
  const delays = delaysOf(mapped, timingModelOf(flow));
  const gateOf = new Int32Array(bitCount);
  for (const [gate, bit] of logic.outputs.entries()) gateOf[bit] = gate;
  const delaysNs = new Float32Array(2 * PINS * gates.length);
  for (const { gate, arc, to, toEdge, ns } of delays.logic) {
    const at =
      2 * (PINS * gateOf[to] + Object.keys(cells[gate.type].inputs).indexOf(arc.from)) + Number(toEdge === 'rise');
    delaysNs[at] = Math.max(delaysNs[at], ns);
  }

  const { rise, fall } = delays.loadPf;
  const edgePj = Float32Array.from(rise, (pf, bit) => (supplyVolts ** 2 * (pf + fall[bit])) / 4);
  const capturePj = new Float32Array(bitCount);
  const clockPjOf = new Map<string, number>();
  for (const { name, type, inputs, outputs } of mapped.gates) {
    const cell = cells[type];
    for (const bit of Object.values(outputs)) edgePj[bit] += internalPjOf(cell);
    if (!cell.flipFlop) continue;
    const clock = cell.inputs[cell.flipFlop.clock];
    clockPjOf.set(name, 2 * meanOf(clock.energyPj) + supplyVolts ** 2 * meanOf(clock.capacitancePf));
    capturePj[inputs.D] += meanOf(cell.inputs.D.energyPj);
  }

  const isRegister = ({ terminal }: Launch): boolean => terminal.kind === 'register';
  const registers = delays.launches.filter(isRegister);
  const launches = [...registers, ...delays.launches.filter((launch) => !isRegister(launch))];
  const [plainBit, mappedBit] = [plain, mapped].map(bitFinder);
  const plainSide = {
    logic: logicOf(plain.gates, plain.bitCount, PLAIN_GATES).logic,
    sources: Int32Array.from(launches, ({ terminal }) => plainBit(terminal, 'Q')),
  };
  const names = namesOf(plain.nets, plain.bitCount, naming);
  const sources: Sources = {
    bits: Int32Array.from(launches, ({ bit }) => bit),
    addresses: Int32Array.from(launches, ({ terminal }, i) =>
      terminal.kind === 'ram' ? ramAddressOf(terminal, naming) : names.addresses[plainSide.sources[i]],
    ),
    delaysNs: Float32Array.from(launches.flatMap(({ delayNs }) => [delayNs.fall, delayNs.rise])),
    nexts: Int32Array.from(registers, ({ terminal }) => mappedBit(terminal, 'D')),
    clockPj: Float32Array.from(registers, ({ terminal }) => clockPjOf.get(terminal.name) ?? 0),
  };

  const [twins, originals] = findTwins(plainSide, { logic, sources: sources.bits });
  const feeds = registers.map(({ terminal }) => [plainBit(terminal, 'D'), plainBit(terminal, 'Q')] as const);
  const plainSites = sitesOf(plainSide.logic, names, feeds);
  const placed = Array.from(originals, (twin): Site | undefined =>
    twin === NO_TWIN ? undefined : plainSites[twin >> 1],
  );
  for (const [i, bit] of sources.nexts.entries()) placed[bit] ??= plainSites[feeds[i][0]];
  spreadBack(logic, placed);
  const sites = [...new Set([TOP_SITE, ...placed.flatMap((site) => site ?? [])])];
  const indices = new Map(sites.map((site, i) => [site, i]));
  return {
    ...{ logic, delaysNs, sources, edgePj, capturePj, sites },
    outputs: new Map(
      [...mapped.ports].flatMap(([name, { direction, bits }]) => (direction === 'output' ? [[name, bits]] : [])),
    ),
    rams: mapped.rams,
    siteOf: Int32Array.from(placed, (site) => indices.get(site ?? TOP_SITE) ?? 0),
    plain: {
      ...plainSide,
      twins,
      shown: Int32Array.from([...names.shown, ...namesOf(ramPorts(plain), plain.bitCount, naming).shown]),
    },
  };
}
