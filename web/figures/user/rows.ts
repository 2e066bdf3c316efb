// Rows for designs that only the user has. Each cell is kept as it was typed.

import * as v from 'valibot';
import { messageOf } from '../../base/errors';
import type { Algorithm } from '../../model/algorithm';
import { MODES, type Mode } from '../../model/conditions';
import { formatNumber } from '../../model/figure';
import type { Basis } from '../basis';
import { userFigure, withConditions } from '../hardware';
import { type Evaluation, ONLY_ESTIMATED } from '../metrics';
import {
  combine,
  efficiencyOf,
  energyOf,
  holdingUnder,
  isFigure,
  numberOf,
  type Reading,
  throughputOf,
} from '../reading';
import { AMOUNT_FIELDS, AMOUNTS, type AmountField, FIELD_NAMES } from './columns';
import { type Amount, parseAmount } from './units';

const cell = v.optional(v.string(), '');

export const ownRowSchema = v.object({
  id: v.string(),
  name: cell,
  algorithm: cell,
  technology: cell,
  clock: cell,
  area: cell,
  totalArea: cell,
  power: cell,
  rate: cell,
  throughput: cell,
  /** The file that it came from, until the user edits it. Importing that file again replaces it. */
  file: v.optional(v.string()),
});

export type OwnRow = v.InferOutput<typeof ownRowSchema>;

export const MAX_OWN_ROWS = 500;

export const blankRow = (id: string): OwnRow => v.parse(ownRowSchema, { id });

export const isBlank = (row: OwnRow): boolean => AMOUNT_FIELDS.every((field) => !row[field].trim());

export const nameOfRow = ({ name }: OwnRow): string => name.trim() || 'unnamed';

/** Spaces, case and punctuation apart, so that "65nm" is "65 nm". */
export const isSameName = (a: string, b: string): boolean => squeezed(a) === squeezed(b);

const squeezed = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\d]|(?<=\d)\.0\b/gu, '');

export const findAlgorithm = (algorithms: readonly Algorithm[], written: string): Algorithm | undefined =>
  algorithms.find(({ id, name, otherNames = [] }) =>
    [id, name, ...otherNames].some((known) => isSameName(known, written)),
  );

export interface RowSubject {
  /** Undefined for one that none of our designs runs, and where the row names none. */
  readonly algorithm?: Algorithm;
  readonly mode?: Mode;
}

/** "Serpent CBC" names a mode too. */
export function subjectOfRow(row: OwnRow, algorithms: readonly Algorithm[]): RowSubject {
  const [, cipher = row.algorithm, written] = /^(.*?)[\s/_,(-]+(ecb|ctr|cbc)\)?\s*$/i.exec(row.algorithm) ?? [];
  return { algorithm: findAlgorithm(algorithms, cipher), mode: MODES.find((mode) => mode === written?.toLowerCase()) };
}

/** A cell's amount, or what is wrong with it. Undefined if it is empty. */
export function readAmount(row: OwnRow, field: AmountField): Amount | string | undefined {
  try {
    return row[field].trim() ? parseAmount(row[field], FIELD_NAMES[field], AMOUNTS[field]) : undefined;
  } catch (error) {
    return messageOf(error);
  }
}

/** Covers the rounding of three figures that are each given to two or three digits. */
const ROUNDING = 0.03;

/** What a row says against itself, if anything. */
function contradictionIn(rate: Reading, clock: Reading, throughput: Reading): string | undefined {
  const [product, given] = [numberOf(throughputOf(rate, clock)), numberOf(throughput)];
  if (!product || !given || Math.abs(product / given - 1) <= ROUNDING) return undefined;
  return `its rate times its clock is ${formatNumber(product)} Gbit/s, not ${formatNumber(given)}; leave one of the three out`;
}

/** `technology` is the name under which the row is plotted. */
export function evaluateRow(row: OwnRow, subject: RowSubject, technology: string, basis: Basis): Evaluation {
  const read = (field: AmountField, label: string): Reading => {
    const amount = readAmount(row, field);
    if (amount === undefined) return `your row gives no ${FIELD_NAMES[field]}`;
    if (typeof amount === 'string') return amount;
    const unit = amount.unit.areaUnit ?? AMOUNTS[field][0].name;
    return userFigure(amount.value, label, unit, row.file ?? `Your row “${nameOfRow(row)}”`);
  };
  // A design with one area has no memory apart, as far as we know.
  const [asked, other] = basis.withMemory ? (['totalArea', 'area'] as const) : (['area', 'totalArea'] as const);
  const isAsked = row[asked].trim() !== '' || row[other].trim() === '';
  const hardware = withConditions(
    {
      technology,
      clock: read('clock', 'Clock'),
      area: read(isAsked ? asked : other, 'Area'),
      power: read('power', 'Power'),
    },
    isAsked ? basis.withMemory : undefined,
  );
  const { clock, area, power } = hardware;

  const hasModes = subject.mode !== undefined || subject.algorithm?.kind === 'block';
  const [givenRate, givenThroughput] = [read('rate', 'Rate'), read('throughput', 'Throughput')];
  const obstacle =
    contradictionIn(givenRate, clock, givenThroughput) ??
    (basis.messageBytes !== null ? 'your rows give no set-up, so they hold for long messages only' : undefined) ??
    // ECB and CTR both take blocks that do not wait for each other.
    (hasModes && (subject.mode === 'cbc') !== (basis.mode === 'cbc')
      ? `your row is for ${subject.mode?.toUpperCase() ?? 'ECB and CTR; write “CBC” after its algorithm if it is not'}`
      : undefined);
  const steady = (reading: Reading): Reading =>
    obstacle ?? holdingUnder(reading, { messageBytes: null, mode: hasModes ? basis.mode : undefined });
  const quotient = { label: 'Rate', unit: 'bits/cycle', formula: 'throughput / clock', isScaled: true };
  const hasRate = row.rate.trim() !== '';
  const rate = steady(
    hasRate ? givenRate : row.throughput.trim() ? combine(quotient, givenThroughput, '/', clock) : givenRate,
  );
  const throughput = steady(
    hasRate && (isFigure(clock) || !row.throughput.trim()) ? throughputOf(givenRate, clock) : givenThroughput,
  );
  return {
    ...hardware,
    rate,
    throughput,
    efficiency: efficiencyOf(throughput, area),
    energy: energyOf(power, throughput),
    glitches: ONLY_ESTIMATED,
    latency: 'your row gives no latency',
  };
}
