// What outlives the tab of a user's designs: enough to list and plot one without its core, and to build it again.

import * as v from 'valibot';
import type { Measurement } from '../../../model/measurement';
import { SYNTHESIS_FORMAT, type Synthesis } from '../../../model/synthesis';
import type { Outline } from '../../../workshop/design';
import { sourceSchema } from '../../../workshop/source/source';
import type { Records } from '../storage/records';

/** Of designs that a screen has shown and that nothing offers, the newest are kept for addresses that name them. */
const MAX_SHOWN = 32;

const parametersSchema = v.record(v.string(), v.number());

export const storedDesignSchema = v.object({
  source: sourceSchema,
  top: v.string(),
  parameters: parametersSchema,
  socket: v.object({ kind: v.picklist(['simple', 'full']), widths: v.record(v.string(), v.optional(v.number())) }),
  name: v.optional(v.string()),
  /** Unset if it has only ever been offered. */
  shownAt: v.optional(v.number()),
});

export type StoredDesign = v.InferOutput<typeof storedDesignSchema>;

/** What running and synthesising a design have given. */
export interface Findings {
  /** The ids of the algorithms whose known answers it gets wrong. */
  readonly failedAlgorithms?: readonly string[];
  readonly measurements?: readonly Measurement[];
  readonly synthesis?: Synthesis;
}

// Only this browser writes these: no link or backup carries them.
const findingsSchema = v.object({
  failedAlgorithms: v.optional(v.array(v.string())),
  measurements: v.optional(v.array(v.looseObject({ algorithm: v.string() }))),
  synthesis: v.optional(v.looseObject({ format: v.literal(SYNTHESIS_FORMAT) })),
}) as v.GenericSchema<unknown, Findings>;

export interface Offered {
  readonly id: string;
  readonly name: string;
}

const offerSchema: v.GenericSchema<unknown, readonly Offered[]> = v.array(
  v.object({ id: v.string(), name: v.string() }),
);

const KINDS = ['own-design', 'own-findings', 'offer'];

export class StoredDesigns {
  readonly designs;
  readonly findings;
  readonly offers;

  constructor(private readonly records: Records) {
    this.designs = records.collection('own-design', storedDesignSchema);
    this.findings = records.collection('own-findings', findingsSchema);
    this.offers = records.collection('offer', offerSchema);
  }

  /** Hears of writes to these, by any tab, and of no other record's. */
  subscribe(listener: () => void): void {
    const revisions = (): string =>
      [...this.records.store.getState().values()]
        .flatMap(({ kind, key, revision, savedAt }) => (KINDS.includes(kind) ? `${key} ${revision} ${savedAt}` : []))
        .join();
    let seen = revisions();
    this.records.store.subscribe(() => {
      const now = revisions();
      if (now === seen) return;
      seen = now;
      listener();
    });
  }

  /** Names by id. */
  offered(): Map<string, string> {
    return new Map([...this.offers.list().values()].flat().map(({ id, name }) => [id, name]));
  }

  /** Writes only what has changed. */
  keep({ id, ...outline }: Outline, name: string | undefined, isShown: boolean): void {
    const stored = this.designs.get(id);
    if (stored && (!isShown || stored.shownAt) && (name === undefined || name === stored.name)) return;
    const shownAt = stored?.shownAt ?? (isShown ? Date.now() : undefined);
    this.designs.put(id, { ...outline, name: name ?? stored?.name, shownAt });
  }

  /** Every edit makes a new design, so those that nothing needs have to go. */
  prune(needed: ReadonlySet<string>): void {
    const offered = this.offered();
    const spare = [...this.designs.list()]
      .filter(([id]) => !needed.has(id) && !offered.has(id))
      .sort(([, a], [, b]) => (b.shownAt ?? 0) - (a.shownAt ?? 0));
    for (const [at, [id, { shownAt }]] of spare.entries()) {
      if (shownAt && at < MAX_SHOWN) continue;
      this.designs.put(id, undefined);
      if (this.findings.get(id)) this.findings.put(id, undefined);
    }
  }
}
