// Which row each node stands in. Its result then runs along that row to its last reader.

import type { Dataflow, Span } from '../../../workshop/cuts/dataflow';

interface Lane {
  /** The node whose result runs here now. */
  owner: number;
}

/** For each node, when it takes its operands. The outputs all do so at the end. */
export function startsOf({ nodes }: Dataflow, spans: readonly Span[]): number[] {
  const endNs = Math.max(...spans.map((span) => span.endNs));
  return nodes.map(({ kind }, i) => (kind === 'output' ? endNs : spans[i].startNs));
}

/** From 0 at the top. A node carries on in the row of an operand that ends at it, as in a textbook's drawing. */
export function rowsOf(flow: Dataflow, spans: readonly Span[]): number[] {
  const { nodes } = flow;
  const starts = startsOf(flow, spans);
  const lastRead = nodes.map(({ kind, bundles }) =>
    kind === 'output'
      ? Infinity
      : Math.max(0, ...bundles.flatMap(({ readers }) => readers.map((reader) => starts[reader]))),
  );
  const lanes: Lane[] = [];
  const laneOf: Lane[] = [];

  function laneFor(node: number): Lane {
    const { reads } = nodes[node];
    const ending = reads.filter(({ from }) => laneOf[from].owner === from && lastRead[from] <= starts[node]);
    // A rotation is labelled on the way between two rows. Otherwise the slowest path runs straight.
    const [carried] = ending.toSorted(
      (a, b) =>
        Number(a.note !== undefined) - Number(b.note !== undefined) || spans[b.from].endNs - spans[a.from].endNs,
    );
    if (carried) return laneOf[carried.from];
    const rows = reads.map(({ from }) => lanes.indexOf(laneOf[from]));
    const middle = rows.length > 0 ? rows.reduce((sum, row) => sum + row, 0) / rows.length : lanes.length;
    const [free] = lanes
      .filter(({ owner }) => lastRead[owner] < starts[node])
      .sort((a, b) => Math.abs(lanes.indexOf(a) - middle) - Math.abs(lanes.indexOf(b) - middle));
    if (free) return free;
    const added = { owner: node };
    lanes.splice(Math.floor(middle) + 1, 0, added);
    return added;
  }

  for (const node of [...nodes.keys()].sort((a, b) => starts[a] - starts[b] || a - b)) {
    laneOf[node] = laneFor(node);
    laneOf[node].owner = node;
  }
  return laneOf.map((lane) => lanes.indexOf(lane));
}
