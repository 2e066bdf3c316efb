import { type ReactNode, useCallback, useState } from 'react';
import { plural } from '../../../base/wording';
import { isRight } from '../../../lessons/answers';
import { programTaskOf, type Step } from '../../../lessons/lesson';
import type { Prose } from '../../../lessons/prose';
import { answerTo } from '../../../lessons/submission';
import type { Value } from '../../../lessons/value';
import type { OpenLesson } from '../../state/lessons/lessons';
import { titleOf } from '../../state/lessons/library';
import { ProseView } from '../../views/text/ProseView';
import { Button } from '../../widgets/controls';
import { useLoaded } from '../../widgets/use-loaded';
import { useLessons } from '../hooks';

interface Props {
  readonly open: OpenLesson;
}

interface Recap {
  readonly summary?: Prose<Value>;
  readonly score: string;
}

async function recap({ worker, file, progress }: Pick<OpenLesson, 'worker' | 'file' | 'progress'>): Promise<Recap> {
  const rights: boolean[] = [];
  for (const [index, { id, ask, written }] of file.lesson.steps.entries()) {
    const answer = answerTo(progress.answers, id);
    if (!ask || written || !answer?.trim()) continue;
    const { question, resolution } = await worker.step(index);
    if (question && resolution) rights.push(isRight(question.form, resolution.solution, answer));
  }
  const score =
    rights.length > 0 ? `${rights.filter(Boolean).length} of your ${plural(rights.length, 'prediction')} held.` : '';
  return { summary: await worker.summary(), score };
}

function OnTo({ file }: Pick<OpenLesson, 'file'>): ReactNode {
  const lessons = useLessons();
  const next = lessons.library.after(file);
  return (
    next && (
      // At a lab's end, saving the submission comes first.
      <Button className={file.lesson.assignment ? 'lesson-on' : 'lesson-on primary'} onClick={() => lessons.open(next)}>
        On to {titleOf(next)}
      </Button>
    )
  );
}

function Summary({ open: { worker, file, progress } }: Props): ReactNode {
  const lessons = useLessons();
  const { value: shown, failure } = useLoaded(
    useCallback(() => recap({ worker, file, progress }), [worker, file, progress]),
  );
  return (
    <>
      <h3 tabIndex={-1}>What you have seen</h3>
      <ProseView prose={shown?.summary} />
      <p role="status">{shown?.score ?? failure}</p>
      <div className="lesson-row">
        <OnTo file={file} />
        <Button onClick={lessons.startAgain}>Start again</Button>
        <a href="#/lessons">All lessons</a>
      </div>
    </>
  );
}

function HandIn({ open: { file, student, progress, pages } }: Props): ReactNode {
  const lessons = useLessons();

  const [savedAs, setSavedAs] = useState<string>();
  const isAnswered = (step: Step): boolean => {
    const answer = answerTo(progress.answers, step.id) ?? '';
    return answer.trim() !== '' && answer !== programTaskOf(step)?.starter;
  };

  return (
    <>
      <h3 tabIndex={-1}>Hand it in</h3>
      <p>
        This is the work of <strong>{student}</strong>.
      </p>
      <ul className="lesson-samples">
        {pages.map(
          (page, at) =>
            page.kind === 'step' &&
            (page.step.ask || page.step.task) && (
              <li key={page.step.id}>
                <Button className="term" onClick={() => lessons.goToPage(at)}>
                  {page.step.title}
                </Button>{' '}
                <span className={isAnswered(page.step) ? 'badge' : 'badge warn'}>
                  {isAnswered(page.step) ? 'answered' : 'not answered'}
                </span>
              </li>
            ),
        )}
      </ul>
      <div className="lesson-row">
        <Button className="primary" onClick={() => lessons.saveSubmission().then(setSavedAs)}>
          Save the submission
        </Button>
      </div>
      <p role="status">
        {savedAs ? `Saved as ${savedAs}. ` : ''}Nothing is sent anywhere: hand the file in as your course asks.
      </p>
      <div className="lesson-row">
        <OnTo file={file} />
      </div>
    </>
  );
}

export const Ending = ({ open }: Props): ReactNode =>
  open.file.lesson.assignment ? <HandIn open={open} /> : <Summary open={open} />;
