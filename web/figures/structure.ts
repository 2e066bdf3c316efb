// Figures that show what moving along a family's axes does to the hardware.
import type { SignalTable } from '../engine/signals';
import { runningCycle, type Status } from '../engine/status';
import { type Family, isFlipFlop } from '../model/design';
import type { Figure } from '../model/figure';
import { simulated } from './rates';

export function registerBitsFigure(family: Family, table: SignalTable): Figure {
  const registers = table.signals
    .filter((signal) => isFlipFlop(family, signal))
    .map(({ name, width, depth, source }) =>
      simulated(name, width * depth, width * depth === 1 ? 'bit' : 'bits', source),
    )
    .sort((a, b) => b.value - a.value);
  const bits = registers.reduce((sum, { value }) => sum + value, 0);
  return {
    ...simulated(
      'Registers',
      bits,
      'bits',
      'The RTL: its flip-flops, without those that only label blocks for display',
    ),
    formula: 'the sum of these',
    inputs: registers,
  };
}

/** What this run has got out of the core up to the cursor, whatever held it back. */
export function achievedRateFigure(status: Status): Figure {
  const source = 'The RTL: this run up to the cursor, with its filling, bubbles and stalls';
  const [bits, cycles] = [8 * status.outputBytes, runningCycle(status)];
  return {
    ...simulated('Rate so far', bits / Math.max(1, cycles), 'bits/cycle', source),
    formula: 'output / running cycles',
    inputs: [simulated('Output', bits, 'bits', source), simulated('Running cycles', cycles, 'cycles', source)],
  };
}
