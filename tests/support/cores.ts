import { loadCore } from '../../web/cli/package-files';
import { DESIGNS } from '../../web/cores/catalogue';
import { exampleJob } from '../../web/cores/examples';
import { referenceOutput } from '../../web/cores/expected-output';
import { parseJob, requireAlgorithm, requireDesign } from '../../web/cores/parse-job';
import { planRun } from '../../web/cores/plan-run';
import { runInput } from '../../web/cores/run-job';
import { Simulation } from '../../web/engine/simulation';
import { bytesToHex } from '../../web/formats/hex';

export { loadCore };

/** Every design point with every algorithm that it runs. */
export const PAIRS = DESIGNS.flatMap(({ family, point }) =>
  point.algorithms.map((algorithm) => ({ name: `${point.id} ${algorithm.id}`, family, point, algorithm })),
);

/** A published example for this design and algorithm, with any fields replaced. */
export function example(design, algorithm, fields = {}) {
  const { point } = requireDesign(design);
  return { ...exampleJob(point, requireAlgorithm(point, algorithm)), ...fields };
}

export const run = (input) => runInput(input, loadCore);

/** As on the bench: a keystream with no `length` is endless. */
export async function simulate(input, options = undefined) {
  const job = parseJob(input, { endless: true });
  const core = await loadCore(job.point.id);
  return { job, core, simulation: new Simulation(core, planRun(job, core.table), options) };
}

/** What the reference model says that `run(input)` should output. */
export const expected = (input) => bytesToHex(referenceOutput(parseJob(input)));
