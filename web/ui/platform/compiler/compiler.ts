import type { StoreApi } from 'zustand/vanilla';
import type { CycleFindings } from '../../../analysis/period/cycle-probe';
import type { Rows } from '../../../analysis/period/rows';
import type { KnownAnswers } from '../../../analysis/vectors/known-answers';
import type { Signal } from '../../../engine/signals';
import type { Energy } from '../../../model/energy';
import type { Measurement } from '../../../model/measurement';
import type { Synthesis } from '../../../model/synthesis';
import type { Dataflow, FunctionSource } from '../../../workshop/cuts/dataflow';
import type { Build } from '../../../workshop/design';
import type { MappableCore } from '../../../workshop/energy/map-gates';
import type { Site } from '../../../workshop/energy/sites';
import type { GateTiming, TimedGates } from '../../../workshop/energy/timed-gates';
import type { DesignSource } from '../../../workshop/source/source';
import type { SynthesisProgress } from '../../../workshop/synthesis/map-design';

export interface CompilerStatus {
  /** `preparing`: the local server is making the download, which takes about a minute, once only. */
  readonly stage: 'idle' | 'downloading' | 'starting' | 'preparing' | 'ready' | 'failed';
  readonly loadedBytes?: number;
  readonly totalBytes?: number;
  /** Why it failed, and what to do. It has no capital and no full stop. */
  readonly problem?: string;
}

export type { SynthesisProgress };

/** A `CycleProbe` in a worker. */
export interface RemoteProbe {
  readonly sites: readonly Site[];
  readonly timing: GateTiming;
  readonly rows: Rows;
  run(before: Uint8Array, now: Uint8Array): Promise<CycleFindings>;
  stateAt(ns: number): Promise<Uint8Array>;
}

/** Works off the page's thread. A call rejects with its signal's reason as soon as that is aborted. */
export interface Compiler {
  /** Of Yosys, which only `warmUp`, `build`, `readFunction`, `synthesise` and `gates` fetch. After a failure, each tries again. */
  readonly status: Pick<StoreApi<CompilerStatus>, 'getState' | 'getInitialState' | 'subscribe'>;
  warmUp(): void;
  /** Idle workers stay only while a screen that builds is in front. */
  keepWarm(screen: object, isInFront: boolean): void;
  /** From the cache if it is there. Rejects with an InputError, which is an RtlError if the fault lies at a line. */
  build(source: DesignSource, signal: AbortSignal): Promise<Build>;
  /** By its design's id. */
  cachedBuild(id: string): Promise<Build | undefined>;
  /** Runs the known answers of the source's algorithm. `total` is 0 if it has none. */
  check(build: Build, signal: AbortSignal): Promise<KnownAnswers>;
  /** One for each algorithm that the design runs. Cached. */
  measure(build: Build, signal: AbortSignal): Promise<readonly Measurement[]>;
  /** Cached. It has a worker of its own, so that a build never waits for it. */
  synthesise(build: Build, signal: AbortSignal, onProgress: (progress: SynthesisProgress) => void): Promise<Synthesis>;
  /** The graph of a module with no clock. Cached. Rejects as `build` does. */
  readFunction(wanted: FunctionSource, signal: AbortSignal): Promise<Dataflow>;
  cachedSynthesis(build: Build): Promise<Synthesis | undefined>;
  /** The mapped netlist of any core, ready to simulate. Cached; unless it was synthesised last, it takes as long as that. */
  gates(
    core: MappableCore,
    signal: AbortSignal,
    onProgress: (progress: SynthesisProgress) => void,
  ): Promise<TimedGates>;
  /** One algorithm's energy, from the build's `gates`, or why it can have none. Cached. */
  estimate(
    build: Build,
    algorithm: string,
    signal: AbortSignal,
    onProgress: (progress: SynthesisProgress) => void,
  ): Promise<Energy | string>;
  /** Hands gates to a worker of their own, which lasts until the signal is aborted. It needs no Yosys. */
  probe(gates: TimedGates, signals: readonly Signal[], signal: AbortSignal): Promise<RemoteProbe>;
}
