import { type ReactNode, useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import { programTaskOf } from '../../../lessons/lesson';
import { PREVIEW_KEY } from '../../state/common/visits';
import { type Page, QUESTION_PAGES } from '../../state/lessons/document';
import type { OpenLesson } from '../../state/lessons/lessons';
import { titleOf } from '../../state/lessons/library';
import { Button, IconButton } from '../../widgets/controls';
import { useLessons } from '../hooks';
import { isCovering, PageView, PHASE_NAMES } from './PageView';

/** The keys are taken before any control sees them: a clicker must work wherever the focus was left. */
function usePageKeys(): void {
  const { nextPage, previousPage } = useLessons();
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const turn = event.key === 'PageDown' ? nextPage : event.key === 'PageUp' && previousPage;
      const isEditing = event.target instanceof Element && event.target.closest('[contenteditable="true"]');
      if (!turn || isEditing || event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
      event.preventDefault();
      event.stopPropagation();
      // A key that is held down would race through the answers.
      if (!event.repeat) turn();
    }
    addEventListener('keydown', onKeyDown, { capture: true });
    return () => removeEventListener('keydown', onKeyDown, { capture: true });
  }, [nextPage, previousPage]);
}

/** The button that closes a lesson goes with it, and would leave the focus nowhere. */
function focusScreen(): void {
  const screen = document.querySelector('main');
  if (!screen) return;
  // Only for now: a click on the screen's background must not take the focus.
  screen.tabIndex = -1;
  screen.addEventListener('blur', () => screen.removeAttribute('tabindex'), { once: true });
  screen.focus();
}

function nextLabel(page: Page, following: Page): string {
  if (page.kind === 'opening') return 'Begin';
  if (following.kind !== 'step') return 'Finish';
  return { predict: 'Next', test: 'Test it', result: 'Check it' }[following.phase];
}

function Place({ open: { file, pages, at } }: { readonly open: OpenLesson }): ReactNode {
  const page = pages[at];
  const { steps, assignment } = file.lesson;
  return (
    <p className="lesson-place" role="status">
      {page.kind === 'step' && (
        <span>
          Part {page.index + 1} of {steps.length}{' '}
        </span>
      )}
      {page.kind === 'step' &&
        page.step.ask &&
        !assignment &&
        QUESTION_PAGES.map((phase) => (
          <span
            key={phase}
            className={phase === page.phase ? 'phase current' : 'phase'}
            aria-hidden={phase !== page.phase}
          >
            {PHASE_NAMES[phase]}
          </span>
        ))}
    </p>
  );
}

function Panel({ open }: { readonly open: OpenLesson }): ReactNode {
  const lessons = useLessons();
  const { file, pages, at, shown } = open;
  const page = pages[at];
  const body = useRef<HTMLDivElement>(null);
  const pageId = `${file.key} ${at} ${page.kind === 'step' && page.phase !== 'predict' && shown !== undefined}`;
  const close = (): void => {
    lessons.close();
    focusScreen();
  };
  usePageKeys();

  // What a page adds comes last. The focus has it read out, and leaves the arrow keys to the bench.
  useEffect(() => {
    if (!pageId || !body.current) return;
    body.current.scrollTop = 0;
    const added = [...body.current.querySelectorAll<HTMLElement>(':scope > [tabindex="-1"]')].at(-1);
    added?.focus({ preventScroll: true });
    added?.scrollIntoView({ block: 'nearest' });
  }, [pageId]);

  return (
    <aside
      className={page.kind === 'step' && programTaskOf(page.step) ? 'lesson with-task' : 'lesson'}
      aria-label="Lesson"
      data-covers={isCovering(open) || undefined}
    >
      <header>
        <h2>{titleOf(file)}</h2>
        {file.key === PREVIEW_KEY ? (
          <Button className="small" onClick={close}>
            Back to the editor
          </Button>
        ) : (
          <IconButton onClick={close} label="Close the lesson">
            ×
          </IconButton>
        )}
      </header>
      <progress value={at} max={pages.length - 1} aria-label="Progress" />
      <Place open={open} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: text that scrolls must be within reach of the keyboard */}
      <div className="lesson-body" ref={body} tabIndex={0}>
        <PageView open={open} />
      </div>
      <footer>
        <Button onClick={lessons.previousPage} disabled={at === 0} aria-keyshortcuts="PageUp">
          Previous
        </Button>
        {page.kind === 'step' && (page.step.show || page.step.testOn) && (
          <Button className="quiet" onClick={() => lessons.presentPage()} title="Set the screen as this page has it">
            Restore view
          </Button>
        )}
        {page.kind === 'ending' ? (
          <Button onClick={close}>Close</Button>
        ) : (
          <Button className="primary" onClick={lessons.nextPage} aria-keyshortcuts="PageDown">
            {nextLabel(page, pages[at + 1])}
          </Button>
        )}
      </footer>
    </aside>
  );
}

export default function LessonPanel(): ReactNode {
  const lessons = useLessons();
  const { open } = useStore(lessons.store);
  return open && <Panel open={open} />;
}
