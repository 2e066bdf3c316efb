// What the look inside a period says of one cycle.

import { formatCount, plural } from '../../base/wording';
import type { Status } from '../../engine/status';
import { formatNumber } from '../../model/figure';
import { describeStop } from '../../model/synthesis';
import type { Site } from '../../workshop/energy/sites';
import type { GateTiming } from '../../workshop/energy/timed-gates';
import { leafOf } from '../../workshop/netlist/paths';
import type { CycleFindings } from './cycle-probe';
import type { RowName } from './row-names';
import type { Row } from './rows';
import { ownNames } from './site-names';

/** Three digits, which is more than an estimate can vouch for. */
export const roughly = (value: number): string => formatNumber(Number(value.toPrecision(3)));

export const inNs = (ns: number): string => `${ns.toFixed(2)} ns`;

export function percentOf(part: number, whole: number): string {
  const percent = whole > 0 ? (100 * part) / whole : 0;
  return percent > 0 && percent < 1 ? '<1%' : `${Math.round(percent)}%`;
}

export interface Tally {
  readonly transitions: number;
  readonly glitches: number;
}

const sum = (counts: Iterable<number>): number => [...counts].reduce((total, count) => total + count, 0);

/** For each row. */
export const talliesOf = ({ useful, glitches }: CycleFindings): Tally[] =>
  glitches.map((bins, row) => ({ transitions: sum(useful[row]) + sum(bins), glitches: sum(bins) }));

export interface LookedAt {
  readonly found: CycleFindings;
  readonly status: Status;
  readonly timing: GateTiming;
  readonly sites: readonly Site[];
  readonly rows: readonly (Row & RowName)[];
  readonly rowOf: readonly number[];
}

/** A later round must switch this many times as often as the first of its stage, for the wave to be called growing. */
const LEAST_GROWTH = 1.5;

function describeWave({ found, rows }: LookedAt): string {
  const tallies = talliesOf(found);
  let [start, widest] = [-1, { from: 0, to: 0, growth: 0 }];
  for (const [i, { kind, followsRegister }] of rows.entries()) {
    if (kind !== 'chain') continue;
    if (start < 0 || followsRegister) start = i;
    const growth = tallies[start].transitions > 0 ? tallies[i].transitions / tallies[start].transitions : 0;
    if (growth > widest.growth) widest = { from: start, to: i, growth };
  }
  const later = rows.filter(({ kind }) => kind === 'chain').slice(1);
  const isCut = later.length > 0 && later.every(({ followsRegister }) => followsRegister);
  if (widest.growth < LEAST_GROWTH) return isCut ? 'A register after each row stops them from spreading.' : '';
  const [from, to] = [widest.from, widest.to].map((row) => rows[row].label.split(' + ')[0]);
  return `They multiply until a register stops them: ${to} switches ${Number(widest.growth.toPrecision(2))} times as often as ${from}.`;
}

/** Such as "the input of state_q". */
export function describeLast({ found: { last }, sites, rows, rowOf }: LookedAt): string {
  if (!last) return 'nothing';
  const site = sites[last.site];
  const row = rows[rowOf[last.site]];
  const [name] = ownNames(site);
  if (!name) return row.label;
  const signal = leafOf(describeStop(name));
  if (name.signal.endsWith('_q') && !site.isRegister) return `the input of ${signal}`;
  return row.kind === 'chain' ? `${signal} in ${row.label.split(' + ')[0]}` : signal;
}

function describeSettling(lookedAt: LookedAt, lastNs: number): string {
  const { periodNs, criticalPath, keySettlingNs } = lookedAt.timing;
  const opening = `Last to settle is ${describeLast(lookedAt)}, at ${inNs(lastNs)}`;
  const longestNs = periodNs - criticalPath.setupNs;
  if (keySettlingNs !== undefined && keySettlingNs > periodNs && lastNs > longestNs)
    return `${opening}, too late for the next edge: it comes from a held key, which is timed apart and may take ${inNs(keySettlingNs)}.`;
  return `${opening}. The worst case is the critical path, ${inNs(longestNs)}; adding set-up gives the period.`;
}

export function describeCycle(lookedAt: LookedAt): string {
  const { found, status } = lookedAt;
  if (status.cycle === 0) return 'Cycle 0 follows reset, and no clock edge has come yet. Step to see the first.';
  const cycle = `${status.running ? 'cycle' : 'host cycle'} ${formatCount(status.cycle)}`;
  if (!found.last) return `Nothing switches in ${cycle}, yet the clock spends ${roughly(found.parts.clock)} pJ.`;
  const tallies = talliesOf(found);
  const [all, glitches] = (['transitions', 'glitches'] as const).map((kind) => sum(tallies.map((each) => each[kind])));
  const share = glitches > 0 ? percentOf(glitches, all) : 'none';
  return [
    `In ${cycle} the gates make ${plural(all, 'transition')}, ${share} of them glitches.`,
    glitches > 0 && status.running && describeWave(lookedAt),
    describeSettling(lookedAt, found.last.ns),
  ]
    .filter(Boolean)
    .join(' ');
}
