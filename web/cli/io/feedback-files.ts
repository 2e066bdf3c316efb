import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../base/errors';
import { FEEDBACK_ENDING, FEEDBACK_HEADING, feedbackFiles } from '../../lessons/feedback';
import type { Marked } from '../../lessons/grade';
import { MAX_SUBMISSION_BYTES } from '../../lessons/submission';
import { fileProblem, readTextFile } from './terminal';

/** An earlier run's may be replaced, and is no submission. A link is never one, since writing would follow it. */
export function holdsFeedback(path: string): boolean {
  try {
    if (!path.endsWith(FEEDBACK_ENDING) || !lstatSync(path).isFile()) return false;
    return readTextFile(path, 'feedback', MAX_SUBMISSION_BYTES).startsWith(FEEDBACK_HEADING);
  } catch {
    return false;
  }
}

/** Throws InputError. */
export function makeFeedbackFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    const isFile = (error as NodeJS.ErrnoException).code === 'EEXIST';
    throw new InputError(
      'feedback',
      `cannot make the folder ${folder}: ${isFile ? 'it is a file' : fileProblem(error)}`,
    );
  }
}

/** Writes over nothing but earlier feedback. Throws InputError. */
export function writeFeedbackFiles(folder: string, marked: readonly Marked[]): void {
  makeFeedbackFolder(folder);
  const isTaken = (name: string): boolean =>
    lstatSync(join(folder, name), { throwIfNoEntry: false }) !== undefined && !holdsFeedback(join(folder, name));
  try {
    for (const [name, text] of feedbackFiles(marked, isTaken)) writeFileSync(join(folder, name), text);
  } catch (error) {
    throw new InputError('feedback', `cannot write in ${folder}: ${fileProblem(error)}`);
  }
}
