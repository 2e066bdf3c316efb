import type { ModuleEnergy } from '../../model/energy';
import type { Site } from '../../workshop/energy/sites';
import type { SiteEnergy } from '../../workshop/energy/spending';
import { withoutIndices } from '../../workshop/netlist/declarations';
import { depthOf, scopeOf } from '../../workshop/netlist/paths';

/** A part of the hierarchy with less than this share of the whole counts towards the one round it. */
const LEAST_SHARE = 0.04;

/** The innermost parts that matter, with like instances as one. Each has what none of the others inside it has. */
export function modulesOf(sites: readonly Site[], { pj, glitchPj }: SiteEnergy): ModuleEnergy[] {
  const totals = new Map([['', { pj: 0, glitchPj: 0 }]]);
  function add(name: string, spent: Omit<ModuleEnergy, 'name'>): void {
    const before = totals.get(name) ?? { pj: 0, glitchPj: 0 };
    totals.set(name, { pj: before.pj + spent.pj, glitchPj: before.glitchPj + spent.glitchPj });
  }
  for (const [i, { scope }] of sites.entries()) add(withoutIndices(scope), { pj: pj[i], glitchPj: glitchPj[i] });
  const least = LEAST_SHARE * pj.reduce((sum, each) => sum + each, 0);
  for (let depth = Math.max(...[...totals.keys()].map(depthOf)); depth > 0; depth--) {
    for (const [name, spent] of [...totals]) {
      if (depthOf(name) !== depth || spent.pj >= least) continue;
      totals.delete(name);
      add(scopeOf(name), spent);
    }
  }
  return [...totals].flatMap(([name, spent]) => (spent.pj > 0 ? { name, ...spent } : [])).sort((a, b) => b.pj - a.pj);
}
