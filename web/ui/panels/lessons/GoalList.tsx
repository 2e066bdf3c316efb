import type { ReactNode } from 'react';
import { plural } from '../../../base/wording';
import type { DesignResult, ShownTask } from '../../../lessons/design-task';
import { describeTarget, describeTerms, FIGURES, type GoalResult } from '../../../lessons/goals';
import { ValueView } from '../../views/text/ProseView';
import { Glossed } from '../../widgets/Glossed';

const BADGES: Readonly<Record<GoalResult['verdict'], string>> = {
  met: 'badge good',
  near: 'badge warn',
  missed: 'badge alarm',
  'held back': 'badge warn',
  'not shown': 'badge',
};

function Outcome({ result: { figure, verdict, reason } }: { readonly result: GoalResult }): ReactNode {
  return (
    <p>
      <span className={BADGES[verdict]}>{verdict === 'not shown' ? 'marked when you hand in' : verdict}</span>{' '}
      {figure && <ValueView value={{ datum: figure.value, figure }} />}
      {reason && <span className="muted"> {reason}</span>}
    </p>
  );
}

interface Props {
  readonly task: ShownTask;
  readonly result?: DesignResult;
  /** Only an assignment has marks. */
  readonly showsMarks: boolean;
}

export function GoalList({ task, result, showsMarks }: Props): ReactNode {
  // A design that gave no figures has only its problem to show.
  const results = result && Object.keys(result.figures).length > 0 ? result.goals : [];
  const rows = task.goals.map((goal, index) => ({ index, goal: results[index]?.goal ?? goal, found: results[index] }));
  return (
    <ul className="lesson-goals" aria-label="Your goals">
      {task.kind !== 'choice' && (
        <li>
          <p>
            <strong>The output must be right</strong>
            {rows.length > 0 && ', or no goal counts'}
          </p>
          {showsMarks && task.marks > 0 && <p className="muted">{plural(task.marks, 'mark')}</p>}
          {result && (
            <p>
              <span className={result.verdict === 'right' ? 'badge good' : 'badge alarm'}>{result.verdict}</span>{' '}
              {result.problem}
            </p>
          )}
        </li>
      )}
      {rows.map(({ index, goal, found }) => (
        <li key={index}>
          <Glossed atOnce>
            <p>
              <strong>{FIGURES[goal.figure].name}</strong> {describeTarget(goal)}
            </p>
          </Glossed>
          {showsMarks && <p className="muted">{[plural(goal.marks, 'mark'), ...describeTerms(goal)].join('; ')}</p>}
          {found && <Outcome result={found} />}
        </li>
      ))}
    </ul>
  );
}
