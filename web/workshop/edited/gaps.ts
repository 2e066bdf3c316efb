// Values in which a signal that an edit has taken away reads as 0, and is noted, where it would otherwise throw.

import { type Ref, type Signal, SignalTable, toSlice, Values } from '../../engine/signals';

/** Whether the table has the signal, its element and all of its bits. */
export function exists(table: SignalTable, ref: Ref): boolean {
  const { signal, index = 0, lsb = 0, width = 1 } = toSlice(ref);
  const found = table.find(signal);
  return found !== undefined && index >= 0 && index < found.depth && lsb + width <= found.width;
}

const ABSENT = { kind: 'wire', width: 32, depth: 1, offset: 0, stride: 4, source: '' } as const;

class GappedTable extends SignalTable {
  constructor(
    private readonly whole: SignalTable,
    private readonly missing: Set<string>,
  ) {
    // A view asks for values many times in a cycle, and one index of the signals serves them all.
    super([]);
    Object.assign(this, { signals: whole.signals });
  }

  override find(name: string): Signal | undefined {
    return this.whole.find(name);
  }

  override get(name: string, index = 0): Signal {
    if (!exists(this.whole, { signal: name, index })) this.missing.add(name);
    return this.find(name) ?? { ...ABSENT, name };
  }
}

export class GappedValues extends Values {
  constructor(
    private readonly whole: Values,
    private readonly missing: Set<string>,
  ) {
    super(new GappedTable(whole.table, missing), whole.bytes);
  }

  override number(name: string, index = 0): number {
    return this.holds({ signal: name, index }) ? this.whole.number(name, index) : 0;
  }

  override read(ref: Ref): bigint {
    return this.holds(ref) ? this.whole.read(ref) : 0n;
  }

  override hex(ref: Ref): string {
    return this.holds(ref) ? this.whole.hex(ref) : '?';
  }

  override display(digits: string): string {
    return this.whole.display(digits);
  }

  private holds(ref: Ref): boolean {
    if (exists(this.whole.table, ref)) return true;
    this.missing.add(toSlice(ref).signal);
    return false;
  }
}
