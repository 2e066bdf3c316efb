// Builds, runs and synthesises a student's RTL or cuts.

import { InputError, messageOf } from '../base/errors';
import { DEFAULT_BASIS } from '../figures/basis';
import { storedMeasurement } from '../figures/entries';
import { evaluate } from '../figures/evaluate';
import { synthesisedFigures } from '../figures/pipeline';
import { flipFlopsFigure, synthesisFigures } from '../figures/synthesis';
import { catalogueOf, filterPairs, type Pair } from '../model/catalogue';
import { checkPipeline } from '../workshop/cuts/check';
import { estimate } from '../workshop/cuts/estimate';
import { UNCUT } from '../workshop/cuts/placement';
import { writePipeline } from '../workshop/cuts/write-pipeline';
import { algorithmOf, designOf } from '../workshop/design';
import type { BuildFigures, RtlTools } from '../workshop/rtl-tools';
import type { DesignSource } from '../workshop/source/source';
import { readCutsAnswer, readRtlAnswer } from './design-answers';
import { type Built, checkRules } from './design-rules';
import { checkJudge, type Failure, firstFailure, givenTrials } from './design-trials';
import type { Evaluator } from './evaluator';
import type { Readings } from './goals';
import type { TrialSpec } from './task-specs';
import { OutOfTime, withinTime } from './time-limit';

export interface Finding {
  /** `broken`: it cannot be built or synthesised, or breaks a rule. `endless`: it gives no output, or ran out of time. */
  readonly verdict: 'right' | 'wrong' | 'broken' | 'endless';
  readonly problem?: string;
  readonly readings: Readings;
}

export interface Conditions {
  readonly tests: readonly TrialSpec[];
  readonly seed: string;
  readonly isSecret: boolean;
  readonly seconds: number;
}

/** Never throws: whatever goes wrong is the design's doing. */
export type Examiner = (answer: string, conditions: Conditions) => Promise<Finding>;

/** What differs between RTL and cuts, for one answer. */
interface Entry {
  readonly source: DesignSource;
  readonly withEnergy: boolean;
  /** Before the trials. Throws InputError. */
  readonly inspect: (own: Built) => Promise<Failure | undefined>;
  readonly ownReadings?: (figures: BuildFigures) => Readings;
}

/** An error keeps its name, but not its class, on the way from another thread. */
const isInputError = (error: unknown): boolean => error instanceof Error && error.name === 'InputError';

async function built({ calls, library }: RtlTools, source: DesignSource): Promise<Built> {
  const build = await calls.build(source);
  return { build, design: designOf(build, library) };
}

function pairOf({ build, design }: Built): Pair {
  const { algorithm } = build.source;
  const [pair] = filterPairs(catalogueOf([design]).pairs, { algorithm });
  if (!pair) throw new InputError('design', `${build.top} does not run ${algorithm}`);
  return pair;
}

/** The Workshop's. */
function readingsOf(pair: Pair, { measurements, synthesis }: BuildFigures): Readings {
  const measurement = storedMeasurement({ ...pair, measurements }, pair.algorithm);
  const figures = evaluate({ ...pair, measurement, synthesis }, { ...DEFAULT_BASIS, source: 'synthesis' });
  const { period } = synthesisFigures(synthesis);
  return { ...figures, period, cycles: figures.latencyCycles, flipFlops: flipFlopsFigure(synthesis) };
}

function examiner(tools: RtlTools, judge: Pair | undefined, entryOf: (answer: string) => Entry): Examiner {
  return async (answer, { tests, seconds, ...drawing }) => {
    let failure: Failure | undefined;
    async function examine(signal: AbortSignal): Promise<Finding> {
      const { source, withEnergy, inspect, ownReadings } = entryOf(answer);
      const own = await built(tools, source);
      const canStall = own.build.socket.widths.out_ready_i !== undefined;
      failure =
        (await inspect(own)) ?? (await firstFailure({ pair: pairOf(own), canStall, judge }, tests, drawing, signal));
      if (failure?.verdict === 'endless') return { ...failure, readings: {} };
      signal.throwIfAborted();
      const [pair, figures] = [pairOf(own), await tools.calls.figures(own.build, withEnergy)];
      const refusal = figures.synthesis.energyRefusals?.[pair.algorithm.id];
      // The clock and the area would be those of some other circuit.
      if (refusal) failure ??= { verdict: 'wrong', problem: refusal };
      return { verdict: 'right', ...failure, readings: { ...readingsOf(pair, figures), ...ownReadings?.(figures) } };
    }
    try {
      return await withinTime(seconds, tools.calls, examine);
    } catch (error) {
      const isExpected = error instanceof OutOfTime || isInputError(error);
      const problem = isExpected
        ? messageOf(error).replace(/^(design|answer): /, '')
        : `it could not be built and measured: ${messageOf(error)}`;
      // One that is known to be wrong only loses its place on the plot.
      return { verdict: error instanceof OutOfTime ? 'endless' : 'broken', problem, ...failure, readings: {} };
    }
  };
}

/** Throws InputError for a mistake in the task. */
export async function rtlExaminer(evaluator: Evaluator, name: string, tests: readonly TrialSpec[]): Promise<Examiner> {
  const { tools } = evaluator.rtl;
  const given = await evaluator.rtl.source(name, evaluator.wholeFor(name));
  const algorithm = algorithmOf(given, tools.library);
  if (!algorithm) throw new InputError('lesson', `the design ${name} needs an algorithm`);
  const starter = await built(tools, given).catch((error: unknown) => {
    // A task may be to mend the starter, unless nothing else can say what is right.
    if (!isInputError(error) || !algorithm.reference) throw error;
    return undefined;
  });
  if (starter) givenTrials(pairOf(starter), tests, '');
  const judge = starter && !algorithm.reference ? pairOf(starter) : undefined;
  if (judge) await checkJudge(judge);
  return examiner(tools, judge, (answer) => ({
    source: readRtlAnswer(answer, given),
    // Its estimate also runs the netlist beside the RTL.
    withEnergy: true,
    inspect: async (own) => void checkRules(own, algorithm, given, starter),
  }));
}

/** Throws InputError for a mistake in the task. */
export async function cutsExaminer(
  evaluator: Evaluator,
  name: string,
  tests: readonly TrialSpec[],
  withEnergy: boolean,
): Promise<Examiner> {
  const { tools } = evaluator.rtl;
  const { flow } = await evaluator.rtl.cut(name, evaluator.wholeFor(name));
  const uncut = pairOf(await built(tools, writePipeline(flow, UNCUT).source));
  givenTrials(uncut, tests, '');
  return examiner(tools, uncut, (answer) => {
    const placement = readCutsAnswer(answer);
    const result = estimate(flow, placement);
    return {
      source: writePipeline(flow, placement).source,
      withEnergy,
      async inspect({ design }) {
        if (result.imbalance) {
          const { longer, shorter } = result.imbalance;
          const counts = `${longer.registers} and ${shorter.registers} registers`;
          return { verdict: 'wrong', problem: `two paths meet after ${counts}, so a result mixes different inputs` };
        }
        const { wrong, total } = checkPipeline(flow, await design.loadCore());
        const problem = `${wrong.length} of ${total} results differ from the uncut function’s`;
        return wrong.length > 0 ? { verdict: 'wrong', problem } : undefined;
      },
      ownReadings: ({ synthesis }) => synthesisedFigures(synthesis, result),
    };
  });
}
