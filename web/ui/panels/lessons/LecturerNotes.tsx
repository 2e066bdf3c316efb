import { type ReactNode, useCallback } from 'react';
import { useStore } from 'zustand';
import { hasNotes } from '../../../lessons/lesson-texts';
import type { OpenLesson } from '../../state/lessons/lessons';
import { ProseView } from '../../views/text/ProseView';
import { Checkbox } from '../../widgets/choices';
import { Problem } from '../../widgets/controls';
import { useLoaded } from '../../widgets/use-loaded';
import { useWorkspace } from '../hooks';

/** The opening page offers the switch. A step shows its notes, and the switch to hide them, only while it is on. */
export function LecturerNotes({ open: { file, pages, at, worker } }: { readonly open: OpenLesson }): ReactNode {
  const { preferences } = useWorkspace();
  const isOn = useStore(preferences, ({ showsLecturerNotes = false }) => showsLecturerNotes);
  const { assignment, notes } = file.lesson;
  const page = pages[at];
  const index = page.kind === 'step' ? page.index : undefined;
  const isOffered =
    !assignment && (page.kind === 'step' ? isOn && page.step.notes : page.kind === 'opening' && hasNotes(file.lesson));
  // biome-ignore lint/correctness/useExhaustiveDependencies: in the editor, one worker serves each new wording
  const load = useCallback(() => worker.notes(index), [worker, index, file]);
  const { value, failure } = useLoaded(isOffered && isOn ? load : undefined);
  if (!isOffered) return null;
  return (
    <div className={isOn ? 'lesson-aside lesson-notes' : 'muted'}>
      <Checkbox
        label="Lecturer’s notes"
        checked={isOn}
        onChange={(showsLecturerNotes) => preferences.change({ showsLecturerNotes })}
      />
      <ProseView prose={value} />
      {isOn && page.kind === 'opening' && !notes && <p>They stand at the foot of each part that has some.</p>}
      {failure && <Problem>Could not show these notes: {failure}.</Problem>}
    </div>
  );
}
