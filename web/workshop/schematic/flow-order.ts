// The order in which data flows through a module, from left to right.

import { type Block, isStorage, type Link, reachedFrom } from './graph';
import type { BlockSymbol } from './symbols';

/** Loops are cut where a textbook cuts them, on the way back to a register's multiplexer. Ties go by line. */
export function inFlowOrder(symbols: readonly BlockSymbol[], links: readonly Link[]): BlockSymbol[] {
  const loading = new Set(links.filter(({ from, to }) => from.kind === 'mux' && isStorage(to)).map(({ from }) => from));
  function rank({ from, to, isControl, width }: Link): number {
    if (loading.has(from) && isStorage(to)) return 0;
    return (isControl || width === 1 ? 4 : 0) + (isStorage(to) || loading.has(to) ? 3 : isStorage(from) ? 1 : 2);
  }
  const earlier = new Map(symbols.map(({ block }): [Block, Block[]] => [block, []]));
  for (const { from, to } of links.toSorted((a, b) => rank(a) - rank(b) || b.width - a.width)) {
    if (!reachedFrom(from, (each) => earlier.get(each) ?? []).has(to)) earlier.get(to)?.push(from);
  }
  const waiting = symbols.toSorted((a, b) => (a.line?.line ?? 0) - (b.line?.line ?? 0));
  const done = new Map<Block, BlockSymbol>();
  while (waiting.length > 0) {
    const ready = waiting.findIndex(({ block }) => earlier.get(block)?.every((each) => done.has(each)));
    const [next] = waiting.splice(ready, 1);
    done.set(next.block, next);
  }
  return [...done.values()];
}
