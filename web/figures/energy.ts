// Estimated energy and power as figures. docs/energy.md has the method.

import type { Conditions } from '../model/conditions';
import { corePjOf, ENERGY_METHOD, type EnergyParts, partsOf } from '../model/energy';
import type { Figure } from '../model/figure';
import { type Counts, type Cycles, MESSAGE_BYTES } from '../model/measurement';
import type { Basis } from './basis';
import { messageEnergy, steadyEnergyPerBit } from './energy-parts';
import type { PairFigures } from './entries';
import type { Workload } from './rates';
import { combine, isFigure, type Reading } from './reading';

/** What an estimate leaves out, wherever one is explained. */
export const ENERGY_LIMITS = 'It leaves out wires, clock tree and leakage, so compare it only with our other estimates';

export const NOT_AS_ESTIMATED = 'estimated only for the usual program, rounds and options';

/** Those in pJ are for one bit, but for `message`. */
export interface EnergyFigures {
  /** With `ram` where memory is counted. */
  readonly energy: Figure;
  readonly clockAndRegisters: Figure;
  readonly logic: Figure;
  readonly glitches: Figure;
  /** The part of `clockAndRegisters` that goes to clocking flip-flops which keep their value. */
  readonly gateable: Figure;
  /** Absent where the design has no RAM. */
  readonly ram?: Figure;
  /** In percent of `energy`. */
  readonly glitchShare: Figure;
  /** The most that clock gating could save, in percent of `energy`. */
  readonly gatingShare: Figure;
  /** Of the whole message, in nJ. Absent in the steady state. */
  readonly message?: Figure;
}

/** With a table of results, power is the user's or nobody's, so that an axis never has both kinds. */
export const usesEstimates = ({ source, userResults }: Basis): boolean =>
  source === 'synthesis' || (source === 'user' && !userResults);

export const isEstimated = (reading: Reading | undefined): boolean =>
  isFigure(reading) && reading.origin === 'estimated';

/** Whether some figures draw both on our estimates and on a paper's or a user's power, which do not compare. */
export function mixesEnergies(figures: readonly Figure[]): boolean {
  const seen = new Set(figures);
  for (const { inputs = [] } of seen) for (const input of inputs) seen.add(input);
  const spending = [...seen].filter(({ unit }) => unit === 'pJ/bit' || unit === 'mW');
  return spending.some(isEstimated) && !spending.every(isEstimated);
}

function figuresOf(perBit: EnergyParts, hasRam: boolean, conditions: Conditions): EnergyFigures {
  const figure = (label: string, value: number, source: string, more?: Partial<Figure>): Figure => ({
    ...{ label, value, unit: 'pJ/bit', origin: 'estimated', source, conditions },
    ...more,
  });
  const clockAndRegisters = figure(
    'Clock and registers',
    perBit.clock + perBit.registers,
    'Every flip-flop is clocked in every cycle, and some take a new value',
  );
  const logic = figure('Useful logic', perBit.logic, 'The one transition of each gate that ends with a new value');
  const glitches = figure('Glitches', perBit.glitches, 'All other transitions, made while a gate’s inputs settle');
  const ram = figure('RAM', perBit.ram, 'RAM is not mapped to gates', {
    formula: 'accesses × cost',
    inputs: [
      figure('Accesses', perBit.ramAccesses, 'Reads and writes, counted on the RTL', { unit: 'per bit' }),
      figure(
        'Cost of an access',
        perBit.ramAccesses && perBit.ram / perBit.ramAccesses,
        `Assumed: ${ENERGY_METHOD.ramPjPerBit} pJ for each bit read or written`,
        { unit: 'pJ' },
      ),
    ],
  });
  const parts = [clockAndRegisters, logic, glitches, ...(hasRam && conditions.withMemory ? [ram] : [])];
  const energy = figure(
    'Energy',
    corePjOf(perBit) + (conditions.withMemory ? perBit.ram : 0),
    `The 180 nm netlist, simulated with its delays on random data. ${ENERGY_LIMITS}`,
    {
      formula: ['clock and registers', 'useful logic', 'glitches', 'RAM'].slice(0, parts.length).join(' + '),
      inputs: parts,
    },
  );
  // A design that is only wires spends nothing.
  const percentOf = ({ value }: Figure): number => energy.value && (100 * value) / energy.value;
  const shareOf = (label: string, part: Figure, source: string): Figure =>
    figure(label, percentOf(part), source, {
      shownAs: percentOf(part).toFixed(0),
      unit: '%',
      formula: `${part.label.toLowerCase()} / energy`,
      inputs: [part, { ...energy, formula: undefined, inputs: undefined }],
    });
  const gateable = figure('Idle clocking', perBit.gateable, 'Clocking the flip-flops that keep their value');
  const { messageBytes } = conditions;
  return {
    ...{ energy, clockAndRegisters, logic, glitches, gateable },
    ram: hasRam ? ram : undefined,
    glitchShare: shareOf('Glitches’ share', glitches, 'They multiply along a path of logic, and stop at a register'),
    gatingShare: shareOf(
      'Gateable share',
      gateable,
      'The most that clock gating could save, if each flip-flop had a gate that cost nothing',
    ),
    message: messageBytes
      ? figure('Energy of the message', (8 * messageBytes * energy.value) / 1000, 'From reset to its end', {
          unit: 'nJ',
          formula: `energy per bit × ${8 * messageBytes} bits`,
          inputs: [energy],
        })
      : undefined,
  };
}

/**
 * The estimate for a workload, or why there is none. `measured` are the counts of the job that the stored energy is
 * for, in the workload's mode. `cycles` are those of the message, if the workload is one.
 */
export function energyFigures(
  { synthesis, algorithm }: PairFigures,
  workload: Workload & Pick<Conditions, 'withMemory' | 'countKeySettling'>,
  measured: Counts,
  cycles: Cycles,
): EnergyFigures | string {
  if (!synthesis) return 'not synthesised yet';
  const { messageBytes: bytes, mode = 'ecb', countHost = false } = workload;
  const stored = synthesis.energy?.[algorithm.id];
  const energy = mode === 'ecb' ? stored : stored?.modes?.[mode];
  if (!energy || (bytes && !measured.messages[MESSAGE_BYTES[0]]))
    return synthesis.energyRefusals?.[algorithm.id] ?? 'not estimated yet';
  const perBitOf = (length: number): EnergyParts => {
    const whole = messageEnergy(energy, measured, algorithm, { bytes: length, cycles }, countHost);
    return partsOf((part) => whole[part] / (8 * length));
  };
  const perBit = bytes ? perBitOf(bytes) : steadyEnergyPerBit(energy, measured, countHost);
  const technology = synthesis.flow.library.name;
  return figuresOf(perBit, synthesis.ramBits > 0, { technology, ...workload });
}

/** The mean over the cycles that are counted. */
export const powerOf = (energy: Reading, throughput: Reading): Reading =>
  combine({ label: 'Power', unit: 'mW', formula: 'energy per bit × throughput' }, energy, '×', throughput);
