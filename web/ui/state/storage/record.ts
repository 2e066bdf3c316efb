// What is stored, and what one write does to it.
import * as v from 'valibot';
import { isSameData } from '../../../base/same-data';
import { type Format, upgraderFrom, versionOf } from '../../../formats/versioned';

/** `what` names it to the user. A kind without one is a mere setting, where the last writer wins. */
export const KINDS = {
  program: { what: 'a program', upgraders: [] },
  ram: { what: 'a program’s RAM words', upgraders: [] },
  'set-aside-program': { upgraders: [] },
  'own-clock': { what: 'your clock', upgraders: [] },
  'own-results': { what: 'your synthesis results', upgraders: [] },
  'own-row': { what: 'a row of your own', upgraders: [] },
  design: { what: 'a design', upgraders: [] },
  'own-design': { upgraders: [] },
  // A change of the synthesis flow needs an upgrader here that drops the stored result.
  'own-findings': { upgraders: [] },
  offer: { upgraders: [] },
  lesson: { what: 'a lesson', upgraders: [] },
  'lesson-draft': { what: 'a lesson that you are writing', upgraders: [] },
  answer: { what: 'an answer', upgraders: [] },
  'lesson-place': { upgraders: [] },
  setting: { upgraders: [] },
  imported: { upgraders: [] },
} as const satisfies Record<string, Omit<Format, 'name'> & { what?: string }>;

export type Kind = keyof typeof KINDS;

/** A kind that only a later release knows is at version 0 here, so whatever is stored of it is too new. */
export const versionOfKind = (kind: string): number =>
  Object.hasOwn(KINDS, kind) ? versionOf({ name: kind, ...KINDS[kind as Kind] }) : 0;

export const describeKind = (kind: string): string | undefined =>
  (KINDS[kind as Kind] as { what?: string } | undefined)?.what;

const placeEntries = {
  kind: v.string(),
  id: v.string(),
  /** Set on the work of an assignment, which only that student is shown. */
  student: v.optional(v.string()),
};

/** Without `data`, the record has been removed. */
const valueEntries = { version: v.number(), savedAt: v.number(), data: v.optional(v.unknown()) };

export const recordSchema = v.object({
  ...placeEntries,
  ...valueEntries,
  key: v.string(),
  /** Counts the writes. */
  revision: v.number(),
  /** What a writer replaced without having seen it, newest first. */
  others: v.array(v.object(valueEntries)),
});

export const writeSchema = v.object({
  ...placeEntries,
  ...valueEntries,
  /** The data that the writer saw, and so means to replace. */
  basedOn: v.optional(v.unknown()),
  /** Other versions to let go of. */
  discards: v.optional(v.array(v.unknown())),
  /** Versions to keep beside it, as a backup has them. */
  others: v.optional(v.array(v.object(valueEntries))),
});

export type StoredRecord = v.InferOutput<typeof recordSchema>;
export type OtherVersion = StoredRecord['others'][number];
export type Write = v.InferOutput<typeof writeSchema>;
export type RecordPlace = Pick<StoredRecord, 'kind' | 'id' | 'student'>;

export const recordKey = ({ kind, id, student }: RecordPlace): string => JSON.stringify([kind, id, student]);

export const isFromLaterRelease = ({ kind, version }: Pick<StoredRecord, 'kind' | 'version'>): boolean =>
  version > versionOfKind(kind);

/** In the current version, still to be checked. */
export const upgraded = (kind: Kind, { version, data }: OtherVersion): unknown =>
  upgraderFrom({ name: kind, ...KINDS[kind] }, version, kind)(data);

export function applyWrite(stored: StoredRecord | undefined, write: Write): StoredRecord {
  const { kind, id, student, version, savedAt, data, basedOn, discards = [] } = write;
  const replaced = stored
    ? [{ version: stored.version, savedAt: stored.savedAt, data: stored.data }, ...stored.others]
    : [];
  const settled = [undefined, data, basedOn, ...discards];
  const others = (describeKind(kind) ? [...replaced, ...(write.others ?? [])] : []).filter(
    (other, at, all) =>
      ![...settled, ...all.slice(0, at).map((earlier) => earlier.data)].some((known) => isSameData(known, other.data)),
  );
  return {
    key: recordKey(write),
    kind,
    id,
    student,
    version,
    savedAt,
    data,
    revision: (stored?.revision ?? 0) + 1,
    others,
  };
}
