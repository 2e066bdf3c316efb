// Where the user has put registers, and how many that makes on each wire.

import * as v from 'valibot';
import { type Dataflow, type Span, spansOf } from './dataflow';

export const MAX_CUTS = 31;
const MAX_SINGLE_REGISTERS = 200;

const names = v.pipe(v.array(v.string()), v.readonly());

/** Nodes go by their names, so a placement outlives an edit of its function. A name that is gone is passed over. */
export const placementSchema = v.object({
  cuts: v.pipe(
    v.array(
      v.object({
        /** Before the cut lie these operations and all that they read. With none, it follows the inputs. */
        after: names,
        /** The nodes whose wires cross the cut with no register. */
        skips: v.optional(names),
      }),
    ),
    v.maxLength(MAX_CUTS),
    v.readonly(),
  ),
  /** Each on the one wire from a node to one of its readers. */
  registers: v.pipe(
    v.array(v.object({ from: v.string(), to: v.string() })),
    v.maxLength(MAX_SINGLE_REGISTERS),
    v.readonly(),
  ),
});

export type Placement = v.InferOutput<typeof placementSchema>;
export type Cut = Placement['cuts'][number];
export type Wire = Placement['registers'][number];

export const UNCUT: Placement = { cuts: [], registers: [] };

export const hasRoomForRegister = ({ registers }: Placement): boolean => registers.length < MAX_SINGLE_REGISTERS;
export const isSameWire = (a: Wire, b: Wire): boolean => a.from === b.from && a.to === b.to;

/** For each node, whether it lies before the cut. */
export function sidesOf({ nodes }: Dataflow, { after }: Cut): boolean[] {
  const isBefore = nodes.map(({ kind, name }) => kind === 'input' || (kind === 'operation' && after.includes(name)));
  for (let i = nodes.length - 1; i >= 0; i--)
    if (isBefore[i]) for (const { from } of nodes[i].reads) isBefore[from] = true;
  return isBefore;
}

/** The cut with these nodes before it, which must include all that they read. */
export function cutAfter({ nodes }: Dataflow, isBefore: readonly boolean[]): Cut {
  const implied = new Set(nodes.flatMap(({ reads }, i) => (isBefore[i] ? reads.map(({ from }) => from) : [])));
  const last = nodes.filter(({ kind }, i) => kind === 'operation' && isBefore[i] && !implied.has(i));
  return { after: last.map(({ name }) => name) };
}

/** An operation that a straight cut passes through goes to its nearer side. */
function straightAt({ nodes }: Dataflow, spans: readonly Span[], ns: number): boolean[] {
  return nodes.map(({ kind }, i) => kind !== 'output' && spans[i].startNs + spans[i].endNs <= 2 * ns);
}

/** Where it stands on the ruler: at the end of an operation, where it has to bend round the fewest others. */
export function timeOf(flow: Dataflow, cut: Cut): number {
  const [isBefore, spans] = [sidesOf(flow, cut), spansOf(flow)];
  const places = [...new Set(spans.flatMap(({ endNs }, i) => (isBefore[i] ? endNs : [])))].map((ns) => ({
    ns,
    bends: straightAt(flow, spans, ns).filter((side, i) => side !== isBefore[i]).length,
  }));
  return places.sort((a, b) => a.bends - b.bends || b.ns - a.ns)[0].ns;
}

export interface Stop {
  readonly cut: Cut;
  readonly atNs: number;
}

/** The straight cuts, in order, to which a dragged one snaps. */
export function stopsOf(flow: Dataflow): Stop[] {
  const spans = spansOf(flow);
  const times = [...new Set(spans.map(({ endNs }) => endNs))].sort((a, b) => a - b);
  const stops = times.map((atNs) => ({ atNs, cut: cutAfter(flow, straightAt(flow, spans, atNs)) }));
  return stops.filter(({ cut }, i) => `${cut.after}` !== `${stops[i + 1]?.cut.after}`);
}

/** For each node, the registers on the wire from each that it reads. */
export type RegisterCounts = readonly ReadonlyMap<number, number>[];

export function countRegisters(flow: Dataflow, { cuts, registers }: Placement): RegisterCounts {
  const { nodes } = flow;
  const sides = cuts.map((cut) => sidesOf(flow, cut));
  const count = (from: number, to: number): number => {
    const wire = { from: nodes[from].name, to: nodes[to].name };
    const crossed = cuts.filter(({ skips }, i) => sides[i][from] && !sides[i][to] && !skips?.includes(wire.from));
    return crossed.length + registers.filter((other) => isSameWire(other, wire)).length;
  };
  return nodes.map(({ reads }, to) => new Map(reads.map(({ from }) => [from, count(from, to)])));
}

/** The flip-flops that one cut adds. Readers of the same bits share a register. */
export function flipFlopsOf(flow: Dataflow, cut: Cut): number {
  const isBefore = sidesOf(flow, cut);
  return flow.nodes
    .flatMap(({ name, bundles }, i) => (isBefore[i] && !cut.skips?.includes(name) ? bundles : []))
    .reduce((sum, { width, readers }) => sum + (readers.some((reader) => !isBefore[reader]) ? width : 0), 0);
}
