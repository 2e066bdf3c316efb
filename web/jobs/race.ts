// The arithmetic of stepping several design points together. Time is in cycles or in nanoseconds; a lane's period is 1 in cycles.

import { InputError } from '../base/errors';
import { quote } from '../base/wording';
import { parseDecimal, splitQuantity } from '../formats/decimal';
import type { Design } from '../model/design';

export const LANES = { min: 2, max: 5 } as const;

/** Absorbs the rounding in a time that was computed as a whole number of periods. */
const TOLERANCE = 1e-6;

/** The clocks that a lane has completed by `time`. */
export const clocksBy = (time: number, period: number): number => Math.floor(time / period + TOLERANCE);

/** The next clock edge of any lane. */
export const nextEdge = (time: number, periods: readonly number[]): number =>
  Math.min(...periods.map((period) => (clocksBy(time, period) + 1) * period));

export const previousEdge = (time: number, periods: readonly number[]): number =>
  Math.max(0, ...periods.map((period) => (Math.ceil(time / period - TOLERANCE) - 1) * period));

/** A time as people type it: whole clocks, or nanoseconds with either decimal mark. Throws InputError. */
export function parseTime(text: string, isNanoseconds: boolean): number {
  const { digits = '', suffix = '' } = splitQuantity(text.replaceAll('_', '').trim()) ?? {};
  const isGrouped = !isNanoseconds && parseDecimal(digits) === 'ambiguous';
  const time = parseDecimal(digits, digits.includes(',') && !isGrouped ? undefined : '.');
  if (time === 'ambiguous') {
    throw new InputError('time', `${quote(text)} is ambiguous; leave out the comma, or use a decimal point`);
  }
  if (suffix !== '' && !(isNanoseconds && suffix.toLowerCase() === 'ns')) {
    throw new InputError('time', `Time is in ${isNanoseconds ? 'ns' : 'clocks'}, not ${quote(suffix)}`);
  }
  if (time === undefined || !(time >= 0 && time < Infinity))
    throw new InputError('time', 'Time is a number, 0 or more');
  return isNanoseconds ? time : Math.floor(time);
}

export interface ParameterDifference {
  readonly name: string;
  /** The name in plain words, where the family has them. */
  readonly label?: string;
  /** One for each design; undefined where it has no such parameter. */
  readonly values: readonly (string | number | undefined)[];
}

function parameterOf(designs: readonly Design[], name: string): ParameterDifference {
  const numbers = designs.map(({ family, point }) => point.parameters[name] ?? family.parameterDefaults?.[name]);
  // One wording serves the row, or a user's edited copy would seem to differ from its original.
  const [label, meanings] = designs.map(({ family }) => family.parameterWords?.[name]).find(Boolean) ?? [];
  return { name, label, values: numbers.map((number) => meanings?.[number] ?? number) };
}

/** The family and the RTL parameters, where they are not the same for all. */
export function differences(designs: readonly Design[]): ParameterDifference[] {
  const parameters = [...new Set(designs.flatMap(({ point }) => Object.keys(point.parameters)))];
  return [
    { name: 'Family', values: designs.map(({ family }) => family.name) },
    ...parameters.map((name) => parameterOf(designs, name)),
  ].filter(({ values }) => new Set<unknown>(values).size > 1);
}
