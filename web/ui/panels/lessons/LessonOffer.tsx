import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { COURSE_START, HOME } from '../../state/common/router';
import { Button } from '../../widgets/controls';
import { useRoute, useShell } from '../shell-hooks';
import './offer.css';

/** Sits in room that the masthead has to spare, so that nothing moves when it comes or goes. */
export function LessonOffer(): ReactNode {
  const { lessonStatus } = useShell();
  const isOffered = useStore(lessonStatus, (state) => state.isOffered);
  const screen = useRoute((route) => route.screen);
  return (
    <div className="lesson-offer-room">
      {isOffered && screen !== 'lessons' && screen !== HOME && (
        <p className="lesson-offer">
          <a href={COURSE_START}>
            <span className="when-roomy">New here? </span>Start the course
          </a>
          <Button onClick={lessonStatus.withdrawOffer} aria-label="No thanks" title="No thanks">
            ×
          </Button>
        </p>
      )}
    </div>
  );
}
