// A lesson that has grown lists what it had before, so that work on those editions keeps its marks.

import type { Lesson } from './lesson';

const only = <T>(all: ReadonlyMap<string, T>, kept: readonly string[]): ReadonlyMap<string, T> =>
  new Map([...all].filter(([name]) => kept.includes(name)));

/**
 * The lesson cut down to each list. Their editions are worked out and not taken on trust, so one whose answers have been
 * changed or removed since matches no submission.
 */
export const earlierLessons = (lesson: Lesson): Lesson[] =>
  (lesson.earlier ?? []).map((had) => ({
    ...lesson,
    designs: only(lesson.designs, had.designs),
    cuts: only(lesson.cuts, had.cuts),
    runs: only(lesson.runs, had.runs),
    points: only(lesson.points, had.points),
    values: only(lesson.values, had.values),
    steps: had.steps.flatMap((id) => lesson.steps.filter((step) => step.id === id)),
  }));
