import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { isSameData } from '../../../base/same-data';
import { formatRatio } from '../../../figures/changes';
import { METRICS, type MetricId } from '../../../figures/metrics';
import { isFigure, type Reading } from '../../../figures/reading';
import { describeOrigins, formatNumber } from '../../../model/figure';
import type { OwnDesign } from '../../state/own/own-designs';
import { describeCompiler } from '../../state/own/visible-work';
import { describeBaseline } from '../../state/workshop/baseline';
import { evaluationOf } from '../../state/workshop/own-figures';
import { Button } from '../../widgets/controls';
import { FigureButton } from '../../widgets/FigureButton';
import { PaneTools, TabbedPane } from '../../widgets/TabbedPane';
import { useWorkshop } from '../hooks';
import { useBuilt, useWorkshopDocument } from './hooks';
import { SweepTable } from './SweepTable';
import { Verdict } from './Verdict';

const SHOWN = ['rate', 'clock', 'area', 'throughput', 'efficiency'] as const;

function FigureRow({
  name,
  metric,
  reading,
  before,
}: {
  readonly name: string;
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
      <th scope="row">{name}</th>
      <td className="amount">{figure ? formatNumber(figure.value) : '–'}</td>
      <td className="unit muted">{metric !== 'rate' && figure?.unit}</td>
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

function SynthesisStatus({ built }: { readonly built: OwnDesign }): ReactNode {
  const { builder, compiler } = useWorkshop();
  const { synthesising } = builder;
  const { stage, findings, problem } = useStore(synthesising);
  const fetching = describeCompiler(useStore(compiler.status));
  if (built.synthesis || stage === 'idle') return null;
  return (
    <div className="build-status">
      {stage === 'running' ? (
        <>
          <span role="status">{fetching?.text ?? `Synthesis: ${findings?.stage ?? 'starting'}`}</span>
          <progress aria-label="Synthesis" value={findings?.fraction} />
          <Button className="small" aria-label="Cancel synthesis" onClick={synthesising.cancel}>
            Cancel
          </Button>
        </>
      ) : (
        <>
          <span role="status">{stage === 'failed' ? `Synthesis failed: ${problem}.` : 'Synthesis stopped'}</span>
          <Button className="small" onClick={builder.synthesise}>
            Synthesise
          </Button>
        </>
      )}
    </div>
  );
}

function Figures(): ReactNode {
  const built = useBuilt();
  const { builder } = useWorkshop();
  const baseline = useStore(builder.store, (state) => state.baseline);
  const isStale = useWorkshopDocument(({ project }) => !isSameData(project.source, built?.build.source));
  if (!built) return <p className="placeholder">Each build is checked, timed and sized here.</p>;
  const evaluation = evaluationOf(built);
  const names: Partial<Record<MetricId, string>> = {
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
          {SHOWN.map((metric) => (
            <FigureRow
              key={metric}
              name={names[metric] ?? METRICS[metric].name}
              metric={metric}
              reading={evaluation?.[metric]}
              before={baseline?.values[metric]}
            />
          ))}
        </tbody>
      </table>
    </>
  );
}

export function ResultsPane(): ReactNode {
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
      ]}
      active={active}
      onChange={(resultsTab) => workshop.dispatch({ type: 'view', changes: { resultsTab } })}
      footer={built && !(isSwept && active === 'sweep') && <SynthesisStatus built={built} />}
      resetKey={built}
    />
  );
}
