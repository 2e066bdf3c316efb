import { type ReactNode, useState } from 'react';
import { InputError, messageOf } from '../../../base/errors';
import { quote } from '../../../base/wording';
import { readUserFile } from '../../../formats/text-file';
import { MAX_STUDENT_ID } from '../../../lessons/seed';
import { MAX_SUBMISSION_BYTES, readSubmission } from '../../../lessons/submission';
import type { OpenLesson } from '../../state/lessons/lessons';
import { Problem } from '../../widgets/controls';
import { FileButton } from '../../widgets/FileButton';
import { Glossed } from '../../widgets/Glossed';
import { useLessons } from '../hooks';

function SignIn({ open: { typedId, problem, file } }: { readonly open: OpenLesson }): ReactNode {
  const lessons = useLessons();
  const [fileProblem, setFileProblem] = useState<string>();

  async function carryOn(saved: File): Promise<void> {
    try {
      const { lesson, student, answers } = readSubmission(
        await readUserFile(saved, 'submission', MAX_SUBMISSION_BYTES),
      );
      if (lesson !== file.lesson.id) throw new InputError('submission', `it answers ${quote(lesson)}`);
      await lessons.signIn(student, answers);
    } catch (error) {
      setFileProblem(`Could not open the ${messageOf(error)}.`);
    }
  }

  return (
    <>
      <p>
        This is an assignment. Your id decides your inputs, and no answers are shown. At the end you save a file to hand
        in. Save one before any long break too: some browsers delete what they store after a week.
      </p>
      <form
        className="lesson-field"
        onSubmit={(event) => {
          event.preventDefault();
          void lessons.nextPage();
        }}
      >
        <label htmlFor="lesson-student">Student id</label>
        <input
          id="lesson-student"
          value={typedId}
          maxLength={MAX_STUDENT_ID}
          autoComplete="off"
          aria-invalid={problem !== undefined}
          onChange={({ target }) => lessons.dispatch({ type: 'typeId', typedId: target.value })}
        />
      </form>
      <Problem>{problem ?? fileProblem}</Problem>
      <div className="lesson-row">
        <FileButton accept=".json" onFile={carryOn}>
          Continue from a saved submission
        </FileButton>
      </div>
    </>
  );
}

export function Opening({ open }: { readonly open: OpenLesson }): ReactNode {
  const { question, assignment, minutes } = open.file.lesson;
  return (
    <>
      <Glossed atOnce>
        <h3 className="lesson-opening" tabIndex={-1}>
          {question}
        </h3>
      </Glossed>
      <Problem>
        {open.file.warning && `This lesson has a mistake, which may spoil one part: ${open.file.warning}.`}
      </Problem>
      {assignment ? (
        <SignIn open={open} />
      ) : (
        <>
          <p>
            {minutes && `About ${minutes} minutes. `}In each part you <strong>predict</strong> what the hardware will
            do, <strong>test</strong> it on the live screen, and <strong>check</strong> your prediction.
          </p>
          <p className="muted">
            A tag on a figure tells where it is from: <b>sim</b>ulated on our RTL, <b>synth</b>esised by our flow,{' '}
            <b>est</b>imated by a model, as energy is, or quoted from a <b>paper</b>. Click the figure for its source.
          </p>
        </>
      )}
      <p className="muted">PageDown and PageUp turn the pages.</p>
    </>
  );
}
