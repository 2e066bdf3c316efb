// Places a graph's symbols and routes its wires, through ELK's layered algorithm.

import type { ElkExtendedEdge, ElkLabel, ElkNode, ElkPoint, ElkPort } from 'elkjs/lib/elk-api';
import { box } from '../../kit/pen';
import type { Box, Point } from '../../model/drawing';
import { leafOf } from '../netlist/paths';
import type { Circuit } from './circuit';
import { inFlowOrder } from './flow-order';
import { type Graph, groupBy, isStorage, type Link, type Neighbours, neighboursIn, Partition } from './graph';
import { pack, type Size } from './packing';
import {
  type BlockSymbol,
  describeCopies,
  isCounted,
  labelRoom,
  PORT_SPACING,
  pillHeight,
  pillWidth,
  symbolOf,
  wordsWidth,
} from './symbols';
import { listOf } from './wording';

/** ELK's `layout`, which the page runs in a worker. */
export type LayOut = (graph: ElkNode) => Promise<ElkNode>;

export interface Style {
  /** Selects and enables are written under their block, as a textbook does, and have no wire. */
  readonly namesControls: boolean;
  /** So are the other wires of one bit that come from control, and not from data. */
  readonly namesFlags: boolean;
  /** A block's value lies over it or inside it, and not on its wire. */
  readonly isStacked: boolean;
  /** Over a block, a long value lies under its name and not beside it. */
  readonly isNarrow?: boolean;
}

export interface PlacedSymbol extends BlockSymbol {
  readonly box: Box;
  /** The middle of its capsule, or of a register's value. */
  readonly readingAt?: Point;
  /** `at` is the middle of the first line. */
  readonly controls?: { readonly lines: readonly string[]; readonly at: Point; readonly links: readonly Link[] };
}

export interface PlacedLink extends Link {
  readonly points: readonly Point[];
  readonly junctions: readonly Point[];
  /** The start of its taps' text. */
  readonly tapsAt?: Point;
}

export interface Layout extends Size {
  readonly symbols: readonly PlacedSymbol[];
  readonly links: readonly PlacedLink[];
}

const OPTIONS = {
  'elk.algorithm': 'layered',
  'elk.direction': 'RIGHT',
  'elk.separateConnectedComponents': 'false',
  'elk.padding': '[top=4,left=9,bottom=4,right=9]',
  'elk.spacing.nodeNode': '8',
  'elk.spacing.edgeNode': '9',
  'elk.spacing.edgeEdge': '9',
  'elk.spacing.labelNode': '2',
  'elk.spacing.portPort': String(PORT_SPACING),
  'elk.layered.spacing.nodeNodeBetweenLayers': '16',
  'elk.layered.spacing.edgeNodeBetweenLayers': '10',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '8',
  'elk.layered.cycleBreaking.strategy': 'MODEL_ORDER',
  'elk.layered.considerModelOrder.strategy': 'NODES_AND_EDGES',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
  'elk.layered.thoroughness': '15',
};
/** ELK may stretch such a block, so that its wires run straight. */
const STRETCHY = { 'elk.layered.nodePlacement.networkSimplex.nodeFlexibility': 'NODE_SIZE' };

export const ROW = 13;
const MOST_CONTROL_LINES = 3;
const CONTROL_LETTERS = 19;
/** So many blocks of one loop are likely to get a band, and one count between them. */
const LEAST_BANDED = 4;
const BAND_ROOM = 9;
/** Between a block and the capsule on its wire. */
const LEAD = 7;

type Side = 'WEST' | 'EAST' | 'SOUTH';

/** Where wires meet a block. ELK keeps its `reach` clear, for a capsule or taps. */
interface Pin {
  readonly side: Side;
  readonly links: readonly Link[];
  readonly reach: number;
}

/** A symbol as ELK is to see it. */
interface Plan {
  readonly symbol: BlockSymbol;
  readonly pins: readonly Pin[];
  /** The width of its capsule, if it has one. */
  readonly pill: number;
  readonly pillLies: 'on the wire' | 'over' | 'inside';
  /** Room is kept under it for its count. */
  readonly isCountedAlone: boolean;
  readonly named: readonly Link[];
}

const tapsWidth = ({ taps }: Link): number => (taps ? wordsWidth(taps) + 9 : 0);

/** Taps are written where they leave a register, and otherwise where they arrive. */
const isTappedAtSource = ({ from }: Link): boolean => from.kind === 'register';

/** A line of text for each few names. */
function describeControls(links: readonly Link[]): string[] {
  const names = [...new Set(links.flatMap(({ nets }) => nets.map(({ name }) => leafOf(name))))];
  const lines: string[] = [];
  while (names.length > 0) {
    const isLast = lines.length === MOST_CONTROL_LINES - 1;
    const count = isLast
      ? names.length
      : Math.max(1, names.findLastIndex((_, i) => names.slice(0, i + 1).join(', ').length <= CONTROL_LETTERS) + 1);
    lines.push(
      `${lines.length === 0 ? '↑ ' : ''}${listOf(names.splice(0, count), CONTROL_LETTERS)}${names.length > 0 ? ',' : ''}`,
    );
  }
  return lines;
}

function narrowed(symbol: BlockSymbol): BlockSymbol {
  const { form, reading } = symbol;
  const isLong = reading && reading.digits > 4 && (form === 'operator' || form === 'mux');
  return isLong ? { ...symbol, reading: { ...reading, isNarrow: true } } : symbol;
}

function planOf(
  given: BlockSymbol,
  wired: Neighbours,
  named: readonly Link[],
  { isStacked, isNarrow }: Style,
  all: readonly BlockSymbol[],
): Plan {
  const symbol = isNarrow ? narrowed(given) : given;
  const { block, form, reading } = symbol;
  const reachOf = (link: Link): number => (isTappedAtSource(link) ? 0 : tapsWidth(link));
  const pinFor = (side: Side, links: readonly Link[]): Pin => ({
    side,
    links,
    reach: side === 'WEST' ? Math.max(0, ...links.map(reachOf)) : 0,
  });
  const data = wired.into(block).filter(({ isControl }) => !isControl);
  const controls = wired.into(block).filter(({ isControl }) => isControl);
  const pins: Pin[] = [];
  if (form === 'operator') {
    const inTurn = data.toSorted((a, b) => reachOf(b) - reachOf(a) || b.width - a.width);
    pins.push(...inTurn.map((link, i) => pinFor(i === 0 ? 'WEST' : 'SOUTH', [link])));
  } else if (form === 'tag' || form === 'name') {
    pins.push(pinFor('WEST', wired.into(block)));
  } else {
    pins.push(...data.map((link) => pinFor('WEST', [link])));
    // From below, they would strike through the names there.
    if (controls.length > 0) pins.push(pinFor(named.length > 0 ? 'WEST' : 'SOUTH', controls));
  }

  const pill = reading && (form === 'operator' || form === 'mux' || form === 'box') ? pillWidth(reading) : 0;
  const isInline = pill > 0 && !isStacked;
  const leaving = groupBy(wired.outOf(block), (link) =>
    form === 'bar' ? link.taps : form === 'box' && !reading ? link.net : '',
  );
  for (const links of leaving.size === 0 && isInline ? [[]] : leaving.values()) {
    pins.push({ side: 'EAST', links, reach: isInline ? pill + LEAD : form === 'bar' ? tapsWidth(links[0]) : 0 });
  }
  const isCountedAlone =
    isCounted(symbol) &&
    all.filter((other) => isCounted(other) && other.copies === symbol.copies).length < LEAST_BANDED;
  const plan = { symbol, pins, pill, named, isCountedAlone };
  if (isInline || form !== 'box' || pill === 0 || block.kind === 'wire' || symbol.lines.length > 0)
    return { ...plan, pillLies: isInline ? 'on the wire' : 'over' };
  const larger = {
    ...symbol,
    width: Math.max(symbol.width, pill + 6),
    height: Math.max(symbol.height, 42),
    lines: [''],
  };
  return { ...plan, symbol: larger, pillLies: 'inside' };
}

const room = (side: 'TOP' | 'BOTTOM', { width, height }: Size): ElkLabel[] =>
  height > 0
    ? [{ text: side, width, height, layoutOptions: { 'elk.nodeLabels.placement': `OUTSIDE V_${side} H_CENTER` } }]
    : [];

function nodeOf({ symbol, pins, pill, pillLies, isCountedAlone, named }: Plan, id: number): ElkNode {
  const { form, width, height } = symbol;
  const over =
    form === 'bar'
      ? labelRoom(symbol)
      : { width: pill, height: pill > 0 && pillLies === 'over' ? pillHeight(symbol.reading) : 0 };
  const under = [...describeControls(named), isCountedAlone ? describeCopies(symbol.copies) : ''].filter(Boolean);
  const outputs = pins.filter(({ side }) => side === 'EAST');
  // The first taps need a line of their own, below a register's value.
  const headroom = form === 'bar' && pins.some(({ reach }) => reach > 0) ? 16 : 6;
  return {
    id: String(id),
    width,
    height:
      form === 'bar'
        ? Math.max(
            height,
            PORT_SPACING * (Math.max(outputs.length, pins.filter(({ side }) => side === 'WEST').length) - 1) +
              2 * headroom,
          )
        : height,
    ports: pins.map(
      ({ side, reach }, i): ElkPort => ({
        id: `${id}.${i}`,
        width: reach,
        height: side === 'EAST' && pillLies === 'on the wire' ? 12 : 0,
        layoutOptions: { 'elk.port.side': side },
      }),
    ),
    labels: [
      ...room('TOP', over),
      ...room('BOTTOM', { width: Math.max(0, ...under.map(wordsWidth)), height: ROW * under.length }),
    ],
    layoutOptions: {
      'elk.portConstraints': 'FIXED_SIDE',
      'elk.portAlignment.default': 'CENTER',
      ...((form === 'bar' ? outputs.length > 2 : symbol.block.kind === 'wire' && pins.length > 3) && STRETCHY),
      ...(form === 'bar' && {
        'elk.spacing.individual': `elk.spacing.portsSurrounding:[top=${headroom},left=0,bottom=6,right=0]`,
      }),
    },
  };
}

function elkGraphOf(plans: readonly Plan[], wires: readonly Link[]): ElkNode {
  const pinOf = (link: Link, isSource: boolean): string[] =>
    plans.flatMap(({ pins }, id) =>
      pins.flatMap(({ side, links }, i) =>
        (side === 'EAST') === isSource && links.includes(link) ? [`${id}.${i}`] : [],
      ),
    );
  const edges = wires.map(
    (link, i): ElkExtendedEdge => ({
      id: `wire ${i}`,
      sources: pinOf(link, true),
      targets: pinOf(link, false),
      layoutOptions: { 'elk.layered.priority.straightness': link.width > 1 && !link.isControl ? '5' : '0' },
    }),
  );
  return { id: 'module', layoutOptions: OPTIONS, children: plans.map(nodeOf), edges };
}

function placed(
  plans: readonly Plan[],
  wires: readonly Link[],
  done: ElkNode,
  [left, top]: Point,
): Pick<Layout, 'symbols' | 'links'> {
  const at = ({ x, y }: ElkPoint): Point => [Math.round(left + x), Math.round(top + y)];
  const symbols = plans.map(({ symbol, pillLies, pill, named }, i): PlacedSymbol => {
    const { x = 0, y = 0, width = 0, height = 0, ports = [] } = done.children?.[i] ?? {};
    const inline = at({
      x: x + width + LEAD + pill / 2,
      y: y + (ports.find(({ layoutOptions }) => layoutOptions?.['elk.port.side'] === 'EAST')?.y ?? 0) + 6,
    });
    const over = pill > 0 || symbol.form === 'bar' ? at({ x: x + width / 2, y: y - 11 }) : undefined;
    return {
      ...symbol,
      box: box(...at({ x, y }), width, Math.round(height)),
      readingAt: { 'on the wire': inline, over, inside: at({ x: x + width / 2, y: y + height / 2 + 9.5 }) }[pillLies],
      controls:
        named.length > 0
          ? { lines: describeControls(named), at: at({ x: x + width / 2, y: y + height + 8 }), links: named }
          : undefined,
    };
  });
  const boxes = new Map(symbols.map((symbol) => [symbol.block, symbol.box]));
  const links = wires.map((link, i): PlacedLink => {
    const { sections: [section] = [], junctionPoints = [] } = done.edges?.[i] ?? {};
    const points = [section.startPoint, ...(section.bendPoints ?? []), section.endPoint].map(at);
    const [from, to] = [boxes.get(link.from), boxes.get(link.to)];
    const [[, startY], [endX, endY]] = [points[0], points[points.length - 1]];
    // A pin that makes room for text ends short of its block.
    if (from) points[0] = [from.x + from.width, startY];
    if (to && endX < to.x) points[points.length - 1] = [to.x, endY];
    const tapsAt: Point = isTappedAtSource(link) ? [points[0][0] + 5, startY - 8] : [endX + 1, endY - 8];
    const hasRoom = isTappedAtSource(link) || (to !== undefined && endX < to.x);
    return { ...link, points, junctions: junctionPoints.map(at), tapsAt: link.taps && hasRoom ? tapsAt : undefined };
  });
  return { symbols, links };
}

/** Parts that no wire joins are laid out apart, and packed to the shape of `pane`. */
export async function layOutGraph(
  circuit: Circuit,
  graph: Graph,
  style: Style,
  pane: Size,
  layOut: LayOut,
): Promise<Layout> {
  const neighbours = neighboursIn(graph);
  const isFlag = ({ from, to, width }: Link): boolean =>
    width === 1 &&
    to.kind !== 'output' &&
    to.kind !== 'wire' &&
    !isStorage(to) &&
    (from.kind === 'input' ||
      from.instances.length > 0 ||
      from.members !== undefined ||
      neighbours.outOf(from).some(({ isControl }) => isControl) ||
      neighbours.outOf(to).some(({ isControl }) => isControl));
  const isNamed = (link: Link): boolean =>
    link.nets.length > 0 && (link.isControl ? style.namesControls : style.namesFlags && isFlag(link));
  const wires = graph.links.filter((link) => link.from !== link.to && !isNamed(link));
  const wired = neighboursIn({ ...graph, links: wires });
  const symbols = graph.blocks
    // A port that only selects or enables is then known by its name alone.
    .filter((block) => block.kind !== 'input' || wired.outOf(block).length > 0)
    .map((block) =>
      symbolOf(circuit, block, wired, {
        isCompact: style.isStacked,
        shifts: graph.links.some(({ from, to, isControl }) => from === block && to === block && !isControl),
      }),
    );
  const joined = new Partition<object>();
  for (const { from, to } of wires) joined.merge(from, to);

  const parts = await Promise.all(
    [...groupBy(inFlowOrder(symbols, wires), ({ block }) => joined.find(block))].map(async ([root, members]) => {
      const plans = members.map((symbol) =>
        planOf(symbol, wired, neighbours.into(symbol.block).filter(isNamed), style, symbols),
      );
      const lineOf = ({ to }: Link): number => members.find(({ block }) => block === to)?.line?.line ?? 0;
      const own = wires.filter(({ from }) => joined.find(from) === root).sort((a, b) => lineOf(a) - lineOf(b));
      const hasBand = plans.some(({ symbol, isCountedAlone }) => isCounted(symbol) && !isCountedAlone);
      const done = await layOut(elkGraphOf(plans, own));
      return {
        plans,
        own,
        done,
        width: Math.ceil(done.width ?? 0),
        height: Math.ceil(done.height ?? 0) + (hasBand ? BAND_ROOM : 0),
      };
    }),
  );
  const { corners, ...size } = pack(parts, pane);
  const all = parts.map(({ plans, own, done }, i) => placed(plans, own, done, corners[i]));
  return { ...size, symbols: all.flatMap((part) => part.symbols), links: all.flatMap((part) => part.links) };
}
