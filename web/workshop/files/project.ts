// A design as its author keeps it: the source, with a name.

import * as v from 'valibot';
import { InputError } from '../../base/errors';
import { plural, quote } from '../../base/wording';
import { parseWhole } from '../../formats/integers';
import { type DesignSource, sourceSchema } from '../source/source';

export const MAX_NAME_LENGTH = 60;
export const MAX_SWEEP_VALUES = 24;

export interface SweepPlan {
  readonly parameter: string;
  readonly values: readonly number[];
}

export interface Project {
  readonly name: string;
  readonly source: DesignSource;
  /** The values last swept, which also stand beside their parameter to be picked. */
  readonly sweep?: SweepPlan;
}

export const projectSchema = v.object({
  name: v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)),
  source: sourceSchema,
  sweep: v.optional(
    v.object({
      parameter: v.string(),
      values: v.pipe(v.array(v.pipe(v.number(), v.safeInteger())), v.maxLength(MAX_SWEEP_VALUES), v.readonly()),
    }),
  ),
}) satisfies v.GenericSchema<unknown, Project>;

/** Throws InputError. */
export function parseParameter(text: string, field: string): number {
  const [, minus, digits] = /^\s*([-−]?)(.*)$/s.exec(text) ?? [];
  try {
    return minus ? 0 - parseWhole(digits, field) : parseWhole(digits, field);
  } catch {
    throw new InputError(field, `must be a whole number, not ${quote(text.trim())}`);
  }
}

const RANGE = /^(\d+)(?:\.\.\.?|…|[-–:])(\d+)$/;

/** Such as `1, 8, 32` or `1..4`, in rising order. Throws InputError. */
export function parseSweepValues(text: string): number[] {
  const tooMany = new InputError('values', `a sweep has room for ${plural(MAX_SWEEP_VALUES, 'value')}`);
  const items = text.replace(/\s*\.\.\.?\s*|\s+to\s+/gi, '..').split(/[\s,;[\]{}()]+/);
  const values = items.filter(Boolean).flatMap((item) => {
    const [, first, last] = RANGE.exec(item)?.map(Number) ?? [];
    if (first === undefined) return parseParameter(item, 'values');
    if (Math.abs(last - first) >= MAX_SWEEP_VALUES) throw tooMany;
    return Array.from({ length: Math.abs(last - first) + 1 }, (_, step) => Math.min(first, last) + step);
  });
  const distinct = [...new Set(values)].sort((a, b) => a - b);
  if (distinct.length > MAX_SWEEP_VALUES) throw tooMany;
  if (distinct.length < 2) throw new InputError('values', 'give two or more, such as 1, 8, 32 or 1..4');
  return distinct;
}
