import type { Energy } from './energy';

export const SYNTHESIS_FORMAT = 1;

/** Where a design point's result lies, below public/. */
export const synthesisPath = (design: string): string => `cores/synthesis/${design}.json`;

/** What a set of figures was made with. Figures are comparable only if their flows are equal. */
export interface SynthesisFlow {
  readonly library: {
    /** As the Liberty file names itself. */
    readonly name: string;
    readonly sha256: string;
    /** The smallest two-input NAND, whose area is one gate equivalent (GE). */
    readonly gateCell: string;
    readonly gateArea: number;
  };
  /** Each with its version, such as "Yosys 0.69". */
  readonly tools: readonly string[];
  /** Short clauses, for captions and exports. */
  readonly constraints: readonly string[];
  /** Seeds another order for the same logic. Whatever that changes is the mapper's noise. */
  readonly shuffle?: number;
  /** RAMs are black boxes with these assumed figures. */
  readonly ram: {
    readonly accessNs: number;
    readonly setupNs: number;
    readonly singlePortGePerBit: number;
    readonly dualPortGePerBit: number;
  };
}

/** A bit that a timing path passes. */
export interface PathStop {
  /** Its name in the signal table. A RAM goes by its array, such as `u_table.mem_q`. */
  readonly signal: string;
  /** The element, if the signal is an array. */
  readonly index?: number;
  readonly bit?: number;
}

export interface PathEnd extends PathStop {
  readonly kind: 'register' | 'ram' | 'port';
}

export interface CriticalPath {
  readonly from: PathEnd;
  readonly to: PathEnd;
  /** The signal table's wires on the deepest route between the two ends, in order. */
  readonly through: readonly PathStop[];
  /** Library cells on the path, buffers included. */
  readonly cells: number;
  /** Clock to output of the register that starts the path, or the RAM's access time. */
  readonly launchNs: number;
  readonly logicNs: number;
  readonly setupNs: number;
}

export interface FpgaUse {
  /** Such as "Spartan-6". */
  readonly family: string;
  readonly luts: number;
  readonly flipFlops: number;
}

/** One design point's result, as stored at `synthesisPath`. Every figure is an estimate before layout. */
export interface Synthesis {
  readonly format: typeof SYNTHESIS_FORMAT;
  readonly design: string;
  /** A hash of everything that the figures depend on, those in `fpga` apart. */
  readonly stamp: string;
  readonly flow: SynthesisFlow;
  readonly combinationalGe: number;
  readonly sequentialGe: number;
  readonly flipFlops: number;
  readonly ramBits: number;
  readonly ramGe: number;
  /** The sum of the critical path's launch, logic and set-up times. */
  readonly periodNs: number;
  readonly criticalPath: CriticalPath;
  /** The longest path from a key that is held constant during a run. It does not limit the clock. */
  readonly keySettlingNs?: number;
  /** For the points that a paper built on an FPGA, on each of that paper's families. */
  readonly fpga?: readonly FpgaUse[];
  /** A hash of everything that `fpga` depends on. */
  readonly fpgaStamp?: string;
  /** By algorithm. It is estimated after the rest, and may be missing. */
  readonly energy?: Readonly<Record<string, Energy | undefined>>;
  /** By algorithm: why a user's design has no `energy` for it, where that was tried. */
  readonly energyRefusals?: Readonly<Record<string, string | undefined>>;
  /** A hash of everything that a shipped point's `energy` depends on. */
  readonly energyStamp?: string;
}

/** Whether its energy has been estimated, or found impossible to estimate. */
export const isEnergySettled = ({ energy, energyRefusals }: Synthesis, algorithm: string): boolean =>
  (energy?.[algorithm] ?? energyRefusals?.[algorithm]) !== undefined;

/** A string says why there is no estimate. */
export const withEstimate = (result: Synthesis, algorithm: string, estimate: Energy | string): Synthesis =>
  typeof estimate === 'string'
    ? { ...result, energyRefusals: { ...result.energyRefusals, [algorithm]: estimate } }
    : { ...result, energy: { ...result.energy, [algorithm]: estimate } };

/** As Verilog would write it, without the bit: `state_q[3]`. */
export const describeStop = ({ signal, index }: PathStop): string =>
  index === undefined ? signal : `${signal}[${index}]`;
