// Joins a netlist's bits to the graph's values.

import type { Bit, Bits } from '../netlist/netlist';
import type { Wiring } from '../netlist/wiring';
import { type Graph, ones, type Value } from './graph';
import type { Word } from './words';

export class BitValues {
  /** Each bit's limb, and its place there. One that was never defined is a bit of the constant zero. */
  private readonly limbs: Int32Array;
  private readonly places: Uint8Array;

  constructor(
    private readonly graph: Graph,
    private readonly wiring: Wiring,
  ) {
    this.limbs = new Int32Array(wiring.netlist.bitCount).fill(graph.zero);
    this.places = new Uint8Array(wiring.netlist.bitCount);
    this.limbs[1] = graph.one;
  }

  /** Skips constants, so a caller can leave bits out by passing 0 for them. */
  define(bits: Bits, word: Word): void {
    for (let i = 0; i < bits.length; i++) {
      const bit = bits[i];
      if (bit < 2) continue;
      this.limbs[bit] = word[i >> 6] ?? this.graph.zero;
      this.places[bit] = i & 63;
    }
  }

  /** Cut or extended to `width`. */
  read(bits: Bits, width = bits.length, isSigned = false): Word {
    const fill = isSigned ? (bits.at(-1) ?? 0) : 0;
    const word: Value[] = [];
    for (let start = 0; start < width; start += 64) {
      const origins: Bit[] = [];
      for (let i = start; i < Math.min(width, start + 64); i++) origins.push(this.wiring.origin(bits[i] ?? fill));
      word.push(this.gather(origins));
    }
    return word;
  }

  bit(bit: Bit): Value {
    return this.read([bit])[0];
  }

  /** Bits that move by the same distance from the same limb take one shift and one mask between them. */
  private gather(bits: Bits): Value {
    const { graph, limbs, places } = this;
    const moves = new Map<number, { limb: Value; distance: number; mask: bigint }>();
    let [result, constant] = [graph.zero, 0n];
    for (let start = 0, end = 1; start < bits.length; start = end++) {
      const [limb, place] = [limbs[bits[start]], places[bits[start]]];
      const step = bits[end] === bits[start] ? 0 : 1;
      while (end < bits.length && limbs[bits[end]] === limb && places[bits[end]] === place + step * (end - start))
        end++;
      const mask = ones(end - start) << BigInt(start);
      if (step === 0) {
        const copies = graph.select(graph.low(graph.by('right', limb, place), 1), graph.constant(mask), graph.zero);
        const fixed = graph.constantOf(copies);
        if (fixed === undefined) result = graph.apply('or', result, copies);
        else constant |= fixed;
        continue;
      }
      const distance = start - place;
      const key = 128 * limb + distance + 64;
      moves.set(key, { limb, distance, mask: mask | (moves.get(key)?.mask ?? 0n) });
    }
    for (const { limb, distance, mask } of moves.values()) {
      const moved = graph.by(distance > 0 ? 'left' : 'right', limb, Math.abs(distance));
      // A shift to the left has cleared the bits below, which often makes the mask needless.
      const piece = graph.by('and', moved, mask | ones(Math.max(0, distance)));
      const fixed = graph.constantOf(piece);
      if (fixed === undefined) result = graph.apply('or', result, piece);
      else constant |= fixed;
    }
    return graph.by('or', result, constant);
  }
}
