// A flattened design as word-level cells, joined bit by bit. The cells are Yosys's: see its manual's cell library.

import type { Place } from '../source/diagnostic';

/** 0 and 1 are those constants, and any other number is a wire. An x or a z is 0, as in the shipped cores. */
export type Bit = number;
export type Bits = readonly Bit[];

export interface Cell {
  /** Such as `$add`. */
  readonly type: string;
  readonly parameters: Readonly<Record<string, number>>;
  readonly inputs: Readonly<Record<string, Bits>>;
  readonly output: Bits;
  /** The memory that it reads, writes or fills. */
  readonly memory?: string;
  readonly place?: Place;
  /** The stretch of text that made it, which the cells from each pass of a loop share. */
  readonly span?: string;
  /** Rises from one pass of a loop to the next. */
  readonly serial?: number;
  /** Part of the socket's adapter, and not of the user's design. */
  readonly isAdapter?: boolean;
}

export interface Port {
  readonly direction: 'input' | 'output' | 'inout';
  readonly bits: Bits;
}

export interface Net {
  /** Its path below the top module. */
  readonly name: string;
  readonly bits: Bits;
  /** What it holds at power-on, where the source says. */
  readonly initial?: Bits;
}

export interface Memory {
  readonly name: string;
  readonly width: number;
  readonly words: number;
  readonly firstAddress: number;
}

export interface Netlist {
  readonly ports: ReadonlyMap<string, Port>;
  readonly nets: readonly Net[];
  readonly memories: readonly Memory[];
  readonly cells: readonly Cell[];
  /** One more than the highest bit. */
  readonly bitCount: number;
}

export const isConstant = (bit: Bit): boolean => bit < 2;
export const isFlipFlop = ({ type }: Cell): boolean => /^\$(al)?dffe?$/.test(type);
export const isLatch = ({ type }: Cell): boolean => type.includes('dlatch');
export const isMemoryRead = ({ type }: Cell): boolean => type.startsWith('$memrd');
export const isMemoryWrite = ({ type }: Cell): boolean => type.startsWith('$memwr');
export const isMemoryFill = ({ type }: Cell): boolean => type.startsWith('$meminit');

export const constantBits = (value: number, width: number): Bit[] =>
  Array.from({ length: width }, (_, bit) => Math.floor(value / 2 ** bit) % 2);

type JsonBits = readonly (number | string)[];
type JsonValues = Readonly<Record<string, string | undefined>>;

interface JsonCell {
  readonly type: string;
  readonly parameters: Readonly<Record<string, string>>;
  readonly attributes: JsonValues;
  readonly connections: Readonly<Record<string, JsonBits>>;
}

/** A module as `write_json` gives it. */
export interface JsonModule {
  readonly ports: Record<string, { direction: Port['direction']; bits: JsonBits }>;
  readonly cells: Record<string, JsonCell>;
  readonly netnames: Record<string, { hide_name: number; bits: JsonBits; attributes: JsonValues }>;
  readonly memories?: Record<string, { width: number; size: number; start_offset: number }>;
}

export const readBits = (bits: JsonBits): Bit[] =>
  bits.map((bit) => (typeof bit === 'number' ? bit : Number(bit === '1')));
const readConstant = (digits: string): Bit[] => readBits([...digits].reverse());

/** Such as `a.sv:12.5-12.9`. A multiplexer has its branch's place and then its statement's. */
function readPlace(text = ''): Place | undefined {
  const [, file, line, column] = /([^|]+):(\d+)\.(\d+)[^|]*$/.exec(text) ?? [];
  return file ? { file, line: Number(line), column: Number(column) } : undefined;
}

function readCell([name, { type, parameters, attributes, connections }]: [string, JsonCell]): Cell {
  const outputName = type.startsWith('$memrd') ? 'DATA' : 'Q' in connections ? 'Q' : 'Y';
  const { [outputName]: output = [], ...given } = connections;
  const inputs = Object.fromEntries(Object.entries(given).map(([name, bits]) => [name, readBits(bits)]));
  const cell = {
    type,
    parameters: Object.fromEntries(Object.entries(parameters).map(([name, text]) => [name, Number.parseInt(text, 2)])),
    inputs,
    output: readBits(output),
    memory: parameters.MEMID?.replace(/^\\/, ''),
    place: readPlace(attributes.src),
    span: attributes.src,
    serial: Number(/\d+$/.exec(name)?.[0] ?? 0),
  };
  if (type.startsWith('$memwr')) {
    // A write has priority over the earlier ones of its block, so the first of them can stand for the block.
    const first = readConstant(parameters.PRIORITY_MASK ?? '').indexOf(1);
    return { ...cell, parameters: { ...cell.parameters, BLOCK: first < 0 ? cell.parameters.PORTID : first } };
  }
  if (!type.startsWith('$adff')) return cell;
  // A reset is a load of a constant, so one kind of cell serves for both.
  const { ARST, ...others } = inputs;
  return {
    ...cell,
    type: type.replace('$adff', '$aldff'),
    parameters: { ...cell.parameters, ALOAD_POLARITY: cell.parameters.ARST_POLARITY },
    inputs: { ...others, ALOAD: ARST, AD: readConstant(parameters.ARST_VALUE) },
  };
}

/** Yosys ties whatever nothing drives to x. Without that buffer, such bits can be told from the rest. */
const isTieOff = ({ type, connections }: JsonCell): boolean =>
  type === '$buf' && connections.A.every((bit) => bit === 'x');

export function readNetlist({ ports, cells, netnames, memories = {} }: JsonModule): Netlist {
  let bitCount = 2;
  for (const { bits } of Object.values(netnames)) {
    for (const bit of bits) if (typeof bit === 'number' && bit >= bitCount) bitCount = bit + 1;
  }
  return {
    ports: new Map(Object.entries(ports).map(([name, port]) => [name, { ...port, bits: readBits(port.bits) }])),
    nets: Object.entries(netnames)
      .filter(([, net]) => !net.hide_name && net.bits.length > 0)
      .map(([name, { bits, attributes }]) => ({
        name,
        bits: readBits(bits),
        initial: attributes.init === undefined ? undefined : readConstant(attributes.init),
      })),
    memories: Object.entries(memories).map(([name, { width, size, start_offset }]) => ({
      name,
      width,
      words: size,
      firstAddress: start_offset,
    })),
    cells: Object.entries(cells)
      .filter(([, cell]) => cell.type !== '$scopeinfo' && !isTieOff(cell))
      .map(readCell),
    bitCount,
  };
}
