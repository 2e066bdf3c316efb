// A build's circuit, unpacked and indexed: what drives each bit, and which instance holds each net and cell.

import type { CoreManifest } from '../../engine/core';
import type { Signal } from '../../engine/signals';
import { withoutIndices } from '../netlist/declarations';
import { type Bit, type Bits, isConstant } from '../netlist/netlist';
import type { Place } from '../source/diagnostic';
import type { DesignSource } from '../source/source';
import { type PackedCircuit, type PackedNet, type Span, unpackBits } from './packed-circuit';
import { SourceText } from './source-text';

/** What the schematic needs of a `Build`. */
export interface Built {
  readonly source: DesignSource;
  readonly top: string;
  readonly manifest: CoreManifest;
  readonly circuit: PackedCircuit;
}

export interface Instance {
  /** Empty for the top module. */
  readonly path: string;
  /** Its path below its parent, such as `gen_round[3].u_round`. */
  readonly name: string;
  readonly module: string;
  readonly parent?: Instance;
  readonly children: Instance[];
  /** With its memories, which have no bits. */
  readonly nets: Net[];
}

export interface Net extends Omit<PackedNet, 'bits'> {
  readonly signal: Signal;
  readonly instance: Instance;
  /** Its path below its instance. */
  readonly local: string;
  readonly bits: Bits;
}

export interface Cell {
  /** Rises from one pass of a loop to the next. */
  readonly index: number;
  readonly type: string;
  readonly span?: Span;
  readonly inputs: Readonly<Record<string, Bits>>;
  readonly output: Bits;
  readonly memory?: Net;
}

export const holdsState = ({ type }: Cell): boolean => /dff|dlatch/.test(type);
export const writesMemory = ({ type }: Cell): boolean => type.startsWith('$memwr');
/** The bits of an input that bear on one bit of the output: one, or for a `case` one from each branch. */
export function columnOf(input: Bits, { output }: Cell, position: number): Bit[] {
  const column: Bit[] = [];
  for (let at = position; at < input.length; at += output.length) column.push(input[at]);
  return column;
}

export function declaredAt({ signal: { source } }: Net): Place {
  const colon = source.lastIndexOf(':');
  return { file: source.slice(0, colon), line: Number(source.slice(colon + 1)) };
}

/** The top module first. */
export const lineageOf = (instance: Instance): Instance[] =>
  instance.parent ? [...lineageOf(instance.parent), instance] : [instance];

/** The bits that a cell only passes on: a copy, `s ? 1 : 0`, or the OR that joins the two halves of a rotation. */
function copiedBy({ type, inputs: { A, B, S }, output }: Cell): Bits | undefined {
  if (type === '$buf') return A;
  if (type === '$mux' && output.length === 1 && A[0] === 0 && B[0] === 1) return S;
  if (type !== '$or' || A.length !== output.length || B.length !== output.length) return undefined;
  return output.every((_, i) => A[i] === 0 || B[i] === 0) ? output.map((_, i) => A[i] || B[i]) : undefined;
}

export class Circuit {
  readonly top: Instance;
  readonly instances = new Map<string, Instance>();
  readonly nets = new Map<string, Net>();
  readonly text: SourceText;
  /** By bit: the cell that computes it. A mere copy has none. */
  readonly drivers: (Cell | undefined)[];
  /** By bit: the net that it is part of. */
  readonly owners: (Net | undefined)[];
  /** By bit: its place in its owner, or if it has none, in its driver's output. */
  readonly positions: Int32Array;
  /** By bit: the bit that it is a copy of, or else itself. */
  readonly copies: Int32Array;
  /** The cells that read and write each memory. */
  readonly accesses = new Map<Net, Cell[]>();
  private readonly modules: ReadonlyMap<string, string>;
  private readonly clockAndReset: Bits;

  constructor({ source, top, manifest, circuit }: Built) {
    this.text = new SourceText(source);
    this.modules = new Map(
      circuit.instances.flatMap(([path, module]) => [
        [withoutIndices(path), module],
        [path, module],
      ]),
    );
    this.top = { path: '', name: top, module: top, children: [], nets: [] };
    this.instances.set('', this.top);
    this.drivers = new Array(circuit.bitCount);
    this.owners = new Array(circuit.bitCount);
    this.positions = new Int32Array(circuit.bitCount);
    this.copies = Int32Array.from({ length: circuit.bitCount }, (_, bit) => bit);

    const packed = new Map(circuit.nets.map((net) => [net.name, net]));
    const memories = new Set(circuit.cells.map(({ memory }) => memory));
    this.clockAndReset = ['clk_i', 'rst_ni'].flatMap((name) => unpackBits(packed.get(name)?.bits ?? []));
    for (const signal of manifest.signals) {
      const { name } = signal;
      // The others are the adapter's.
      if (!packed.has(name) && !memories.has(name)) continue;
      const instance = this.instanceAround(name);
      const local = name.slice(instance.path ? instance.path.length + 1 : 0);
      const net = {
        ...packed.get(name),
        name,
        signal,
        instance,
        local,
        bits: unpackBits(packed.get(name)?.bits ?? []),
      };
      this.nets.set(name, net);
      instance.nets.push(net);
      if (memories.has(name)) this.accesses.set(net, []);
    }

    for (const [index, { type, span, inputs, output, memory }] of circuit.cells.entries()) {
      this.add({
        ...{ index, type },
        span: span === undefined ? undefined : circuit.spans[span],
        inputs: Object.fromEntries(Object.entries(inputs).map(([port, runs]) => [port, unpackBits(runs)])),
        output: unpackBits(output),
        memory: memory === undefined ? undefined : this.nets.get(memory),
      });
    }
    for (const net of this.nets.values()) {
      for (const [position, bit] of net.bits.entries()) {
        if (!isConstant(bit) && !this.owners[bit]) [this.owners[bit], this.positions[bit]] = [net, position];
      }
    }
  }

  /** Back through copies that have no name: a constant, a bit of a net, or a cell's output. */
  nearest(bit: Bit): Bit {
    let at = bit;
    while (!this.owners[at] && this.copies[at] !== at) at = this.copies[at];
    return at;
  }

  /** Back through every copy. A build refuses copies that go round in a circle. */
  origin(bit: Bit): Bit {
    let at = bit;
    while (this.copies[at] !== at) at = this.copies[at];
    return at;
  }

  /** Whether a drawing has any use for this bit: it is no constant, and neither the clock nor the reset. */
  matters(bit: Bit): boolean {
    const origin = this.origin(bit);
    return !isConstant(origin) && !this.clockAndReset.includes(origin);
  }

  private add(cell: Cell): void {
    const copied = copiedBy(cell);
    for (const [position, bit] of cell.output.entries()) {
      if (isConstant(bit)) continue;
      if (copied) this.copies[bit] = copied[position] ?? 0;
      else [this.drivers[bit], this.positions[bit]] = [cell, position];
    }
    if (cell.memory && !cell.type.startsWith('$meminit')) this.accesses.get(cell.memory)?.push(cell);
  }

  private instanceAround(name: string): Instance {
    let around = this.top;
    for (const { index } of name.matchAll(/\./g)) {
      const path = name.slice(0, index);
      const module = this.modules.get(path) ?? this.modules.get(withoutIndices(path));
      if (module === undefined) continue;
      const known = this.instances.get(path);
      const local = path.slice(around.path ? around.path.length + 1 : 0);
      const instance = known ?? { path, name: local, module, parent: around, children: [], nets: [] };
      if (!known) around.children.push(instance);
      this.instances.set(path, instance);
      around = instance;
    }
    return around;
  }
}

const unpacked = new WeakMap<PackedCircuit, Circuit>();

export function circuitOf(build: Built): Circuit {
  const circuit = unpacked.get(build.circuit) ?? new Circuit(build);
  unpacked.set(build.circuit, circuit);
  return circuit;
}
