// What a list shows of a lesson. Reading all the shipped lessons whole would hold up the Lessons screen.

import * as v from 'valibot';
import { parse } from 'yaml';
import { flag, identifier, text, whole } from './yaml-file';

const headingSchema = v.object({
  id: identifier,
  title: text,
  question: text,
  minutes: v.optional(whole(1, Number.MAX_SAFE_INTEGER)),
  assignment: v.optional(flag, false),
});

export type Heading = v.InferOutput<typeof headingSchema>;

/** One of those fields at the margin, with any lines that carry it on. */
const FIELD = new RegExp(`^(?:${Object.keys(headingSchema.entries).join('|')}):.*(?:\\r?\\n +.*)*`, 'gm');

/** Only for a shipped lesson, which a test holds to this. */
export const headingOf = (source: string): Heading =>
  v.parse(headingSchema, parse(source.match(FIELD)?.join('\n') ?? ''));
