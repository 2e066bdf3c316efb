// Yosys holds an array as one vector, or as a memory. This says where its elements lie, as the signal table counts them.

import { type Declarations, elementOrder } from './declarations';
import type { Netlist } from './netlist';

export interface ArrayLayout {
  /** For each element of the vector, or of a memory's word: how many lie below it. */
  readonly order: readonly number[];
  readonly firstAddress: number;
}

/** By name. Any that is left out counts from address 0, and has element 0 at the top, as `word[8]` does. */
export type ArrayLayouts = ReadonlyMap<string, ArrayLayout>;

export function arrayLayoutsOf({ nets, memories }: Netlist, declarations: Declarations): ArrayLayouts {
  const dimensionsOf = (name: string) => declarations.find(name)?.dimensions ?? [];
  const arrays = [
    ...nets.map(({ name }) => ({ name, dimensions: dimensionsOf(name), firstAddress: 0 })),
    ...memories.map(({ name, firstAddress }) => ({ name, dimensions: dimensionsOf(name).slice(1), firstAddress })),
  ];
  return new Map(
    arrays
      .filter(({ dimensions, firstAddress }) => firstAddress !== 0 || dimensions.some(({ ascends }) => !ascends))
      .map(({ name, dimensions, firstAddress }) => [name, { order: elementOrder(dimensions), firstAddress }]),
  );
}
