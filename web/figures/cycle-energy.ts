// The energy of the one cycle that is on the bench.

import { corePjOf, type EnergyParts } from '../model/energy';
import type { Figure } from '../model/figure';
import { ENERGY_LIMITS } from './energy';

export function cycleEnergyFigure(parts: EnergyParts): Figure {
  const { clock, registers, logic, glitches, ram, ramAccesses } = parts;
  const figure = (label: string, value: number, source: string): Figure => ({
    ...{ label, value, source },
    ...{ unit: 'pJ', origin: 'estimated' },
  });
  const apart = ramAccesses > 0 ? ` RAM is apart: an assumed ${ram} pJ more.` : '';
  return {
    ...figure(
      'Energy of this cycle',
      corePjOf(parts),
      `The netlist on a 180 nm library, simulated with its delays on this cycle’s data. ${ENERGY_LIMITS}.${apart}`,
    ),
    formula: 'clock and registers + useful logic + glitches',
    inputs: [
      figure('Clock and registers', clock + registers, 'All flip-flops are clocked, whether or not they change'),
      figure('Useful logic', logic, 'Transitions that leave a net at its new value'),
      figure('Glitches', glitches, 'Transitions that are undone within the cycle'),
    ],
  };
}
