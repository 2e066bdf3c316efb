// One clock cycle of the mapped netlist, with delays. Gates are visited once each, in order, and each turns the edges
// on its pins into edges on its output. That needs no queue of events.

import type { Values } from '../../engine/signals';
import { ENERGY_METHOD } from '../../model/energy';
import type { GateModel } from './gate-model';
import { evaluate, newLevels, PINS } from './logic';

export const levelAt = (bytes: Uint8Array, address: number): number => (bytes[address >> 3] >> (address & 7)) & 1;

export class GateCycle {
  /** By bit: the level before the clock's edge, and how many edges follow it. */
  readonly levels: Uint8Array;
  readonly counts: Int32Array;
  /** By bit: where its edges start in `timesNs`. */
  readonly firsts: Int32Array;
  timesNs = new Float32Array(1 << 16);
  private readonly cursors = new Int32Array(PINS);
  private readonly ends = new Int32Array(PINS);

  constructor(
    readonly model: GateModel,
    private readonly pulseDelays: number = ENERGY_METHOD.pulseDelays,
  ) {
    this.levels = newLevels(model.logic);
    this.counts = new Int32Array(model.logic.bitCount);
    this.firsts = new Int32Array(model.logic.bitCount);
  }

  /** Once all has settled. */
  readonly finalLevel = (bit: number): number => this.levels[bit] ^ (this.counts[bit] & 1);

  levelAtTime(bit: number, ns: number): number {
    let passed = 0;
    while (passed < this.counts[bit] && this.timesNs[this.firsts[bit] + passed] <= ns) passed++;
    return this.levels[bit] ^ (passed & 1);
  }

  /** Registers, inputs and RAM data come from the RTL's state in two cycles in a row. All else is the netlist's. */
  run(before: Values, now: Values): void {
    const { levels, counts, firsts, model } = this;
    const { bits, addresses, delaysNs, nexts } = model.sources;
    for (let i = 0; i < bits.length; i++) if (addresses[i] >= 0) levels[bits[i]] = levelAt(before.bytes, addresses[i]);
    evaluate(model.logic, levels);

    this.reserve(bits.length);
    let used = 0;
    for (let i = 0; i < bits.length; i++) {
      const level = addresses[i] >= 0 ? levelAt(now.bytes, addresses[i]) : levels[nexts[i] ?? 0];
      firsts[bits[i]] = used;
      counts[bits[i]] = level ^ levels[bits[i]];
      if (level !== levels[bits[i]]) this.timesNs[used++] = delaysNs[2 * i + level];
    }
    for (let gate = 0; gate < model.logic.tables.length; gate++) used = this.propagate(gate, used);
  }

  private reserve(length: number): void {
    if (length <= this.timesNs.length) return;
    const larger = new Float32Array(2 * length);
    larger.set(this.timesNs);
    this.timesNs = larger;
  }

  /** Writes the gate's edges from `first` on, and returns where they end. */
  private propagate(gate: number, first: number): number {
    const { levels, counts, firsts, cursors, ends, model } = this;
    const { inputs, outputs, tables } = model.logic;
    const output = outputs[gate];
    let [row, waiting] = [0, 0];
    for (let pin = 0; pin < PINS; pin++) {
      const bit = inputs[PINS * gate + pin];
      row |= levels[bit] << pin;
      waiting += counts[bit];
      cursors[pin] = firsts[bit];
      ends[pin] = firsts[bit] + counts[bit];
    }
    this.reserve(first + waiting);
    const { timesNs } = this;
    let end = first;
    let level = levels[output];
    for (; waiting > 0; waiting--) {
      let earliest = 0;
      let ns = Infinity;
      for (let pin = 0; pin < PINS; pin++) {
        if (cursors[pin] < ends[pin] && timesNs[cursors[pin]] < ns) {
          earliest = pin;
          ns = timesNs[cursors[pin]];
        }
      }
      cursors[earliest]++;
      row ^= 1 << earliest;
      if (((tables[gate] >> row) & 1) === level) continue;
      level ^= 1;
      const delayNs = model.delaysNs[2 * (PINS * gate + earliest) + level];
      if (end > first && ns + delayNs - timesNs[end - 1] < this.pulseDelays * delayNs) end--;
      else timesNs[end++] = ns + delayNs;
    }
    firsts[output] = first;
    counts[output] = end - first;
    return end;
  }
}
