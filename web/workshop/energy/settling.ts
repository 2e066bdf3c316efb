// A look inside one clock period: when the transitions happen, and what the RTL's signals show meanwhile.

import { Values } from '../../engine/signals';
import type { GateCycle } from './gate-cycle';
import { evaluate, newLevels } from './logic';
import { NO_TWIN } from './twins';

/** For each row, the transitions in each bin of time. */
export interface Histogram {
  readonly useful: readonly Uint32Array[];
  readonly glitches: readonly Uint32Array[];
}

/** `rowOf` gives each site's row. Of a net's edges, the useful one is the last. Any past `spanNs` go in the last bin. */
export function histogramOf(cycle: GateCycle, rowOf: readonly number[], spanNs: number, bins: number): Histogram {
  const { counts, firsts, timesNs, model } = cycle;
  const rows = rowOf.reduce((most, row) => Math.max(most, row), 0) + 1;
  const [useful, glitches] = [0, 1].map(() => Array.from({ length: rows }, () => new Uint32Array(bins)));
  for (const [bit, count] of counts.entries()) {
    for (let edge = 0; edge < count; edge++) {
      const bin = Math.min(bins - 1, Math.floor((bins * timesNs[firsts[bit] + edge]) / spanNs));
      (edge === count - 1 && count & 1 ? useful : glitches)[rowOf[model.siteOf[bit]]][bin]++;
    }
  }
  return { useful, glitches };
}

/**
 * The RTL's signals at any time after the edge. A wire that mapping kept shows its own net; one that it dissolved is
 * worked out, with no delay, from the nearest that it kept. One that reaches no output is as in `now`.
 * It holds until `cycle` is run again.
 */
export function settlingOf(cycle: GateCycle, now: Values): (ns: number) => Values {
  const { plain, sources } = cycle.model;
  const { logic, twins, shown } = plain;
  function levelsFrom(levelOf: (bit: number) => number, isKept?: Uint8Array): Uint8Array {
    const levels = newLevels(logic);
    if (isKept)
      for (const bit of logic.outputs) if (isKept[bit]) levels[bit] = levelOf(twins[bit] >> 1) ^ (twins[bit] & 1);
    for (const [i, bit] of plain.sources.entries()) if (bit > 1) levels[bit] = levelOf(sources.bits[i]);
    evaluate(logic, levels, isKept);
    return levels;
  }
  // Two nets can agree on random inputs and still differ on a rare one, such as the host's address.
  const ends = [(bit: number): number => cycle.levels[bit], cycle.finalLevel].map((levelOf) => ({
    levelOf,
    levels: levelsFrom(levelOf),
  }));
  const isKept = Uint8Array.from(twins, (twin, bit) =>
    Number(twin !== NO_TWIN && ends.every(({ levelOf, levels }) => levels[bit] === (levelOf(twin >> 1) ^ (twin & 1)))),
  );
  const settled = ends[1].levels;
  return (ns) => {
    const levels = levelsFrom((bit) => cycle.levelAtTime(bit, ns), isKept);
    const bytes = now.bytes.slice();
    const flipped = new Set<number>();
    for (let i = 0; i < shown.length; i += 2) if (levels[shown[i]] !== settled[shown[i]]) flipped.add(shown[i + 1]);
    for (const address of flipped) bytes[address >> 3] ^= 1 << (address & 7);
    return new Values(now.table, bytes);
  };
}
