import type { Measurement } from '../model/measurement';
import { fullName } from '../model/paper';
import type { Synthesis } from '../model/synthesis';
import { describeVerdict, VERDICT_NAMES } from '../model/verdict';
import type { Basis } from './basis';
import { derivedNames, describeConstraints, presentQuotes, sourceOf } from './credits';
import { type Citation, citationOf, type Entry } from './entries';
import { countsOf, evaluateEstimated, workloadOf } from './evaluate';
import { cyclesIn, describedRateFigure, firstOutputFigure, rateFigure } from './rates';
import { numberOf } from './reading';
import { ALL_TECHNOLOGIES, reportsOf } from './reports';
import { summariseSynthesis } from './synthesis';
import { judgeLatency } from './verdict';

function simulatedJson(entry: Entry, basis: Basis): object | undefined {
  const { measurement } = entry;
  const counts = countsOf(entry, basis);
  if (typeof counts === 'string') return undefined;
  const bytes = basis.messageBytes;
  const [running, host] = cyclesIn(counts, basis);
  return {
    bitsPerCycle: rateFigure(counts).value,
    firstOutputCycle: firstOutputFigure(counts).value,
    bitsPerCycleWithHost: rateFigure(counts, { messageBytes: null, countHost: true }).value,
    bitsPerCycleAsDescribed: counts === measurement ? describedRateFigure(measurement)?.value : undefined,
    loadCycles: counts.firstOutput[1],
    message: bytes === null ? undefined : { bytes, cycles: running + host, hostCycles: host },
    mode: workloadOf(entry, basis).mode,
  };
}

const publishedJson = (citation: Citation, measurement?: Measurement): object => ({
  technology: fullName(citation.report.technology),
  source: sourceOf(citation),
  ...Object.fromEntries(presentQuotes(citation).map(([name, { value }]) => [name, value])),
  derived: derivedNames(citation),
  verdict: VERDICT_NAMES[citation.verdict.kind],
  verdictDetail: citation.verdict.detail,
  latencyVerdict:
    citation.performance.latencyCycles &&
    describeVerdict(judgeLatency(citation.performance, measurement), VERDICT_NAMES),
});

const synthesisedJson = (synthesis: Synthesis): object => ({
  ...summariseSynthesis(synthesis),
  combinationalKge: synthesis.combinationalGe / 1000,
  sequentialKge: synthesis.sequentialGe / 1000,
  ramBits: synthesis.ramBits,
  keySettlingNs: synthesis.keySettlingNs,
  criticalPath: { from: synthesis.criticalPath.from, to: synthesis.criticalPath.to },
  fpga: synthesis.fpga,
  library: synthesis.flow.library.name,
  constraints: describeConstraints(synthesis.flow),
});

function estimatedJson(entry: Entry, basis: Basis): object | undefined {
  const { estimate, power, clock } = evaluateEstimated(entry, basis);
  return (
    estimate && {
      pjPerBit: estimate.energy.value,
      glitchPjPerBit: estimate.glitches.value,
      powerMw: numberOf(power),
      clockMhz: numberOf(clock),
      clockAndRegistersPjPerBit: estimate.clockAndRegisters.value,
      logicPjPerBit: estimate.logic.value,
      ramPjPerBit: estimate.ram?.value,
      includesRam: basis.withMemory,
      gateablePjPerBit: estimate.gateable.value,
      messageNj: estimate.message?.value,
      modules: entry.synthesis?.energy?.[entry.algorithm.id]?.modules.map(({ name, pj, glitchPj }) => ({
        name,
        pjPerCycle: pj,
        glitchPjPerCycle: glitchPj,
      })),
    }
  );
}

/** One element of `measure --json`. Each report names its technology, so all of a design's reports are listed. */
export function entryJson(entry: Entry, basis: Basis): object {
  const { technology } = basis;
  const { measurement, synthesis, point, algorithm } = entry;
  const citations = reportsOf(entry)
    .filter(({ report }) => algorithm.id in report.algorithms)
    .filter(({ report }) => technology === ALL_TECHNOLOGIES || report.technology.id === technology)
    .map((cited) => publishedJson(citationOf(entry, cited), measurement));
  return {
    design: point.id,
    algorithm: algorithm.id,
    simulated: simulatedJson(entry, basis),
    published: citations[0],
    alsoPublished: citations.length > 1 ? citations.slice(1) : undefined,
    synthesised: synthesis && synthesisedJson(synthesis),
    estimated: estimatedJson(entry, basis),
  };
}
