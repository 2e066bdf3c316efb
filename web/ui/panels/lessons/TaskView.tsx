import { lazy, type ReactNode, Suspense, useState } from 'react';
import { messageOf } from '../../../base/errors';
import { programTaskOf, type Step } from '../../../lessons/lesson';
import type { ReadyTest, TestOutcome } from '../../../lessons/program-tests';
import { programTargetOf, replaceProgram } from '../../state/bench/programs';
import { programFor } from '../../state/lessons/document';
import type { OpenLesson } from '../../state/lessons/lessons';
import { Button } from '../../widgets/controls';
import { useBench, useBenchState, useLessons, useSubject } from '../hooks';

const ProgramTab = lazy(() => import('../editor/ProgramTab'));

interface Props {
  readonly open: OpenLesson;
  readonly step: Step;
  readonly samples: readonly ReadyTest[];
}

interface Checked {
  readonly program: string;
  readonly outcomes?: readonly TestOutcome[];
  readonly failure?: string;
}

function describe({ outcomes, failure }: Checked): string {
  if (!outcomes) return failure ?? 'Checking…';
  return `${outcomes.filter(({ verdict }) => verdict === 'passed').length} of ${outcomes.length} samples pass`;
}

/** The bench's own editor, so that the program can be stepped as it is written. Its edits go to the task. */
export function TaskView({ open, step, samples }: Props): ReactNode {
  const lessons = useLessons();
  const bench = useBench();
  const subject = useSubject();
  const isOnBench = useBenchState(
    ({ visit }) => visit?.origin.task === step.id && visit.origin.lesson === open.file.key,
  );
  const program = programFor(step, open.progress);
  const { starter = '' } = programTaskOf(step) ?? {};
  const [lastCheck, setChecked] = useState<Checked>();
  const checked = lastCheck?.program === program ? lastCheck : undefined;

  function backToStarter(): void {
    const target = programTargetOf(subject, bench.getState().document.job.rounds);
    if (target) replaceProgram(bench, target, starter);
  }

  async function check(): Promise<void> {
    setChecked({ program });
    try {
      setChecked({ program, outcomes: await open.worker.runTests(samples, program) });
    } catch (error) {
      setChecked({ program, failure: messageOf(error) });
    }
  }

  const rows = samples.map(({ name }, index) => ({ name, index, outcome: checked?.outcomes?.[index] }));
  return (
    <>
      <div className="lesson-editor">
        {isOnBench ? (
          <Suspense fallback={<p className="placeholder">Loading…</p>}>
            <ProgramTab />
          </Suspense>
        ) : (
          <p className="placeholder">
            Your program is saved. <Button onClick={() => lessons.showSample(step, 0)}>Edit it</Button>
          </p>
        )}
      </div>
      <div className="lesson-row">
        <Button onClick={check}>Check against the samples</Button>
        <Button
          className="quiet"
          disabled={!isOnBench || program === starter}
          title="Your text is set aside, and Undo brings it back"
          onClick={backToStarter}
        >
          Back to the starter
        </Button>
        <span role="status">{checked && describe(checked)}</span>
      </div>
      <ul className="lesson-samples">
        {rows.map(({ name, index, outcome }) => (
          <li key={index}>
            <Button
              className="term"
              title="Put these inputs on the bench"
              onClick={() => lessons.showSample(step, index)}
            >
              {name}
            </Button>{' '}
            {outcome && (
              <>
                <span className={`badge ${outcome.verdict === 'passed' ? 'good' : 'alarm'}`}>{outcome.verdict}</span>{' '}
                {outcome.detail}
              </>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
