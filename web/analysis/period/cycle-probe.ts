// One cycle of the bench at a time, through the gates. It runs in a worker, and gives plain data.

import { type Signal, SignalTable, Values } from '../../engine/signals';
import type { EnergyParts } from '../../model/energy';
import { GateCycle } from '../../workshop/energy/gate-cycle';
import { type Histogram, histogramOf, settlingOf } from '../../workshop/energy/settling';
import { newSiteEnergy, type SiteEnergy, spendingOf } from '../../workshop/energy/spending';
import type { TimedGates } from '../../workshop/energy/timed-gates';
import { type Rows, rowsOf } from './rows';

const BINS = 160;

export interface CycleFindings extends Histogram {
  /** What the bins cover: the period, or longer while a held key settles. */
  readonly spanNs: number;
  readonly parts: EnergyParts;
  readonly bySite: SiteEnergy;
  /** By site: when its last transition comes, or 0. */
  readonly settlesNs: Float32Array;
  /** Unless nothing moves. */
  readonly last?: { readonly site: number; readonly ns: number };
}

export class CycleProbe {
  readonly rows: Rows;
  private readonly cycle: GateCycle;
  private readonly table: SignalTable;
  private now?: Values;
  private settling?: (ns: number) => Values;

  constructor(
    private readonly gates: TimedGates,
    signals: readonly Signal[],
  ) {
    this.rows = rowsOf(gates.model);
    this.cycle = new GateCycle(gates.model);
    this.table = new SignalTable(signals);
  }

  /** From the core's state in two cycles in a row. */
  run(before: Uint8Array, now: Uint8Array): CycleFindings {
    const { cycle, table } = this;
    const { model, timing } = this.gates;
    [this.now, this.settling] = [new Values(table, now), undefined];
    cycle.run(new Values(table, before), this.now);

    const settlesNs = new Float32Array(model.sites.length);
    let last: CycleFindings['last'];
    for (const [bit, count] of cycle.counts.entries()) {
      if (count === 0) continue;
      const [site, ns] = [model.siteOf[bit], cycle.timesNs[cycle.firsts[bit] + count - 1]];
      settlesNs[site] = Math.max(settlesNs[site], ns);
      if (!last || ns > last.ns) last = { site, ns };
    }
    const spanNs = Math.max(timing.periodNs, last?.ns ?? 0);
    const bySite = newSiteEnergy(cycle);
    const parts = spendingOf(cycle, bySite);
    return { ...histogramOf(cycle, this.rows.rowOf, spanNs, BINS), spanNs, parts, bySite, settlesNs, last };
  }

  /** The core's state, this long after the edge that began the cycle that was run last. */
  stateAt(ns: number): Uint8Array {
    if (!this.now) throw new Error('no cycle has been run');
    this.settling ??= settlingOf(this.cycle, this.now);
    return this.settling(ns).bytes;
  }
}
