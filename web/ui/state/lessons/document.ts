import * as v from 'valibot';
import { type Lesson, programTaskOf, type Step } from '../../../lessons/lesson';
import { type Answers, answerTo } from '../../../lessons/submission';

export const QUESTION_PAGES = ['predict', 'test', 'result'] as const;
export type QuestionPage = (typeof QUESTION_PAGES)[number];

export const lessonPlaceSchema = v.object({
  /** The id of the step in hand. Unset before the first and after the last. */
  step: v.optional(v.string()),
  phase: v.optional(v.picklist(QUESTION_PAGES)),
  finished: v.optional(v.boolean()),

  /** The steps whose answer has been shown, so that their predictions stand. */
  revealed: v.optional(v.array(v.string()), []),
});

/** The part of a lesson's document that is stored. */
export interface Progress extends v.InferOutput<typeof lessonPlaceSchema> {
  readonly answers: Answers;
}

export const NO_PROGRESS: Progress = { answers: {}, revealed: [] };

/** Where a student is in a lesson, and what they have answered. */
export interface LessonDocument {
  /** Among `pagesOf` the lesson. */
  readonly at: number;
  /** Set only in an assignment, once its id has been given. */
  readonly student?: string;
  readonly typedId: string;
  readonly progress: Progress;
}

export type Page =
  | { readonly kind: 'opening' | 'ending' }
  | { readonly kind: 'step'; readonly index: number; readonly step: Step; readonly phase: QuestionPage };

/** An assignment shows no result, so each of its questions is one page. */
export const pagesOf = ({ steps, assignment }: Lesson): Page[] => [
  { kind: 'opening' },
  ...steps.flatMap((step, index) =>
    (step.ask && !assignment ? QUESTION_PAGES : QUESTION_PAGES.slice(0, 1)).map(
      (phase): Page => ({ kind: 'step', index, step, phase }),
    ),
  ),
  { kind: 'ending' },
];

export function pageReached(pages: readonly Page[], { step, phase, finished }: Progress): number {
  if (step === undefined) return finished ? pages.length - 1 : 0;
  return Math.max(
    0,
    pages.findIndex((page) => page.kind === 'step' && page.step.id === step && page.phase === phase),
  );
}

export const programFor = (step: Step, { answers }: Progress): string =>
  answerTo(answers, step.id) ?? programTaskOf(step)?.starter ?? '';

export type LessonAction =
  | { readonly type: 'typeId'; readonly typedId: string }
  | { readonly type: 'answer'; readonly step: string; readonly answer: string }
  | { readonly type: 'goToPage'; readonly at: number }
  /** Forgets the predictions, but never a program or a design or a written answer. */
  | { readonly type: 'forgetPredictions' };

export function reduceLesson(pages: readonly Page[], document: LessonDocument, action: LessonAction): LessonDocument {
  const { progress } = document;
  const withProgress = (changes: Partial<Progress>): LessonDocument => ({
    ...document,
    progress: { ...progress, ...changes },
  });
  switch (action.type) {
    case 'typeId':
      return { ...document, typedId: action.typedId };
    case 'answer':
      return withProgress({ answers: { ...progress.answers, [action.step]: action.answer } });
    case 'goToPage': {
      const { at } = action;
      const page = pages[at];
      if (page.kind !== 'step')
        return {
          ...withProgress({ step: undefined, phase: undefined, finished: progress.finished || page.kind === 'ending' }),
          at,
        };
      const revealed = page.phase === 'result' ? [...new Set([...progress.revealed, page.step.id])] : progress.revealed;
      return { ...withProgress({ step: page.step.id, phase: page.phase, revealed }), at };
    }
    case 'forgetPredictions': {
      const isKept = (id: string): boolean =>
        pages.some((page) => page.kind === 'step' && page.step.id === id && (page.step.task || page.step.written));
      return withProgress({
        answers: Object.fromEntries(Object.entries(progress.answers).filter(([id]) => isKept(id))),
        revealed: [],
        finished: false,
      });
    }
  }
}
