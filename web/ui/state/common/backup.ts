// One file with all that a user has.
import * as v from 'valibot';
import { InputError } from '../../../base/errors';
import { type Format, parseSaved, readJsonFile, writeJsonFile } from '../../../formats/versioned';
import { isFromLaterRelease, recordSchema } from '../storage/record';
import type { Records } from '../storage/records';
import type { Carrier, ScreenState } from './navigation';

const FORMAT: Format = { name: 'cipherscope-backup', upgraders: [] };
export const MAX_BACKUP_BYTES = 256 * 2 ** 20;

const schema = v.object({
  records: v.array(v.omit(recordSchema, ['key', 'revision'])),
  /** By screen, as a link holds it. */
  drafts: v.record(v.string(), v.unknown()),
  /** What was typed for the algorithms that are not on the bench. */
  typed: v.optional(v.unknown()),
});

/** Figures hold only for the browser that worked them out from the RTL. */
const STAYS_HERE = ['imported', 'own-findings'];

export interface Backups {
  /** With the assignment work of this student, and of no other. */
  readonly write: (student?: string) => Promise<string>;
  /** Adds to what is here: where the two differ, both are kept. Throws InputError, and then changes nothing. */
  readonly restore: (text: string) => Promise<void>;
}

interface Typed {
  readonly capture: () => unknown;
  readonly restore: (saved: unknown) => void;
}

export function createBackups(
  records: Records,
  screens: ReadonlyMap<string, () => Promise<ScreenState>>,
  typed: Typed,
  loadCarrier: () => Promise<Carrier>,
): Backups {
  const loadScreens = (): Promise<(readonly [string, ScreenState])[]> =>
    Promise.all([...screens].map(async ([id, load]) => [id, await load()] as const));
  return {
    async write(student) {
      await records.refresh();
      const own = [...records.store.getState().values()].filter(
        (record) =>
          !STAYS_HERE.includes(record.kind) &&
          (record.student ?? student) === student &&
          (record.data !== undefined || record.others.length > 0),
      );
      const drafts = Object.fromEntries((await loadScreens()).map(([id, screen]) => [id, screen.captureDraft?.()]));
      return writeJsonFile(FORMAT, v.parse(schema, { records: own, drafts, typed: typed.capture() }));
    },
    async restore(text) {
      const backup = parseSaved(schema, readJsonFile(FORMAT, text, 'backup'), 'backup');
      if (backup.records.some(isFromLaterRelease)) throw new InputError('backup', 'it was made by a newer Cipherscope');
      if (backup.records.some(({ kind }) => kind === 'own-design')) (await loadCarrier()).expectRecords(backup.records);
      const loaded = (await loadScreens()).filter(([id]) => backup.drafts[id] !== undefined);
      const drafts = loaded.map(([id, screen]) => ({ screen, document: screen.readDraft?.(backup.drafts[id]) }));
      typed.restore(backup.typed);
      for (const { screen, document } of drafts) {
        screen.visits?.changeVisit({ type: 'begin', origin: { kind: 'link' }, document });
        screen.visits?.changeVisit({ type: 'keep' });
      }
      records.restore(backup.records.filter(({ kind }) => !STAYS_HERE.includes(kind)));
    },
  };
}
