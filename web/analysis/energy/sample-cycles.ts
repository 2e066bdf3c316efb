// The mean energy of a cycle in a stretch of a run, from as few of its cycles as give it closely.

import { InputError } from '../../base/errors';
import type { Simulation } from '../../engine/simulation';
import { corePjOf, ENERGY_METHOD, type EnergyParts, partsOf } from '../../model/energy';
import { describeDisagreement, wrongOutput } from '../../workshop/energy/agreement';
import type { GateCycle } from '../../workshop/energy/gate-cycle';
import { newSiteEnergy, type SiteEnergy, spendingOf } from '../../workshop/energy/spending';

interface Stretch {
  readonly from: number;
  length: number;
}

export interface MeanCycle {
  readonly parts: EnergyParts;
  readonly bySite: SiteEnergy;
}

const STRIDE = 256;
/** Its multiples spread evenly over any period that a design has, where equal steps could fall into step with it. */
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** The running cycles, and the host's. */
function stretchesOf(simulation: Simulation, from: number, to: number): [Stretch[], Stretch[]] {
  const stretches: [Stretch[], Stretch[]] = [[], []];
  simulation.seek(from);
  for (
    let mixedUntil = 0, before = simulation.status;
    before.cycle < to && !before.finished;
    before = simulation.status
  ) {
    simulation.advance(before.cycle < mixedUntil ? 1 : Math.min(STRIDE, to - before.cycle));
    const { cycle, hostCycles } = simulation.status;
    const [length, host] = [cycle - before.cycle, hostCycles - before.hostCycles];
    if (host > 0 && host < length) {
      mixedUntil = cycle;
      simulation.seek(before.cycle);
      continue;
    }
    const own = stretches[Number(host > 0)];
    const last = own.at(-1);
    if (last && last.from + last.length === before.cycle) last.length += length;
    else own.push({ from: before.cycle, length });
  }
  return stretches;
}

function cycleAt(stretches: readonly Stretch[], index: number): number {
  let left = index;
  for (const { from, length } of stretches) {
    if (left < length) return from + left;
    left -= length;
  }
  throw new RangeError(`there is no cycle ${index}`);
}

function isSteady(energies: readonly number[]): boolean {
  const { length } = energies;
  const mean = energies.reduce((sum, pj) => sum + pj, 0) / length;
  const variance = energies.reduce((sum, pj) => sum + (pj - mean) ** 2, 0) / (length - 1);
  return Math.sqrt(variance / length) <= ENERGY_METHOD.standardError * mean;
}

function* meanOf(gates: GateCycle, simulation: Simulation, stretches: readonly Stretch[]): Generator<void, MeanCycle> {
  const { leastCycles, mostCycles } = ENERGY_METHOD;
  const total = stretches.reduce((sum, { length }) => sum + length, 0);
  const isWhole = total <= mostCycles;
  const [bySite, spent] = [newSiteEnergy(gates), [] as EnergyParts[]];
  while (spent.length < Math.min(total, mostCycles)) {
    const batch = Array.from({ length: isWhole ? total : leastCycles }, (_, i) =>
      isWhole ? i : Math.floor((((spent.length + i + 1) * GOLDEN_RATIO) % 1) * total),
    );
    for (const cycle of batch.sort((a, b) => a - b).map((index) => cycleAt(stretches, index))) {
      simulation.seek(Math.max(0, cycle - 1));
      const before = simulation.snapshot();
      simulation.seek(cycle);
      gates.run(before, simulation.values);
      const wrong = wrongOutput(gates.model, gates.finalLevel, simulation.values);
      if (wrong) throw new InputError('design', describeDisagreement(`${wrong} in cycle ${cycle}`));
      spent.push(spendingOf(gates, bySite));
      yield;
    }
    if (isSteady(spent.map(corePjOf))) break;
  }
  const count = Math.max(1, spent.length);
  return {
    parts: partsOf((part) => spent.reduce((sum, each) => sum + each[part], 0) / count),
    bySite: { pj: bySite.pj.map((pj) => pj / count), glitchPj: bySite.glitchPj.map((pj) => pj / count) },
  };
}

/** Of the cycles from `from` up to `to`. It yields after each that it simulates. Throws InputError. */
export function* meanCycles(
  gates: GateCycle,
  simulation: Simulation,
  from: number,
  to: number,
): Generator<void, [running: MeanCycle, host: MeanCycle]> {
  const [running, host] = stretchesOf(simulation, from, to);
  return [yield* meanOf(gates, simulation, running), yield* meanOf(gates, simulation, host)];
}
