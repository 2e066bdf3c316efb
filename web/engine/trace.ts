import { ROW_HEADER_BYTES, readCount } from './harness-layout';
import { type Signal, SignalTable, Values } from './signals';
import type { Status } from './status';

/** A whole signal or array, or one element. An element is recorded as a plain signal called `name[index]`. */
export type Recorded = string | { readonly signal: string; readonly index: number };

/** Plain data, so that it can pass from a worker to the page. */
export interface TraceData {
  readonly firstCycle: number;
  readonly rowBytes: number;
  /** With their offsets inside a row. */
  readonly signals: readonly Signal[];
  readonly rows: Uint8Array;
}

/** Chosen signals over consecutive cycles. */
export class Trace {
  readonly table: SignalTable;
  readonly firstCycle: number;
  readonly lastCycle: number;
  private readonly view: DataView;

  constructor(readonly data: TraceData) {
    this.table = new SignalTable(data.signals);
    this.firstCycle = data.firstCycle;
    this.lastCycle = data.firstCycle + data.rows.length / data.rowBytes - 1;
    this.view = new DataView(data.rows.buffer, data.rows.byteOffset, data.rows.length);
  }

  values(cycle: number): Values {
    const start = this.rowStart(cycle);
    return new Values(this.table, this.data.rows.subarray(start, start + this.data.rowBytes));
  }

  status(cycle: number): Pick<Status, 'cycle' | 'hostCycles' | 'running' | 'freshBytes'> {
    const start = this.rowStart(cycle);
    return {
      cycle,
      hostCycles: readCount(this.view, start),
      running: this.view.getUint32(start + 8, true) !== 0,
      freshBytes: this.view.getUint32(start + 12, true),
    };
  }

  private rowStart(cycle: number): number {
    if (cycle < this.firstCycle || cycle > this.lastCycle) throw new Error(`cycle ${cycle} is not in this trace`);
    return (cycle - this.firstCycle) * this.data.rowBytes;
  }
}

/** The signals of a row, packed one after another behind its header. */
export function layOutRow(table: SignalTable, recorded: readonly Recorded[]): Pick<TraceData, 'signals' | 'rowBytes'> {
  let rowBytes = ROW_HEADER_BYTES;
  const signals = recorded.map((entry): Signal => {
    const signal =
      typeof entry === 'string'
        ? table.get(entry)
        : { ...table.get(entry.signal, entry.index), name: `${entry.signal}[${entry.index}]`, depth: 1 };
    const offset = rowBytes;
    rowBytes += signal.stride * signal.depth;
    return { ...signal, offset };
  });
  return { signals, rowBytes };
}
