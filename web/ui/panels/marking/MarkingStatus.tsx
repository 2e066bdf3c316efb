import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { reasonOf } from '../../../base/errors';
import { plural } from '../../../base/wording';
import { type ClassPlan, hasTasks } from '../../../lessons/class/plan';
import { designTaskOf } from '../../../lessons/lesson';
import { parseSeconds } from '../../../lessons/time-limit';
import { lacksMarking } from '../../state/marking/class-marking';
import { Button, Problem, Select } from '../../widgets/controls';
import { useMarking } from './hooks';

function TimeLimit(): ReactNode {
  const marking = useMarking();
  const seconds = useStore(marking.store, (state) => state.seconds);
  const [problem, setProblem] = useState<string>();
  function take(text: string): void {
    try {
      const typed = parseSeconds(text);
      setProblem(undefined);
      if (typed !== seconds) void marking.setSeconds(typed);
    } catch (error) {
      setProblem(`The time limit ${reasonOf(error, 'time-limit')}.`);
    }
  }
  return (
    <>
      <label className="time-limit">
        Seconds for each design{' '}
        <input
          defaultValue={seconds}
          inputMode="decimal"
          aria-invalid={problem !== undefined}
          onBlur={({ target }) => take(target.value)}
          onKeyDown={({ key, currentTarget }) => key === 'Enter' && take(currentTarget.value)}
        />
      </label>
      <Problem>{problem}</Problem>
    </>
  );
}

function Progress({ plan: { rows } }: { readonly plan: ClassPlan }): ReactNode {
  const marking = useMarking();
  const marked = useStore(marking.store, (state) => state.marked);
  const { stage, findings, problem } = useStore(marking.task);
  const withMarks = [...marked.values()].filter(({ grade }) => grade.marks).length;
  const files = plural(rows.length, 'file');
  const words = {
    running: `Marking ${Math.min(marked.size + 1, rows.length)} of ${files}${findings ? `: ${findings}` : ''}…`,
    cancelled: `Stopped after ${marked.size} of ${files}.`,
    failed: `Stopped after ${marked.size} of ${files}.`,
    done: `Marked ${withMarks} of ${files}.`,
    idle: marked.size > 0 ? `Marked ${withMarks} of ${files}.` : `${files} to mark.`,
  };
  return (
    <>
      <span role="status">{words[stage]}</span>
      {stage === 'running' && <progress aria-label="Files marked" value={marked.size} max={rows.length} />}
      {stage !== 'done' && stage !== 'idle' && (
        <Button className="small" onClick={stage === 'running' ? marking.task.cancel : marking.resume}>
          {stage === 'running' ? 'Cancel' : 'Go on'}
        </Button>
      )}
      <Problem>{problem && `Could not mark them: ${problem}.`}</Problem>
    </>
  );
}

/** What the files are marked by, what is still missing, and how far the marking has come. */
export function MarkingStatus({ plan }: { readonly plan: ClassPlan }): ReactNode {
  const marking = useMarking();
  const isLacking = useStore(marking.store, lacksMarking);
  const { lesson, candidates = [], strayMarking } = plan;
  const without =
    lesson && hasTasks(lesson.lesson) ? 'none, so tasks have only the lesson’s samples and goals' : 'none';
  return (
    <section className="marking-status" aria-label="Marking">
      <div>
        {lesson && (
          <span>
            <b>Lesson:</b>{' '}
            {candidates.length > 1 ? (
              <>
                <Select
                  aria-label="Lesson to mark by"
                  choices={candidates.map((each, at) => [at, `${each.lesson.title}, ${each.origin}`] as const)}
                  value={candidates.indexOf(lesson)}
                  onChange={(at) => marking.chooseLesson(candidates[at].source)}
                />{' '}
                <span className="badge warn">{candidates.length} lessons fit: choose the one that you handed out</span>
              </>
            ) : (
              `${lesson.lesson.title}, ${lesson.origin}`
            )}
          </span>
        )}
        {lesson && !plan.problem && !isLacking && (
          <span>
            <b>Marking file:</b> {plan.marking?.path ?? without}
          </span>
        )}
      </div>
      <div>
        <Progress plan={plan} />
        {lesson?.lesson.steps.some(designTaskOf) && <TimeLimit />}
      </div>
      <Problem>{plan.problem ?? (lesson?.warning && `The lesson has a flaw: ${lesson.warning}.`)}</Problem>
      {isLacking && (
        <p className="marking-missing" role="alert">
          <span>
            <b>The marking file is missing.</b> It holds the hidden tests, so the app has none, even for its own labs:
            theirs are in the folder <code>lessons</code> of Cipherscope’s source. Add it to begin.
            {strayMarking &&
              ` ${strayMarking} lies among the students’ files, and counts only if you add it by itself.`}
          </span>
          <Button onClick={marking.goWithoutMarking}>Mark without it</Button>
        </p>
      )}
    </section>
  );
}
