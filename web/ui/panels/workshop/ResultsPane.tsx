import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { isSameData } from '../../../base/same-data';
import { formatRatio } from '../../../figures/changes';
import { METRICS, type MetricId } from '../../../figures/metrics';
import { isFigure, type Reading } from '../../../figures/reading';
import { describeOrigins, formatNumber } from '../../../model/figure';
import type { SynthesisProgress } from '../../platform/compiler/compiler';
import type { BackgroundTask } from '../../state/common/background-task';
import { describeCompiler } from '../../state/common/compiler-progress';
import { unestimatedOf } from '../../state/common/own-pairs';
import type { OwnDesign } from '../../state/own/own-designs';
import { describeBaseline } from '../../state/workshop/baseline';
import { energyRefusalOf, evaluationOf } from '../../state/workshop/own-figures';
import { Button } from '../../widgets/controls';
import { FigureButton } from '../../widgets/FigureButton';
import { Glossed } from '../../widgets/Glossed';
import { PaneTools, TabbedPane } from '../../widgets/TabbedPane';
import { useWorkshop } from '../hooks';
import { useBuilt, useWorkshopDocument } from './hooks';
import { SweepTable } from './SweepTable';
import { Verdict } from './Verdict';

const SHOWN = ['rate', 'clock', 'area', 'throughput', 'efficiency', 'energy'] as const;

function FigureRow({
  name,
  metric,
  reading,
  before,
}: {
  readonly name: ReactNode;
  readonly metric: MetricId;
  readonly reading?: Reading;
  readonly before?: number;
}): ReactNode {
  const { better } = METRICS[metric];
  const figure = isFigure(reading) ? reading : undefined;
  const ratio = figure && before ? figure.value / before : undefined;
  const change = ratio === undefined ? '' : formatRatio(ratio);
  const isBetter = ratio !== undefined && ratio > 1 === (better === 'higher');
  const verdict = change === 'same' || !change ? undefined : isBetter ? 'better' : 'worse';
  return (
    <tr>
      <th scope="row">
        <Glossed>{name}</Glossed>
      </th>
      <td className="amount">{figure ? formatNumber(figure.value) : '–'}</td>
      <Glossed>
        <td className="figure-unit muted">{metric !== 'rate' && figure?.unit}</td>
      </Glossed>
      <td>
        {figure && (
          <FigureButton figure={figure}>
            {describeOrigins(figure).includes('+') ? 'from both' : describeOrigins(figure)}
          </FigureButton>
        )}
      </td>
      <td className={`change ${verdict ?? 'muted'}`} title={verdict}>
        {change}
      </td>
    </tr>
  );
}

interface Step {
  readonly task: BackgroundTask<string, SynthesisProgress>;
  readonly name: string;
  readonly cancelLabel: string;
  readonly restartLabel: string;
  readonly restart: () => void;
}

function StepStatus({ task, name, cancelLabel, restartLabel, restart }: Step): ReactNode {
  const { stage, findings, problem } = useStore(task);
  const fetching = describeCompiler(useStore(useWorkshop().compiler.status));
  if (stage === 'idle') return null;
  return (
    <div className="build-status">
      {stage === 'running' ? (
        <>
          <span role="status">{fetching?.text ?? `${name}: ${findings?.stage ?? 'starting'}`}</span>
          <progress aria-label={name} value={findings?.fraction} />
          <Button className="small" aria-label={cancelLabel} onClick={task.cancel}>
            Cancel
          </Button>
        </>
      ) : (
        <>
          <span role="status">{stage === 'failed' ? `${name} failed: ${problem}.` : `${name} stopped`}</span>
          <Button className="small" onClick={restart}>
            {restartLabel}
          </Button>
        </>
      )}
    </div>
  );
}

/** Why a build that is synthesised will have no energy, if it will not. */
function useEnergyRefusal(built?: OwnDesign): string | undefined {
  const { findings, problem } = useStore(useWorkshop().builder.checking);
  if (!built?.synthesis) return undefined;
  // A problem that follows the known answers is that of measuring the rate.
  return energyRefusalOf(built, findings?.firstWrong?.kind === 'stuck') ?? (findings && problem);
}

/** What is still to come of a build's figures, or why its energy never will. */
function Status({ built }: { readonly built: OwnDesign }): ReactNode {
  const { synthesising, estimating, synthesise, estimate } = useWorkshop().builder;
  const refusal = useEnergyRefusal(built);
  if (!built.synthesis) {
    return (
      <StepStatus
        task={synthesising}
        name="Synthesis"
        cancelLabel="Cancel synthesis"
        restartLabel="Synthesise"
        restart={synthesise}
      />
    );
  }
  if (unestimatedOf(built).length > 0) {
    return (
      <StepStatus
        task={estimating}
        name="Estimate"
        cancelLabel="Cancel the estimate of energy"
        restartLabel="Estimate energy"
        restart={estimate}
      />
    );
  }
  return (
    refusal && (
      <p className="build-status" role="status">
        No energy: {refusal}.
      </p>
    )
  );
}

function Figures(): ReactNode {
  const built = useBuilt();
  const { builder } = useWorkshop();
  const baseline = useStore(builder.store, (state) => state.baseline);
  const isStale = useWorkshopDocument(({ project }) => !isSameData(project.source, built?.build.source));
  // The reason needs the row's room.
  const shown = useEnergyRefusal(built) ? SHOWN.filter((metric) => metric !== 'energy') : SHOWN;
  if (!built) return <p className="placeholder">Each build is checked, timed and sized here.</p>;
  const evaluation = evaluationOf(built);
  const { glitches, estimate } = evaluation;
  const names: Partial<Record<MetricId, ReactNode>> = {
    energy: (
      <>
        {estimate?.ram ? 'Energy, no RAM' : 'Energy'}{' '}
        {isFigure(glitches) && (
          <FigureButton className="term glitch-share" figure={glitches}>
            {Math.round(glitches.value)}% glitches
          </FigureButton>
        )}
      </>
    ),
    efficiency: 'Per area',
    area: built.synthesis?.ramBits ? 'Area, no RAM' : undefined,
  };
  return (
    <>
      <PaneTools>
        {isStale ? (
          <span className="badge warn">of the last good build</span>
        ) : (
          baseline && <span className="baseline">change from {describeBaseline(baseline, built)}</span>
        )}
      </PaneTools>
      <Verdict />
      <table className="build-figures" aria-label="Figures of this build">
        <tbody>
          {shown.map((metric) => (
            <FigureRow
              key={metric}
              name={names[metric] ?? METRICS[metric].name}
              metric={metric}
              reading={evaluation[metric]}
              before={baseline?.values[metric]}
            />
          ))}
        </tbody>
      </table>
    </>
  );
}

/** `plot` gets a tab here where it has no room for a pane. */
export function ResultsPane({ plot }: { readonly plot?: ReactNode }): ReactNode {
  const workshop = useWorkshop();
  const built = useBuilt();
  const [active, isSwept] = [
    useWorkshopDocument(({ resultsTab }) => resultsTab),
    useWorkshopDocument((doc) => doc.isSwept),
  ];
  return (
    <TabbedPane
      name="Results"
      tabs={[
        { id: 'figures', label: 'Results', content: <Figures /> },
        ...(isSwept ? [{ id: 'sweep', label: 'Sweep', content: <SweepTable /> }] : []),
        ...(plot ? [{ id: 'plot', label: 'Plot', content: plot }] : []),
      ]}
      active={active}
      onChange={(resultsTab) => workshop.dispatch({ type: 'view', changes: { resultsTab } })}
      footer={built && !(isSwept && active === 'sweep') && <Status built={built} />}
      resetKey={built}
    />
  );
}
