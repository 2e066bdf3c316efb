// A function with no clock, as a graph of operations with their delays. It is plain data.

import type { DesignSource } from '../source/source';

export interface FlowEdge {
  /** The index of an earlier node. */
  readonly from: number;
  readonly width: number;
  /** What the wiring does on the way, such as `<<< 7`. */
  readonly note?: string;
}

/** Bits of a node's result that have the same readers, and so need the same registers. */
export interface Bundle {
  readonly width: number;
  readonly readers: readonly number[];
}

export interface FlowNode {
  readonly kind: 'input' | 'operation' | 'output';
  /** A Verilog name that no other node has. Cuts are stored by it. */
  readonly name: string;
  /** Such as `y0 + y3`, or a submodule's name. */
  readonly label: string;
  /** Such as `add` or `xor`. */
  readonly operator?: string;
  /** Of its result, or of the port. */
  readonly width: number;
  readonly reads: readonly FlowEdge[];
  readonly bundles: readonly Bundle[];
  readonly delayNs: number;
  readonly areaGe: number;
  /** Its lines, or an output's value. `@3@` stands for signal 3, as this node receives it. */
  readonly verilog: readonly string[];
}

export interface FlowSignal {
  readonly name: string;
  readonly width: number;
  /** The index of the node that gives it. */
  readonly node: number;
}

/** What the function itself gave, each item being its ports side by side, the first one lowest. */
export interface Samples {
  readonly inputBytes: number;
  readonly outputBytes: number;
  readonly inputs: Uint8Array;
  readonly outputs: Uint8Array;
}

export interface Dataflow {
  readonly source: DesignSource;
  readonly module: string;
  /** The inputs, then each operation after those that it reads, then the outputs. */
  readonly nodes: readonly FlowNode[];
  readonly signals: readonly FlowSignal[];
  /** Whether it has submodules that can each be drawn as one box. */
  readonly hasSubmodules: boolean;
  /** Clock to output, and set-up. */
  readonly overheadNs: number;
  readonly flipFlopGe: number;
  readonly samples: Samples;
}

export interface FunctionSource {
  readonly source: DesignSource;
  /** Whether a submodule is drawn as its own operations, which lets a cut go through it. */
  readonly opensModules: boolean;
}

export const SIGNAL_MARK = /@(\d+)@/g;
export const markOf = (signal: number): string => `@${signal}@`;

export const portsOf = ({ nodes }: Dataflow, kind: 'input' | 'output'): FlowNode[] =>
  nodes.filter((node) => node.kind === kind);

export interface Span {
  readonly startNs: number;
  readonly endNs: number;
}

/** When each node works in the uncut function, if it starts as soon as its operands are there. */
export function spansOf({ nodes }: Dataflow): Span[] {
  const spans: Span[] = [];
  for (const { reads, delayNs } of nodes) {
    const startNs = Math.max(0, ...reads.map(({ from }) => spans[from].endNs));
    spans.push({ startNs, endNs: startNs + delayNs });
  }
  return spans;
}
