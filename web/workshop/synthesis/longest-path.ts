import type { Capture, Delay, Delays, Launch, Terminal } from './delays';
import { byEdge, EDGES, type Edge } from './library/cell-library';

export interface TimedPath {
  readonly start: Terminal;
  readonly end: Terminal;
  readonly steps: readonly Delay[];
  /** To the picosecond, so that the three parts add up to the total. */
  readonly launchNs: number;
  readonly logicNs: number;
  readonly setupNs: number;
  readonly totalNs: number;
}

const toPicoseconds = (ns: number): number => Math.round(ns * 1000) / 1000;

function pathOf(start: Launch, steps: readonly Delay[], end: Capture, endEdge: Edge): TimedPath {
  const launchNs = toPicoseconds(start.delayNs[steps.at(0)?.fromEdge ?? endEdge]);
  const logicNs = toPicoseconds(steps.reduce((sum, { ns }) => sum + ns, 0));
  const setupNs = toPicoseconds(end.setupNs[endEdge]);
  const totalNs = toPicoseconds(launchNs + logicNs + setupNs);
  return { start: start.terminal, end: end.terminal, steps, launchNs, logicNs, setupNs, totalNs };
}

/** Of those that start at one of `launches`. Undefined if none of them reaches a register, a RAM or a port. */
export function longestPath({ logic, captures, loadPf }: Delays, launches: readonly Launch[]): TimedPath | undefined {
  const bitCount = loadPf.rise.length;
  const arrival = byEdge(() => new Float64Array(bitCount).fill(-Infinity));
  const cause = byEdge((): (Delay | undefined)[] => new Array(bitCount));
  for (const { bit, delayNs } of launches) for (const edge of EDGES) arrival[edge][bit] = delayNs[edge];
  for (const delay of logic) {
    const ns = arrival[delay.fromEdge][delay.from] + delay.ns;
    if (ns <= arrival[delay.toEdge][delay.to]) continue;
    arrival[delay.toEdge][delay.to] = ns;
    cause[delay.toEdge][delay.to] = delay;
  }

  let latest: { capture: Capture; edge: Edge; ns: number } | undefined;
  for (const capture of captures) {
    for (const edge of EDGES) {
      const ns = arrival[edge][capture.bit] + capture.setupNs[edge];
      if (ns > (latest?.ns ?? -Infinity)) latest = { capture, edge, ns };
    }
  }
  if (!latest) return undefined;

  const steps: Delay[] = [];
  for (let step = cause[latest.edge][latest.capture.bit]; step; step = cause[step.fromEdge][step.from])
    steps.push(step);
  steps.reverse();
  const first = steps.at(0)?.from ?? latest.capture.bit;
  const start = launches.find(({ bit }) => bit === first);
  return start && pathOf(start, steps, latest.capture, latest.edge);
}
