// The energy of a user's design, which may be stuck, or may not be what its netlist is.

import { InputError } from '../../base/errors';
import { Simulation } from '../../engine/simulation';
import { planRun } from '../../jobs/plan-run';
import { UnfinishedError } from '../../jobs/run-job';
import type { Pair } from '../../model/catalogue';
import type { Energy } from '../../model/energy';
import { describeDisagreement, firstDisagreement } from '../../workshop/energy/agreement';
import type { GateModel } from '../../workshop/energy/gate-model';
import { estimateEnergy } from './estimate';
import { CHECKED_BYTES, randomJob } from './random-job';

/** Gates times cycles, for running the netlist by itself: a fraction of a second. The cycles drawn later are checked too. */
const CHECKED_EVALUATIONS = 3e7;

/** The estimate, or why there can be none. */
export async function estimateOwn(
  pair: Pair,
  model: GateModel,
  onProgress?: (fraction: number) => void,
): Promise<Energy | string> {
  const core = await pair.loadCore();
  try {
    const run = planRun(randomJob(pair, CHECKED_BYTES, 'ecb', 0), core.table);
    const difference = firstDisagreement(model, new Simulation(core, run, { checkpoints: false }), {
      outputsOnly: true,
      // Reading the core's state in each cycle costs about as much as a thousand gates.
      maxCycles: CHECKED_EVALUATIONS / (1000 + model.logic.bitCount),
    });
    return difference ? describeDisagreement(difference) : await estimateEnergy(pair, model, { onProgress });
  } catch (error) {
    if (error instanceof UnfinishedError) return 'its output stops on random data';
    if (error instanceof InputError) return error.reason;
    throw error;
  }
}
