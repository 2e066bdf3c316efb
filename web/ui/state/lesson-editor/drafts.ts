import * as v from 'valibot';
import type { Collection, Records } from '../storage/records';

/** The text of each lesson that the user is writing, whether or not it is sound, by an id that means nothing. */
export const lessonDrafts = (records: Records): Collection<string> => records.collection('lesson-draft', v.string());

/** Found without parsing, so that a broken draft has a name too. */
export const titleOfDraft = (text: string): string =>
  /^title:[ \t]*(["']?)(.+)\1[ \t]*$/m.exec(text)?.[2] ?? 'A lesson with no title';
