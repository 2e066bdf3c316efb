import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { METRICS } from '../../../figures/metrics';
import { isFigure } from '../../../figures/reading';
import { formatNumber } from '../../../model/figure';
import { evaluationOf, isWrong } from '../../state/workshop/own-figures';
import { Button, Problem } from '../../widgets/controls';
import { FigureButton } from '../../widgets/FigureButton';
import { PaneTools } from '../../widgets/TabbedPane';
import { useWorkshop } from '../hooks';
import { useBuilt, useSwept, useWorkshopDocument } from './hooks';

const COLUMNS = ['clock', 'area', 'throughput'] as const;

function Progress(): ReactNode {
  const workshop = useWorkshop();
  const { sweep } = workshop;
  const { stage, request, findings } = useStore(sweep);
  const plan = useWorkshopDocument(({ project }) => project.sweep);
  if (stage === 'running' && request) {
    return (
      <>
        <span role="status">
          {Math.min((findings?.done.length ?? 0) + 1, request.values.length)} of {request.values.length}
        </span>
        <progress aria-label="Sweep" value={findings?.fraction} />
        <Button className="small" aria-label="Cancel the sweep" onClick={sweep.cancel}>
          Cancel
        </Button>
      </>
    );
  }
  return (
    stage !== 'done' &&
    plan && (
      <Button className="small" onClick={() => workshop.dispatch({ type: 'sweep', sweep: plan })}>
        Go on with it
      </Button>
    )
  );
}

export function SweepTable(): ReactNode {
  const workshop = useWorkshop();
  const { request, problem } = useStore(workshop.sweep);
  const parameter = request?.parameter ?? '';
  const built = useBuilt()?.build.parameters[parameter];
  const rows = useSwept().map((swept) => ({ ...swept, evaluation: swept.own && evaluationOf(swept.own) }));
  const unitOf = (metric: (typeof COLUMNS)[number]): string | undefined =>
    rows.map(({ evaluation }) => evaluation?.[metric]).find(isFigure)?.unit;
  return (
    <>
      <PaneTools>
        <Progress />
      </PaneTools>
      <Problem>{problem && `The sweep stopped: ${problem}.`}</Problem>
      <table className="data-table sweep-table" aria-label="Results of the sweep">
        <thead>
          <tr>
            <th scope="col">{parameter}</th>
            {COLUMNS.map((metric) => (
              <th key={metric} scope="col" title={METRICS[metric].name}>
                {unitOf(metric) ?? METRICS[metric].name}
              </th>
            ))}
            <th scope="col">Answers</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ value, own, refusal, evaluation }) => (
            <tr key={value}>
              <th scope="row">
                <Button
                  className="term"
                  aria-pressed={value === built}
                  title={`Build with ${parameter} = ${value}`}
                  onClick={() => workshop.dispatch({ type: 'setParameter', name: parameter, value })}
                >
                  {value}
                </Button>
              </th>
              {refusal ? (
                <td className="problem" colSpan={COLUMNS.length + 1}>
                  {refusal}
                </td>
              ) : (
                <>
                  {COLUMNS.map((metric) => {
                    const reading = evaluation?.[metric];
                    return (
                      <td key={metric}>
                        {isFigure(reading) ? (
                          <FigureButton className="term" figure={reading}>
                            {formatNumber(reading.value)}
                          </FigureButton>
                        ) : (
                          '–'
                        )}
                      </td>
                    );
                  })}
                  <td className={own && isWrong(own) ? 'worse' : 'better'}>
                    {own && isWrong(own) ? 'wrong' : 'right'}
                  </td>
                </>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="footnote">Clock and area are synthesised. Throughput is that clock × the simulated bits a cycle.</p>
    </>
  );
}
