import { accessesOf, type RamAccess, ramOf, ramsOf } from '../../../engine/ram-ports';
import { type Signal, type SignalTable, toSlice, type Values } from '../../../engine/signals';
import type { Frame } from '../../../jobs/session/frame';
import type { BenchView, MemoryView } from '../../../model/bench-view';
import type { Design } from '../../../model/design';

/** Shorter arrays read better as a list of registers. */
const MIN_ARRAY_DEPTH = 8;

interface Shown {
  readonly job: Pick<Design, 'source'>;
  readonly view: Pick<BenchView, 'registers'>;
  readonly table: SignalTable;
}

/** A user's memory is usually a plain array of registers, with no ports to be known by. */
export function arraysOf({ job, view, table }: Shown): MemoryView[] {
  if (!job.source) return [];
  const named = new Set(view.registers.map(({ value }) => toSlice(value).signal));
  return table.signals
    .filter(({ kind, depth, name }) => kind === 'register' && depth >= MIN_ARRAY_DEPTH && !named.has(name))
    .map(({ name }) => ({ signal: name, label: name }));
}

export const hasMemories = (run: Shown): boolean =>
  run.table.signals.some(({ kind }) => kind === 'memory') || arraysOf(run).length > 0;

/** The family's RAMs under its own names, and then the rest under their instances'. */
export function listMemories(named: readonly MemoryView[], table: SignalTable): MemoryView[] {
  const others = ramsOf(table)
    .map(({ contents }) => ({ signal: contents.name, label: contents.name.replace(/\.mem_q$/, '') }))
    .filter(({ signal }) => !named.some((memory) => memory.signal === signal));
  return [...named, ...others];
}

/** What stands out in one RAM in one cycle. */
export interface WordMarks {
  /** Writes first: they matter most to someone following along. */
  readonly accesses: readonly RamAccess[];
  readonly pointers: readonly { readonly address: number; readonly label: string }[];
  /** Addresses, in ascending order, that the last clock edge changed. */
  readonly changed: ReadonlySet<number>;
  /** Addresses, in ascending order, whose words are not those of the fault-free run. */
  readonly faulty: ReadonlySet<number>;
}

function differingWords({ offset, stride, depth }: Signal, left: Values, right: Values): Set<number> {
  const addresses = new Set<number>();
  for (let byte = 0; byte < depth * stride; byte++) {
    if (left.bytes[offset + byte] !== right.bytes[offset + byte]) addresses.add(Math.floor(byte / stride));
  }
  return addresses;
}

export function marksOf(memory: MemoryView, frame: Pick<Frame, 'now' | 'before' | 'clean' | 'status'>): WordMarks {
  const { now, before, clean } = frame;
  const contents = now.table.get(memory.signal);
  const accesses = contents.kind === 'memory' ? accessesOf(ramOf(now.table, memory.signal), now) : [];
  // A flipped address bit can point past the end of a RAM whose depth is not a power of two.
  const exists = ({ address }: { address: number }): boolean => address >= 0 && address < contents.depth;
  return {
    accesses: accesses.filter(exists).sort((a, b) => Number(b.kind === 'write') - Number(a.kind === 'write')),
    pointers: (memory.pointers?.(frame) ?? []).filter(exists),
    changed: differingWords(contents, now, before),
    faulty: clean ? differingWords(contents, now, clean.values) : new Set(),
  };
}
