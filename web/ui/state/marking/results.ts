// A class's marks as its table and its plot show them.

import type { ClassPlan, Row } from '../../../lessons/class/plan';
import type { DesignResult } from '../../../lessons/design-task';
import { type Marked, noteDuplicates } from '../../../lessons/grade';
import { fingerprintOf } from '../../../lessons/seed';

export interface Result extends Marked {
  readonly row: Row;
  /** The student's id, or what stands for it. */
  readonly label: string;
}

/** Those that are marked so far, in the order of the CSV. */
export function resultsOf({ rows }: ClassPlan, marked: ReadonlyMap<string, Marked>): Result[] {
  const done = rows.flatMap((row) => {
    const each = marked.get(row.name);
    return each ? { ...each, row } : [];
  });
  const grades = noteDuplicates(done.map(({ grade }) => grade));
  return done.map((each, at) => ({ ...each, grade: grades[at], label: each.grade.student ?? each.row.name }));
}

/** Numbered in an order that tells nothing of the ids, and without the ids and file names in notes and feedback. */
export function anonymous({ rows }: ClassPlan, results: readonly Result[]): Result[] {
  const shuffled = rows.map(({ name }) => [fingerprintOf(name), name]).sort();
  return shuffled.flatMap(([, name], at) => {
    const result = results.find(({ row }) => row.name === name);
    if (!result) return [];
    const { grade, feedback } = result;
    const notes = grade.notes.map((note) =>
      note.replace(/^the same student as .*/s, 'the same student as another file'),
    );
    return {
      ...result,
      label: `Student ${at + 1}`,
      grade: { ...grade, notes },
      feedback: feedback?.replace(/^Student: .*\nFile: .*\n/m, ''),
    };
  });
}

export const designOf = ({ grade: { designs = {} } }: Marked, step: string): DesignResult | undefined =>
  Object.hasOwn(designs, step) ? designs[step] : undefined;
