export interface Checkpoint {
  readonly cycle: number;
  readonly state: Uint8Array;
}

/** Checkpoints fall on multiples of this many cycles. */
export const CHECKPOINT_CYCLES = 512;

const MAX_SPREAD = 1024;
const MAX_RECENT = 8;

/**
 * Two sets of checkpoints, both bounded. The spread covers the whole run evenly and drops every other one when
 * full, so a seek replays at most 1/512 of the run. The recent ones follow the cursor, so stepping back is quick.
 */
export class Checkpoints {
  private spread: Checkpoint[] = [];
  private spacing = CHECKPOINT_CYCLES;
  private recent: Checkpoint[] = [];

  /** `save` copies the current state, into the buffer that it is given if there is one. */
  offer(cycle: number, save: (reuse?: Uint8Array) => Uint8Array): void {
    if (cycle === this.spread.length * this.spacing) {
      this.spread.push({ cycle, state: save() });
      if (this.spread.length > MAX_SPREAD) {
        this.spread = this.spread.filter((_, index) => index % 2 === 0);
        this.spacing *= 2;
      }
    } else if (this.latestAtOrBefore(cycle)?.cycle !== cycle) {
      const evicted = this.recent.length === MAX_RECENT ? this.recent.shift() : undefined;
      this.recent.push({ cycle, state: save(evicted?.state) });
    }
  }

  latestAtOrBefore(cycle: number): Checkpoint | undefined {
    let best: Checkpoint | undefined = this.spread[Math.min(Math.floor(cycle / this.spacing), this.spread.length - 1)];
    for (const candidate of this.recent) {
      if (candidate.cycle <= cycle && candidate.cycle > (best?.cycle ?? -1)) best = candidate;
    }
    return best;
  }

  /** Shares the part of another's spread that lies before `cycle`, if that reaches further than its own. */
  adopt(other: Checkpoints, cycle: number): void {
    const spread = other.spread.filter((checkpoint) => checkpoint.cycle < cycle);
    if ((spread.at(-1)?.cycle ?? 0) <= (this.spread.at(-1)?.cycle ?? 0)) return;
    this.spread = spread;
    this.spacing = other.spacing;
  }

  dropFrom(cycle: number): void {
    this.spread = this.spread.filter((checkpoint) => checkpoint.cycle < cycle);
    this.recent = this.recent.filter((checkpoint) => checkpoint.cycle < cycle);
  }
}
