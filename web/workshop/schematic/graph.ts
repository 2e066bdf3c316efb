// One module as blocks and the wires between them, before anything has a place.

import type { Cell, Instance, Net } from './circuit';
import { joinTaps } from './taps';

export interface Block {
  /** A `wire` computes nothing: it names, picks or joins bits. A `fold` holds other blocks, and can be opened. */
  readonly kind: 'input' | 'output' | 'register' | 'memory' | 'instance' | 'logic' | 'mux' | 'wire' | 'fold';
  /** The signals that it gives: one, or one for each pass of a generate loop. */
  readonly nets: Net[];
  /** What it stands for without showing: signals inside it or that rename what it gives, and its conditions. */
  readonly hidden: (Net | Cell)[];
  readonly cells: Cell[];
  readonly instances: Instance[];
  /** Those of a fold, or of a group of ports. */
  readonly members?: readonly Block[];
  /** Of a fold that is one generate block. */
  readonly label?: string;
  /** Copies of it feed one another, along wires that are left out. */
  isChained?: boolean;
}

export interface Link {
  readonly from: Block;
  readonly to: Block;
  /** It only selects or enables. */
  readonly isControl: boolean;
  /** How many bits it carries. */
  readonly width: number;
  /** The signal that it is all or part of. */
  readonly net?: Net;
  /** Every signal that it carries some of. */
  readonly nets: readonly Net[];
  /** Which bits of that, or how they are turned, if not all as they are. */
  readonly taps?: string;
  /** A multiplexer passes it on only while this bit has this level. */
  readonly when?: { readonly net: Net; readonly position: number; readonly level: boolean };
  /** Only later passes of a loop have it. */
  readonly isLate?: boolean;
}

export interface Graph {
  readonly blocks: readonly Block[];
  /** At most one from any block to another. */
  readonly links: readonly Link[];
}

export const blockOf = (kind: Block['kind'], nets: Net[] = []): Block => ({
  kind,
  nets,
  hidden: [],
  cells: [],
  instances: [],
});

export const isPort = ({ kind }: Block): boolean => kind === 'input' || kind === 'output';
export const isStorage = ({ kind }: Block): boolean => kind === 'register' || kind === 'memory';
export const isLogic = ({ kind }: Block): boolean => kind === 'logic' || kind === 'mux';

/** The blocks that it is made of, with every fold undone. */
export const leavesOf = (block: Block): Block[] => block.members?.flatMap(leavesOf) ?? [block];

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

export interface Neighbours {
  readonly into: (block: Block) => readonly Link[];
  readonly outOf: (block: Block) => readonly Link[];
}

/** A block's link to itself is left out. */
export function neighboursIn({ links }: Graph): Neighbours {
  const between = links.filter(({ from, to }) => from !== to);
  const [into, outOf] = [groupBy(between, ({ to }) => to), groupBy(between, ({ from }) => from)];
  return { into: (block) => into.get(block) ?? [], outOf: (block) => outOf.get(block) ?? [] };
}

function joined(links: readonly Link[]): Link {
  const data = links.filter(({ isControl }) => !isControl);
  const [first, ...others] = data.length > 0 ? data : links;
  if (others.length === 0) return first;
  const shared = <Key extends keyof Link>(key: Key): Link[Key] | undefined =>
    others.every((other) => other[key] === first[key]) ? first[key] : undefined;
  const net = shared('net');
  return {
    ...first,
    width: others.reduce((widest, { width }) => Math.max(widest, width), first.width),
    net,
    nets: [...new Set([first, ...others].flatMap((link) => link.nets))],
    taps: net && joinTaps([first, ...others].map((link) => link.taps)),
    when: shared('when'),
    isLate: shared('isLate'),
  };
}

/** Makes one link of those with the same two ends. */
export const graphOf = (blocks: readonly Block[], links: readonly Link[]): Graph => ({
  blocks,
  links: [...groupBy(links, ({ from }) => from).values()].flatMap((leaving) =>
    [...groupBy(leaving, ({ to }) => to).values()].map(joined),
  ),
});

/** Each block that has a stand-in gives way to it. What joined the two is gone. */
export function replaced({ blocks, links }: Graph, standIn: (block: Block) => Block): Graph {
  return graphOf(
    [...new Set(blocks.map(standIn))],
    links.flatMap((link) => {
      const [from, to] = [standIn(link.from), standIn(link.to)];
      return from === to && link.from !== link.to ? [] : [{ ...link, from, to }];
    }),
  );
}

/** Sets that only ever merge. */
export class Partition<Item> {
  private readonly parents = new Map<Item, Item>();

  readonly find = (item: Item): Item => {
    let root = item;
    for (let next = this.parents.get(root); next !== undefined; next = this.parents.get(root)) root = next;
    for (let at = item; at !== root; ) {
      const next = this.parents.get(at) ?? root;
      this.parents.set(at, root);
      at = next;
    }
    return root;
  };

  merge(item: Item, into: Item): void {
    const [from, to] = [this.find(item), this.find(into)];
    if (from !== to) this.parents.set(from, to);
  }
}

/** All that can be reached from a start, which is among them only if a way leads back to it. */
export function reachedFrom<Item>(start: Item, next: (item: Item) => Iterable<Item>): Set<Item> {
  const reached = new Set(next(start));
  for (const item of reached) for (const other of next(item)) reached.add(other);
  return reached;
}
