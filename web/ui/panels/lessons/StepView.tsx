import type { ReactNode } from 'react';
import { answerTo } from '../../../lessons/submission';
import type { Page } from '../../state/lessons/document';
import type { OpenLesson } from '../../state/lessons/lessons';
import { ProseView } from '../../views/text/ProseView';
import { Button, Problem } from '../../widgets/controls';
import { useLessons } from '../hooks';
import { DesignTaskView } from './DesignTaskView';
import { Hints } from './Hints';
import { PredictionResult, QuestionView } from './QuestionView';
import { TaskView } from './TaskView';
import { UnsavedEdits } from './UnsavedEdits';

interface Props {
  readonly open: OpenLesson;
  readonly page: Extract<Page, { kind: 'step' }>;
}

function Body({ open, page: { step, index, phase } }: Props): ReactNode {
  const lessons = useLessons();
  const { shown, progress, problem, file } = open;
  if (!shown) return <p className="muted">Working it out on the RTL…</p>;
  const { text, hints, question, samples, design, falseClaims } = shown;
  const { assignment } = file.lesson;
  const answer = answerTo(progress.answers, step.id) ?? '';
  const resolution = phase === 'result' ? shown.resolution : undefined;
  return (
    <>
      <ProseView prose={text} />
      {question && (
        <QuestionView
          question={question}
          answer={answer}
          label={assignment ? 'Your answer' : 'Your prediction'}
          problem={problem}
          solution={resolution?.solution}
          onAnswer={
            // Words are not scored, so they may be improved after the model answer has been read.
            progress.revealed.includes(step.id) && !step.written
              ? undefined
              : (typed) => lessons.dispatch({ type: 'answer', step: step.id, answer: typed })
          }
        />
      )}
      {question && (phase === 'test' || (assignment && question.test)) && (
        <section className="lesson-test" tabIndex={assignment ? undefined : -1}>
          <h4>Test it</h4>
          {question.test ? <ProseView prose={question.test} /> : <p>Find out on the screen beside this.</p>}
        </section>
      )}
      {question && resolution && (
        <section className="lesson-result" tabIndex={-1}>
          <PredictionResult question={question} answer={answer} solution={resolution.solution} />
          {step.written && resolution.explain && <h4>A model answer to compare with yours</h4>}
          <ProseView prose={resolution.explain} />
        </section>
      )}
      {design && <DesignTaskView open={open} index={index} step={step.id} task={design} />}
      <Hints hints={hints} isHidden={resolution !== undefined} />
      {samples && <TaskView open={open} step={step} samples={samples} />}
      {falseClaims.length > 0 && (resolution || !question) && (
        <p className="problem">This text assumes what these inputs do not bear out: {falseClaims.join('; ')}</p>
      )}
    </>
  );
}

export function StepView({ open, page }: Props): ReactNode {
  const lessons = useLessons();
  const { failure, file } = open;
  const workshop = lessons.designWork.screens.loadWorkshop.loaded;
  return (
    <>
      <h3 tabIndex={-1}>{page.step.title}</h3>
      {workshop && <UnsavedEdits workshop={workshop} />}
      {failure ? (
        <Problem>
          Could not show this part of the {failure}.{' '}
          <Button onClick={() => lessons.resume({ key: file.key, at: open.at, student: open.student }, false)}>
            Try again
          </Button>
        </Problem>
      ) : (
        <Body key={page.step.id} open={open} page={page} />
      )}
    </>
  );
}
