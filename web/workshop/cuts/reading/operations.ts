// Which steps are drawn as one box. Each has its own, unless that makes too many to read.

import type { Bit, Bits } from '../../netlist/netlist';
import { inputBits, outputBits, type Step } from './steps';

/** Each step after those that it reads. A cut goes round it, never through. */
export type Operation = readonly Step[];

const READABLE_OPERATIONS = 64;

/** Each step whose result has no name joins its readers' operation, if they all have the same one. */
function joinedByName(steps: readonly Step[], results: Bits, isNamed: (step: Step) => boolean): Operation[] {
  const readers = new Map<Bit, Set<Step[] | undefined>>(results.map((bit) => [bit, new Set([undefined])]));
  const operations: Step[][] = [];
  for (const step of steps.toReversed()) {
    const [only, ...others] = new Set(outputBits(step).flatMap((bit) => [...(readers.get(bit) ?? [])]));
    const operation = only && others.length === 0 && !isNamed(step) ? only : [];
    if (operation.push(step) === 1) operations.push(operation);
    for (const bit of inputBits(step)) readers.set(bit, (readers.get(bit) ?? new Set()).add(operation));
  }
  return operations.reverse().map((operation) => operation.reverse());
}

/** Operations with equally many before them work side by side, so joining them makes no loop. */
function joinedByDepth(operations: readonly Operation[]): Operation[] {
  const depths = new Map<Bit, number>();
  const layers: Step[][] = [];
  for (const operation of operations) {
    const depth = operation.flatMap(inputBits).reduce((most, bit) => Math.max(most, depths.get(bit) ?? 0), 0);
    for (const bit of operation.flatMap(outputBits)) depths.set(bit, depth + 1);
    layers[depth] = (layers[depth] ?? []).concat(operation);
  }
  return layers;
}

export function operationsOf(steps: readonly Step[], results: Bits, isNamed: (step: Step) => boolean): Operation[] {
  if (steps.length <= READABLE_OPERATIONS) return steps.map((step) => [step]);
  const named = joinedByName(steps, results, isNamed);
  return named.length <= READABLE_OPERATIONS ? named : joinedByDepth(named);
}
