// The textbook's names for the ways to lay out a cipher's rounds.

export interface Architecture {
  readonly name: string;
  /** These two go on from "Buys" and "Costs", and hold it against the basic iterative architecture. */
  readonly buys: string;
  readonly costs: string;
}

export const ARCHITECTURES = {
  folded: {
    name: 'Folded',
    buys: 'less area: part of a round, reused',
    costs: 'several cycles for every round',
  },
  iterative: {
    name: 'Basic iterative',
    buys: 'a round in every cycle, from little area',
    costs: 'speed: one block at a time',
  },
  unrolled: {
    name: 'Loop unrolling',
    buys: 'fewer cycles from the same registers',
    costs: 'area, clock speed and glitch energy',
  },
  outer: {
    name: 'Outer-round pipelining',
    buys: 'throughput: a block in every stage',
    costs: 'area, and blocks must be independent',
  },
  inner: {
    name: 'Inner-round pipelining',
    buys: 'a faster clock from the same logic',
    costs: 'registers, and more cycles of latency',
  },
  mixed: {
    name: 'Mixed pipelining',
    buys: 'the most throughput: many short stages',
    costs: 'the most area, and a long latency',
  },
} as const satisfies Record<string, Architecture>;

export type ArchitectureId = keyof typeof ARCHITECTURES;
export const ARCHITECTURE_IDS = Object.keys(ARCHITECTURES) as ArchitectureId[];

export const architectureNameOf = ({ architecture }: { readonly architecture?: ArchitectureId }): string | undefined =>
  architecture && ARCHITECTURES[architecture].name;
