// How far a student has come in the course.

import { NO_PROGRESS, type Progress } from './document';
import type { LessonFile } from './library';

export type Standing =
  { readonly kind: 'new' | 'finished' } | { readonly kind: 'begun'; readonly part: number; readonly parts: number };

export function standingIn(file: LessonFile, progressOf: (key: string) => Progress): Standing {
  // Nobody is signed in to the list, and the next student must not see how far the last one got.
  const { step, finished } = file.heading.assignment ? NO_PROGRESS : progressOf(file.key);
  if (finished || step === undefined) return { kind: finished ? 'finished' : 'new' };
  const { steps } = file.lesson;
  const part = steps.findIndex(({ id }) => id === step) + 1;
  return part > 0 ? { kind: 'begun', part, parts: steps.length } : { kind: 'new' };
}

/**
 * The lesson to take now: the first that is begun, or else the one after the last that is finished, or else one that
 * was skipped. Never a lab, since the list cannot tell whether that is done.
 */
export function lessonToTake(
  course: readonly LessonFile[],
  standingOf: (file: LessonFile) => Standing,
): LessonFile | undefined {
  const lessons = course.filter(({ heading }) => !heading.assignment);
  const kinds = lessons.map((file) => standingOf(file).kind);
  const onward = kinds.indexOf('new', kinds.lastIndexOf('finished') + 1);
  return lessons[kinds.indexOf('begun')] ?? lessons[onward] ?? lessons[kinds.indexOf('new')];
}
