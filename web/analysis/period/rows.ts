// How the gates are shared out among the rows of the plot: round by round where the RTL has a chain, else by signal.

import type { GateModel } from '../../workshop/energy/gate-model';
import { PINS } from '../../workshop/energy/logic';
import { withoutIndices } from '../../workshop/netlist/declarations';
import { ownNames } from './site-names';

/** A module, a pass of a generate loop, or the logic that makes one signal. */
export interface RowPart {
  readonly path: string;
  readonly sites: readonly number[];
}

export interface Row {
  readonly kind: 'registers' | 'chain' | 'signal' | 'module' | 'rest';
  /** For a chain: its links in this row, each with one part from every loop that runs beside it. Else just one. */
  readonly links: readonly (readonly RowPart[])[];
  /** What the row above computes reaches this one only through a register. */
  readonly followsRegister: boolean;
}

export interface Rows {
  /** In the order of the signal's flow. */
  readonly rows: readonly Row[];
  /** By site: its row, and how many nets it has. */
  readonly rowOf: readonly number[];
  readonly nets: readonly number[];
}

const MOST_LINKS = 10;
const MOST_ROWS = 12;
/** Of all nets: what a loop needs to be the chain, to run beside it, and what any other row needs. */
const LEAST_SHARE = { chain: 0.25, beside: 0.1, row: 0.03 };
/**
 * Of a row's nets, for it to count as fed by another. A few are always put down to the wrong module, and of a round
 * that is cut into stages only the first is fed by the round before.
 */
const FED_SHARE = { directly: 0.25, registered: 0.05 };

type Unplaced = Omit<Row, 'followsRegister'>;

const sitesIn = ({ links }: Unplaced): number[] => links.flat().flatMap(({ sites }) => sites);

function push<Key, Item>(groups: Map<Key, Item[]>, key: Key, items: readonly Item[]): void {
  const group = groups.get(key) ?? [];
  for (const item of items) group.push(item);
  groups.set(key, group);
}

class Netlist {
  readonly nets: number[];
  /** By site, summed over its nets: the gates between a net and the registers. */
  private readonly depths: number[];
  readonly total: number;

  constructor(readonly model: GateModel) {
    const { logic, siteOf, sites, sources } = model;
    [this.nets, this.depths] = [sites.map(() => 0), sites.map(() => 0)];
    const depthOf = new Int32Array(logic.bitCount);
    for (const bit of sources.bits) this.nets[siteOf[bit]]++;
    for (const [gate, bit] of logic.outputs.entries()) {
      for (let pin = 0; pin < PINS; pin++)
        depthOf[bit] = Math.max(depthOf[bit], 1 + depthOf[logic.inputs[PINS * gate + pin]]);
      this.nets[siteOf[bit]]++;
      this.depths[siteOf[bit]] += depthOf[bit];
    }
    this.total = Math.max(1, sources.bits.length + logic.outputs.length);
  }

  shareOf(sites: readonly number[]): number {
    return sites.reduce((sum, site) => sum + this.nets[site], 0) / this.total;
  }

  depthOf(sites: readonly number[]): number {
    return sites.reduce((sum, site) => sum + this.depths[site], 0) / (this.shareOf(sites) * this.total || 1);
  }

  /** Says how one of these few rows feeds another: within a cycle, through one register, or hardly at all. */
  feeding(rows: readonly Unplaced[]): (from: number, to: number) => 'directly' | 'registered' | undefined {
    const { logic, siteOf, sites, sources } = this.model;
    const rowOf = new Int8Array(sites.length).fill(-1);
    for (const [i, row] of rows.entries()) for (const site of sitesIn(row)) rowOf[site] = i;
    /** By bit: a mask of the rows that lie before it. */
    const [direct, registered] = [0, 1].map(() => new Int32Array(logic.bitCount));
    function spread(masks: Int32Array, addsOwn: boolean): void {
      for (const [gate, bit] of logic.outputs.entries()) {
        if (addsOwn && rowOf[siteOf[bit]] >= 0) masks[bit] = 1 << rowOf[siteOf[bit]];
        for (let pin = 0; pin < PINS; pin++) masks[bit] |= masks[logic.inputs[PINS * gate + pin]];
      }
    }
    spread(direct, true);
    for (const [i, next] of sources.nexts.entries()) registered[sources.bits[i]] = direct[next];
    spread(registered, false);
    return (from, to) => {
      const own = logic.outputs.filter((bit) => rowOf[siteOf[bit]] === to);
      const isFed = (masks: Int32Array, share: number): boolean =>
        own.filter((bit) => masks[bit] & (1 << from)).length > share * own.length;
      if (isFed(direct, FED_SHARE.directly)) return 'directly';
      return isFed(registered, FED_SHARE.registered) ? 'registered' : undefined;
    };
  }
}

interface Loop {
  readonly depth: number;
  /** In the order of their indices. */
  readonly passes: readonly RowPart[];
  readonly share: number;
}

/** The generate loops of two passes or more, outermost first. An inner one stands for all its copies. */
function loopsIn(netlist: Netlist, logic: readonly number[]): Loop[] {
  const found = new Map<string, { depth: number; passes: Map<number, number[]> }>();
  for (const site of logic) {
    const { scope } = netlist.model.sites[site];
    for (const [depth, match] of [...scope.matchAll(/\[(\d+)\]/g)].entries()) {
      const name = withoutIndices(scope.slice(0, match.index));
      const loop = found.get(name) ?? { depth, passes: new Map() };
      found.set(name, loop);
      push(loop.passes, Number(match[1]), [site]);
    }
  }
  return [...found]
    .map(([name, { depth, passes }]) => ({
      depth,
      passes: [...passes].sort(([a], [b]) => a - b).map(([index, sites]) => ({ path: `${name}[${index}]`, sites })),
      share: netlist.shareOf([...passes.values()].flat()),
    }))
    .filter(({ passes }) => passes.length > 1)
    .sort((a, b) => a.depth - b.depth || b.share - a.share);
}

function chainRows(loops: readonly Loop[]): Unplaced[] {
  const links = loops[0].passes.map((_, i) => loops.map(({ passes }) => passes[i]));
  const each = Math.ceil(links.length / MOST_LINKS);
  return Array.from({ length: Math.ceil(links.length / each) }, (_, row) => ({
    kind: 'chain',
    links: links.slice(row * each, (row + 1) * each),
  }));
}

/** Each pass feeds the next, as rounds do. Lanes side by side feed each other too, but both ways. */
function isChain(netlist: Netlist, loop: Loop): boolean {
  const rows = chainRows([loop]);
  const feeds = netlist.feeding(rows);
  const forwards = rows.slice(1).map((_, i) => feeds(i, i + 1));
  if (forwards.includes(undefined)) return false;
  const backwards = forwards.filter((how, i) => how === 'registered' && feeds(i + 1, i));
  return rows.length === 2 || backwards.length <= forwards.length / 2;
}

/** With any loop of the same length beside it, as key steps run beside their rounds. */
function chainIn(netlist: Netlist, logic: readonly number[]): Unplaced[] {
  const loops = loopsIn(netlist, logic);
  const chain = loops.find((loop) => loop.share >= LEAST_SHARE.chain && isChain(netlist, loop));
  if (!chain) return [];
  const isBeside = ({ depth, passes, share }: Loop): boolean =>
    depth === chain.depth && passes.length === chain.passes.length && share >= LEAST_SHARE.beside;
  return chainRows(loops.filter(isBeside));
}

/** A signal with too little logic counts towards its module, and a module towards the one round it. */
function signalRows(netlist: Netlist, logic: readonly number[], leastShare: number): Unplaced[] {
  const { sites } = netlist.model;
  const [bySignal, byModule] = [0, 1].map(() => new Map<string, number[]>());
  for (const site of logic) push(bySignal, withoutIndices(ownNames(sites[site]).at(0)?.signal ?? ''), [site]);
  const rows: Unplaced[] = [];
  for (const [path, own] of bySignal) {
    if (path && netlist.shareOf(own) >= leastShare) rows.push({ kind: 'signal', links: [[{ path, sites: own }]] });
    else for (const site of own) push(byModule, withoutIndices(sites[site].scope), [site]);
  }
  while (byModule.size > 0) {
    const [path, own] = [...byModule].reduce((a, b) => (b[0].length > a[0].length ? b : a));
    byModule.delete(path);
    if (path && netlist.shareOf(own) < leastShare) push(byModule, path.split('.').slice(0, -1).join('.'), own);
    else rows.push({ kind: path ? 'module' : 'rest', links: [[{ path, sites: own }]] });
  }
  return rows;
}

export function rowsOf(model: GateModel): Rows {
  const netlist = new Netlist(model);
  const all = [...model.sites.keys()];
  const [registers, logic] = [true, false].map((kind) => all.filter((site) => model.sites[site].isRegister === kind));
  const chain = chainIn(netlist, logic);
  const chained = new Set(chain.flatMap(sitesIn));
  const unchained = logic.filter((site) => !chained.has(site));
  let others: Unplaced[];
  let leastShare = chain.length > 0 ? LEAST_SHARE.beside : LEAST_SHARE.row;
  do {
    others = signalRows(netlist, unchained, leastShare);
    leastShare *= 1.25;
  } while (1 + chain.length + others.length > MOST_ROWS);

  /** The logic before a register comes last, however many shallow multiplexers it has. */
  function placeOf(group: readonly Unplaced[]): number {
    const [{ kind, links }] = group;
    const lateness = kind === 'rest' ? 2 : Number(links[0][0].path.endsWith('_q'));
    return lateness * netlist.total + netlist.depthOf(group.flatMap(sitesIn));
  }
  const groups = [chain, ...others.map((row) => [row])].filter(({ length }) => length > 0);
  const inFlow: Unplaced[] = [
    { kind: 'registers', links: [[{ path: '', sites: registers }]] },
    ...groups.sort((a, b) => placeOf(a) - placeOf(b)).flat(),
  ];
  const feeds = netlist.feeding(inFlow);
  const rowOf = all.map(() => 0);
  for (const [i, row] of inFlow.entries()) for (const site of sitesIn(row)) rowOf[site] = i;
  const rows = inFlow.map((row, i) => ({
    ...row,
    followsRegister: row.kind === 'chain' && inFlow[i - 1].kind === 'chain' && feeds(i - 1, i) === 'registered',
  }));
  return { rows, rowOf, nets: netlist.nets };
}
