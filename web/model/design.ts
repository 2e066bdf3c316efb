import type { Core } from '../engine/core';
import type { HostScript } from '../engine/host-script';
import { matchesPattern, type Signal, type Values } from '../engine/signals';
import type { Algorithm, CipherInputs } from './algorithm';
import type { Assembler } from './assembler';
import type { BenchView } from './bench-view';
import type { DesignSource } from './design-source';
import type { Flip, OptionValue, Probe, StreamEvent } from './job-input';
import type { MeasuredRates, Measurement } from './measurement';
import type { OptionSpec } from './options';
import type { Paper } from './paper';
import type { Axis, DesignPoint, ParameterWords } from './point';
import type { Synthesis } from './synthesis';
import type { Thumbnail } from './thumbnail';

/** A module that gives the socket to a top module with other ports. Signals are named from inside its `instance`. */
export interface Adapter {
  readonly top: string;
  readonly instance: string;
  readonly text: string;
}

export interface Family {
  readonly id: string;
  readonly name: string;
  /** What it is and teaches, in a few words that need no paper: "Memory hazards". */
  readonly topic?: string;
  /** The id of the point that stands for the family. The first unless set. */
  readonly showcase?: string;
  /** The paper that the RTL is reconstructed from, with its figures for this family. */
  readonly paper?: Paper;
  /** A point may replace `top` and `files`, so read those through `rtlOf`. */
  readonly rtl: {
    readonly top: string;
    /** From the project's root, packages first, with the family's signals.vlt and what it uses of rtl/common. */
    readonly files: readonly string[];
    /** Those that a compiler is given, where that is not every .sv and .v file among them. */
    readonly compiled?: readonly string[];
    readonly includeFolders?: readonly string[];
    readonly adapter?: Adapter;
    /** Name patterns (`*` is a wildcard) of registers that hold a key constant during a run; timed apart. */
    readonly keyRegisters?: (point: DesignPoint) => readonly string[];
    /** Clocks that the driver spends on other writes between its last write to those and the start. None unless set. */
    readonly keyLeadCycles?: (point: DesignPoint) => number;
    /** Name patterns of registers that only label what the bench shows, and that synthesis drops. */
    readonly displayRegisters?: readonly string[];
    /** The widest spread that `npm run synth -- --shuffle` gave on its points: largest over smallest, less one. */
    readonly mapperNoise?: { readonly area: number; readonly clock: number };
  };
  readonly points: readonly DesignPoint[];
  /** The top module's own values for the parameters that only some of its points set. */
  readonly parameterDefaults?: Readonly<Record<string, number>>;
  /** Its parameters in plain words, for a race. Any other goes by its name in the RTL. */
  readonly parameterWords?: Readonly<Record<string, ParameterWords>>;
  /** Sliders that move between the points that have a `position`. They keep the job, so those share their options. */
  readonly axes?: readonly Axis[];
  readonly options?: (point: DesignPoint, algorithm: Algorithm) => readonly OptionSpec[];
  /** Whether the core reads its input stream, so that a gap there means something. */
  readonly takesStream?: (algorithm: Algorithm) => boolean;
  /** RAMs that a job's `memory` may fill: the name users write, and the signal of kind `memory`. */
  readonly hostMemories?: readonly {
    readonly ram: string;
    readonly signal: string;
    readonly depth: number;
    readonly width: number;
  }[];
  readonly assembler?: Assembler;
  /** The driver. It moves data and pads, and never computes the cipher. Throws InputError. */
  readonly compile: (job: Job) => HostScript;
  /** What the host is waiting for in this cycle, for a job that is stopped unfinished. */
  readonly describeWait?: (now: Values) => string;
  /** Replaces the algorithm's reference where options change what the right output is. */
  readonly reference?: (job: Job) => Iterator<Uint8Array>;
  /** Imported on demand, to keep the drawings out of the first download. Given a job, it need serve only that one. */
  readonly loadView: (only?: Job) => Promise<(job: Job, measured?: MeasuredRates) => BenchView>;
}

/** One piece of hardware, with all that a feature needs of it. Nothing about it is looked up by name. */
export interface Design {
  readonly family: Family;
  readonly point: DesignPoint;
  /** Cycle counts taken earlier, for those algorithms that have them. */
  readonly measurements: readonly Measurement[];
  /** Compiles it once. A failed download is tried again on the next call. */
  readonly loadCore: () => Promise<Core>;
  readonly loadSynthesis: () => Promise<Synthesis | undefined>;
  /** Its overview in full flow, stored so that showing it loads no core. */
  readonly loadThumbnail: () => Promise<Thumbnail | undefined>;
  /** The text of one of its RTL files, or of the harness that an exported testbench needs. */
  readonly readSource: (path: string) => Promise<string>;
  /** Set if it was built from the user's RTL. */
  readonly source?: DesignSource;
  /** For an edited copy of a shipped point: the ids of that point and of its family. */
  readonly original?: { readonly design: string; readonly family: string };
  /** The ids of the algorithms whose known answers it gets wrong. */
  readonly failedAlgorithms?: readonly string[];
}

/** Each of the user's designs has a Family of its own, and all of those have this id. */
export const OWN_FAMILY = 'own';
/** Their colour: the palette's last, which no shipped family reaches. */
export const OWN_HUE = 7;

/** Its id, which lessons and papers use, or the name that the user has given it. */
export const shortNameOf = ({ point, source }: Design): string => (source && point.plainName) || point.id;

/** Over a list of the family's designs, or in a legend. */
export const headingOf = ({ id, name }: Family): string => (id === OWN_FAMILY ? 'Your designs' : name);

/** A job that has been checked against its design, with its defaults filled in. */
export interface Job extends Design, CipherInputs {
  readonly algorithm: Algorithm;
  readonly skip: number;
  /** Output bytes after `skip`. Infinity for the bench's endless keystream, and for a user's own algorithm. */
  readonly length: number;
  /** The host drives the core as if `length` were Infinity. */
  readonly endless?: boolean;
  /** The user's program. Undefined means the assembler's default for this job. */
  readonly program?: string;
  readonly memory: readonly { readonly ram: string; readonly address: number; readonly words: readonly bigint[] }[];
  /** Every option that the family declares for this point and algorithm. */
  readonly options: Readonly<Record<string, OptionValue>>;
  readonly events: readonly StreamEvent[];
  readonly flips: readonly Flip[];
  readonly probes: readonly Probe[];
  readonly maxCycles?: number;
}

/** A register of the hardware itself, not one that only labels what the bench shows. */
export const isFlipFlop = ({ rtl }: Family, { kind, name }: Signal): boolean =>
  kind === 'register' && !rtl.displayRegisters?.some((pattern) => matchesPattern(name, pattern));

export const isShowcase = ({ family, point }: Pick<Design, 'family' | 'point'>): boolean =>
  point.id === (family.showcase ?? family.points[0].id);

/** What a design is built from: the family's RTL, unless its point has a top module and files of its own. */
export const rtlOf = ({ family, point }: Pick<Design, 'family' | 'point'>): Family['rtl'] => ({
  ...family.rtl,
  ...point.rtl,
});

export function verilogFiles(design: Pick<Design, 'family' | 'point'>): readonly string[] {
  const { compiled, files } = rtlOf(design);
  return compiled ?? files.filter((path) => /\.s?v$/i.test(path));
}
