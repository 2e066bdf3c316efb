import { memo, type PropsWithChildren, type ReactNode, useMemo } from 'react';
import { isSameData } from '../../../base/same-data';
import type { Evaluation } from '../../../figures/metrics';
import { isFigure } from '../../../figures/reading';
import { achievedRateFigure, registerBitsFigure } from '../../../figures/structure';
import { synthesisFigures } from '../../../figures/synthesis';
import { unrollingCost } from '../../../figures/unrolling';
import type { Design, Job } from '../../../model/design';
import { type Figure, formatNumber } from '../../../model/figure';
import type { DesignPoint } from '../../../model/point';
import { ArchitectureControl } from '../../views/architecture/ArchitectureControl';
import { FigureButton } from '../../widgets/FigureButton';
import { Glossed } from '../../widgets/Glossed';
import { useLoaded } from '../../widgets/use-loaded';
import { type RunProps, useBench, useSubject, useWorkspace } from '../hooks';
import { jobBasis, useJobFigures } from '../use-job-figures';
import { PeriodSplit } from './PeriodSplit';
import { type LoadedSynthesis, useSynthesis } from './use-synthesis';
import './architecture-bar.css';

const Control = memo(function Control({ design }: { readonly design: Design }): ReactNode {
  const bench = useBench();
  // A job for one direction is no job for the other, so the draft supplies that one's.
  const choose = ({ id, decrypts }: DesignPoint): Promise<void> =>
    decrypts === design.point.decrypts ? bench.dispatch({ type: 'moveAlongAxis', design: id }) : bench.chooseDesign(id);
  return <ArchitectureControl design={design} onChoose={choose} />;
});

const AxisFigure = memo(function AxisFigure({ figure }: { readonly figure: Figure }): ReactNode {
  return (
    <FigureButton figure={figure} className="axis-figure">
      <span className="muted">{figure.label}</span>{' '}
      <span>
        <strong>{figure.shownAs ?? formatNumber(figure.value)}</strong> {figure.unit}
      </span>
    </FigureButton>
  );
}, isSameData);

/** Figures of one origin, which is named once for them all. */
function FigureGroup({ figures, children }: PropsWithChildren<{ readonly figures: readonly Figure[] }>): ReactNode {
  return (
    <div className="axis-figures">
      {figures.map((figure) => (
        <AxisFigure key={figure.label} figure={figure} />
      ))}
      {children}
      <Glossed>
        <span className="badge">{figures[0].origin}</span>
      </Glossed>
    </div>
  );
}

/** What the cycles cost in time and area. */
const SynthesisedFigures = memo(function SynthesisedFigures({
  result,
  absence,
  figures,
}: LoadedSynthesis & { figures: Evaluation }): ReactNode {
  if (!result) return <p className="axis-figures muted">{absence}</p>;
  const { clock, area, throughput } = figures;
  return (
    <FigureGroup figures={[clock, area, throughput].filter(isFigure)}>
      <PeriodSplit {...synthesisFigures(result)} />
    </FigureGroup>
  );
});

/** What the cycles cost in energy, and how much of that does no work. */
const EstimatedFigures = memo(function EstimatedFigures({
  job,
  figures,
}: {
  readonly job: Job;
  readonly figures: Evaluation;
}): ReactNode {
  const { value: pairs = [] } = useLoaded(useWorkspace().loadPairs);
  const { estimate, energy, power } = figures;
  if (!estimate) return <p className="axis-figures muted">{`Energy: ${energy}`}</p>;
  const shown = [
    energy,
    power,
    { ...estimate.glitchShare, label: 'Glitches' },
    { ...estimate.gatingShare, label: 'Gateable' },
    unrollingCost(job, pairs, jobBasis(job)),
  ];
  return <FigureGroup figures={shown.filter(isFigure)} />;
});

function JobFigures({ run: { job, table }, frame }: RunProps): ReactNode {
  const synthesis = useSynthesis(job);
  const figures = useJobFigures(job, synthesis.result);
  const { latencyCycles, rate } = figures;
  const registerBits = useMemo(() => registerBitsFigure(job.family, table), [job, table]);
  const simulated = [
    ...(latencyCycles && isFigure(rate) ? [latencyCycles, { ...rate, label: 'Peak rate' }] : []),
    achievedRateFigure(frame.status),
    registerBits,
  ];
  return (
    <div className="axis-groups">
      <FigureGroup figures={simulated} />
      <SynthesisedFigures {...synthesis} figures={figures} />
      {synthesis.result && <EstimatedFigures job={job} figures={figures} />}
    </div>
  );
}

/** The architecture's control, and the figures that it moves. */
export function ArchitectureBar(props: RunProps): ReactNode {
  // The control follows the job as asked for, so it never waits for a core to download.
  const design = useSubject();
  if (!design.point.position) return null;
  return (
    <div className="axis-bar">
      <Control design={design} />
      <JobFigures {...props} />
      {design.point.positionNote && (
        <Glossed>
          <p className="axis-note muted">{design.point.positionNote}</p>
        </Glossed>
      )}
    </div>
  );
}
