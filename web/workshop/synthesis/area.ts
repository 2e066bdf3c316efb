import type { Synthesis, SynthesisFlow } from '../../model/synthesis';
import type { GateNetlist } from './gate-netlist';
import type { CellLibrary } from './library/cell-library';

type Areas = Pick<Synthesis, 'combinationalGe' | 'sequentialGe' | 'flipFlops' | 'ramBits' | 'ramGe'>;

export function areaOf({ gates, rams }: GateNetlist, { cells }: CellLibrary, { library, ram }: SynthesisFlow): Areas {
  const sum = <T>(items: readonly T[], figure: (item: T) => number): number =>
    items.reduce((total, item) => total + figure(item), 0);
  const used = gates.map(({ type }) => cells[type]);
  const flipFlops = used.filter(({ flipFlop }) => flipFlop);
  const logic = used.filter(({ flipFlop }) => !flipFlop);
  const gePerBit = (ports: number): number => (ports === 2 ? ram.dualPortGePerBit : ram.singlePortGePerBit);
  return {
    combinationalGe: Math.round(sum(logic, ({ area }) => area) / library.gateArea),
    sequentialGe: Math.round(sum(flipFlops, ({ area }) => area) / library.gateArea),
    flipFlops: flipFlops.length,
    ramBits: sum(rams, ({ width, depth }) => width * depth),
    ramGe: Math.round(sum(rams, ({ width, depth, ports }) => width * depth * gePerBit(ports))),
  };
}
