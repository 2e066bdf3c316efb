import type { SignalTable, Slice, Values } from './signals';
import type { Status } from './status';

/** A test on one element of a signal, or on a field of it. Given only a name, `changes` watches a whole array. */
export type Term =
  | (Slice & { readonly test: 'changes' })
  | (Slice & { readonly test: 'equals' | 'differs'; readonly value: bigint })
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

export interface Span {
  readonly offset: number;
  readonly bytes: number;
}

/** One element, or the whole array if no index is given. */
export function spanOf(table: SignalTable, signal: string, index?: number): Span {
  const { offset, stride, depth } = table.get(signal, index);
  return index === undefined ? { offset, bytes: stride * depth } : { offset: offset + index * stride, bytes: stride };
}

/** The bytes that hold a term's bits. A field starts `shift` bits into them, and has a `mask` that picks it out. */
export function placeOfTerm(table: SignalTable, term: Term): Span & { shift: number; mask?: bigint } {
  if (!('signal' in term)) return { offset: 0, bytes: 0, shift: 0 };
  const { signal, index, lsb = 0 } = term;
  const width = table.widthOf(term);
  if (width === table.get(signal).width)
    return { ...spanOf(table, signal, term.test === 'changes' ? index : (index ?? 0)), shift: 0 };
  const shift = lsb % 8;
  const offset = spanOf(table, signal, index ?? 0).offset + (lsb >> 3);
  return { offset, bytes: Math.ceil((shift + width) / 8), shift, mask: ((1n << BigInt(width)) - 1n) << BigInt(shift) };
}

/** What the harness would find in one cycle. */
export function holds(
  condition: Condition,
  { now, before, status }: { now: Values; before: Values; status: Pick<Status, 'freshBytes'> },
): boolean {
  function passes(term: Term): boolean {
    if (!('signal' in term)) return term.test === 'output' ? status.freshBytes > 0 : now.flag('start_i');
    if (term.test !== 'changes') return (now.read(term) === term.value) === (term.test === 'equals');
    const span = placeOfTerm(now.table, term);
    if (span.mask) return now.read(term) !== before.read(term);
    return now.bytes
      .subarray(span.offset, span.offset + span.bytes)
      .some((byte, i) => byte !== before.bytes[span.offset + i]);
  }
  return condition.some((clause) => clause.every(passes));
}
