// What a placement should give, from the operations' own delays and areas. It needs no tool, so it follows a drag.

import { type Dataflow, portsOf } from './dataflow';
import { countRegisters, type Placement, type RegisterCounts } from './placement';

/** Two paths from the inputs, each a list of nodes, that meet with different numbers of registers behind them. */
export interface Imbalance {
  readonly longer: { readonly nodes: readonly number[]; readonly registers: number };
  readonly shorter: Imbalance['longer'];
}

export interface Estimate {
  readonly stages: number;
  readonly periodNs: number;
  readonly flipFlops: number;
  readonly areaGe: number;
  /** Of one result. */
  readonly outputBits: number;
  readonly counts: RegisterCounts;
  /** The stage in which each node works, from 0: the most registers on a path to it. */
  readonly levels: readonly number[];
  /** For each stage: its slowest path, and the operations on that. */
  readonly paths: readonly { readonly logicNs: number; readonly nodes: readonly number[] }[];
  readonly slowest: number;
  /** The first one. */
  readonly imbalance?: Imbalance;
}

/** Times closer than this read the same. */
export const SAME_NS = 0.005;

/** Whether any stage waits for another. */
export const hasSlowestStage = ({ paths, slowest }: Estimate): boolean =>
  paths.some(({ logicNs }) => paths[slowest].logicNs - logicNs >= SAME_NS);

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Follows `before` back from a node. */
function pathTo(node: number | undefined, before: readonly (number | undefined)[]): number[] {
  const path: number[] = [];
  for (let at = node; at !== undefined; at = before[at]) path.unshift(at);
  return path;
}

function levelsOf({ nodes }: Dataflow, counts: RegisterCounts): Pick<Estimate, 'levels' | 'imbalance'> {
  const levels: number[] = [];
  const deepest: (number | undefined)[] = [];
  let imbalance: Imbalance | undefined;
  function compare(
    arrivals: readonly { node: number; registers: number }[],
    meeting: readonly number[],
  ): typeof arrivals {
    const sorted = arrivals.toSorted((a, b) => b.registers - a.registers);
    const [longer, shorter] = [sorted[0], sorted[sorted.length - 1]].map(
      (each) => each && { nodes: [...pathTo(each.node, deepest), ...meeting], registers: each.registers },
    );
    if (longer?.registers !== shorter?.registers) imbalance ??= { longer, shorter };
    return sorted;
  }
  // What depends on no input is the same in every cycle, so it is never early or late.
  const varies: boolean[] = [];
  for (const [i, { kind }] of nodes.entries()) {
    const arrivals = [...counts[i]].flatMap(([node, count]) =>
      varies[node] ? { node, registers: levels[node] + count } : [],
    );
    const [latest] = compare(arrivals, [i]);
    [levels[i], deepest[i], varies[i]] = [
      latest?.registers ?? 0,
      latest?.node,
      kind === 'input' || latest !== undefined,
    ];
  }
  compare(
    nodes.flatMap(({ kind }, node) => (kind === 'output' && varies[node] ? { node, registers: levels[node] } : [])),
    [],
  );
  return { levels, imbalance };
}

export function estimate(flow: Dataflow, placement: Placement): Estimate {
  const { nodes, overheadNs, flipFlopGe } = flow;
  const counts = countRegisters(flow, placement);
  const { levels, imbalance } = levelsOf(flow, counts);
  const stages = Math.max(...levels) + 1;

  const arrivals: number[] = [];
  const causes: (number | undefined)[] = [];
  for (const [i, { delayNs }] of nodes.entries()) {
    const unregistered = [...counts[i]].flatMap(([from, count]) => (count === 0 ? from : []));
    [causes[i]] = unregistered.sort((a, b) => arrivals[b] - arrivals[a]);
    arrivals[i] = (arrivals[causes[i] ?? -1] ?? 0) + delayNs;
  }
  const paths = Array.from({ length: stages }, (_, stage) => {
    const [last] = [...nodes.keys()].filter((i) => levels[i] === stage).sort((a, b) => arrivals[b] - arrivals[a]);
    return { logicNs: arrivals[last] ?? 0, nodes: pathTo(last, causes).filter((i) => nodes[i].kind === 'operation') };
  });
  const logicNs = Math.max(...paths.map((path) => path.logicNs));

  const outputBits = sum(portsOf(flow, 'output').map(({ width }) => width));
  const held = nodes.flatMap(({ bundles }, from) =>
    bundles.map(({ width, readers }) => width * Math.max(...readers.map((reader) => counts[reader].get(from) ?? 0))),
  );
  // Each stage also has a valid bit.
  const flipFlops = sum(held) + outputBits + stages;
  return {
    ...{ stages, flipFlops, outputBits, counts, levels, paths, imbalance },
    periodNs: logicNs + overheadNs,
    areaGe: sum(nodes.map(({ areaGe }) => areaGe)) + flipFlops * flipFlopGe,
    slowest: paths.findIndex((path) => path.logicNs === logicNs),
  };
}
