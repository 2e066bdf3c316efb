// A design's gates, with the times that its cycles are held against.

import type { Synthesis } from '../../model/synthesis';
import type { GateModel } from './gate-model';

export type GateTiming = Pick<Synthesis, 'periodNs' | 'criticalPath' | 'keySettlingNs'>;

/** Plain data, which can be posted and cached. */
export interface TimedGates {
  readonly model: GateModel;
  readonly timing: GateTiming;
}

export const timedGates = (model: GateModel, { periodNs, criticalPath, keySettlingNs }: Synthesis): TimedGates => ({
  model,
  timing: { periodNs, criticalPath, keySettlingNs },
});
