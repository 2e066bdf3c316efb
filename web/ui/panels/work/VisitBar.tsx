import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Visitable, VisitOrigin } from '../../state/common/visits';
import { Button } from '../../widgets/controls';
import { useShell } from '../shell-hooks';
import './work.css';

export const ORIGIN_WORDS: Readonly<Record<VisitOrigin['kind'], string>> = {
  link: 'a shared view',
  vector: 'a record of a vector file',
  race: 'a lane of the race',
  lesson: 'a lesson’s view',
  example: 'an example in full flow',
  workshop: 'a view of your design from the Workshop',
  submission: 'a student’s design',
  draft: 'an earlier draft',
};

function Bar({ visits }: { readonly visits: Visitable<unknown> }): ReactNode {
  const origin = useStore(visits, ({ visit }) => visit?.origin);
  const hasLesson = useStore(useShell().lessonStatus, ({ open, editing }) => editing?.isTrying ?? open !== undefined);
  // A lesson has its own panel, and gives the screen back when it closes. Its author needs their drafts before that.
  if (!origin || (origin.kind === 'lesson' && hasLesson)) return null;
  return (
    <section className="visit-bar" aria-label="Visit">
      <span>This is {ORIGIN_WORDS[origin.kind]}. Your draft is kept, whatever you change here.</span>
      {origin.kind === 'submission' && <a href="#/marking">Back to the marks</a>}
      <Button className="small" onClick={() => visits.changeVisit({ type: 'keep' })}>
        Keep this as my draft
      </Button>
      <Button className="small" onClick={() => visits.changeVisit({ type: 'returnToDraft' })}>
        Return to my draft
      </Button>
    </section>
  );
}

/** Says so while the screen shows something other than the user's own draft. */
export function VisitBar(): ReactNode {
  const visits = useStore(useShell().navigation, ({ screen }) => screen?.visits);
  return visits && <Bar visits={visits} />;
}
