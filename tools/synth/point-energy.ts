// The stored energy of a shipped point.

import { digest } from '../../wasm/build/toolchain';
import { estimateEnergy } from '../../web/analysis/energy/estimate';
import { CHECKED_BYTES, randomJob } from '../../web/analysis/energy/random-job';
import { inTurn } from '../../web/base/tasks';
import { Simulation } from '../../web/engine/simulation';
import { planRun } from '../../web/jobs/plan-run';
import { catalogueOf } from '../../web/model/catalogue';
import type { Design } from '../../web/model/design';
import { ENERGY_METHOD } from '../../web/model/energy';
import type { Synthesis } from '../../web/model/synthesis';
import { firstDisagreement } from '../../web/workshop/energy/agreement';
import { gateModelOf } from '../../web/workshop/energy/gate-model';
import type { Flow } from '../../web/workshop/synthesis/flow';
import type { MappedDesign } from '../../web/workshop/synthesis/map-design';
import { hostScriptsOf } from '../figures/stamp';

/** `synthesisStamp` covers the netlist. Needs no tool. */
export const energyStamp = (design: Design, synthesisStamp: string): string =>
  digest(synthesisStamp, ENERGY_METHOD, catalogueOf([design]).pairs.flatMap(hostScriptsOf));

/** Throws unless the netlist, running by itself, gives the RTL's output and registers for each algorithm. */
export async function estimatePoint(
  design: Design,
  netlists: MappedDesign,
  flow: Flow,
  seed?: number,
): Promise<NonNullable<Synthesis['energy']>> {
  const core = await design.loadCore();
  const model = gateModelOf(netlists, flow, { table: core.table });
  const estimates = await inTurn(catalogueOf([design]).pairs, async (pair) => {
    const run = planRun(randomJob(pair, CHECKED_BYTES, 'ecb', 0), core.table);
    const difference = firstDisagreement(model, new Simulation(core, run, { checkpoints: false }));
    if (difference) throw new Error(`running ${pair.algorithm.name}, its netlist and its RTL differ in ${difference}`);
    return [pair.algorithm.id, await estimateEnergy(pair, model, { seed })] as const;
  });
  return Object.fromEntries(estimates);
}
