// What a formula can call. docs/lesson-format.md lists them all.

import { OUTCOME_NAMES, OUTCOMES } from '../analysis/campaign/campaign-result';
import { orList, plural } from '../base/wording';
import { ON_OUTPUT } from '../engine/conditions';
import { runningCycle } from '../engine/status';
import type { Basis } from '../figures/basis';
import type { PairFigures } from '../figures/entries';
import { evaluate } from '../figures/evaluate';
import { crossover, lengthCurve } from '../figures/message-length';
import { METRIC_IDS, type MetricId, needsEnergy } from '../figures/metrics';
import type { PipelineFigures } from '../figures/pipeline';
import { isFigure } from '../figures/reading';
import { flipFlopsFigure, synthesisFigures } from '../figures/synthesis';
import { bytesToHex } from '../formats/hex';
import type { Figure } from '../model/figure';
import { MESSAGE_BYTES } from '../model/measurement';
import type { Synthesis } from '../model/synthesis';
import type { LessonRun } from './lesson-run';
import { type BitWord, computedValue, type Datum, isWord, measured, unitOf, type Value, writeValue } from './value';

/** A design point as the explorer would place it. */
export interface LessonPoint {
  readonly entry: PairFigures;
  readonly basis: Basis;
}

export interface Call {
  readonly source: string;
  readonly runs: readonly LessonRun[];
  readonly points: readonly LessonPoint[];
  readonly pipelines: readonly PipelineFigures[];
  /** The operands after the subjects. */
  readonly values: readonly Value[];
  /** This student's whole number from a range. Undefined outside an assignment. */
  readonly draw?: (low: number, high: number) => number;
}

const SUBJECTS = ['run', 'point', 'cuts'] as const;
export type Subject = (typeof SUBJECTS)[number];

interface Definition {
  /** The operands, with brackets round those that may be left out. */
  readonly usage: string;
  readonly least: number;
  readonly most: number;
  /** The leading operands that are names from the lesson's sections. */
  readonly subjects?: readonly Subject[];
  /** What takes long to get of the lesson's own RTL, and so is got only for those that need it. */
  readonly needs?: 'synthesis' | 'energy';
  readonly compute: (call: Call) => Value;
}

const mismatch = (value: Value, wanted: string): Error => new Error(`${writeValue(value)} is not ${wanted}`);

export function asNumber(value: Value): number {
  if (typeof value.datum !== 'number') throw mismatch(value, 'a number');
  return value.datum;
}

export function asWhole(value: Value, min = 0): number {
  const number = asNumber(value);
  if (!Number.isSafeInteger(number) || number < min) throw mismatch(value, `a whole number, ${min} or more`);
  return number;
}

export function asTruth(value: Value): boolean {
  if (typeof value.datum !== 'boolean') throw mismatch(value, 'a comparison');
  return value.datum;
}

function asWord(value: Value): BitWord {
  if (!isWord(value.datum)) throw mismatch(value, 'a word');
  return value.datum;
}

function define(usage: string, compute: Definition['compute'], needs?: Definition['needs']): Definition {
  const operands = usage.split(', ');
  return {
    usage,
    least: operands.filter((operand) => !/^[[…]/.test(operand)).length,
    most: usage.endsWith('…') ? Infinity : operands.length,
    subjects: operands.flatMap((operand) => SUBJECTS.filter((subject) => subject === operand)),
    needs,
    compute,
  };
}

/** A measurement of one run. `read` gives its label and its result. */
const ofRun = (usage: string, read: (run: LessonRun, ...values: Value[]) => [string, Datum]): Definition =>
  define(usage, ({ runs: [run], values }) => {
    const [label, datum] = read(run, ...values);
    const { algorithm, point } = run.job;
    const source = `Our RTL: ${algorithm.name} on ${point.id}, simulated just now with this lesson’s inputs`;
    return measured(datum, { label, unit: '', origin: 'simulated', source });
  });

function readSignal(run: LessonRun, signal: Value, cycle: Value): [string, BitWord] {
  const [slice, wanted] = [run.slice(String(signal.datum)), asWhole(cycle, 1)];
  const reached = runningCycle(run.goTo(wanted));
  if (reached < wanted) throw new Error(`the job ends in running cycle ${reached}, before ${wanted}`);
  const word = { bits: run.simulation.values.read(slice), width: run.core.table.widthOf(slice) };
  return [`${signal.datum} in running cycle ${wanted}`, word];
}

function* cyclesWhenSet(run: LessonRun, signal: Value, from: number, to?: number): Generator<number> {
  const slice = run.slice(String(signal.datum));
  for (const cycle of run.scan(from, to)) if (run.simulation.values.read(slice) !== 0n) yield cycle;
}

function itemOf(run: LessonRun, number: Value): Uint8Array {
  const { items } = run;
  const item = items[asWhole(number, 1) - 1];
  if (!item) throw new Error(`the run gives only ${plural(items.length, 'item')}; give it a length`);
  return item;
}

const toWord = (hex: string): BitWord => ({ bits: BigInt(`0x0${hex}`), width: 4 * hex.length });

const RUN_FUNCTIONS: Readonly<Record<string, Definition>> = {
  cycles: ofRun('run', ({ result }) => ['Running cycles of the whole job', result.cycles - result.hostCycles]),
  hostCycles: ofRun('run', ({ result }) => ['Cycles of the host', result.hostCycles]),
  outputCycle: ofRun('run, item', (run, number) => {
    itemOf(run, number);
    const bytesBefore = run.job.skip + (asWhole(number) - 1) * run.items[0].length;
    const { simulation } = run;
    simulation.seek(0);
    while (simulation.status.outputBytes <= bytesBefore) simulation.advance(Infinity, { until: ON_OUTPUT });
    return [`Running cycle in which output ${number.datum} arrives`, runningCycle(simulation.status)];
  }),
  output: ofRun('run, [item]', (run, number) =>
    number
      ? [`Output ${number.datum}`, toWord(bytesToHex(itemOf(run, number)))]
      : ['The whole output', toWord(run.result.output)],
  ),
  delivered: ofRun('run', ({ items }) => ['Outputs delivered', items.length]),
  wrong: ofRun('run', ({ wrongItems }) => ['Outputs that differ from the reference model’s', wrongItems.length]),
  firstWrong: ofRun('run', ({ wrongItems }) => ['First output that differs from the reference', wrongItems[0] ?? 0]),
  faultDetected: ofRun('run', ({ result }) => ['Fault detected', result.faultDetected]),
  campaign: ofRun('run, pattern, cycle, outcome', (run, pattern, cycle, wanted) => {
    const outcome = OUTCOMES.find((name) => name === wanted.datum);
    if (!outcome) throw mismatch(wanted, orList(OUTCOMES));
    const counts = run.campaign(String(pattern.datum), asWhole(cycle, 1));
    return [
      `Bits of ${pattern.datum} whose flip in running cycle ${cycle.datum} is ${OUTCOME_NAMES[outcome]}`,
      counts[outcome],
    ];
  }),
  signal: ofRun('run, name, cycle', readSignal),
  firstHigh: ofRun('run, name, [from]', (run, signal, from) => {
    const start = from ? asWhole(from, 1) : 1;
    const first = cyclesWhenSet(run, signal, start).next();
    if (first.done) throw new Error(`${signal.datum} stays zero to the end of the job`);
    return [`First running cycle from ${start} with ${signal.datum} set`, first.value];
  }),
  countHigh: ofRun('run, name, from, to', (run, signal, from, to) => [
    `Running cycles from ${from.datum} to ${to.datum} with ${signal.datum} set`,
    [...cyclesWhenSet(run, signal, asWhole(from, 1), asWhole(to, 1))].length,
  ]),
};

/** A paper's clock or area is never something that we have reproduced. */
const withVerdicts = (figure: Figure): Figure => ({
  ...figure,
  ...(figure.origin === 'published' && { source: `Quoted only: ${figure.source}` }),
  inputs: figure.inputs?.map(withVerdicts),
});

function readMetric({ entry, basis }: LessonPoint, metric: MetricId, bytes?: Value): Value {
  const messageBytes = bytes ? asWhole(bytes) : null;
  if (messageBytes !== null && !MESSAGE_BYTES.includes(messageBytes))
    throw new Error(`messages are measured at ${orList(MESSAGE_BYTES)} bytes`);
  const { [metric]: reading, technology } = evaluate(entry, { ...basis, messageBytes });
  if (!isFigure(reading)) throw new Error(`${entry.point.id} has no ${metric}: ${reading}`);
  const place = [entry.point.id, metric !== 'rate' && technology].filter(Boolean).join(', ');
  return { datum: reading.value, figure: { ...withVerdicts(reading), label: `${reading.label} (${place})` } };
}

/** A part of what our synthesis found, whatever the point's source. */
const ofSynthesis = (read: (result: Synthesis) => Figure): Definition =>
  define('point', ({ points: [{ entry }] }) => {
    if (!entry.synthesis) throw new Error(`${entry.point.id} has not been synthesised`);
    const figure = read(entry.synthesis);
    return { datum: figure.value, figure: { ...figure, label: `${figure.label} (${entry.point.id})` } };
  });

/** A row of the table in Place the registers. */
const ofCuts = (needs?: 'synthesis'): Definition =>
  define(
    'cuts, figure',
    ({ pipelines: [figures], values: [wanted] }) => {
      const [, figure] = Object.entries(figures).find(([id]) => id === wanted.datum) ?? [];
      if (!figure) throw mismatch(wanted, orList(Object.keys(figures)));
      return { datum: figure.value, figure };
    },
    needs,
  );

const POINT_FUNCTIONS: Readonly<Record<string, Definition>> = {
  ...Object.fromEntries(
    METRIC_IDS.map((metric) => [
      metric,
      define(
        'point, [bytes]',
        ({ points: [point], values: [bytes] }) => readMetric(point, metric, bytes),
        needsEnergy(metric) ? 'energy' : undefined,
      ),
    ]),
  ),
  period: ofSynthesis((result) => synthesisFigures(result).period),
  logicDelay: ofSynthesis((result) => synthesisFigures(result).logic),
  flipFlops: ofSynthesis(flipFlopsFigure),
  estimated: ofCuts(),
  synthesised: ofCuts('synthesis'),
  crossover: define('point, point', ({ points, source }) => {
    const [first, second] = points.map(({ entry, basis }) => lengthCurve(entry, basis));
    const throughputs = points.map((point) => readMetric(point, 'throughput'));
    const crossing = crossover(first, second);
    if (!crossing) throw new Error('one is the faster at every measured length');
    return computedValue(Math.round(crossing.bytes), source, throughputs, 'bytes');
  }),
};

const plain = (usage: string, compute: (...values: Value[]) => Datum, unit?: string): Definition =>
  define(usage, ({ values, source }) => computedValue(compute(...values), source, values, unit ?? unitOf(values[0])));

const onWords = (combine: (a: bigint, b: bigint) => bigint): Definition =>
  plain('word, word', (...values) => {
    const [a, b] = values.map(asWord);
    const width = Math.max(a.width, b.width);
    return { bits: BigInt.asUintN(width, combine(a.bits, b.bits)), width };
  });

const ARITHMETIC: Readonly<Record<string, Definition>> = {
  min: plain('number, number, …', (...values) => Math.min(...values.map(asNumber))),
  max: plain('number, number, …', (...values) => Math.max(...values.map(asNumber))),
  abs: plain('number', (value) => Math.abs(asNumber(value))),
  floor: plain('number', (value) => Math.floor(asNumber(value))),
  round: plain('number, [places]', (value, places) => Number(asNumber(value).toFixed(places ? asWhole(places) : 0))),
  percent: plain('number', (value) => Math.round(100 * asNumber(value)), '%'),
  not: plain('comparison', (value) => !asTruth(value)),
  xor: onWords((a, b) => a ^ b),
  add: onWords((a, b) => a + b),
  ones: plain('word', (value) => asWord(value).bits.toString(2).replaceAll('0', '').length),
  number: plain('word', (value) => Number(asWord(value).bits)),
  pick: define('place, value, …', ({ values: [place, ...values] }) => {
    const value = values[asWhole(place, 1) - 1];
    if (!value) throw mismatch(place, `a place from 1 to ${values.length}`);
    return value;
  }),
  vary: define('usual, low, high', ({ values, draw }) => {
    const [usual, low] = values.map((value) => asWhole(value));
    const high = asWhole(values[2], low);
    return { datum: draw ? draw(low, high) : usual };
  }),
};

export const FUNCTIONS: ReadonlyMap<string, Definition> = new Map(
  Object.entries({ ...RUN_FUNCTIONS, ...POINT_FUNCTIONS, ...ARITHMETIC }),
);
