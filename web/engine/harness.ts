import { RECENT_BYTES, RECENT_OFFSET, readStatus } from './harness-layout';
import { instantiate } from './instances';
import type { Status } from './status';

interface HarnessExports {
  readonly memory: WebAssembly.Memory;
  _initialize(): void;
  harness_script(steps: number, literals: number, input: number, inputBytes: number, outputLimit: number): void;
  harness_events(events: number, count: number): void;
  harness_reset(): void;
  harness_record(spans: number, count: number, rows: number): void;
  harness_watch(terms: number, count: number, operands: number): void;
  harness_run(maxCycles: number, keepOutput: number): number;
  harness_host_state(): number;
  harness_host_state_bytes(): number;
  harness_model_state(): number;
  harness_model_state_bytes(): number;
  signal_places(): number;
}

type BufferName = 'steps' | 'literals' | 'input' | 'events' | 'spans' | 'rows' | 'terms' | 'operands';

const PAGE_BYTES = 65536;

/** One instance of a core's WebAssembly module, and the memory that it shares with the engine. */
export class Harness {
  readonly exports: HarnessExports;
  private readonly buffers = new Map<BufferName, { address: number; capacity: number }>();
  private nextFree: number;
  private hostState!: Uint8Array;
  private hostView!: DataView;
  /** A live view of the core's variables, valid until the next `reserve`. */
  modelState!: Uint8Array;

  constructor(module: WebAssembly.Module) {
    this.exports = instantiate(module).exports as unknown as HarnessExports;
    this.exports._initialize();
    this.nextFree = this.exports.memory.buffer.byteLength;
    this.mapState();
  }

  /** The address of a buffer of at least this size. Each name has one buffer, which only ever grows. */
  reserve(name: BufferName, bytes: number): number {
    const existing = this.buffers.get(name);
    if (existing && existing.capacity >= bytes) return existing.address;
    const buffer = {
      address: this.nextFree,
      capacity: 8 * Math.ceil(Math.max(bytes, 2 * (existing?.capacity ?? 32)) / 8),
    };
    this.buffers.set(name, buffer);
    this.nextFree += buffer.capacity;
    const shortfall = this.nextFree - this.exports.memory.buffer.byteLength;
    if (shortfall > 0) {
      this.exports.memory.grow(Math.ceil(shortfall / PAGE_BYTES));
      this.mapState();
    }
    return buffer.address;
  }

  upload(name: BufferName, bytes: Uint8Array): number {
    const address = this.reserve(name, bytes.length);
    this.bytesAt(address, bytes.length).set(bytes);
    return address;
  }

  bytesAt(address: number, length: number): Uint8Array {
    return new Uint8Array(this.exports.memory.buffer, address, length);
  }

  get status(): Status {
    return readStatus(this.hostView);
  }

  /** A copy of output bytes `from` up to `to`, which must be among the last RECENT_BYTES. */
  output(from: number, to: number): Uint8Array {
    const ring = this.hostState.subarray(RECENT_OFFSET, RECENT_OFFSET + RECENT_BYTES);
    const head = ring.subarray(from % RECENT_BYTES, (from % RECENT_BYTES) + to - from);
    const bytes = new Uint8Array(to - from);
    bytes.set(head);
    bytes.set(ring.subarray(0, bytes.length - head.length), head.length);
    return bytes;
  }

  save(checkpoint: Uint8Array = new Uint8Array(this.hostState.length + this.modelState.length)): Uint8Array {
    checkpoint.set(this.hostState);
    checkpoint.set(this.modelState, this.hostState.length);
    return checkpoint;
  }

  restore(checkpoint: Uint8Array): void {
    this.hostState.set(checkpoint.subarray(0, this.hostState.length));
    this.modelState.set(checkpoint.subarray(this.hostState.length));
  }

  // Growing the memory detaches every view of it.
  private mapState(): void {
    const { exports } = this;
    this.hostState = this.bytesAt(exports.harness_host_state(), exports.harness_host_state_bytes());
    this.hostView = new DataView(this.hostState.buffer, this.hostState.byteOffset);
    this.modelState = this.bytesAt(exports.harness_model_state(), exports.harness_model_state_bytes());
  }
}
