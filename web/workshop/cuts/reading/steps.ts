// A function's netlist as the steps that compute something. What is only wiring is folded into their operands.

import {
  type Bit,
  type Bits,
  type Cell,
  constantBits,
  isConstant,
  isMemoryFill,
  isMemoryRead,
} from '../../netlist/netlist';
import type { Wiring } from '../../netlist/wiring';
import { type Place, refuse } from '../../source/diagnostic';

export interface Step {
  /** A cell's type, `case`, or `instance`. */
  readonly type: string;
  readonly parameters: Cell['parameters'];
  readonly inputs: Readonly<Record<string, Bits>>;
  readonly outputs: Readonly<Record<string, Bits>>;
  /** Of a `case`: for each choice in B, the values of S that pick it. Later choices win. */
  readonly labels?: readonly (readonly Bits[])[];
  readonly instance?: { readonly path: string; readonly module: string; readonly settings: readonly string[] };
}

export const inputBits = ({ inputs }: Step): Bit[] => Object.values(inputs).flat();
export const outputBits = ({ outputs }: Step): Bit[] => Object.values(outputs).flat();

export const piecesOf = (bits: Bits, width: number): Bits[] =>
  Array.from({ length: bits.length / width }, (_, i) => bits.slice(i * width, (i + 1) * width));

const MAX_TABLE_ADDRESS_BITS = 12;

export const withoutHighZeros = (bits: Bits): Bits =>
  bits.slice(0, Math.max(1, bits.findLastIndex((bit) => bit !== 0) + 1));

export const numberIn = (bits: Bits): number => bits.reduce((sum, bit, i) => sum + bit * 2 ** i, 0);

type BitRule = (a: Bit, b: Bit, select: Bit) => Bit | undefined;

const choose: BitRule = (a, b, select) => {
  if (isConstant(select) || a === b) return select === 1 ? b : a;
  return a === 0 && b === 1 ? select : undefined;
};
const not: BitRule = (a) => (isConstant(a) ? 1 - a : undefined);

/** The bit that a cell's output bit merely equals, if there is one. */
const BIT_RULES: Readonly<Record<string, BitRule | undefined>> = {
  $pos: (a) => a,
  $not: not,
  $and: (a, b) => (a === 0 || b === 1 || a === b ? a : b === 0 || a === 1 ? b : undefined),
  $or: (a, b) => (a === 1 || b === 0 || a === b ? a : b === 1 || a === 0 ? b : undefined),
  $xor: (a, b) => (a === b ? 0 : b === 0 ? a : a === 0 ? b : undefined),
  $mux: choose,
  $bwmux: choose,
};

/** The output, if all of it is wiring, as is the OR that joins the two halves of a rotation. */
function wiringOf({ type, inputs, parameters, outputs: { Y } }: Step): Bits | undefined {
  const rule = BIT_RULES[type];
  const isSigned = parameters.A_SIGNED === 1 && parameters.B_SIGNED !== 0;
  const bitOf = (bits: Bits | undefined, i: number): Bit => bits?.[i] ?? (isSigned ? bits?.at(-1) : 0) ?? 0;
  const bits = Y.map((_, i) => rule?.(bitOf(inputs.A, i), bitOf(inputs.B, i), inputs.S?.[type === '$mux' ? 0 : i]));
  return bits.every((bit) => bit !== undefined) ? bits : undefined;
}

export class Steps {
  /** Each after those that it reads. */
  readonly all: Step[] = [];
  private readonly aliases = new Map<Bit, Bit>();
  private readonly drivers = new Map<Bit, Step>();

  constructor(
    private readonly wiring: Wiring,
    logic: readonly Cell[],
    private readonly top: Place,
  ) {
    for (const { bits, initial } of wiring.netlist.nets) {
      for (const [i, bit] of bits.entries()) if (initial && this.isUndriven(bit)) this.aliases.set(bit, initial[i]);
    }
    const known = new Map<string, Step>();
    for (const cell of logic) {
      const step = this.stepOf(cell);
      const key = JSON.stringify({ ...step, outputs: cell.output.length });
      const same = wiringOf(step) ?? known.get(key)?.outputs.Y;
      for (const [i, bit] of cell.output.entries()) {
        if (same) this.aliases.set(bit, same[i]);
        else this.drivers.set(bit, step);
      }
      if (same) continue;
      known.set(key, step);
      this.all.push(step);
    }
  }

  /** Each as a constant, a bit of an input, or a bit of a step's output. */
  resolve(bits: Bits): Bit[] {
    return bits.map(this.wiring.origin).map((bit) => this.aliases.get(bit) ?? (this.isUndriven(bit) ? 0 : bit));
  }

  private isUndriven(bit: Bit): boolean {
    return !isConstant(bit) && !this.wiring.drivers[bit] && !this.wiring.inputs.has(bit);
  }

  private stepOf(cell: Cell): Step {
    const { type, output } = cell;
    const inputs = Object.fromEntries(Object.entries(cell.inputs).map(([port, bits]) => [port, this.resolve(bits)]));
    const { A_SIGNED, B_SIGNED } = cell.parameters;
    const step: Step = { type, parameters: { A_SIGNED, B_SIGNED }, inputs, outputs: { Y: output } };
    if (isMemoryRead(cell)) return this.withPlainIndex({ ...step, type: '$bmux', inputs: this.tableOf(cell, inputs) });
    if (type === '$bmux') return this.withPlainIndex(step);
    return type === '$pmux' ? this.asCase(step) : step;
  }

  /** With no clock, an array can only hold what it was filled with. */
  private tableOf(read: Cell, { ADDR }: Step['inputs']): Step['inputs'] {
    const { cells, memories } = this.wiring.netlist;
    const S = withoutHighZeros(ADDR);
    if (S.length > MAX_TABLE_ADDRESS_BITS) {
      refuse(
        read.place ?? this.top,
        `this table's index has ${S.length} bits`,
        `narrow it to ${MAX_TABLE_ADDRESS_BITS}`,
      );
    }
    const width = read.output.length;
    const { firstAddress = 0, words = 0 } = memories.find(({ name }) => name === read.memory) ?? {};
    const A = constantBits(0, width * 2 ** S.length);
    const fills = cells.filter((cell) => isMemoryFill(cell) && cell.memory === read.memory);
    for (const { inputs } of fills.toSorted((a, b) => a.parameters.PRIORITY - b.parameters.PRIORITY)) {
      const first = width * numberIn(this.resolve(inputs.ADDR));
      const end = Math.min(A.length, width * (firstAddress + words));
      for (const [i, bit] of this.resolve(inputs.DATA).entries())
        if (first + i < end && inputs.EN?.[i % width] !== 0) A[first + i] = bit;
    }
    return { A, S };
  }

  /** Yosys inverts the index of an array that counts upwards, which is the same as turning the array round. */
  private withPlainIndex(step: Step): Step {
    const { A, S } = step.inputs;
    const plain = S.map((bit) => {
      const driver = this.drivers.get(bit);
      return driver?.type === '$not' ? driver.inputs.A[driver.outputs.Y.indexOf(bit)] : not(bit, 0, 0);
    });
    if (!plain.every((bit) => bit !== undefined)) return step;
    return { ...step, inputs: { A: piecesOf(A, step.outputs.Y.length).reverse().flat(), S: plain } };
  }

  /** The constants that one signal has to equal for this bit to be 1. */
  private labelsOf(bit: Bit): { readonly tested: Bits; readonly value: Bits }[] | undefined {
    const { type, inputs, outputs } = this.drivers.get(bit) ?? {};
    if (!inputs || outputs?.Y[0] !== bit) return undefined;
    const { A, B } = inputs;
    if (type === '$logic_not') return [{ tested: A, value: A.map(() => 0) }];
    if (type === '$eq' && A.length === B.length && B.every(isConstant)) return [{ tested: A, value: B }];
    if (type !== '$reduce_or' && type !== '$reduce_bool') return undefined;
    const each = A.map((other) => this.labelsOf(other));
    return each.every((labels) => labels !== undefined) ? each.flat() : undefined;
  }

  /** One step, where Yosys has a comparison for each label. */
  private asCase(step: Step): Step {
    const { A, B, S } = step.inputs;
    const choices = S.map((bit) => this.labelsOf(bit) ?? []);
    const tested = choices[0][0]?.tested;
    const isCase = choices.every(
      (labels) => labels.length > 0 && labels.every((each) => `${each.tested}` === `${tested}`),
    );
    if (!isCase) return step;
    const labels = choices.map((each) => each.map(({ value }) => value));
    return { ...step, type: 'case', inputs: { A, B, S: tested }, labels };
  }
}

/** Those that the `wanted` bits depend on, each after those that it reads. Undefined if some read each other. */
export function stepsBehind(wanted: Bits, steps: readonly Step[]): Step[] | undefined {
  const drivers = new Map(steps.flatMap((step) => outputBits(step).map((bit) => [bit, step] as const)));
  const driversOf = (bits: Bits): Step[] => [...new Set(bits.flatMap((bit) => drivers.get(bit) ?? []))].reverse();
  const [ordered, entered] = [new Set<Step>(), new Set<Step>()];
  const pending = driversOf(wanted);
  for (let step = pending.at(-1); step; step = pending.at(-1)) {
    const awaited = ordered.has(step) ? [] : driversOf(inputBits(step)).filter((other) => !ordered.has(other));
    if (awaited.some((other) => entered.has(other))) return undefined;
    entered.add(step);
    if (awaited.length > 0) pending.push(...awaited);
    else ordered.add(pending.pop() ?? step);
  }
  return [...ordered];
}
