import * as v from 'valibot';
import { MODES } from '../../model/conditions';
import type { Design } from '../../model/design';
import { MESSAGE_BYTES } from '../../model/measurement';
import { type Basis, DEFAULT_BASIS } from '../basis';
import { CLOCK_SOURCES } from '../race-timing';
import { commonTechnology } from '../reports';
import { ownFiguresIn, ownFiguresSchema } from './choices';
import type { Space } from './space';

/** What a race holds under, as links and lessons give it. The explorer's conditions of the same names mean the same. */
export const raceConditionsSchema = v.object({
  messageBytes: v.optional(v.picklist(MESSAGE_BYTES), 1500),
  /** `cycles` gives every lane the same clock; the others count nanoseconds. */
  clocks: v.optional(v.picklist(CLOCK_SOURCES), 'cycles'),
  /** Of the papers' clocks. Null takes one that has all the lanes. */
  technology: v.optional(v.nullable(v.string()), null),
  mode: v.optional(v.picklist(MODES), 'ecb'),
  countHost: v.optional(v.boolean(), false),
  countKeySettling: v.optional(v.boolean(), true),
  /** It bears only on the estimated energy. Left out, RAM does not count. */
  withMemory: v.optional(v.boolean()),
  ...ownFiguresSchema.entries,
});

export type RaceConditions = v.InferOutput<typeof raceConditionsSchema>;

export function raceBasis(conditions: RaceConditions, lanes: readonly Design[]): Basis {
  const { clocks, technology, messageBytes, mode, countHost, countKeySettling } = conditions;
  return {
    ...{ ...DEFAULT_BASIS, messageBytes, mode, countHost, countKeySettling, ...ownFiguresIn(conditions) },
    withMemory: conditions.withMemory ?? false,
    source: clocks === 'cycles' ? 'synthesis' : clocks,
    technology: technology ?? commonTechnology(lanes),
  };
}

/** The race that bears out a plot. A race needs an end, so the longest message stands in for an endless one. */
export function conditionsToRace({ basis, choices }: Space): RaceConditions {
  const { source, technology, messageBytes, mode, countHost, countKeySettling, withMemory } = basis;
  const { clockText, userResults } = source === 'user' ? choices : { clockText: '', userResults: null };
  return {
    ...{ mode, countHost, countKeySettling, withMemory, clockText, userResults },
    clocks: source,
    technology: source === 'papers' ? technology : null,
    messageBytes: messageBytes ?? Math.max(...MESSAGE_BYTES),
  };
}
