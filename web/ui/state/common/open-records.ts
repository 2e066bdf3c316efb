import * as v from 'valibot';
import { sleep } from '../../../base/tasks';
import type { Platform } from '../../platform/platform';
import { describeKind, writeSchema } from '../storage/record';
import { Records, type RecordsEvent } from '../storage/records';
import { importRelease1 } from '../storage/release-1';
import type { TabMemory } from '../storage/tab-memory';
import { createNotices, type Notices } from './notices';

/** A browser may never answer, as when it asks the user first. The page then starts, and the records come later. */
const LOAD_TIMEOUT_MS = 3000;

const ADVICE = 'Save a backup under “Your work”.';
const UNSAVED = `Could not save your work: this browser’s storage is full or turned off. It lasts until you close this tab. ${ADVICE}`;

export const twoVersionsOf = (kind: string): string =>
  `There are two versions of ${describeKind(kind)}. Both are kept: choose under “Your work”.`;

function report({ notify, dismiss }: Notices, event: RecordsEvent): void {
  if (event.type === 'saved') dismiss(UNSAVED);
  else if (event.type === 'unsaved') notify(UNSAVED);
  else if (event.type === 'evicted')
    notify(`This browser has emptied its storage. Your work was still in this tab, and is stored again. ${ADVICE}`);
  else if (event.type === 'twoVersions') notify(twoVersionsOf(event.record.kind));
  else
    notify(
      `A newer Cipherscope has saved this work, so your changes to it last only until you close this tab. ${ADVICE}`,
    );
}

/** Loads the records, takes over those of release 1, and tells the user of whatever befalls them. */
export async function openRecords(
  platform: Platform,
  tab: TabMemory,
  notices: Notices,
  isEmbed: boolean,
): Promise<Records> {
  const schema = v.object({ unsaved: v.array(writeSchema), stored: v.number() });
  const before = tab.recall('records', (data) => v.parse(schema, data));
  // A course page's reader has nothing at stake, and often has storage blocked.
  const tell = isEmbed ? createNotices() : notices;
  const records = new Records(platform.openDatabase(), (event) => report(tell, event), before?.unsaved);
  tab.keep('records', () => ({ unsaved: records.unsaved, stored: records.storedCount }));

  const loading = records.refresh().then((isRead) => {
    if (!isRead) tell.notify(UNSAVED);
    else if (records.storedCount < (before?.stored ?? 0))
      tell.notify(
        'This browser has emptied its storage. What is on screen is kept; restore the rest from a backup under “Your work”.',
      );
    importRelease1(records, platform, tell.notify);
  });
  platform.onLocalStorageChange(() => loading.then(() => importRelease1(records, platform, tell.notify)));
  const waiting = new AbortController();
  await Promise.race([loading, sleep(LOAD_TIMEOUT_MS, waiting.signal)]);
  waiting.abort();
  return records;
}
