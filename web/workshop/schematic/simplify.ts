// Takes out of a module's graph what says nothing, and joins small steps into blocks, the more the larger it is.

import { leafOf } from '../netlist/paths';
import type { Cell, Circuit } from './circuit';
import {
  type Block,
  type Graph,
  graphOf,
  groupBy,
  isLogic,
  isPort,
  isStorage,
  type Link,
  neighboursIn,
  Partition,
  reachedFrom,
  replaced,
} from './graph';

const isNamed = ({ nets }: Block): boolean => nets.length > 0;
const isBitwise = ({ type }: Cell): boolean => /^\$(not|and|or|xor|xnor|logic_.*|reduce_.*)$/.test(type);
const isCase = ({ cells }: Block): boolean => cells.some(({ type }) => type === '$pmux');
const isOneBit = ({ cells }: Block): boolean => cells.every(({ output }) => output.length === 1);

/** Leaves out constants, what only the clock and the reset drive, and the wires that lint tools know as unused. */
function pruned(graph: Graph): Graph {
  const { into, outOf } = neighboursIn(graph);
  const gone = new Set<Block>();
  const isIdle = (block: Block): boolean => {
    if (isStorage(block) || block.kind === 'instance') return false;
    const isFed = block.kind === 'input' || into(block).some(({ from }) => !gone.has(from));
    const isRead = outOf(block).some(({ to }) => !gone.has(to));
    const isKept = block.kind !== 'input' && block.nets.some(({ name }) => !/^unused/i.test(leafOf(name)));
    return !isFed || !(isRead || isKept);
  };
  for (const pending = [...graph.blocks]; pending.length > 0; ) {
    const block = pending.pop();
    if (!block || gone.has(block) || !isIdle(block)) continue;
    gone.add(block);
    for (const { from } of into(block)) pending.push(from);
    for (const { to } of outOf(block)) pending.push(to);
  }
  const links = graph.links.filter(({ from, to }) => !gone.has(from) && !gone.has(to));
  return { blocks: graph.blocks.filter((block) => !gone.has(block)), links };
}

/** A pass of a loop that feeds the next would look like logic that feeds itself. */
function unchained(graph: Graph): Graph {
  const { outOf } = neighboursIn(graph);
  const next = (block: Block): Block[] => outOf(block).flatMap(({ to }) => (isStorage(to) ? [] : [to]));
  const reach = new Map<Block, Set<Block>>();
  const closesLoop = ({ from, to }: Link): boolean => {
    if (!reach.has(to)) reach.set(to, reachedFrom(to, next));
    return from === to || reach.get(to)?.has(from) === true;
  };
  const links = graph.links.filter((link) => {
    if (isStorage(link.to)) return link.from !== link.to || !link.isControl;
    if (link.from !== link.to && !(link.isLate && closesLoop(link))) return true;
    if (link.isLate) [link.from.isChained, link.to.isChained] = [true, true];
    return false;
  });
  return { ...graph, links };
}

/** Merges each block that `fits` into its only reader. */
function absorbed(graph: Graph, fits: (link: Link) => boolean): Graph {
  const { into, outOf } = neighboursIn(graph);
  const hosts = new Partition<Block>();
  const deciding = new Set<Block>();
  for (const block of graph.blocks) {
    const [link, another] = outOf(block);
    if (!link || another || !fits(link) || hosts.find(link.to) === block) continue;
    hosts.merge(block, link.to);
    if (link.isControl) deciding.add(block);
  }
  for (const block of deciding)
    for (const { from } of into(block)) if (hosts.find(from) !== from && outOf(from).length === 1) deciding.add(from);
  for (const block of graph.blocks) {
    const host = hosts.find(block);
    if (host === block) continue;
    // What only selects or enables is not what the block does.
    for (const cell of block.cells) (deciding.has(block) ? host.hidden : host.cells).push(cell);
    for (const part of [...block.nets, ...block.hidden]) host.hidden.push(part);
    host.isChained ||= block.isChained;
  }
  const links = graph.links.map((link) => (deciding.has(link.to) ? { ...link, isControl: true } : link));
  return replaced({ ...graph, links }, hosts.find);
}

/** Takes these blocks out, and joins what they read to what reads them. */
function dissolved(graph: Graph, candidates: ReadonlySet<Block>): Graph {
  const { into, outOf } = neighboursIn(graph);
  const gone = new Set([...candidates].filter((block) => !outOf(block).some(({ to }) => candidates.has(to))));
  for (const block of gone) for (const cell of [...block.cells, ...block.hidden]) outOf(block)[0]?.to.hidden.push(cell);
  const links = graph.links.flatMap((link): Link[] => {
    const { from, to, isControl } = link;
    if (gone.has(to)) return [];
    if (!gone.has(from)) return [link];
    return into(from).flatMap((feed) =>
      feed.from === to ? [] : [{ ...feed, to, isControl, taps: isControl ? undefined : feed.taps }],
    );
  });
  return graphOf(
    graph.blocks.filter((block) => !gone.has(block)),
    links,
  );
}

/** A condition with no name is drawn as the signals that it tests, at each block that it controls. */
function withoutConditions(graph: Graph, fits: (link: Link) => boolean = () => true): Graph {
  const { outOf } = neighboursIn(graph);
  const isCondition = (block: Block): boolean =>
    isLogic(block) && !isNamed(block) && outOf(block).every(({ isControl }) => isControl) && outOf(block).some(fits);
  return dissolved(graph, new Set(graph.blocks.filter(isCondition)));
}

/** Yosys inverts the index of an array that counts upwards, which is nothing that the author wrote. */
function withoutInvertedIndices(graph: Graph): Graph {
  const { outOf } = neighboursIn(graph);
  const picks = ({ to }: Link): boolean => to.cells.some(({ type }) => /^\$(bmux|shiftx|demux)$/.test(type));
  const isInverter = (block: Block): boolean =>
    isLogic(block) && !isNamed(block) && block.cells.every(({ type }) => type === '$not') && outOf(block).some(picks);
  return dissolved(graph, new Set(graph.blocks.filter(isInverter)));
}

/** A `case` that only picks constants is a table, and a join that has taken in a function is that function. */
function withTables(graph: Graph): Graph {
  const { into } = neighboursIn(graph);
  const isTable = (block: Block): boolean =>
    block.kind === 'wire' ? block.cells.length > 0 : isLogic(block) && into(block).every(({ isControl }) => isControl);
  const tables = new Map(
    graph.blocks.filter(isTable).map((block): [Block, Block] => [block, { ...block, kind: 'logic' }]),
  );
  const links = graph.links.map((link) => (tables.has(link.to) ? { ...link, isControl: false } : link));
  return replaced({ ...graph, links }, (block) => tables.get(block) ?? block);
}

/** Takes out each wire with one source that `fits`, and joins its readers to that source. */
function bypassed(graph: Graph, fits: (feed: Link, readers: readonly Link[]) => boolean): Graph {
  const { into, outOf } = neighboursIn(graph);
  const feeds = new Map<Block, Link>();
  const sources = new Partition<Block>();
  for (const block of graph.blocks) {
    const [feed, another] = into(block);
    if (block.kind !== 'wire' || !feed || another || !fits(feed, outOf(block)) || sources.find(feed.from) === block)
      continue;
    // An instance's wire back to itself would go unseen.
    if (feed.from.instances.length === 1 && outOf(block).some(({ to }) => to === feed.from)) continue;
    feeds.set(block, feed);
    sources.merge(block, feed.from);
  }
  for (const block of feeds.keys())
    for (const part of [...block.nets, ...block.hidden]) sources.find(block).hidden.push(part);
  const links = graph.links.flatMap((link): Link[] => {
    const [feed, from] = [feeds.get(link.from), sources.find(link.from)];
    if (feeds.has(link.to) || (feed && from === link.to && !isStorage(from))) return [];
    // The taps were those of the signal that is gone.
    return [feed ? { ...link, from, taps: link.taps && feed.taps ? undefined : (link.taps ?? feed.taps) } : link];
  });
  return graphOf(
    graph.blocks.filter((block) => !feeds.has(block)),
    links,
  );
}

/** Ports that are wired alike share a tag. */
function withPortsGrouped(graph: Graph): Graph {
  const { into, outOf } = neighboursIn(graph);
  const numbers = new Map(graph.blocks.map((block, i) => [block, i]));
  const wiringOf = (port: Block): string =>
    [...outOf(port), ...into(port)]
      .map(
        ({ from, to, isControl, width }) =>
          `${port.kind} ${numbers.get(from === port ? to : from)} ${isControl} ${width > 1}`,
      )
      .sort()
      .join();
  const standIns = new Map<Block, Block>();
  // Each operand of an operation keeps a wire of its own.
  const isOperand = (port: Block): boolean =>
    outOf(port).some(({ to, width }) => to.kind === 'logic' && width > 1 && into(to).length <= 3);
  for (const members of groupBy(
    graph.blocks.filter((block) => isPort(block) && !isOperand(block)),
    wiringOf,
  ).values()) {
    const group = { ...members[0], nets: [], hidden: [], members };
    if (members.length > 1) for (const member of members) standIns.set(member, group);
  }
  const links = graph.links.map((link) => (standIns.has(link.from) ? { ...link, taps: undefined } : link));
  return replaced({ ...graph, links }, (block) => standIns.get(block) ?? block);
}

/** Past this many blocks, a drawing no longer fits a small pane, and each further step is taken. */
const FEW_BLOCKS = 14;
const MANY_BLOCKS = 26;

/** `isTerse` takes every step, however few the blocks. */
export function simplify({ text }: Circuit, whole: Graph, isTerse = false): Graph {
  const isCall = ({ cells }: Block): boolean => text.functionAt(cells[0]?.span) !== undefined;
  const isStep = ({ from }: Link): boolean => isLogic(from) && !isNamed(from);
  const isAlike = ({ from, to, isControl }: Link): boolean => {
    // A function's result may be part logic and part wiring.
    if ((isCall(from) || !from.cells[0].span) && to.kind === 'wire') return true;
    if (isCall(from) || isCall(to) || !isLogic(to)) return false;
    if (isControl) return isCase(to);
    if (from.kind === 'mux' || to.kind === 'mux') return from.kind === to.kind;
    const [mine, theirs] = [from.cells[0], to.cells[0]];
    return (isBitwise(mine) && isBitwise(theirs)) || mine.type === theirs.type || (isOneBit(from) && isOneBit(to));
  };
  const isCopy = ({ from, to, net, taps, width }: Link, readers: readonly Link[]): boolean =>
    to.nets[0].direction === 'output' || (readers.length === 0 && from.kind !== 'instance' && !taps)
      ? true
      : from.kind !== 'instance' && !taps && width === net?.bits.length && width === to.nets[0].bits.length;

  const steps: [most: number, step: (graph: Graph) => Graph][] = [
    [0, withoutInvertedIndices],
    [0, (graph) => absorbed(graph, (link) => isStep(link) && isAlike(link))],
    [0, (graph) => withoutConditions(graph, ({ to }) => isCase(to))],
    [0, withTables],
    [0, (graph) => bypassed(graph, isCopy)],
    [
      FEW_BLOCKS,
      (graph) =>
        absorbed(
          graph,
          (link) => isStep(link) && (link.isControl || (isLogic(link.to) && isOneBit(link.from) && isOneBit(link.to))),
        ),
    ],
    [FEW_BLOCKS, withoutConditions],
    [FEW_BLOCKS, withPortsGrouped],
    [MANY_BLOCKS, (graph) => bypassed(graph, ({ to }) => to.nets[0].signal.width < 8)],
    [
      MANY_BLOCKS,
      (graph) => absorbed(graph, (link) => isStep(link) && (link.to.kind === 'logic' || link.to.kind === 'wire')),
    ],
    [MANY_BLOCKS, withTables],
    [MANY_BLOCKS, (graph) => bypassed(graph, () => true)],
    [MANY_BLOCKS, withPortsGrouped],
  ];
  return steps.reduce(
    (graph, [most, step]) => (isTerse || graph.blocks.length > most ? step(graph) : graph),
    unchained(pruned(whole)),
  );
}
