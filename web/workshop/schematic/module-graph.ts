// One module's blocks, joined up.

import { withoutIndices } from '../netlist/declarations';
import type { Bit, Bits } from '../netlist/netlist';
import { type Cell, type Circuit, type Instance, lineageOf, type Net } from './circuit';
import {
  type Block,
  blockOf,
  type Graph,
  graphOf,
  groupBy,
  isStorage,
  type Link,
  neighboursIn,
  reachedFrom,
} from './graph';
import { inputsOf, type Sorted, sortCells, sourceOf } from './sort-cells';
import { describeTaps, rotationOf } from './taps';

const CONTROL_PORTS = new Set(['S', 'EN', 'ALOAD', 'ARST', 'SRST']);

/** One input of a cell, or the bits behind one net. */
interface Reading {
  readonly to: Block;
  readonly bits: Bits;
  readonly isControl: boolean;
  /** By a loop's first pass. */
  readonly isFirst: boolean;
  readonly when?: Link['when'];
}

/** What one reading takes from one block. */
interface Taking extends Reading {
  readonly from: Block;
  readonly net?: Net;
}

function whenOf(circuit: Circuit, { type, inputs }: Cell, port: string): Link['when'] {
  const select = type === '$mux' && port !== 'S' ? circuit.nearest(inputs.S[0]) : 0;
  const net = circuit.owners[select];
  return net && { net, position: circuit.positions[select], level: port === 'B' };
}

function linkOf({ positions }: Circuit, all: readonly Taking[]): Link {
  const data = all.filter(({ isControl }) => !isControl);
  const takings = data.length > 0 ? data : all;
  const early = takings.filter(({ isFirst }) => isFirst);
  const shown = early.length > 0 ? early : takings;
  const [{ from, to, isControl, net, when, bits }] = shown;
  const width = new Set(takings.flatMap((taking) => taking.bits)).size;
  const isOneNet = net !== undefined && shown.every((taking) => taking.net === net);
  const order = shown.flatMap((taking) => taking.bits).map((bit) => positions[bit]);
  const isWhole = net !== undefined && width >= net.bits.length;
  const rotation =
    shown.length === 1 && bits.length > 2 ? rotationOf(order, net?.signal.width ?? bits.length) : undefined;
  const picked = isOneNet && !isWhole && !(rotation && net.signal.depth === 1) ? describeTaps(net, order) : undefined;
  const isAlwaysSo = takings.every(
    (other) =>
      other.when?.net === when?.net && other.when?.level === when?.level && other.when?.position === when?.position,
  );
  return {
    ...{ from, to, isControl, width },
    net: isOneNet ? net : undefined,
    nets: [...new Set(takings.flatMap((taking) => taking.net ?? from.nets[0] ?? []))],
    taps: [picked, rotation].filter(Boolean).join(' ') || undefined,
    when: isAlwaysSo ? when : undefined,
    isLate: early.length === 0,
  };
}

/** Readers of a `relay` are joined straight to whatever drives the bits that they take. */
function joinUp(circuit: Circuit, instance: Instance, sorted: Sorted, relays: ReadonlySet<Block | undefined>): Graph {
  const { ofCell, ofNet, holds } = sorted;
  const blocks = [...sorted.blocks];
  const readings: Reading[] = [];
  const behind = ({ bits }: Net): Bit[] =>
    bits.map((bit) => sourceOf(circuit, bit)).filter((source, i) => source !== bits[i]);

  for (const block of sorted.blocks) {
    const firsts = new Map(block.cells.toSorted((a, b) => b.index - a.index).map((cell) => [cell.span, cell]));
    for (const cell of block.cells) {
      const hold = holds.get(cell);
      for (const [port, given] of Object.entries(cell.inputs)) {
        const bits = given.map((bit) => circuit.nearest(bit)).filter((bit) => !hold?.bits.has(bit));
        const isControl = CONTROL_PORTS.has(port) && !/^\$bw?mux$/.test(cell.type);
        const to = isControl && hold && cell.type === '$mux' ? hold.register : block;
        // The flip-flops of an array have one text between them, but are no passes of a loop.
        const isFirst = firsts.get(cell.span) === cell || !cell.span || cell.span.isBranch || block.kind === 'register';
        readings.push({
          to,
          bits,
          isControl,
          isFirst,
          when: block.kind === 'mux' ? whenOf(circuit, cell, port) : undefined,
        });
      }
    }
    for (const [pass, net] of block.kind === 'input' ? [] : block.nets.entries()) {
      const bits = behind(net).filter(
        (bit) => circuit.owners[bit] || ofCell.get(circuit.drivers[bit] as Cell) !== block,
      );
      readings.push({ to: block, bits, isControl: false, isFirst: pass === 0 });
    }
  }
  for (const net of instance.nets.filter(({ direction }) => direction === 'output')) {
    blocks.push(blockOf('output', [net]));
    readings.push({ to: blocks[blocks.length - 1], bits: net.bits, isControl: false, isFirst: true });
  }
  const ofChild = new Map<Instance, Block>();
  for (const instances of groupBy(
    instance.children,
    ({ name, module }) => `${withoutIndices(name)} ${module}`,
  ).values()) {
    const block = { ...blockOf('instance'), instances };
    blocks.push(block);
    for (const [pass, child] of instances.entries()) {
      ofChild.set(child, block);
      for (const port of inputsOf(child))
        readings.push({ to: block, bits: behind(port), isControl: false, isFirst: pass === 0 });
    }
  }

  // A name such as `u_other.count` reaches outside the module, and comes in as a port would.
  const outside = new Map<Net, Block>();
  function blockOfNet(net: Net): Block | undefined {
    if (net.instance === instance) return ofNet.get(net);
    const child = lineageOf(net.instance).find(({ parent }) => parent === instance);
    if (child) return ofChild.get(child);
    if (!outside.has(net)) outside.set(net, blockOf('input', [net]));
    return outside.get(net);
  }
  function relayed(bit: Bit): Bit {
    let at = bit;
    for (
      let net = circuit.owners[at];
      net && relays.has(ofNet.get(net)) && sourceOf(circuit, at) !== at;
      net = circuit.owners[at]
    ) {
      at = sourceOf(circuit, at);
    }
    return at;
  }
  const takings = readings.flatMap((reading): Taking[] => {
    const bySource = groupBy(
      relays.has(reading.to) ? [] : reading.bits.filter((bit) => circuit.matters(bit)).map(relayed),
      (bit) => circuit.owners[bit] ?? circuit.drivers[bit],
    );
    return [...bySource].flatMap(([source, bits]) => {
      const from = source && ('signal' in source ? blockOfNet(source) : ofCell.get(source));
      const isInner = from === reading.to && source && !('signal' in source) && !source.memory;
      return from && !isInner ? [{ ...reading, from, bits, net: 'signal' in source ? source : undefined }] : [];
    });
  });

  // Inside an `always` block a reader takes a cell's output, and not the signal that is named after it.
  const links = [...groupBy(takings, ({ from }) => from).values()]
    .flatMap((leaving) => [...groupBy(leaving, ({ to }) => to).values()])
    .map((same) => linkOf(circuit, same))
    .map((link) => (link.net || link.from.nets.length === 0 ? link : { ...link, net: link.from.nets[0] }));
  return graphOf([...blocks, ...outside.values()], links);
}

export function moduleGraph(circuit: Circuit, instance: Instance): Graph {
  const sorted = sortCells(circuit, instance);
  const graph = joinUp(circuit, instance, sorted, new Set());
  // As in `stage[0] = in; stage[i + 1] = round(stage[i])`, where the array only hands data from pass to pass.
  const { into, outOf } = neighboursIn(graph);
  const next = (block: Block): Block[] => outOf(block).flatMap(({ to }) => (isStorage(to) ? [] : [to]));
  const isRepeated = ({ from: { nets, instances, cells } }: Link): boolean =>
    nets.length > 1 || instances.length > 1 || cells.length > new Set(cells.map(({ span }) => span)).size;
  const relays = graph.blocks.filter(
    (block) =>
      block.kind === 'wire' &&
      block.nets.length === 1 &&
      into(block).length > 1 &&
      into(block).some(isRepeated) &&
      reachedFrom(block, next).has(block),
  );
  return relays.length > 0 ? joinUp(circuit, instance, sorted, new Set(relays)) : graph;
}
