import type { ReactNode } from 'react';
import { failsKnownAnswers } from '../../../model/catalogue';
import { rtlOf } from '../../../model/design';
import { Glossed } from '../../widgets/Glossed';
import { type RunProps, useOwnEntry } from '../hooks';
import { MissingFigures } from '../own-designs/MissingFigures';
import { AlgorithmIntroduction } from './AlgorithmIntroduction';

export function AboutTab({ run: { job, table } }: Pick<RunProps, 'run'>): ReactNode {
  const { family, point } = job;
  const own = useOwnEntry(point.id)?.design;
  const parameters = Object.entries(point.parameters).map(([name, value]) => `${name}=${value}`);
  return (
    <div className="about">
      <h2>
        {family.name}, {own?.point.plainName ?? point.title} <code className="muted">{point.id}</code>
      </h2>
      <p>{job.source ? point.summary : <Glossed>{point.summary}</Glossed>}</p>
      {own && failsKnownAnswers({ ...own, algorithm: job.algorithm }) && (
        <p className="problem">It fails the known answers of {job.algorithm.name}.</p>
      )}
      <MissingFigures ids={[point.id]} />
      <Glossed>
        <p>
          {family.paper && (
            <>
              This core is our reconstruction from the text of <cite>{family.paper.title}</cite>, not its authors' RTL.{' '}
            </>
          )}
          {!family.paper && !job.source && 'This core is our own design, and follows no paper. '}
          Every value on the bench is one of its {table.signals.length} exposed signals, simulated from{' '}
          <code>{rtlOf(job).top}</code>
          {parameters.length > 0 && (
            <>
              {' '}
              with <code>{parameters.join(' ')}</code>
            </>
          )}
          .
        </p>
      </Glossed>
      <Glossed>
        <p>
          A register with a yellow ground and bold digits changed on the last clock edge. Dimmed parts are idle. Click a
          register, a wire or a name with a dotted line to select it in every view. A term with a dashed line explains
          itself.
        </p>
      </Glossed>
      <p className="muted">
        Keys: → and ← step (ten cycles with Shift), Space runs and pauses, N goes to the next output, Home resets, + and
        − change the speed, Esc clears the selection.
      </p>
      <AlgorithmIntroduction algorithm={job.algorithm} />
    </div>
  );
}
