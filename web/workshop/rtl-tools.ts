import type { Measurement } from '../model/measurement';
import type { Synthesis } from '../model/synthesis';
import type { Dataflow, FunctionSource } from './cuts/dataflow';
import type { Build, Library } from './design';
import type { DesignSource } from './source/source';

export interface BuildFigures {
  /** One for each algorithm that the design runs. */
  readonly measurements: readonly Measurement[];
  readonly synthesis: Synthesis;
}

/** The compiler, as a lesson or a grader needs it. Only plain data goes in and out, so it may lie in another thread. */
export interface RtlCalls {
  build(source: DesignSource): Promise<Build>;
  /** The synthesis has its energy if `withEnergy`, which takes longer. */
  figures(build: Build, withEnergy: boolean): Promise<BuildFigures>;
  readFunction(wanted: FunctionSource): Promise<Dataflow>;
  /** Ends the calls that are under way. Later ones work as before. */
  stop(): Promise<void>;
}

export interface RtlTools {
  readonly library: Library;
  readonly calls: RtlCalls;
}
