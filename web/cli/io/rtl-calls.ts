import { estimateOwn } from '../../analysis/energy/own-estimate';
import { inTurn } from '../../base/tasks';
import { measure } from '../../jobs/measure';
import { catalogueOf, filterPairs } from '../../model/catalogue';
import type { Design } from '../../model/design';
import { type Synthesis, withEstimate } from '../../model/synthesis';
import { buildSource } from '../../workshop/build';
import { readFunction } from '../../workshop/cuts/reading/read-function';
import { designOf, type Library } from '../../workshop/design';
import { gatesOf } from '../../workshop/energy/map-gates';
import type { Yosys } from '../../workshop/netlist/elaborate';
import type { RtlCalls } from '../../workshop/rtl-tools';
import { type Synthesised, synthesise } from '../../workshop/synthesis/synthesise';

/** For the source's algorithm, or for each if it names none. */
export async function addEnergy(made: Synthesised, design: Design): Promise<Synthesis> {
  const { model } = gatesOf(made);
  let { result } = made;
  for (const pair of filterPairs(catalogueOf([design]).pairs, { algorithm: design.source?.algorithm }))
    result = withEstimate(result, pair.algorithm.id, await estimateOwn(pair, model));
  return result;
}

/** All but Yosys runs in the caller's thread, so `stop` ends only Yosys. */
export function rtlCalls(library: Library, loadYosys: () => Promise<Yosys>): RtlCalls {
  let stopping = new AbortController();
  return {
    async build(source) {
      const { signal } = stopping;
      return buildSource(source, library, await loadYosys(), signal);
    },
    async figures(build, withEnergy) {
      const { signal } = stopping;
      const design = designOf(build, library);
      const measurements = await inTurn(catalogueOf([design]).pairs, (pair) => measure(pair));
      const made = await synthesise(build, design, await loadYosys(), signal, () => undefined);
      return { measurements, synthesis: withEnergy ? await addEnergy(made, design) : made.result };
    },
    readFunction: async (wanted) => readFunction(wanted, await loadYosys(), stopping.signal),
    async stop() {
      stopping.abort();
      stopping = new AbortController();
    },
  };
}
