// From a mapped design to its area, its period and its critical path.

import { SYNTHESIS_FORMAT, type Synthesis } from '../../model/synthesis';
import { areaOf } from './area';
import { type Delays, delaysOf, type TimingModel } from './delays';
import type { Flow } from './flow';
import type { GateNetlist } from './gate-netlist';
import { longestPath, type TimedPath } from './longest-path';
import type { MappedDesign } from './map-design';
import { type Naming, namePath } from './name-path';

export const timingModelOf = ({ library, portCell, description }: Flow): TimingModel => ({
  library,
  portCell,
  ram: description.ram,
});

const clockedPath = (delays: Delays): TimedPath | undefined =>
  longestPath(
    delays,
    delays.launches.filter(({ isHeld }) => !isHeld),
  );

/** A design whose outputs are all constant has no path. Its clock is then bound by the registers round it. */
export const BARE_PORTS: GateNetlist = {
  ports: new Map([
    ['start_i', { direction: 'input', bits: [2] }],
    ['out_valid_o', { direction: 'output', bits: [2] }],
  ]),
  ...{ gates: [], rams: [], nets: [], bitCount: 3 },
};

/** Zero if it has no path. */
export const periodOf = (mapped: GateNetlist, flow: Flow): number =>
  clockedPath(delaysOf(mapped, timingModelOf(flow)))?.totalNs ?? 0;

export function summarise(
  { plain, mapped }: MappedDesign,
  flow: Flow,
  naming: Naming,
  identity: Pick<Synthesis, 'design' | 'stamp'>,
): { result: Synthesis; path: TimedPath } {
  const delays = delaysOf(mapped, timingModelOf(flow));
  const path = clockedPath(delays) ?? clockedPath(delaysOf(BARE_PORTS, timingModelOf(flow)));
  if (!path) throw new Error(`${flow.portCell} has no delay or no set-up time`);
  const keyPath = longestPath(
    delays,
    delays.launches.filter(({ isHeld }) => isHeld),
  );
  const { start, end, steps, launchNs, logicNs, setupNs, totalNs } = path;
  const result: Synthesis = {
    format: SYNTHESIS_FORMAT,
    ...identity,
    flow: flow.description,
    ...areaOf(mapped, flow.library, flow.description),
    periodNs: totalNs,
    criticalPath: { ...namePath(plain, naming, start, end), cells: steps.length, launchNs, logicNs, setupNs },
    ...(keyPath && { keySettlingNs: keyPath.totalNs }),
  };
  return { result, path };
}
