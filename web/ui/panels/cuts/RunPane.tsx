// What the built pipeline did: which input was where, and what came out.

import type { ReactNode } from 'react';
import { plural } from '../../../base/wording';
import type { PipelineCheck } from '../../../workshop/cuts/check';
import { hasSlowestStage } from '../../../workshop/cuts/estimate';
import { classes, inkClass } from '../../widgets/item-style';
import { PaneTools, TabbedPane } from '../../widgets/TabbedPane';
import { type CutsProps, useCuts, useCutsDocument } from './hooks';

function Chart({ check: { occupancy, wrong }, slowest }: { check: PipelineCheck; slowest?: number }): ReactNode {
  const stages = occupancy[0].length - 1;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section className="cuts-scroller" tabIndex={0} aria-label="Inputs in each stage">
      <table className="cuts-chart" aria-label="Pipeline chart">
        <thead>
          <tr>
            <th scope="col">Cycle</th>
            {[...occupancy.keys()].map((cycle) => (
              <th key={cycle} scope="col">
                {cycle + 1}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...occupancy[0].keys()].map((stage) => (
            <tr key={stage}>
              <th scope="row" className={stage === slowest ? 'slowest' : undefined}>
                {stage < stages ? `Stage ${stage + 1}` : 'Out'}
              </th>
              {[...occupancy.entries()].map(([cycle, { [stage]: item }]) => {
                const spoiled = stage === stages && item !== null && wrong.includes(item);
                return (
                  <td
                    key={cycle}
                    className={item === null ? undefined : classes('item', inkClass({ label: '', hue: item, spoiled }))}
                    title={spoiled ? 'Wrong' : undefined}
                  >
                    {item !== null && `${spoiled ? '✗' : '#'}${item + 1}`}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Outputs({ check: { listed } }: { readonly check: PipelineCheck }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section className="cuts-scroller" tabIndex={0} aria-label="Results of the check">
      <table className="data-table cuts-outputs" aria-label="Outputs against the uncut function’s">
        <thead>
          <tr>
            {['Input', 'Port', 'Uncut gives', 'Yours gives'].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {listed.flatMap(({ item, ports }) =>
            ports.map(({ port, wanted, got }) => (
              <tr key={`${item} ${port}`}>
                <th scope="row">#{item + 1}</th>
                <td className="mono">{port}</td>
                <td className="mono">{wanted}</td>
                <td className={classes('mono', got !== wanted && 'wrong')}>
                  {got} {got === wanted ? '✓' : '✗'}
                </td>
              </tr>
            )),
          )}
        </tbody>
      </table>
    </section>
  );
}

export function RunPane({ yours: { result }, proof: { check } }: CutsProps): ReactNode {
  const { dispatch } = useCuts();
  const chosen = useCutsDocument(({ runTab }) => runTab);
  const { stages, slowest, imbalance } = result;
  const waiting = <p className="placeholder">This comes from the cut design, once it is built.</p>;
  const tools = (
    <PaneTools>
      {!imbalance && <span>each result {plural(stages, 'cycle')} after its input</span>}
      <span className="badge">simulated</span>
    </PaneTools>
  );
  const tab = (id: string, label: string, content: ReactNode) => ({
    id,
    label,
    content: check ? (
      <>
        {tools}
        {content}
      </>
    ) : (
      waiting
    ),
  });
  return (
    <TabbedPane
      name="The run"
      tabs={[
        tab(
          'chart',
          'Pipeline chart',
          check && <Chart check={check} slowest={hasSlowestStage(result) ? slowest : undefined} />,
        ),
        { ...tab('outputs', 'Outputs', check && <Outputs check={check} />), count: check?.wrong.length },
      ]}
      active={chosen ?? (imbalance ? 'outputs' : 'chart')}
      onChange={(runTab) => dispatch({ type: 'view', changes: { runTab } })}
      resetKey={check}
    />
  );
}
