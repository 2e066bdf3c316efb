import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { hasUnsavedEdits } from '../../state/lessons/design-work';
import type { Workshop } from '../../state/workshop/workshop';

/** A student may start on the RTL a page before the task that saves it. */
export function UnsavedEdits({ workshop }: { readonly workshop: Workshop }): ReactNode {
  return (
    useStore(workshop, hasUnsavedEdits) && (
      <p className="lesson-verdict wrong" role="alert">
        Changes to this design are not part of your answer, and go when you turn the page. Copy any text that you want
        to keep.
      </p>
    )
  );
}
