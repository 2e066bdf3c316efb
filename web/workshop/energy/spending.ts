// What a simulated cycle costs. Of a net's edges, one is useful if it ends on another level; the rest are glitches.

import { ENERGY_METHOD, type EnergyParts } from '../../model/energy';
import type { GateCycle } from './gate-cycle';

/** In pJ, by the index of a site. */
export interface SiteEnergy {
  readonly pj: Float64Array;
  readonly glitchPj: Float64Array;
}

export const newSiteEnergy = ({ model: { sites } }: GateCycle): SiteEnergy => ({
  pj: new Float64Array(sites.length),
  glitchPj: new Float64Array(sites.length),
});

/** Also adds it to `bySite`. */
export function spendingOf(cycle: GateCycle, bySite: SiteEnergy): EnergyParts {
  const { counts, model } = cycle;
  const { edgePj, capturePj, siteOf, sources, rams } = model;
  let [clock, gateable, registers, switching, glitches] = [0, 0, 0, 0, 0];
  for (let bit = 2; bit < counts.length; bit++) {
    if (counts[bit] === 0) continue;
    const [useful, each] = [counts[bit] & 1, edgePj[bit] + capturePj[bit]];
    switching += useful * edgePj[bit];
    registers += useful * capturePj[bit];
    glitches += (counts[bit] - useful) * each;
    bySite.pj[siteOf[bit]] += counts[bit] * each;
    bySite.glitchPj[siteOf[bit]] += (counts[bit] - useful) * each;
  }
  let outputs = 0;
  for (const [i, pj] of sources.clockPj.entries()) {
    const bit = sources.bits[i];
    clock += pj;
    bySite.pj[siteOf[bit]] += pj;
    if (counts[bit] === 0) gateable += pj;
    else outputs += edgePj[bit];
  }
  let [ram, ramAccesses] = [0, 0];
  for (const { inputs, width } of rams) {
    const accesses = inputs.en_i.filter(cycle.finalLevel).length;
    ramAccesses += accesses;
    ram += accesses * width * ENERGY_METHOD.ramPjPerBit;
  }
  return { clock, registers: registers + outputs, logic: switching - outputs, glitches, ram, ramAccesses, gateable };
}
