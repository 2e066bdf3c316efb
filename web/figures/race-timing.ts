// What a race's lanes are clocked by, and what their runs come to.

import { orList, plural } from '../base/wording';
import type { Status } from '../engine/status';
import { isAsMeasured } from '../jobs/measure';
import { describeConditions } from '../model/conditions';
import { type Job, shortNameOf } from '../model/design';
import { amountOf, describeOrigins, type Figure } from '../model/figure';
import type { Counts, Cycles } from '../model/measurement';
import { modeOf } from '../model/modes';
import { type Basis, SOURCES, type Source } from './basis';
import { NOT_AS_ESTIMATED, usesEstimates } from './energy';
import type { PairFigures } from './entries';
import { evaluate, spendingFrom } from './evaluate';
import type { Evaluation } from './metrics';
import { combine, isFigure, type Reading } from './reading';

export const CLOCK_SOURCES = ['cycles', ...SOURCES] as const;
export type ClockSource = (typeof CLOCK_SOURCES)[number];

export interface Timing {
  readonly basis: Basis;
  /** In MHz, one for each lane, when time is in nanoseconds. */
  readonly clocks?: readonly Figure[];
  /** In the race's unit of time. */
  readonly periods: readonly number[];
  /** Clocks that each lane idles at the start, while its key settles. */
  readonly waits: readonly number[];
  readonly caution?: string;
}

const SOURCE_WORDS: Readonly<Record<Source, string>> = {
  papers: 'published clock',
  synthesis: 'synthesised clock',
  user: 'clock of yours',
};

/** Falls back to counting cycles, and says why, if a lane has no clock on this basis. */
export function timingOf(pairs: readonly PairFigures[], basis: Basis, byCycle: boolean): Timing {
  const cycles = {
    basis: { ...basis, countKeySettling: false },
    periods: pairs.map(() => 1),
    waits: pairs.map(() => 0),
  };
  if (byCycle) return cycles;
  const figures = pairs.map((pair) => evaluate(pair, basis));
  const clocks = figures.map(({ clock }) => clock).filter(isFigure);
  const lacking = pairs.flatMap((_, lane) => (isFigure(figures[lane].clock) ? [] : shortNameOf(pairs[lane])));
  if (lacking.length > 0) {
    const why = figures.map(({ clock }) => clock).find((clock) => !isFigure(clock));
    const absence = `There is no ${SOURCE_WORDS[basis.source]} for ${orList(lacking)} (${why})`;
    return { ...cycles, caution: `${absence}, so this race counts cycles.` };
  }
  const technologies = [...new Set(figures.map(({ technology }) => technology))];
  return {
    basis,
    clocks,
    periods: clocks.map(({ value }) => 1000 / value),
    waits: figures.map(({ keyWait }) => keyWait?.value ?? 0),
    caution:
      technologies.length > 1 ? `These clocks are from unlike technologies: ${technologies.join('; ')}.` : undefined,
  };
}

/** For a picture of a lane, whose columns are as wide as its clock is slow. */
export function describeLaneTiming({ basis, clocks, waits }: Timing, lane: number): string {
  const clock = clocks?.[lane];
  const { technology } = clock?.conditions ?? {};
  const phrases = [
    clock ? `Raced at ${amountOf(clock)} (${describeOrigins(clock)})` : 'Raced by cycle',
    ...describeConditions({ technology, countHost: basis.countHost }),
    ...(waits[lane] > 0 ? [`after waiting ${plural(waits[lane], 'cycle')} for the key`] : []),
  ];
  return `${phrases.join(', ')}.`;
}

/** A finished lane's figures, from its own run. `bytes` is its message's length. */
export function evaluateRun(pair: PairFigures, job: Job, status: Status, bytes: number, basis: Basis): Evaluation {
  const cycles: Cycles = [status.cycle - status.hostCycles, status.hostCycles];
  const counts: Counts = {
    firstOutput: [status.firstOutputCycle ?? 0, 0],
    steady: cycles,
    messages: { [bytes]: cycles },
  };
  const figures = evaluate(pair, { ...basis, messageBytes: bytes, mode: modeOf(job) }, counts);
  const isUnusual = usesEstimates(basis) && !isAsMeasured(job);
  return isUnusual ? { ...figures, ...spendingFrom(NOT_AS_ESTIMATED, figures.throughput) } : figures;
}

/** What a finished lane spent on its message: our estimate, or else its source's power for as long as it ran. */
export const energyOfRun = ({ estimate, power, time = 'it has no clock' }: Evaluation): Reading =>
  estimate?.message ??
  combine({ label: 'Energy of the message', unit: 'nJ', formula: 'power × time', isScaled: true }, power, '×', time);
