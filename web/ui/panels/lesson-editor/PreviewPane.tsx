import { type ReactNode, useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import type { LessonEditor } from '../../state/lesson-editor/editor';
import { SAMPLE_STUDENT } from '../../state/lesson-editor/preview';
import { QUESTION_PAGES } from '../../state/lessons/document';
import type { OpenLesson } from '../../state/lessons/lessons';
import { Checkbox, Chips } from '../../widgets/choices';
import { Button } from '../../widgets/controls';
import { PageView, PHASE_NAMES } from '../lessons/PageView';

const LESSON_PAGES = QUESTION_PAGES.map((value) => ({ value, label: PHASE_NAMES[value] }));
const ASSIGNMENT_PAGES = [
  { value: 'predict', label: 'As set' },
  { value: 'result', label: 'Answer' },
] as const;

function describePlace({ pages, at, file, student }: OpenLesson): string {
  const page = pages[at];
  if (page.kind !== 'step') return page.kind === 'opening' ? 'first page' : 'last page';
  return `part ${page.index + 1} of ${file.lesson.steps.length}${student ? `, for “${SAMPLE_STUDENT}”` : ''}`;
}

interface Props {
  readonly editor: LessonEditor;
  readonly open?: OpenLesson;
}

export function PreviewPane({ editor, open }: Props): ReactNode {
  const { file, isStale, mistakes } = useStore(editor.preview.store);
  const screenFollows = useStore(editor.store, (state) => state.screenFollows);
  const page = open?.pages[open.at];
  const body = useRef<HTMLDivElement>(null);

  // What a page adds comes last, and is what is being written. The focus stays in the text.
  const at = open?.at;
  useEffect(() => {
    const added = [...(body.current?.querySelectorAll<HTMLElement>(':scope > [tabindex="-1"]') ?? [])].at(-1);
    if (at !== undefined) body.current?.scrollTo({ top: added?.matches('section') ? added.offsetTop - 8 : 0 });
  }, [at]);

  return (
    <section className="lesson-preview" aria-label="Preview">
      <div className="lesson-preview-bar">
        <h3>
          Preview{open && <span className="muted">: {describePlace(open)}</span>}{' '}
          {isStale && <span className="badge warn">last good version</span>}
        </h3>
        {page?.kind === 'step' && page.step.ask && (
          <Chips
            name="Page of the question"
            choices={(file ?? open?.file)?.lesson.assignment ? ASSIGNMENT_PAGES : LESSON_PAGES}
            value={page.phase}
            onChange={editor.showPhase}
          />
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: text that scrolls must be within reach of the keyboard */}
      <div className="lesson-body" ref={body} tabIndex={0}>
        {open ? (
          <PageView open={open} />
        ) : (
          <p className="placeholder">
            {mistakes.length > 0 ? 'The preview comes once the mistake is mended.' : 'Working it out on the RTL…'}
          </p>
        )}
      </div>
      <div className="lesson-preview-bar">
        <Checkbox
          label="The screen follows the cursor"
          help="Untick this to keep a view that you have set up while you move about the text"
          checked={screenFollows}
          onChange={editor.setScreenFollows}
        />
        <Button
          className="quiet"
          disabled={!open}
          title="Set the screen as this page has it"
          onClick={() => editor.preview.restoreView()}
        >
          Restore view
        </Button>
      </div>
    </section>
  );
}
