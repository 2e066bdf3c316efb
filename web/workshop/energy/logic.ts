// Combinational gates as flat arrays, which are quick to walk and to pass between workers.

import { type Gate, inOrder } from '../synthesis/gate-netlist';
import { truthTable } from '../synthesis/library/truth-table';

/** A gate with fewer has the constant 0 on the rest. */
export const PINS = 4;

/** Each gate comes after those that drive it. */
export interface Logic {
  readonly bitCount: number;
  /** Bit i is the gate's output when its pins spell the number i. */
  readonly tables: Uint16Array;
  /** PINS for each gate. */
  readonly inputs: Int32Array;
  readonly outputs: Int32Array;
}

export interface GateKind {
  readonly pins: readonly string[];
  /** As Liberty writes it. */
  readonly formula: string;
}

/** Gates of no known kind, such as flip-flops, are left out. `gates` are the rest, in the same order. */
export function logicOf(
  all: readonly Gate[],
  bitCount: number,
  kinds: Readonly<Record<string, GateKind | undefined>>,
): { logic: Logic; gates: Gate[] } {
  const gates = inOrder(
    all.filter(({ type, outputs }) => kinds[type] && 'Y' in outputs),
    bitCount,
  );
  const tableOf = new Map(
    Object.entries(kinds).map(([type, kind]) => [type, kind ? truthTable(kind.formula, kind.pins) : 0]),
  );
  const inputs = new Int32Array(PINS * gates.length);
  for (const [i, gate] of gates.entries())
    for (const [pin, name] of (kinds[gate.type]?.pins ?? []).entries()) inputs[PINS * i + pin] = gate.inputs[name] ?? 0;
  const tables = Uint16Array.from(gates, ({ type }) => tableOf.get(type) ?? 0);
  return { logic: { bitCount, tables, inputs, outputs: Int32Array.from(gates, ({ outputs }) => outputs.Y) }, gates };
}

/** Bit 1 is the constant 1. */
export function newLevels({ bitCount }: Logic): Uint8Array {
  const levels = new Uint8Array(bitCount);
  levels[1] = 1;
  return levels;
}

/** With no delays. A bit that `isFixed` marks keeps the level that it has. */
export function evaluate({ tables, inputs, outputs }: Logic, levels: Uint8Array, isFixed?: Uint8Array): void {
  for (let gate = 0, at = 0; gate < tables.length; gate++, at += PINS) {
    if (isFixed?.[outputs[gate]]) continue;
    const row =
      levels[inputs[at]] |
      (levels[inputs[at + 1]] << 1) |
      (levels[inputs[at + 2]] << 2) |
      (levels[inputs[at + 3]] << 3);
    levels[outputs[gate]] = (tables[gate] >> row) & 1;
  }
}

/** As `evaluate`, on 32 cases at once, one in each bit of a word. */
export function evaluateWords({ tables, inputs, outputs }: Logic, words: Int32Array): void {
  for (let gate = 0, at = 0; gate < tables.length; gate++, at += PINS) {
    let result = 0;
    for (let rows = tables[gate], row = 0; rows > 0; rows >>= 1, row++) {
      if (!(rows & 1)) continue;
      let term = -1;
      for (let pin = 0; pin < PINS; pin++) term &= words[inputs[at + pin]] ^ (((row >> pin) & 1) - 1);
      result |= term;
    }
    words[outputs[gate]] = result;
  }
}
