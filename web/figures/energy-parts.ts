// From the stored energy of mean cycles to that of a workload.

import type { Algorithm } from '../model/algorithm';
import { type CycleEnergy, type EnergyParts, type ModeEnergy, partsOf } from '../model/energy';
import { type Counts, type Cycles, MESSAGE_BYTES } from '../model/measurement';
import { STEADY_BITS } from './rates';

function over([running, host]: CycleEnergy, cycles: Cycles, countHost: boolean): EnergyParts {
  return partsOf((part) => running[part] * cycles[0] + (countHost ? host[part] * cycles[1] : 0));
}

/** Of each bit of a message so long that its set-up vanishes. */
export function steadyEnergyPerBit({ steady }: ModeEnergy, counts: Counts, countHost: boolean): EnergyParts {
  const whole = over(steady, counts.steady, countHost);
  return partsOf((part) => whole[part] / STEADY_BITS);
}

/**
 * Of one whole message, from reset, that takes these `cycles`. The clock's part follows the cycles. The rest is that of
 * the shortest message, which has the set-up, and the steady state's for each further block.
 */
export function messageEnergy(
  energy: ModeEnergy,
  counts: Counts,
  { blockBytes, resultBytes = blockBytes }: Algorithm,
  { bytes, cycles }: { readonly bytes: number; readonly cycles: Cycles },
  countHost: boolean,
): EnergyParts {
  const [shortestBytes] = MESSAGE_BYTES;
  const first = over(energy.shortest, counts.messages[shortestBytes], countHost);
  const perBit = steadyEnergyPerBit(energy, counts, countHost);
  const furtherBits =
    8 * resultBytes * Math.max(0, Math.ceil(bytes / resultBytes) - Math.ceil(shortestBytes / resultBytes));
  const sum = partsOf((part) => first[part] + furtherBits * perBit[part]);
  const clock = energy.steady[0].clock * (cycles[0] + (countHost ? cycles[1] : 0));
  // What changes its value cannot be gated, however many cycles lie between.
  return { ...sum, clock, gateable: Math.max(0, clock - (sum.clock - sum.gateable)) };
}
