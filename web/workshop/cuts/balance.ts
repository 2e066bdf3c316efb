// The best cuts for a number of stages: the shortest period that any cuts can give, and then few flip-flops.

import { type Dataflow, spansOf } from './dataflow';
import { cutAfter, flipFlopsOf, MAX_CUTS, type Placement, stopsOf } from './placement';

/** Delays are whole picoseconds, so that sums of them compare exactly. */
const picoseconds = (ns: number): number => Math.round(1000 * ns);

/** For each node, those whose results it waits for; or, to work back from the outputs, those that wait for it. */
type Links = readonly (readonly number[])[];

/** Each operation in the first stage that has room for it. No other cuts meet this period with fewer stages. */
function pack(delays: readonly number[], order: readonly number[], links: Links, period: number): number[] {
  const [stages, arrivals]: number[][] = [[], []];
  for (const i of order) {
    const stage = Math.max(0, ...links[i].map((other) => stages[other]));
    const arrival =
      Math.max(0, ...links[i].map((other) => (stages[other] === stage ? arrivals[other] : 0))) + delays[i];
    [stages[i], arrivals[i]] = arrival > period ? [stage + 1, delays[i]] : [stage, arrival];
  }
  return stages;
}

class Balancer {
  private readonly delays: readonly number[];
  private readonly order: readonly number[];
  private readonly reads: Links;
  private readonly readers: Links;

  constructor(private readonly flow: Dataflow) {
    this.delays = flow.nodes.map(({ delayNs }) => picoseconds(delayNs));
    this.order = [...flow.nodes.keys()];
    this.reads = flow.nodes.map(({ reads }) => reads.map(({ from }) => from));
    this.readers = flow.nodes.map(({ bundles }) => [...new Set(bundles.flatMap(({ readers }) => readers))]);
  }

  stagesFor(period: number): number {
    return Math.max(...pack(this.delays, this.order, this.reads, period)) + 1;
  }

  get leastPeriod(): number {
    return Math.max(...this.delays);
  }

  periodFor(stages: number): number {
    let [low, high] = [this.leastPeriod, picoseconds(Math.max(...spansOf(this.flow).map(({ endNs }) => endNs)))];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.stagesFor(middle) <= stages) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  /** The stage of each node. Those with time to spare go early, late or between, whichever needs fewer flip-flops. */
  assign(stages: number, period: number): number[] {
    const { delays, order, flow } = this;
    const early = pack(delays, order, this.reads, period);
    const late = pack(delays, order.toReversed(), this.readers, period).map((back) => stages - 1 - back);
    const pinned = (levels: number[]): number[] =>
      levels.map((level, i) => ({ input: 0, operation: level, output: stages - 1 })[flow.nodes[i].kind]);
    const [best] = [early, late]
      .map((levels) => this.improved(pinned(levels), period))
      .sort((a, b) => this.bitsHeld(a, order) - this.bitsHeld(b, order));
    return best;
  }

  private bitsHeld(levels: readonly number[], among: readonly number[]): number {
    const bitsOf = (from: number): number[] =>
      this.flow.nodes[from].bundles.map(
        ({ width, readers }) => width * (Math.max(...readers.map((reader) => levels[reader])) - levels[from]),
      );
    return among.flatMap(bitsOf).reduce((sum, bits) => sum + bits, 0);
  }

  private fits(levels: readonly number[], period: number): boolean {
    const arrivals: number[] = [];
    return this.order.every((i) => {
      const inStage = this.reads[i].filter((from) => levels[from] === levels[i]);
      arrivals[i] = Math.max(0, ...inStage.map((from) => arrivals[from])) + this.delays[i];
      return arrivals[i] <= period;
    });
  }

  /** Moves one operation at a time to another stage, for as long as that saves flip-flops. */
  private improved(start: readonly number[], period: number): number[] {
    let levels = [...start];
    for (let hasMoved = true; hasMoved; ) {
      hasMoved = false;
      for (const i of this.order.filter((each) => this.flow.nodes[each].kind === 'operation')) {
        const touched = [i, ...this.reads[i]];
        const first = Math.max(0, ...this.reads[i].map((from) => levels[from]));
        const last = Math.min(...this.readers[i].map((reader) => levels[reader]));
        for (let level = first; level <= last; level++) {
          const moved = levels.with(i, level);
          if (this.bitsHeld(moved, touched) < this.bitsHeld(levels, touched) && this.fits(moved, period))
            [levels, hasMoved] = [moved, true];
        }
      }
    }
    return levels;
  }
}

/** With more than this, the slowest operation alone sets the period. */
export function usefulStages(flow: Dataflow): number {
  const balancer = new Balancer(flow);
  return balancer.stagesFor(balancer.leastPeriod);
}

export function balance(flow: Dataflow, stages: number): Placement {
  const balancer = new Balancer(flow);
  const count = Math.min(stages, MAX_CUTS + 1);
  const period = balancer.periodFor(count);
  const needed = balancer.stagesFor(period);
  const levels = balancer.assign(needed, period);
  const cuts = Array.from({ length: needed - 1 }, (_, stage) =>
    cutAfter(
      flow,
      levels.map((level) => level <= stage),
    ),
  );
  if (needed === count) return { cuts, registers: [] };
  // Further cuts buy no speed, so they go where they cost least; of equals, where there is none yet.
  const isTaken = (after: readonly string[]): number => cuts.filter((cut) => `${cut.after}` === `${after}`).length;
  const places = stopsOf(flow).map(({ cut }) => ({ cut, flipFlops: flipFlopsOf(flow, cut) }));
  while (cuts.length < count - 1)
    cuts.push(
      places.toSorted((a, b) => a.flipFlops - b.flipFlops || isTaken(a.cut.after) - isTaken(b.cut.after))[0].cut,
    );
  return { cuts, registers: [] };
}
