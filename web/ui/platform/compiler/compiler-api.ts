// The compiler's side of its workers.

import type { CycleFindings, CycleProbe } from '../../../analysis/period/cycle-probe';
import type { Rows } from '../../../analysis/period/rows';
import { checkKnownAnswers, type KnownAnswers, NO_KNOWN_ANSWERS } from '../../../analysis/vectors/known-answers';
import { inTurn } from '../../../base/tasks';
import type { Signal } from '../../../engine/signals';
import { measure } from '../../../jobs/measure';
import { catalogueOf, filterPairs } from '../../../model/catalogue';
import type { Energy } from '../../../model/energy';
import type { Measurement } from '../../../model/measurement';
import type { Synthesis } from '../../../model/synthesis';
import { buildSource } from '../../../workshop/build';
import type { Dataflow, FunctionSource } from '../../../workshop/cuts/dataflow';
import { algorithmOf, type Build, designOf, type Library } from '../../../workshop/design';
import type { GateModel } from '../../../workshop/energy/gate-model';
import type { MappableCore } from '../../../workshop/energy/map-gates';
import type { TimedGates } from '../../../workshop/energy/timed-gates';
import { topOf, type Yosys } from '../../../workshop/netlist/elaborate';
import { type Outcome, outcomeOf } from '../../../workshop/outcome';
import type { Place } from '../../../workshop/source/diagnostic';
import type { DesignSource } from '../../../workshop/source/source';
import type { Synthesised } from '../../../workshop/synthesis/synthesise';
import type { SynthesisProgress } from './compiler';

/** A runtime is Yosys as the page hands it to each new worker. Only `unpackYosys` and `openYosys` know its form. */
export interface CompilerParts {
  readonly library: Library;
  readonly readKnownAnswers: (algorithm: string) => Promise<string | undefined>;
  unpackYosys(pack: ArrayBuffer): Promise<unknown>;
  openYosys(runtime: unknown): Promise<Yosys>;
}

/** A browser may hold a new channel's messages until the worker rests, which it does not while Yosys runs. */
const announceStart = (onProgress: (progress: SynthesisProgress) => unknown): unknown =>
  onProgress({ stage: 'Starting', fraction: 0 });

export class CompilerApi {
  private opening?: Promise<Yosys>;
  private yosys!: Yosys;
  /** What was synthesised last, by its build's stamp. Its gates are likely to be asked for next. */
  private latest?: { readonly stamp: string; made: Synthesised | TimedGates };
  private probe!: CycleProbe;

  constructor(private readonly parts: CompilerParts) {}

  unpackYosys(pack: ArrayBuffer): Promise<unknown> {
    return this.parts.unpackYosys(pack);
  }

  /** Comes before `build`, `readFunction`, `gates` and `synthesise`. */
  async startYosys(runtime: unknown): Promise<void> {
    this.opening ??= this.parts.openYosys(runtime);
    this.yosys = await this.opening;
  }

  /** The top module's place, for a build that is stopped. It finds the mistakes that need no Yosys. */
  locate(source: DesignSource): Promise<Outcome<Place>> {
    return outcomeOf(async () => {
      algorithmOf(source, this.parts.library);
      return topOf(source).top.place;
    });
  }

  build(source: DesignSource): Promise<Outcome<Build>> {
    return outcomeOf(() => buildSource(source, this.parts.library, this.yosys));
  }

  readFunction(wanted: FunctionSource): Promise<Outcome<Dataflow>> {
    return outcomeOf(async () => {
      const { readFunction } = await import('../../../workshop/cuts/reading/read-function');
      return readFunction(wanted, this.yosys);
    });
  }

  gates(core: MappableCore, onProgress: (progress: SynthesisProgress) => unknown): Promise<Outcome<TimedGates>> {
    return outcomeOf(async () => {
      const { gatesOf, mapGates } = await import('../../../workshop/energy/map-gates');
      const { latest } = this;
      if (latest?.stamp === core.manifest.stamp) {
        if ('netlists' in latest.made) latest.made = gatesOf(latest.made);
        return latest.made;
      }
      this.latest = undefined;
      await announceStart(onProgress);
      return mapGates(core, this.parts.library, this.yosys, (progress) => void onProgress(progress));
    });
  }

  /** Comes before the next two. */
  async openProbe(gates: TimedGates, signals: readonly Signal[]): Promise<Rows> {
    const { CycleProbe } = await import('../../../analysis/period/cycle-probe');
    this.probe = new CycleProbe(gates, signals);
    return this.probe.rows;
  }

  runProbe(before: Uint8Array, now: Uint8Array): CycleFindings {
    return this.probe.run(before, now);
  }

  probedState(ns: number): Uint8Array {
    return this.probe.stateAt(ns);
  }

  check(build: Build): Promise<Outcome<KnownAnswers>> {
    return outcomeOf(async () => {
      const design = designOf(build, this.parts.library);
      const { algorithms } = design.point;
      const algorithm = algorithms.find(({ id }) => id === build.source.algorithm) ?? algorithms.at(0);
      if (!algorithm) return NO_KNOWN_ANSWERS;
      return checkKnownAnswers(design, algorithm, await this.parts.readKnownAnswers(algorithm.id));
    });
  }

  measure(build: Build): Promise<Outcome<Measurement[]>> {
    return outcomeOf(() => inTurn(catalogueOf([designOf(build, this.parts.library)]).pairs, (pair) => measure(pair)));
  }

  synthesise(build: Build, onProgress: (progress: SynthesisProgress) => unknown): Promise<Outcome<Synthesis>> {
    return outcomeOf(async () => {
      const { synthesise } = await import('../../../workshop/synthesis/synthesise');
      await announceStart(onProgress);
      const design = designOf(build, this.parts.library);
      this.latest = undefined;
      const { signal } = new AbortController();
      const made = await synthesise(build, design, this.yosys, signal, (progress) => void onProgress(progress));
      this.latest = { stamp: build.manifest.stamp, made };
      return made.result;
    });
  }

  estimate(
    build: Build,
    algorithm: string,
    model: GateModel,
    onProgress: (progress: SynthesisProgress) => unknown,
  ): Promise<Outcome<Energy | string>> {
    return outcomeOf(async () => {
      const { estimateOwn } = await import('../../../analysis/energy/own-estimate');
      const [pair] = filterPairs(catalogueOf([designOf(build, this.parts.library)]).pairs, { algorithm });
      const tell = (fraction: number): unknown => onProgress({ stage: 'Simulating the gates', fraction });
      await tell(0);
      return estimateOwn(pair, model, tell);
    });
  }
}
