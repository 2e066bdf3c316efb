// Which of a schematic's blocks and wires lie on the critical path, or stand for what is selected.

import type { CriticalPath } from '../../model/synthesis';
import { type Cell, type Instance, lineageOf, type Net } from './circuit';
import { writeFocus } from './focus';
import { type Block, type Link, leavesOf } from './graph';
import { routeOf } from './route';
import type { Schematic } from './schematic';
import type { Selected } from './source-links';
import { isSameLine } from './source-text';

/** The blocks in view that stand for a net or a cell. An output has two: its logic, and then its port. */
function finderFor({ symbols, links, instance }: Schematic): (part: Net | Cell) => readonly Block[] {
  const blocks = new Set([
    ...symbols.map(({ block }) => block),
    ...symbols.flatMap(({ controls }) => controls?.links.map(({ from }) => from) ?? []),
    ...links.map(({ from }) => from),
  ]);
  const homes = new Map<object, Block[]>();
  for (const block of [...blocks].sort((a, b) => Number(a.kind === 'output') - Number(b.kind === 'output'))) {
    for (const { nets, hidden, cells, instances } of leavesOf(block)) {
      for (const part of [...nets, ...hidden, ...cells, ...instances])
        homes.set(part, [...(homes.get(part) ?? []), block]);
    }
  }
  return (part) => {
    const child = 'signal' in part && lineageOf(part.instance).find(({ parent }) => parent === instance);
    return homes.get(part) ?? (child ? homes.get(child) : undefined) ?? [];
  };
}

export type Lit = ReadonlySet<Block | Link | Instance>;

/** The blocks in view that a path passes, in order. */
function blocksOn(schematic: Schematic, path: CriticalPath): Block[] {
  const find = finderFor(schematic);
  const route = routeOf(schematic.circuit, path);
  const passed = route.flatMap((part) => find(part).slice(0, 1));
  // A path that only reads an output inside its module does not reach the port.
  const isInView = (part: Net | Cell): part is Net => 'signal' in part && find(part).length > 0;
  const last = route.findLast(isInView);
  const leaves = last && (last !== route.at(-1) || path.to.kind === 'port');
  return [...passed, ...(leaves ? find(last).filter(({ kind }) => kind === 'output') : [])].filter(
    (block, i, all) => block !== all[i - 1],
  );
}

export function onPath(schematic: Schematic, path: CriticalPath): Lit {
  const links = [...schematic.links, ...schematic.symbols.flatMap(({ controls }) => controls?.links ?? [])];
  const blocks = blocksOn(schematic, path);
  const lit = new Set<Block | Link | Instance>();
  for (let at = 0; at < blocks.length; at++) {
    const linkTo = (step: number): Link | undefined =>
      links.find(({ from, to }) => from === blocks[at] && to === blocks[at + step]);
    // An enable is drawn to its register, though its multiplexer may lie in the block before.
    const enable = !linkTo(1) && linkTo(2)?.isControl ? linkTo(2) : undefined;
    const link = linkTo(1) ?? enable;
    lit.add(blocks[at]);
    if (link) lit.add(link);
    if (enable) at++;
  }
  const passed = new Set(
    routeOf(schematic.circuit, path).flatMap((part) => ('signal' in part ? lineageOf(part.instance) : [])),
  );
  for (const { instances } of blocks) for (const instance of instances) if (passed.has(instance)) lit.add(instance);
  return lit;
}

/** Those that show a value get their mark from it; these are the others. */
export function selectedIn(schematic: Schematic, { selection, selectedLine }: Selected): Lit {
  const net = selection && schematic.circuit.nets.get(selection.signal);
  const holders = net ? finderFor(schematic)(net) : [];
  const isOnLine = (block: Block): boolean =>
    leavesOf(block).some(({ cells, hidden }) =>
      [...cells, ...hidden].some((part) => 'type' in part && isSameLine(part.span, selectedLine)),
    );
  const onLine = schematic.symbols.filter(
    ({ block, line }) => selectedLine && ((!block.members && isSameLine(line, selectedLine)) || isOnLine(block)),
  );
  return new Set([...holders, ...onLine.map(({ block }) => block)]);
}

/** The focus that goes inside a block. Of many copies, the one that the critical path passes is the one to see. */
export function insideOfBlock({ insides }: Schematic, block: Block, critical?: Lit): string | undefined {
  const instance = block.instances.find((each) => critical?.has(each));
  return instance ? writeFocus({ instance, folds: [] }) : insides.get(block);
}
