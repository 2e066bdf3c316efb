// Where a lesson holds text.
import type { Lesson } from './lesson';
import { leavesOf, type Prose } from './prose';
import type { FieldPath } from './yaml-file';

/** Those of a step that version 1 had, beside its choices. */
export const TEXT_FIELDS = ['text', 'ask', 'test', 'explain'] as const;

interface PlacedText {
  readonly path: FieldPath;
  readonly prose?: Prose;
}

export const textsOf = ({ steps, summary, notes }: Lesson): PlacedText[] => [
  ...steps.flatMap((step, index) =>
    [
      ...[...TEXT_FIELDS, 'notes' as const].map((field) => ({ path: [field], prose: step[field] })),
      ...(step.choices ?? []).map(({ text }, at) => ({ path: ['choices', at], prose: text })),
      ...(step.hints ?? []).map((hint, at) => ({ path: ['hints', at], prose: hint })),
    ].map(({ path, prose }) => ({ path: ['steps', index, ...path], prose })),
  ),
  { path: ['summary'], prose: summary },
  { path: ['notes'], prose: notes },
];

export const hasMathematics = (lesson: Lesson): boolean =>
  textsOf(lesson).some(({ prose }) => leavesOf(prose).some(({ kind }) => kind === 'mathematics'));

export const hasNotes = ({ notes, steps }: Lesson): boolean => Boolean(notes) || steps.some((step) => step.notes);
