// How far a student has come in the course.

import { NO_PROGRESS, type Progress } from './document';
import type { LessonFile } from './library';

export type Standing =
  { readonly kind: 'new' | 'finished' } | { readonly kind: 'begun'; readonly part: number; readonly parts: number };

export function standingIn({ key, lesson }: LessonFile, progressOf: (key: string) => Progress): Standing {
  // Nobody is signed in to the list, and the next student must not see how far the last one got.
  const { step, finished } = lesson.assignment ? NO_PROGRESS : progressOf(key);
  const part = lesson.steps.findIndex(({ id }) => id === step) + 1;
  if (finished) return { kind: 'finished' };
  return part > 0 ? { kind: 'begun', part, parts: lesson.steps.length } : { kind: 'new' };
}

/**
 * The lesson to take now: the first that is begun, or else the one after the last that is finished, or else one that
 * was skipped. Never a lab, since the list cannot tell whether that is done.
 */
export function lessonToTake(
  course: readonly LessonFile[],
  standingOf: (file: LessonFile) => Standing,
): LessonFile | undefined {
  const lessons = course.filter(({ lesson }) => !lesson.assignment);
  const kinds = lessons.map((file) => standingOf(file).kind);
  const onward = kinds.indexOf('new', kinds.lastIndexOf('finished') + 1);
  return lessons[kinds.indexOf('begun')] ?? lessons[onward] ?? lessons[kinds.indexOf('new')];
}
