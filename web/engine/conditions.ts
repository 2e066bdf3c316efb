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

/** The bytes that hold a term's bits and no others. Undefined for a field that shares a byte with its neighbour. */
export function spanOfTerm(table: SignalTable, term: Term): Span | undefined {
  if (!('signal' in term)) return { offset: 0, bytes: 0 };
  const { signal, index, lsb = 0 } = term;
  const [width, wholeWidth] = [table.widthOf(term), table.get(signal).width];
  if (width === wholeWidth) return spanOf(table, signal, term.test === 'changes' ? index : (index ?? 0));
  if (lsb % 8 !== 0 || (width % 8 !== 0 && lsb + width < wholeWidth)) return undefined;
  return { offset: spanOf(table, signal, index ?? 0).offset + lsb / 8, bytes: Math.ceil(width / 8) };
}

/** What the harness would find in one cycle. This also tests the fields that it cannot. */
export function holds(
  condition: Condition,
  { now, before, status }: { now: Values; before: Values; status: Pick<Status, 'freshBytes'> },
): boolean {
  function passes(term: Term): boolean {
    if (!('signal' in term)) return term.test === 'output' ? status.freshBytes > 0 : now.flag('start_i');
    if (term.test !== 'changes') return (now.read(term) === term.value) === (term.test === 'equals');
    const span = spanOfTerm(now.table, term);
    if (!span) return now.read(term) !== before.read(term);
    return now.bytes
      .subarray(span.offset, span.offset + span.bytes)
      .some((byte, i) => byte !== before.bytes[span.offset + i]);
  }
  return condition.some((clause) => clause.every(passes));
}
