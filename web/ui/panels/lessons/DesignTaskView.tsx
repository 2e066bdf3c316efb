import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { messageOf } from '../../../base/errors';
import { plural } from '../../../base/wording';
import { writeRtlAnswer } from '../../../lessons/design-answers';
import type { DesignResult, ShownTask } from '../../../lessons/design-task';
import { answerTo } from '../../../lessons/submission';
import type { Visitable } from '../../state/common/visits';
import type { OpenLesson } from '../../state/lessons/lessons';
import type { Workshop } from '../../state/workshop/workshop';
import { Button, Select } from '../../widgets/controls';
import { useLessons } from '../hooks';
import { useRoute } from '../shell-hooks';
import { GoalList } from './GoalList';
import './design-task.css';

interface TaskProps {
  readonly step: string;
  readonly task: ShownTask;
}

interface Props extends TaskProps {
  readonly open: OpenLesson;
  /** Of the step. */
  readonly index: number;
}

interface Checked {
  readonly answer: string;
  readonly result?: DesignResult;
  readonly failure?: string;
}

function describe({ result, failure }: Checked): string {
  if (!result) return failure ? `Could not check it: ${failure}.` : 'Checking…';
  if (result.verdict !== 'right') return result.kind === 'choice' ? `${result.problem}.` : 'It is not right yet.';
  const judged = result.goals.filter(({ verdict }) => verdict !== 'not shown');
  const met = judged.filter(({ verdict }) => verdict === 'met');
  const waiting = result.goals.length - judged.length;
  if (result.goals.length === 0) return 'It is right.';
  return `${met.length} of ${plural(result.goals.length, 'goal')} met${waiting > 0 ? `, and ${waiting} not judged here` : ''}`;
}

/** For a design that was written elsewhere and dropped on the page, which starts a draft of its own. */
function TakeDraft({ step, task, workshop }: TaskProps & { readonly workshop: Workshop }): ReactNode {
  const { designWork } = useLessons();
  const project = useStore(workshop, ({ document, visit }) => (visit ? undefined : document.project));
  return (
    project && (
      <Button onClick={() => designWork.replace(step, task, writeRtlAnswer(project.source))}>
        Make this one my answer
      </Button>
    )
  );
}

const WHAT = { rtl: 'design', cuts: 'cuts', choice: 'choice' } as const;

/** Says so while edits on the screen would not reach the answer. */
function Elsewhere({ step, task, screen }: TaskProps & { readonly screen: Visitable<unknown> }): ReactNode {
  const { designWork } = useLessons();
  const workshop = designWork.screens.loadWorkshop.loaded;
  const isInFront = useRoute((route) => route.screen === task.view.screen);
  const hasTask = useStore(screen, () => designWork.isOnScreen(step, task));
  if (isInFront && hasTask) return null;
  return (
    <div className="lesson-aside lesson-row">
      <p>What is on the screen is not your answer, which is saved.</p>
      <Button onClick={() => designWork.returnTo(step, task)}>Back to my {WHAT[task.kind]}</Button>
      {isInFront && task.kind === 'rtl' && workshop && <TakeDraft step={step} task={task} workshop={workshop} />}
    </div>
  );
}

function Choosing({ step, task, answer }: TaskProps & { readonly answer: string }): ReactNode {
  const lessons = useLessons();
  const [{ candidates = [] }, { explorer }] = [task, lessons.designWork.screens];
  const selected = useStore(explorer, ({ document }) => document.selected.at(-1));
  const offered = candidates.find(({ key }) => key === selected && key !== answer);
  function choose(key: string): void {
    lessons.dispatch({ type: 'answer', step, answer: key });
    if (lessons.designWork.isOnScreen(step, task)) explorer.set({ selected: key ? [key] : [] });
  }
  const choices = candidates.map(({ key, name, description }) => [key, `${name}: ${description}`] as const);
  return (
    <div className="lesson-row">
      <Select
        aria-label="Your choice"
        choices={[['', 'Choose a design…'], ...choices]}
        value={answer}
        onChange={choose}
      />
      {offered && <Button onClick={() => choose(offered.key)}>Choose {offered.name}</Button>}
    </div>
  );
}

/** The student works on the screen beside this, and each edit there is stored as the answer. */
export function DesignTaskView({ open, index, step, task }: Props): ReactNode {
  const { designWork } = useLessons();
  const screen = designWork.screenOf(task);
  const answer = answerTo(open.progress.answers, step) ?? task.starter;
  const [lastCheck, setChecked] = useState<Checked>();
  const checked = lastCheck?.answer === answer ? lastCheck : undefined;
  const actions = useRef<HTMLDivElement>(null);
  // The results push the button down.
  useEffect(() => {
    if (checked?.result) actions.current?.scrollIntoView({ block: 'nearest' });
  }, [checked]);

  async function check(): Promise<void> {
    setChecked({ answer });
    const found = await open.worker.checkDesign(index, answer).then(
      (result) => ({ result }),
      (error: unknown) => ({ failure: messageOf(error) }),
    );
    // A slow check must not replace that of a later answer.
    setChecked((latest) => (latest?.answer === answer ? { answer, ...found } : latest));
  }

  return (
    <>
      {screen && <Elsewhere step={step} task={task} screen={screen} />}
      <GoalList task={task} result={checked?.result} showsMarks={open.file.lesson.assignment} />
      {task.kind === 'choice' && <Choosing step={step} task={task} answer={answer} />}
      <div className="lesson-row" ref={actions}>
        <Button disabled={!answer} onClick={check}>
          Check
        </Button>
        {task.kind !== 'choice' && (
          <Button
            className="quiet"
            disabled={answer === task.starter}
            title="What you have now is kept under Your work"
            onClick={() => designWork.replace(step, task)}
          >
            Back to the starter
          </Button>
        )}
        <span role="status">{checked && describe(checked)}</span>
      </div>
    </>
  );
}
