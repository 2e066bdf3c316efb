import { type ReactNode, useState } from 'react';
import { reasonOf } from '../../../base/errors';
import { lessonDrafts, titleOfDraft } from '../../state/lesson-editor/drafts';
import type { LessonEditor } from '../../state/lesson-editor/editor';
import type { LessonFile } from '../../state/lessons/library';
import { Button, IconButton, Problem } from '../../widgets/controls';
import { FileButton } from '../../widgets/FileButton';
import { useWorkspace } from '../hooks';
import { HandOut } from './HandOut';

/** Its parent draws it again whenever the records change. */
export function LecturerTools({ files }: { readonly files: readonly LessonFile[] }): ReactNode {
  const { records, notices, loadLessonEditor } = useWorkspace();
  const [problem, setProblem] = useState<string>();
  const drafts = lessonDrafts(records);

  const edit = (begin: (editor: LessonEditor) => unknown, what = 'the editor'): Promise<unknown> =>
    loadLessonEditor()
      .then(begin)
      .catch((error: unknown) => setProblem(`Could not open ${what}: ${reasonOf(error, 'lesson')}.`));

  function remove(draft: string, text: string): void {
    drafts.put(draft, undefined, text);
    notices.notify(`Deleted your draft of “${titleOfDraft(text)}”.`, {
      label: 'Undo',
      act: () => drafts.put(draft, text),
    });
  }

  return (
    <section aria-labelledby="for-lecturers">
      <h3 id="for-lecturers">For lecturers</h3>
      <div className="lecturer-actions">
        <Button onClick={() => edit((editor) => editor.startBlank())}>Write a lesson</Button>
        <FileButton onFile={(file) => edit((editor) => editor.startFromFile(file), file.name)}>Edit a file</FileButton>
        <a href="#/marking">Mark submissions</a>
      </div>
      <Problem>{problem}</Problem>
      {drafts.list().size > 0 && (
        <>
          <h4>Your drafts</h4>
          <ul className="lesson-drafts">
            {[...drafts.list()].map(([draft, text]) => (
              <li key={draft}>
                <Button className="term" onClick={() => edit((editor) => editor.open(draft))}>
                  {titleOfDraft(text)}
                </Button>
                <IconButton label={`Delete the draft of ${titleOfDraft(text)}`} onClick={() => remove(draft, text)}>
                  ×
                </IconButton>
              </li>
            ))}
          </ul>
        </>
      )}
      {files.length > 0 && (
        <>
          <h4>Hand out or change a lesson</h4>
          <HandOut entries={files} onEdit={(source) => edit((editor) => editor.start(source))} />
        </>
      )}
    </section>
  );
}
