// Cycle counts as figures.
import { type Conditions, formatBytes } from '../model/conditions';
import type { Figure } from '../model/figure';
import { type Counts, type Cycles, type Measurement, STEADY_BYTES } from '../model/measurement';

export const STEADY_BITS = 8 * (STEADY_BYTES[1] - STEADY_BYTES[0]);

/** What the RTL was asked to do. */
export type Workload = Pick<Conditions, 'messageBytes' | 'countHost' | 'mode'>;

export const STEADY_STATE: Workload = { messageBytes: null, countHost: false };

export const simulated = (label: string, value: number, unit: string, source: string): Figure => ({
  label,
  value,
  unit,
  origin: 'simulated',
  source,
});

function clocksFigure([running, host]: Cycles, conditions: Workload, source: string): Figure {
  const core = simulated('Running cycles', running, 'cycles', source);
  if (!conditions.countHost) return { ...core, conditions };
  return {
    ...simulated('Cycles, the host’s included', running + host, 'cycles', source),
    formula: 'running cycles + host cycles',
    inputs: [core, simulated('Host cycles', host, 'cycles', source)],
    conditions,
  };
}

const STEADY_SOURCE = `The RTL: the growth from a ${formatBytes(STEADY_BYTES[0])} job to a ${formatBytes(STEADY_BYTES[1])} one`;

/** Of one message, or of STEADY_BITS in the steady state. */
export const cyclesFigure = (cycles: Cycles, workload: Workload): Figure =>
  clocksFigure(
    cycles,
    workload,
    workload.messageBytes ? 'The RTL, from reset to the end of the message' : STEADY_SOURCE,
  );

export const bitsOf = ({ messageBytes }: Workload): number => (messageBytes ? 8 * messageBytes : STEADY_BITS);

/** `cycles` is a `cyclesFigure`, or that with a wait added. */
export const rateOf = (cycles: Figure): Figure => ({
  ...simulated('Rate', bitsOf(cycles.conditions ?? {}) / cycles.value, 'bits/cycle', cycles.source),
  formula: 'bits / cycles',
  inputs: [simulated('Data', bitsOf(cycles.conditions ?? {}), 'bits', cycles.source), cycles],
  conditions: cycles.conditions,
});

export const cyclesIn = ({ steady, messages }: Counts, { messageBytes }: Workload): Cycles =>
  messageBytes ? messages[messageBytes] : steady;

export const rateFigure = (counts: Counts, workload = STEADY_STATE): Figure =>
  rateOf(cyclesFigure(cyclesIn(counts, workload), workload));

export const describedRateFigure = ({ steadyAsDescribed }: Measurement): Figure | undefined =>
  steadyAsDescribed && {
    ...rateOf(cyclesFigure(steadyAsDescribed, STEADY_STATE)),
    label: 'Rate without our extension',
  };

export const firstOutputFigure = ({ firstOutput }: Counts, { countHost = false, mode }: Workload = {}): Figure => ({
  ...clocksFigure(firstOutput, { countHost, mode }, 'The RTL: clocks until the first result, set-up included'),
  label: 'First output',
});

/** Latency as the papers count it. A result that is valid in cycle n has waited n − 1 whole clock periods. */
export function latencyFigure(counts: Counts, workload?: Workload): Figure {
  const firstOutput = firstOutputFigure(counts, workload);
  const cycles = Math.max(1, firstOutput.value - 1);
  return {
    ...simulated('Latency', cycles, cycles === 1 ? 'cycle' : 'cycles', firstOutput.source),
    formula: firstOutput.value > 1 ? 'first output − 1' : 'the one cycle in which the block both enters and leaves',
    inputs: [firstOutput],
    conditions: firstOutput.conditions,
    recipe: 'simulated cycles to the first output',
  };
}
