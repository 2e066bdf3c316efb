// Reads what a lecturer hands over for marking, and tells the files apart by what they hold.

import { InputError, messageOf } from '../../base/errors';
import { describeSize } from '../../base/limits';
import { formatCount } from '../../base/wording';
import { type Entry, unzip } from '../../workshop/files/archive';
import { FEEDBACK_ENDING, FEEDBACK_HEADING } from '../feedback';
import { MAX_SUBMISSION_BYTES, readSubmission, type Submission } from '../submission';
import { isSystemFile, submissionText } from '../submission-files';
import { plainYaml } from '../yaml-file';

export const MAX_CLASS_FILES = 5000;
const MAX_CLASS_BYTES = 512 * 2 ** 20;

export interface ClassFile {
  /** From the folder or the zip that was handed over, whose name comes first. */
  readonly path: string;
  readonly kind: 'submission' | 'lesson' | 'marking' | 'other';
  readonly text: string;
  /** Why it has no text. */
  readonly problem?: string;
  readonly submission?: Submission;
}

/** It must start a line, which nothing inside a submission does. */
const DECLARED = /^[ \t{]*["']?format["']?[ \t]*:[ \t]*["']?cipherscope-(lesson|marking)\b/m;

function classFileOf({ path, size, read }: Entry): ClassFile {
  let text: string;
  try {
    text = submissionText(size, read);
  } catch (error) {
    return { path, kind: 'other', text: '', problem: error instanceof InputError ? error.reason : messageOf(error) };
  }
  try {
    return { path, kind: 'submission', text, submission: readSubmission(text) };
  } catch {
    return { path, kind: (DECLARED.exec(plainYaml(text))?.[1] as 'lesson' | 'marking' | undefined) ?? 'other', text };
  }
}

/** A word processor's documents are zips too. */
const isDocument = (entries: readonly Entry[]): boolean =>
  entries.some(({ path }) => path === '[Content_Types].xml' || path === 'mimetype');

/** A zip inside a folder or another zip is a student's, and gets a row as it does from the command. */
async function entriesOf(path: string, file: Blob): Promise<Entry[]> {
  const isZip = !path.includes('/') && (await file.slice(0, 4).text()) === 'PK\x03\x04';
  if (isZip && file.size > MAX_CLASS_BYTES)
    throw new InputError('files', `${path} is over the limit of ${describeSize(MAX_CLASS_BYTES)}; unpack it first`);
  // One that has gone or is locked since it was picked gets its row too.
  const contents =
    isZip || file.size <= MAX_SUBMISSION_BYTES ? await file.arrayBuffer().catch(() => undefined) : undefined;
  function read(): Uint8Array {
    if (!contents) throw new InputError('file', 'it could not be read');
    return new Uint8Array(contents);
  }
  const whole = { path, size: file.size, read };
  const inside = isZip ? unzip(whole) : undefined;
  if (!inside || isDocument(inside)) return [whole];
  return inside.map((entry) => ({ ...entry, path: `${path}/${entry.path.replace(/^(\.?\/)+/, '')}` }));
}

/** The new files join those that are there. One that is there already is passed over. Throws InputError. */
export async function withFiles(
  present: readonly ClassFile[],
  given: readonly (readonly [path: string, file: Blob])[],
): Promise<ClassFile[]> {
  const files = new Map(present.map((file) => [file.path, file]));
  let characters = present.reduce((sum, { text }) => sum + text.length, 0);
  for (const [path, blob] of given) {
    for (const entry of await entriesOf(path, blob)) {
      if (entry.path.split('/').some(isSystemFile)) continue;
      const file = classFileOf(entry);
      if (file.path.endsWith(FEEDBACK_ENDING) && file.text.startsWith(FEEDBACK_HEADING)) continue;
      characters += file.text.length;
      place(files, file);
      if (files.size > MAX_CLASS_FILES || characters > MAX_CLASS_BYTES) {
        const limits = `${formatCount(MAX_CLASS_FILES)} files or ${describeSize(MAX_CLASS_BYTES)}`;
        throw new InputError('files', `the page marks ${limits} at most; use "cipherscope grade" for more`);
      }
    }
  }
  return [...files.values()];
}

/** A lesson or a marking file replaces its namesake, as when it has been mended. Students' namesakes all stay. */
function place(files: Map<string, ClassFile>, file: ClassFile): void {
  const isLecturers = ({ kind }: ClassFile): boolean => kind === 'lesson' || kind === 'marking';
  for (let copy = 1; ; copy++) {
    const path = copy === 1 ? file.path : `${file.path} (${copy})`;
    const namesake = files.get(path);
    if (namesake && namesake.text !== file.text && !(isLecturers(file) && isLecturers(namesake))) continue;
    files.delete(path);
    files.set(path, { ...file, path });
    return;
  }
}
