// The one computation behind every screen, lesson, export and command.

import type { Figure } from '../model/figure';
import type { Counts } from '../model/measurement';
import { describeMissingMode } from '../model/modes';
import type { Basis } from './basis';
import { type EnergyFigures, energyFigures, NOT_AS_ESTIMATED, powerOf, usesEstimates } from './energy';
import { entryOf, type PairFigures } from './entries';
import { hardwareOf } from './hardware';
import { type KeySettling, keySettlingOf } from './key-settling';
import { type Evaluation, ONLY_ESTIMATED } from './metrics';
import { cyclesFigure, cyclesIn, firstOutputFigure, latencyFigure, rateOf, type Workload } from './rates';
import { efficiencyOf, energyOf, holdingUnder, nanosecondsOf, type Reading, throughputOf } from './reading';

export const workloadOf = ({ algorithm }: PairFigures, { messageBytes, countHost, mode }: Basis): Workload => ({
  messageBytes,
  countHost,
  mode: algorithm.kind === 'block' ? mode : undefined,
});

/** The stored counts for the basis's mode, or why there are none. */
export function countsOf(pair: PairFigures, basis: Basis): Counts | string {
  const { measurement } = pair;
  const { mode = 'ecb' } = workloadOf(pair, basis);
  if (!measurement) return 'not measured yet';
  return mode === 'ecb' ? measurement : (measurement.modes?.[mode] ?? describeMissingMode(pair, mode));
}

function afterKeySettling(cycles: Figure, { wait, conditions }: KeySettling): Figure {
  const under = { ...cycles.conditions, ...conditions };
  if (!wait) return { ...cycles, conditions: under };
  return {
    ...cycles,
    label: `${cycles.label}, with the wait for the key`,
    value: cycles.value + wait.value,
    unit: 'cycles',
    formula: 'cycles + wait',
    inputs: [cycles, wait],
    conditions: under,
  };
}

type Spending = Pick<Evaluation, 'energy' | 'power' | 'glitches' | 'estimate'>;

function estimateOf(pair: PairFigures, basis: Basis, counts: Counts, settling: KeySettling): EnergyFigures | string {
  const measured = countsOf(pair, basis);
  if (typeof measured === 'string') return measured;
  if (basis.messageBytes === null && counts !== measured) return NOT_AS_ESTIMATED;
  const workload = { ...workloadOf(pair, basis), ...settling.conditions, withMemory: basis.withMemory };
  const [running, host] = cyclesIn(counts, workload);
  // The clock runs while the key settles.
  return energyFigures(pair, workload, measured, [running + (settling.wait?.value ?? 0), host]);
}

export const spendingFrom = (estimate: EnergyFigures | string, throughput: Reading): Spending =>
  typeof estimate === 'string'
    ? { energy: estimate, power: estimate, glitches: estimate, estimate: undefined }
    : {
        estimate,
        energy: estimate.energy,
        power: powerOf(estimate.energy, throughput),
        glitches: estimate.glitchShare,
      };

/** `counts` stands in for the stored ones where a run of the caller's own has given them. */
export function evaluate(pair: PairFigures, basis: Basis, counts = countsOf(pair, basis)): Evaluation {
  const { printedEnergy, ...hardware } = hardwareOf(entryOf(pair, basis.technology), basis);
  const { clock, area, power, technology } = hardware;
  if (typeof counts === 'string') {
    return {
      ...hardware,
      ...{ rate: counts, throughput: counts, efficiency: counts, latency: counts, energy: counts, glitches: counts },
      power: usesEstimates(basis) ? counts : power,
    };
  }

  const workload = workloadOf(pair, basis);
  const settling = keySettlingOf(pair, basis);
  const cycles = afterKeySettling(cyclesFigure(cyclesIn(counts, workload), workload), settling);
  const latencyCycles = afterKeySettling(latencyFigure(counts, workload), settling);
  const rate = rateOf(cycles);
  const throughput = throughputOf(rate, clock);
  const isAsPrinted = workload.messageBytes === null && !workload.countHost && (workload.mode ?? 'ecb') === 'ecb';
  const spending: Spending = usesEstimates(basis)
    ? spendingFrom(estimateOf(pair, basis, counts, settling), throughput)
    : {
        power,
        energy:
          printedEnergy && isAsPrinted
            ? holdingUnder(printedEnergy, { technology, ...workload })
            : energyOf(power, throughput),
        glitches: ONLY_ESTIMATED,
      };
  return {
    ...hardware,
    ...spending,
    ...{ cycles, latencyCycles, rate, throughput },
    keyWait: settling.wait,
    firstOutput: firstOutputFigure(counts, workload),
    time: nanosecondsOf('Time', cycles, clock),
    efficiency: efficiencyOf(throughput, area),
    latency: nanosecondsOf('Latency', latencyCycles, clock),
  };
}

/** For an output that gives the estimate whatever the source: at a typed clock if there is one, or else at ours. */
export const evaluateEstimated = (pair: PairFigures, basis: Basis): Evaluation =>
  evaluate(pair, usesEstimates(basis) ? basis : { ...basis, source: 'synthesis' });
