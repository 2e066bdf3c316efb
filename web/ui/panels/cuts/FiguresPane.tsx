import { type ReactNode, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { formatCount, plural } from '../../../base/wording';
import { estimatedFigures, type PipelineFigures, synthesisedFigures } from '../../../figures/pipeline';
import type { Figure } from '../../../model/figure';
import { balance } from '../../../workshop/cuts/balance';
import { estimate } from '../../../workshop/cuts/estimate';
import { MAX_CUTS, UNCUT } from '../../../workshop/cuts/placement';
import { Button, Select } from '../../widgets/controls';
import { FigureButton } from '../../widgets/FigureButton';
import { Glossed } from '../../widgets/Glossed';
import { type CutsProps, useCuts } from './hooks';
import { TaskStatus } from './TaskStatus';

const ROWS: readonly { id: keyof PipelineFigures; name: string; digits: number; isHigherBetter?: boolean }[] = [
  { id: 'period', name: 'Period', digits: 2 },
  { id: 'cycles', name: 'Latency', digits: 0 },
  { id: 'latency', name: 'Latency', digits: 1 },
  { id: 'flipFlops', name: 'Flip-flops', digits: 0 },
  { id: 'area', name: 'Area', digits: 2 },
  { id: 'throughput', name: 'Throughput', digits: 1, isHigherBetter: true },
];

interface Column {
  readonly name: string;
  readonly figures: PipelineFigures;
  /** Of the same origin. */
  readonly against?: PipelineFigures;
  readonly look?: 'yours' | 'drop' | 'muted';
}

function Ratio({
  figure,
  against,
  isHigherBetter,
}: {
  figure: Figure;
  against: Figure;
  isHigherBetter?: boolean;
}): ReactNode {
  const ratio = figure.value / against.value;
  const text = `×${ratio.toFixed(ratio < 1 ? 2 : 1)}`;
  if (/^×1\.0+$/.test(text)) return null;
  const verdict = ratio > 1 === Boolean(isHigherBetter) ? 'better' : 'worse';
  return (
    <small className={verdict} title={`Against the uncut function: ${verdict}`}>
      {text}
    </small>
  );
}

/** Estimates give way to syntheses, but not while a cut is dragged: where it would land has only an estimate. */
function useColumns({ flow, yours: { result }, onDrop, proof }: CutsProps): Column[] {
  const whole = useMemo(() => estimate(flow, UNCUT), [flow]);
  const [uncut, yours] = [whole, result].map((each) => estimatedFigures(flow, each));
  if (onDrop || !proof.synthesis || !proof.uncut) {
    const dropped = onDrop && estimatedFigures(flow, onDrop.result);
    return [
      { name: 'Uncut', figures: uncut },
      { name: 'Yours', figures: yours, against: uncut, look: 'yours' },
      ...(dropped ? [{ name: 'On drop', figures: dropped, against: uncut, look: 'drop' as const }] : []),
    ];
  }
  const real = synthesisedFigures(proof.uncut, whole);
  return [
    { name: 'Uncut', figures: real },
    { name: 'Yours', figures: synthesisedFigures(proof.synthesis, result), against: real, look: 'yours' },
    { name: 'Estimate', figures: yours, look: 'muted' },
  ];
}

function Verdict({ proof: { check } }: CutsProps): ReactNode {
  const cuts = useCuts();
  const { stage, findings } = useStore(cuts.proving);
  const doing = findings?.check ? `Synthesis: ${findings.progress?.stage ?? 'starting'}` : 'Building the cut design…';
  return (
    <div className="cuts-verdict">
      <p role="status" className={check && (check.wrong.length > 0 ? 'wrong' : 'right')}>
        {check?.wrong.length === 0 && `✓ Same as uncut on all ${check.total} test inputs`}
        {check &&
          check.wrong.length > 0 &&
          `✗ Wrong on ${formatCount(check.wrong.length)} of ${check.total} test inputs`}
      </p>
      {stage !== 'done' && <TaskStatus task={cuts.proving} doing={doing} fraction={findings?.progress?.fraction} />}
    </div>
  );
}

function Balancing({ flow, yours: { result } }: CutsProps): ReactNode {
  const { dispatch, openAsRtl } = useCuts();
  // A number that the user picks holds until the cuts make another.
  const [picked, pick] = useState({ stages: 0, beside: 0 });
  const stages = picked.beside === result.stages ? picked.stages : Math.max(2, Math.min(MAX_CUTS + 1, result.stages));
  const choices = Array.from({ length: MAX_CUTS }, (_, i) => [i + 2, plural(i + 2, 'stage')] as const);
  return (
    <div className="cuts-actions">
      <Button
        className="primary"
        title="Places the cuts that give this many stages the shortest period"
        onClick={() => dispatch({ type: 'place', placement: balance(flow, stages) })}
      >
        Balance for me
      </Button>
      <Select
        aria-label="Stages to balance"
        choices={choices}
        value={stages}
        onChange={(chosen) => pick({ stages: chosen, beside: result.stages })}
      />
      <Button title="As a design of your own in the Workshop’s editor" onClick={openAsRtl}>
        Open as RTL
      </Button>
    </div>
  );
}

export function FiguresPane(props: CutsProps): ReactNode {
  const columns = useColumns(props);
  const { origin } = columns[0].figures.period;
  return (
    <section className="pane cuts-figures" aria-label="What the cuts buy">
      <Glossed>
        <div className="pane-heading">
          <h2>What the cuts buy</h2>
          <div className="pane-tools">
            <span className={origin === 'estimated' ? 'badge warn' : 'badge good'}>{origin}</span>
          </div>
        </div>
      </Glossed>
      <div className="pane-body">
        <Glossed>
          <table aria-label="Figures of the cuts">
            <thead>
              <tr>
                <td />
                {columns.map(({ name, figures, look }) => (
                  <th key={name} scope="col" className={look}>
                    {name} <small>{plural(figures.cycles.value, 'stage')}</small>
                  </th>
                ))}
                {columns.length < 3 && <td />}
              </tr>
            </thead>
            <tbody>
              {ROWS.map(({ id, name, digits, isHigherBetter }) => (
                <tr key={id}>
                  <th scope="row">
                    {name} <small>{columns[0].figures[id].unit}</small>
                  </th>
                  {columns.map(({ name: column, figures, against, look }) => (
                    <td key={column} className={look}>
                      <FigureButton className="term" figure={figures[id]}>
                        {figures[id].value.toFixed(digits)}
                      </FigureButton>{' '}
                      {against && <Ratio figure={figures[id]} against={against[id]} isHigherBetter={isHigherBetter} />}
                    </td>
                  ))}
                  {columns.length < 3 && <td />}
                </tr>
              ))}
            </tbody>
          </table>
        </Glossed>
        <Verdict {...props} />
        <Balancing {...props} />
      </div>
    </section>
  );
}
