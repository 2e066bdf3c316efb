import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { describeMoment, describeRun } from '../../../analysis/signals/describe-run';
import { cutsAddress, FROM_WORKSHOP } from '../../state/common/router';
import { RetryButton } from '../../widgets/ErrorBoundary';
import { TabbedPane } from '../../widgets/TabbedPane';
import { DatapathTab } from '../datapath/DatapathTab';
import { TrailStrip } from '../follow/TrailStrip';
import { useBench, useBenchDocument, useBenchState, useWorkshop } from '../hooks';
import { OutputRegion, OutputTab } from '../output/OutputTab';
import { useBuilt, useRun } from './hooks';

function Waiting(): ReactNode {
  const bench = useBench();
  const { stage, findings } = useStore(useWorkshop().builder.building);
  const built = useBuilt();
  const [failure, problem] = [useBenchState((state) => state.failure), useBenchState((state) => state.problem)];
  function describe(): ReactNode {
    if (stage === 'running' || stage === 'idle') return 'Your design is drawn here once it is built.';
    if (findings?.function) {
      return (
        <>
          {findings.function} is a function: it has no clock.{' '}
          <a href={cutsAddress(FROM_WORKSHOP)}>Place its registers</a> to time it and run it.
        </>
      );
    }
    if (!built) return 'Nothing is built yet. Mend the RTL, then press Build.';
    if (built.build.source.algorithm === undefined) return 'Choose an algorithm to run it on.';
    return problem ? `It cannot run: ${problem.message}.` : 'Loading the core…';
  }
  return (
    <div className="pane">
      {failure ? (
        <p className="placeholder" role="alert">
          The core is not running: {failure}. <RetryButton failure={failure} onRetry={bench.retry} />
        </p>
      ) : (
        <p className="placeholder">{describe()}</p>
      )}
    </div>
  );
}

export function SchematicPane(): ReactNode {
  const bench = useBench();
  const props = useRun();
  const hasFailed = useBenchState(({ failure }) => failure !== undefined);
  const [active, follows] = [
    useBenchDocument(({ tabs }) => tabs.main),
    useBenchDocument((document) => document.follows),
  ];
  const isFunction = useStore(useWorkshop().builder.building, ({ findings }) => findings?.function !== undefined);
  if (!props || hasFailed || isFunction) return <Waiting />;
  const { run, frame } = props;
  return (
    <div
      className="workshop-schematic"
      data-picture-caption={describeRun(run.job, run.table, describeMoment(frame.status))}
    >
      <TabbedPane
        name="The design"
        tabs={[
          { id: 'datapath', label: 'Schematic', content: <DatapathTab {...props} /> },
          { id: 'output', label: 'Output', content: <OutputTab {...props} /> },
        ]}
        active={active}
        onChange={(tab) => bench.showTab('main', tab)}
        footer={follows && <TrailStrip {...props} />}
        resetKey={frame}
      />
      {active !== 'output' && (
        <div className="visually-hidden">
          <OutputRegion {...props} />
        </div>
      )}
    </div>
  );
}
