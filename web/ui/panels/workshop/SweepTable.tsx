import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { METRICS } from '../../../figures/metrics';
import { isFigure } from '../../../figures/reading';
import { figuresCsv } from '../../../figures/space/csv';
import { simulatedPoint } from '../../../figures/space/points';
import { forSpreadsheets } from '../../../formats/csv';
import { formatNumber } from '../../../model/figure';
import { saveFile } from '../../platform/files';
import { evaluationOf, isWrong, pairOf, WORKSHOP_BASIS } from '../../state/workshop/own-figures';
import { Button, Problem } from '../../widgets/controls';
import { FigureButton } from '../../widgets/FigureButton';
import { Glossed } from '../../widgets/Glossed';
import { PaneTools } from '../../widgets/TabbedPane';
import { useWorkshop } from '../hooks';
import { useBuilt, useSwept, useWorkshopDocument } from './hooks';

const COLUMNS = ['clock', 'area', 'throughput', 'energy'] as const;

function Progress(): ReactNode {
  const workshop = useWorkshop();
  const { sweep } = workshop;
  const { stage, request, findings } = useStore(sweep);
  const plan = useWorkshopDocument(({ project }) => project.sweep);
  if (stage === 'running' && request) {
    return (
      <>
        <span role="status">
          {Math.min(findings?.at ?? 0, request.values.length - 1) + 1} of {request.values.length}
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

/** In the explorer's columns. */
function SaveCsv(): ReactNode {
  const isRunning = useStore(useWorkshop().sweep, ({ stage }) => stage === 'running');
  const pairs = useSwept().flatMap(({ own }) => (own && pairOf(own)) ?? []);
  function save(): void {
    const csv = figuresCsv(
      pairs.map((pair) => simulatedPoint(pair, WORKSHOP_BASIS)),
      WORKSHOP_BASIS,
    );
    saveFile('cipherscope-sweep.csv', new Blob([forSpreadsheets(csv)], { type: 'text/csv' }));
  }
  return (
    !isRunning &&
    pairs.length > 0 && (
      <Button className="small" onClick={save}>
        Save CSV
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
        <SaveCsv />
      </PaneTools>
      <Problem>{problem && `The sweep stopped: ${problem}.`}</Problem>
      <table className="data-table sweep-table" aria-label="Results of the sweep">
        <thead>
          <tr>
            <th scope="col">{parameter}</th>
            {COLUMNS.map((metric) => (
              <th key={metric} scope="col" title={METRICS[metric].name}>
                <Glossed>{unitOf(metric) ?? METRICS[metric].name}</Glossed>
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
                          <span title={reading}>–</span>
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
      <Glossed>
        <p className="footnote">
          Clock and area are synthesised, and energy is estimated. Throughput is that clock × the simulated bits a
          cycle.
        </p>
      </Glossed>
    </>
  );
}
