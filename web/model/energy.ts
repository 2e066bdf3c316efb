// Energy as estimated from the mapped netlist. docs/energy.md has the method.

import type { Mode } from './conditions';

export const ENERGY_PARTS = ['clock', 'registers', 'logic', 'glitches', 'ram', 'ramAccesses', 'gateable'] as const;

/**
 * In pJ, but for `ramAccesses`, which is a count. The first four add up to the core's energy, and `ram` stands apart.
 * `gateable` is the part of `clock` that goes to flip-flops which keep their value.
 */
export type EnergyParts = Readonly<Record<(typeof ENERGY_PARTS)[number], number>>;

/** The mean of a cycle of each kind, as in `Cycles`. */
export type CycleEnergy = readonly [running: EnergyParts, host: EnergyParts];

export interface ModeEnergy {
  /** In the middle of a long message. */
  readonly steady: CycleEnergy;
  /** From reset to the end of the shortest message. */
  readonly shortest: CycleEnergy;
}

export interface ModuleEnergy {
  /** A path below the top module, without indices. Empty for what is in no listed one. */
  readonly name: string;
  /** In a running cycle of the steady state. */
  readonly pj: number;
  readonly glitchPj: number;
}

/** One algorithm on one design. A block cipher's own figures are ECB's. */
export interface Energy extends ModeEnergy {
  readonly modes?: Readonly<Partial<Record<Mode, ModeEnergy>>>;
  /** The largest first. */
  readonly modules: readonly ModuleEnergy[];
}

/** What decides an estimate, beside the netlist and the job. It is part of the stored figures' stamp. */
export const ENERGY_METHOD = {
  /** A gate swallows a pulse that is shorter than this many of its delays. */
  pulseDelays: 1.2,
  /** Assumed, for each bit that a RAM reads or writes. */
  ramPjPerBit: 1,
  /** Cycles are drawn until the standard error of their mean is below this share of it, or until there are the most. */
  standardError: 0.01,
  leastCycles: 32,
  mostCycles: 512,
} as const;

export const partsOf = (value: (part: keyof EnergyParts) => number): EnergyParts =>
  Object.fromEntries(ENERGY_PARTS.map((part) => [part, value(part)])) as EnergyParts;

/** Without RAM. */
export const corePjOf = ({ clock, registers, logic, glitches }: EnergyParts): number =>
  clock + registers + logic + glitches;
