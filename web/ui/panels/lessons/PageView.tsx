import type { ReactNode } from 'react';
import type { OpenLesson } from '../../state/lessons/lessons';
import { Ending } from './Ending';
import { LecturerNotes } from './LecturerNotes';
import { Opening } from './Opening';
import { StepView } from './StepView';
import './panel.css';

export const PHASE_NAMES = { predict: 'Predict', test: 'Test', result: 'Check' } as const;

/** Whether the page hides what would give its answer away on the screen beside it. */
export function isCovering({ pages, at, file }: OpenLesson): boolean {
  const page = pages[at];
  return page.kind === 'step' && Boolean(page.step.cover) && page.phase === 'predict' && !file.lesson.assignment;
}

/** The page in hand, for a student and for the editor's preview alike. */
export function PageView({ open }: { readonly open: OpenLesson }): ReactNode {
  const page = open.pages[open.at];
  return (
    <>
      {page.kind === 'opening' && <Opening open={open} />}
      {page.kind === 'step' && <StepView open={open} page={page} />}
      {page.kind === 'ending' && <Ending key={open.file.key} open={open} />}
      <LecturerNotes open={open} />
    </>
  );
}
