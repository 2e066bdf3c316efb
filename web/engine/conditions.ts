/** A test on one element of a signal. Without `index`, `changes` watches a whole array. */
export type Term =
  | { readonly signal: string; readonly index?: number; readonly test: 'changes' }
  | { readonly signal: string; readonly index?: number; readonly test: 'equals' | 'differs'; readonly value: bigint }
  /** Output bytes reach the host in this cycle, from the stream or from a read. */
  | { readonly test: 'output' }
  /** start_i is high. */
  | { readonly test: 'start' };

/** Holds in a cycle when all the terms of any one clause do. */
export type Condition = readonly (readonly Term[])[];

export const equals = (signal: string, value: bigint | number, index = 0): Term => ({
  signal,
  index,
  test: 'equals',
  value: BigInt(value),
});

export const ON_OUTPUT: Condition = [[{ test: 'output' }]];
export const ON_START: Condition = [[{ test: 'start' }]];
