// What a build keeps of its netlist, so that a schematic can be made later and without Yosys. It is plain data.

import type { Signal } from '../../engine/signals';
import { type Declaration, type Declarations, elementOrder } from '../netlist/declarations';
import type { Bit, Bits, Netlist } from '../netlist/netlist';
import type { Place } from '../source/diagnostic';

/** Pairs of a first bit and a count: that many bits in rising order, or if it is negative, copies of the one. */
export type Runs = readonly number[];

export interface PackedCell {
  readonly type: string;
  /** Its index among the circuit's `spans`. */
  readonly span?: number;
  readonly inputs: Readonly<Record<string, Runs>>;
  readonly output: Runs;
  readonly memory?: string;
}

export interface PackedNet extends Pick<Declaration, 'direction' | 'range'> {
  readonly name: string;
  /** Element by element, as the signal table counts them. */
  readonly bits: Runs;
}

export interface Span extends Place {
  /** Part of an `if` or a `case`. One branch makes several multiplexers, so these cannot be counted as passes. */
  readonly isBranch: boolean;
}

/** The user's own design, without the socket's adapter. */
export interface PackedCircuit {
  readonly bitCount: number;
  /** The first pass of a loop comes first. */
  readonly cells: readonly PackedCell[];
  /** The stretches of text that made the cells. */
  readonly spans: readonly Span[];
  /** The clock, and those in the signal table. */
  readonly nets: readonly PackedNet[];
  /** The module of each instance, by its path. */
  readonly instances: readonly (readonly [path: string, module: string])[];
}

export function packBits(bits: Bits): Runs {
  const runs: number[] = [];
  for (let start = 0, end = 1; start < bits.length; start = end++) {
    const step = bits[end] === bits[start] ? 0 : 1;
    while (bits[end] === bits[end - 1] + step) end++;
    runs.push(bits[start], step ? end - start : start - end);
  }
  return runs;
}

export function unpackBits(runs: Runs): Bit[] {
  const bits: Bit[] = [];
  for (let run = 0; run < runs.length; run += 2) {
    const [first, count] = [runs[run], runs[run + 1]];
    for (let i = 0; i < Math.abs(count); i++) bits.push(count > 0 ? first + i : first);
  }
  return bits;
}

export function packCircuit(netlist: Netlist, declarations: Declarations, signals: readonly Signal[]): PackedCircuit {
  const listed = new Set(['clk_i', ...signals.map(({ name }) => name)]);
  const nets = netlist.nets
    .filter(({ name }) => listed.has(name))
    .map(({ name, bits }): PackedNet => {
      const { dimensions = [], direction, range } = declarations.find(name) ?? {};
      const order = elementOrder(dimensions);
      const width = bits.length / order.length;
      const inOrder = order.length > 1 ? order.flatMap((at) => bits.slice(at * width, (at + 1) * width)) : bits;
      return { name, direction, range, bits: packBits(inOrder) };
    });

  const spans: Span[] = [];
  const spanIndices = new Map<string, number>();
  const cells = netlist.cells
    .toSorted((a, b) => (a.serial ?? 0) - (b.serial ?? 0))
    .map(({ type, span = '', place, inputs, output, memory }): PackedCell => {
      if (place && !spanIndices.has(span))
        spanIndices.set(span, spans.push({ ...place, isBranch: span.includes('|') }) - 1);
      const packed = Object.entries(inputs).flatMap(([port, bits]) => (port === 'CLK' ? [] : [[port, packBits(bits)]]));
      return {
        type,
        span: spanIndices.get(span),
        inputs: Object.fromEntries(packed),
        output: packBits(output),
        memory,
      };
    });
  return { bitCount: netlist.bitCount, cells, spans, nets, instances: [...declarations.instances] };
}
