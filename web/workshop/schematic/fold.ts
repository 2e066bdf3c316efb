// Folds a graph that is still too large into fewer blocks, each of which can be opened.

import { declaredAt } from './circuit';
import {
  type Block,
  blockOf,
  type Graph,
  graphOf,
  groupBy,
  isPort,
  isStorage,
  leavesOf,
  neighboursIn,
  replaced,
} from './graph';

/** A graph within these is left alone, since a few small folds would hide more than they save. */
const TOLERATED = { blocks: 32, links: 46 };
const MOST_BLOCKS = 28;
const MOST_LINKS = 38;
/** Too many wires alone fold a graph no further than this. */
const LEAST_BLOCKS = 12;
/** Each merge looks at every pair, so a larger graph is first cut into runs of neighbours in the text. */
const MOST_COMPARED = 96;
const MOST_WITH_SECTIONS = 20;
/** Narrower signals count as control. */
const DATA_BITS = 8;

type Role = 'input' | 'output' | 'control' | 'logic' | 'register' | 'unit';

function roleOf(block: Block): Role {
  const { kind, nets, cells } = block;
  if (kind === 'input' || kind === 'output') return kind;
  if (kind === 'instance' || kind === 'memory' || kind === 'fold') return 'unit';
  if ((nets[0]?.signal.width ?? cells[0]?.output.length ?? 0) < DATA_BITS) return 'control';
  return isStorage(block) ? 'register' : 'logic';
}

export const isControl = (block: Block): boolean => leavesOf(block).every((leaf) => roleOf(leaf) === 'control');

/** How readily two kinds of block merge. Instances and memories are what a reader looks for, so they go last. */
function readiness(a: Role, b: Role): number {
  const isEither = (role: Role): boolean => a === role || b === role;
  if (isEither('input') || isEither('output')) return a === b ? 2 : 0;
  if (isEither('unit')) return a === b ? 0.05 : 0.1;
  if (a === b) return a === 'control' ? 8 : 2;
  return isEither('register') ? 0.4 : 0.8;
}

interface Group {
  readonly members: Block[];
  role: Role;
  readonly neighbours: Set<Group>;
}

function affinity(a: Group, b: Group): number {
  let shared = 0;
  for (const neighbour of a.neighbours) shared += Number(b.neighbours.has(neighbour));
  const alike = shared / (a.neighbours.size + b.neighbours.size - shared || 1);
  const adjacent = a.neighbours.has(b) ? 2 / Math.min(a.neighbours.size, b.neighbours.size) : 0;
  return (readiness(a.role, b.role) * (alike + adjacent + 0.05)) / Math.sqrt(a.members.length + b.members.length);
}

function merge(kept: Group, other: Group): void {
  const roles: Role[] = ['unit', 'logic', 'register'];
  kept.role = roles.find((role) => role === kept.role || role === other.role) ?? kept.role;
  for (const member of other.members) kept.members.push(member);
  for (const neighbour of other.neighbours) {
    neighbour.neighbours.delete(other);
    if (neighbour !== kept) [neighbour.neighbours.add(kept), kept.neighbours.add(neighbour)];
  }
}

function runsOf(blocks: readonly Block[], lineOf: (block: Block) => number): Block[][] {
  if (blocks.length <= MOST_COMPARED) return blocks.map((block) => [block]);
  const length = Math.ceil(blocks.length / MOST_COMPARED);
  return [
    ...groupBy(
      blocks.toSorted((a, b) => lineOf(a) - lineOf(b)),
      roleOf,
    ).values(),
  ].flatMap((alike) =>
    [...groupBy(alike.keys(), (i) => Math.floor(i / length)).values()].map((run) => run.map((i) => alike[i])),
  );
}

function withFolds(
  graph: Graph,
  groups: readonly (readonly Block[])[],
  lineOf: (block: Block) => number,
  label?: (members: readonly Block[]) => string | undefined,
): Graph {
  const standIns = new Map<Block, Block>();
  for (const members of groups.filter(({ length }) => length > 1)) {
    const fold = {
      ...blockOf(isPort(members[0]) ? members[0].kind : 'fold'),
      members: members.toSorted((a, b) => lineOf(a) - lineOf(b)),
      label: label?.(members),
    };
    for (const member of members) standIns.set(member, fold);
  }
  const links = graph.links.map((link) =>
    standIns.has(link.from) || standIns.has(link.to) ? { ...link, taps: undefined, when: undefined } : link,
  );
  return replaced({ ...graph, links }, (block) => standIns.get(block) ?? block);
}

/** The label of the generate `if` that declares a block's signal. */
const sectionOf = ({ nets: [net] }: Block): string | undefined => net && /^(\w+)\./.exec(net.local)?.[1];

/** A side matter that the author has set apart in a generate `if` is the first thing to fold. */
export function withSectionsFolded(graph: Graph, lineOf: (block: Block) => number): Graph {
  if (graph.blocks.length <= MOST_WITH_SECTIONS) return graph;
  const inner = graph.blocks.filter((block) => !isPort(block));
  const bitsIn = (blocks: readonly Block[]): number =>
    blocks
      .filter(isStorage)
      .reduce((sum, { nets }) => sum + nets.length * nets[0].signal.width * nets[0].signal.depth, 0);
  const taken = new Set<Block>();
  const sections = [...groupBy(inner, sectionOf)].flatMap(([label, named]) => {
    if (!label) return [];
    const lines = named.flatMap((block) => [lineOf(block), declaredAt(block.nets[0]).line]);
    const [first, last] = [lines.reduce((a, b) => Math.min(a, b)), lines.reduce((a, b) => Math.max(a, b))];
    const members = inner.filter(
      (block) =>
        !taken.has(block) && lineOf(block) >= first && lineOf(block) <= last && (sectionOf(block) ?? label) === label,
    );
    const isAside =
      2 * members.length < inner.length &&
      4 * bitsIn(members) < bitsIn(inner) &&
      members.every(({ instances }) => instances.length === 0);
    if (members.length < 4 || !isAside) return [];
    for (const member of members) taken.add(member);
    return [members];
  });
  return withFolds(graph, sections, lineOf, (members) => members.map(sectionOf).find(Boolean));
}

export function folded(graph: Graph, lineOf: (block: Block) => number): Graph {
  // Selects and enables take no wire in a drawing this full.
  const wires = graph.links.filter((link) => !link.isControl);
  if (graph.blocks.length <= TOLERATED.blocks && wires.length <= TOLERATED.links) return graph;
  const groups = runsOf(graph.blocks, lineOf).map(
    (members): Group => ({ members, role: roleOf(members[0]), neighbours: new Set() }),
  );
  const groupOf = new Map(groups.flatMap((group) => group.members.map((member) => [member, group])));
  for (const { from, to } of graph.links) {
    const [a, b] = [groupOf.get(from), groupOf.get(to)];
    if (a && b && a !== b) [a.neighbours.add(b), b.neighbours.add(a)];
  }
  const linkCount = (): number =>
    [...groupBy(wires, ({ from }) => groupOf.get(from))].reduce(
      (sum, [group, leaving]) => sum + new Set([group, ...leaving.map(({ to }) => groupOf.get(to))]).size - 1,
      0,
    );
  while (groups.length > MOST_BLOCKS || (groups.length > LEAST_BLOCKS && linkCount() > MOST_LINKS)) {
    let best = { score: 0, kept: 0, other: 1 };
    for (let kept = 0; kept < groups.length; kept++) {
      for (let other = kept + 1; other < groups.length; other++) {
        const score = affinity(groups[kept], groups[other]);
        if (score > best.score) best = { score, kept, other };
      }
    }
    const [other] = groups.splice(best.other, 1);
    for (const member of other.members) groupOf.set(member, groups[best.kept]);
    merge(groups[best.kept], other);
  }

  return withFolds(
    graph,
    groups.map(({ members }) => members),
    lineOf,
  );
}

/** A fold's members, with whatever they are wired to as ports. `graph` is the one that was folded. */
export function insideOf(graph: Graph, { members = [] }: Block): Graph {
  const { into, outOf } = neighboursIn(graph);
  const isInside = new Set(members);
  const tags = { input: new Map<Block, Block>(), output: new Map<Block, Block>() };
  function end(block: Block, kind: 'input' | 'output'): Block {
    if (isInside.has(block)) return block;
    const tag = tags[kind].get(block) ?? { ...block, kind };
    tags[kind].set(block, tag);
    return tag;
  }
  const touching = new Set([
    ...members.flatMap(into),
    ...members.flatMap(outOf),
    ...graph.links.filter(({ from, to }) => from === to && isInside.has(to)),
  ]);
  const links = [...touching].map((link) => ({
    ...link,
    from: end(link.from, 'input'),
    to: end(link.to, 'output'),
    isControl: link.isControl && isInside.has(link.to),
  }));
  return graphOf([...tags.input.values(), ...members, ...tags.output.values()], links);
}
