// What the command and the page agree on about a folder of submissions, so that they give the same rows.

import { InputError } from '../base/errors';
import { describeSize } from '../base/limits';
import { decodeText } from '../formats/text-file';
import { MAX_SUBMISSION_BYTES } from './submission';

/** A file that is too large is not read. Its row names it, so no message does. Throws InputError. */
export function submissionText(size: number, read: () => Uint8Array): string {
  if (size > MAX_SUBMISSION_BYTES)
    throw new InputError('submission', `it is over the limit of ${describeSize(MAX_SUBMISSION_BYTES)}`);
  return decodeText(read(), 'submission');
}

/** What operating systems and archivers leave in folders. */
export const isSystemFile = (name: string): boolean => /^(\.|__MACOSX$|Thumbs\.db$|desktop\.ini$)/i.test(name);

export const byFileName = new Intl.Collator('en', { numeric: true }).compare;

/** Whether a text is the CSV of an earlier run, even after a spreadsheet has saved it. */
export const isMarksCsv = (text: string): boolean => /^"?student"?[,;\t]"?file"?[,;\t]/.test(text);
