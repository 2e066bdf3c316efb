// The compiler's side of its workers.

import { checkKnownAnswers, type KnownAnswers, NO_KNOWN_ANSWERS } from '../../../analysis/vectors/known-answers';
import { inTurn } from '../../../base/tasks';
import { measure } from '../../../jobs/measure';
import { catalogueOf } from '../../../model/catalogue';
import type { Measurement } from '../../../model/measurement';
import type { Synthesis } from '../../../model/synthesis';
import { buildSource } from '../../../workshop/build';
import type { Dataflow, FunctionSource } from '../../../workshop/cuts/dataflow';
import { algorithmOf, type Build, designOf, type Library } from '../../../workshop/design';
import type { MappableCore } from '../../../workshop/energy/map-gates';
import type { TimedGates } from '../../../workshop/energy/timed-gates';
import { topOf, type Yosys } from '../../../workshop/netlist/elaborate';
import type { Place } from '../../../workshop/source/diagnostic';
import type { DesignSource } from '../../../workshop/source/source';
import type { SynthesisProgress } from './compiler';
import { type Outcome, outcomeOf } from './outcome';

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
      const { mapGates } = await import('../../../workshop/energy/map-gates');
      await announceStart(onProgress);
      return mapGates(core, this.parts.library, this.yosys, (progress) => void onProgress(progress));
    });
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
      return synthesise(
        build,
        design,
        this.yosys,
        new AbortController().signal,
        (progress) => void onProgress(progress),
      );
    });
  }
}
