// Which views go in which of the bench's five panes.
import { lazy, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Mismatch } from '../../../jobs/session/judge';
import { BreakpointsTab } from '../../panels/breakpoints/BreakpointsTab';
import { AboutTab } from '../../panels/commentary/AboutTab';
import { EquationsTab } from '../../panels/commentary/EquationsTab';
import { FactsTab } from '../../panels/commentary/FactsTab';
import { Narration } from '../../panels/commentary/Narration';
import { PeakRate } from '../../panels/commentary/PeakRate';
import { useFactTables } from '../../panels/commentary/use-fact-tables';
import { DatapathTab } from '../../panels/datapath/DatapathTab';
import { FaultsTab, FlipList } from '../../panels/faults/FaultsTab';
import { BenchChart } from '../../panels/follow/BenchChart';
import { TrailStrip } from '../../panels/follow/TrailStrip';
import {
  type RunProps,
  useBench,
  useBenchDocument,
  useBenchState,
  useShownAreas,
  useSubject,
} from '../../panels/hooks';
import { InputsTab } from '../../panels/inputs/InputsTab';
import { MemoryInputs } from '../../panels/inputs/MemoryInputs';
import { MemoryTab } from '../../panels/memory/MemoryTab';
import { JudgementBadge } from '../../panels/output/JudgementBadge';
import { OutputRegion, OutputTab } from '../../panels/output/OutputTab';
import { Inspector } from '../../panels/registers/Inspector';
import { RegistersTab } from '../../panels/registers/RegistersTab';
import type { PaneId } from '../../state/bench/document';
import { hasMemories } from '../../views/memory/marks';
import { ErrorBoundary, RetryButton } from '../../widgets/ErrorBoundary';
import { type Tab, TabbedPane } from '../../widgets/TabbedPane';

const ProgramTab = lazy(() => import('../../panels/editor/ProgramTab'));
const SourceTab = lazy(() => import('../../panels/source/SourceTab'));
const WaveformsTab = lazy(() => import('../../panels/waveforms/WaveformsTab'));
const PeriodTab = lazy(() => import('../../panels/period/PeriodTab'));
const EnergyTab = lazy(() => import('../../panels/energy/EnergyTab'));
const VectorsTab = lazy(() => import('../../panels/vectors/VectorsTab'));
const CampaignTab = lazy(() => import('../../panels/faults/CampaignTab'));

const sourceTab = ({ run }: RunProps): Tab => ({ id: 'source', label: 'RTL source', content: <SourceTab run={run} /> });
const PROGRAM: Tab = { id: 'program', label: 'Program', content: <ProgramTab /> };
const PERIOD: Tab = { id: 'period', label: 'Inside the cycle', content: <PeriodTab /> };
const VECTORS: Tab = { id: 'vectors', label: 'Vector file', content: <VectorsTab /> };

interface PaneProps {
  readonly id: PaneId;
  readonly name: string;
  readonly tabs: readonly (Tab | false | undefined)[];
  readonly tools?: ReactNode;
  readonly footer?: ReactNode;
}

function Pane({ id, tabs, ...rest }: PaneProps): ReactNode {
  const bench = useBench();
  const active = useBenchDocument((document) => document.tabs[id]);
  const resetKey = useBenchState(({ frame }) => frame);
  const offered = tabs.filter((tab) => typeof tab === 'object');
  return (
    <TabbedPane
      {...rest}
      tabs={offered}
      active={active}
      onChange={(tab) => bench.showTab(id, tab)}
      resetKey={resetKey}
    />
  );
}

/** Undefined until a job has been accepted. */
function useRun(): RunProps | undefined {
  const run = useBenchState((state) => state.run);
  const frame = useBenchState((state) => state.frame);
  return run && frame && { run, frame };
}

const EMPTY_PANE = <div className="pane" />;

function Waiting(): ReactNode {
  const bench = useBench();
  const { failure, problem } = useStore(bench);
  return (
    <div className="pane">
      {failure ? (
        <p className="placeholder" role="alert">
          The core is not running: {failure}. Your inputs are kept.{' '}
          <RetryButton failure={failure} onRetry={bench.retry} />
        </p>
      ) : (
        <p className="placeholder">
          {problem ? `The core starts once this is mended. ${problem.message}` : 'Loading the core…'}
        </p>
      )}
    </div>
  );
}

export function MainPane(): ReactNode {
  const props = useRun();
  const hasFailed = useBenchState(({ failure }) => failure !== undefined);
  const isSourceDocked = useBenchDocument((document) => document.isSourceDocked);
  const isAboutManyRuns = useBenchDocument(({ tabs }) => tabs.main === 'campaign' || tabs.main === 'vectors');
  const follows = useBenchDocument((document) => document.follows);
  const isCheckingFile = useBenchDocument(({ tabs }) => tabs.main === 'vectors');
  // A file brings its own inputs, so it can be checked while those on the bench are refused.
  if (!props && !hasFailed && isCheckingFile)
    return <Pane id="main" name="The design" tabs={[{ id: 'datapath', label: 'Datapath', content: null }, VECTORS]} />;
  if (!props || hasFailed) return <Waiting />;
  return (
    <Pane
      id="main"
      name="The design"
      tabs={[
        { id: 'datapath', label: 'Datapath', content: <DatapathTab {...props} /> },
        !isSourceDocked && sourceTab(props),
        { id: 'campaign', label: 'Fault campaign', content: <CampaignTab run={props.run} /> },
        VECTORS,
        { id: 'about', label: 'About this core', content: <AboutTab run={props.run} /> },
      ]}
      tools={<PeakRate run={props.run} />}
      footer={
        !isAboutManyRuns && (
          <ErrorBoundary resetKey={props.frame}>
            {follows ? <TrailStrip {...props} /> : <Narration {...props} />}
          </ErrorBoundary>
        )
      }
    />
  );
}

export function TimePane(): ReactNode {
  const bench = useBench();
  const props = useRun();
  const isSourceDocked = useBenchDocument((document) => document.isSourceDocked);
  const tables = useFactTables(props?.run);
  if (!props) return EMPTY_PANE;
  const { run, frame } = props;
  function showMismatch({ cycle }: Mismatch): void {
    bench.showTab('time', 'output');
    void bench.seek(cycle);
  }
  return (
    <Pane
      id="time"
      name="Over time"
      tabs={[
        ...run.view.charts.map((chart, index) => ({
          id: `chart-${index}`,
          label: chart.title,
          content: <BenchChart chart={chart} {...props} />,
        })),
        { id: 'waveforms', label: 'Waveforms', content: <WaveformsTab {...props} /> },
        isSourceDocked && sourceTab(props),
        { id: 'output', label: 'Output', content: <OutputTab {...props} /> },
        run.view.equations.length > 0 && { id: 'equations', label: 'Equations', content: <EquationsTab {...props} /> },
        ...tables.map((table, index) => ({
          id: `table-${index}`,
          label: table.title,
          content: <FactsTab table={table} frame={frame} />,
        })),
        { id: 'energy', label: 'Energy', content: <EnergyTab job={run.job} /> },
        // Last, since it fetches the compiler, and the arrow keys open each tab that they pass.
        PERIOD,
      ]}
      tools={<JudgementBadge {...props} onShow={showMismatch} />}
    />
  );
}

/** The output stays readable, to screen readers and scripts, while its tab is not in front. */
export function HiddenOutput(): ReactNode {
  const props = useRun();
  const isTabInFront = useBenchDocument(({ tabs }) => tabs.time === 'output');
  const isPaneShown = useShownAreas().bottom;
  if (!props || (isTabInFront && isPaneShown)) return null;
  return (
    <div className="visually-hidden">
      <OutputRegion {...props} />
    </div>
  );
}

export function InputsPane(): ReactNode {
  const rams = useSubject().family.hostMemories;
  return (
    <Pane
      id="inputs"
      name="The job"
      tabs={[
        { id: 'inputs', label: 'Inputs', content: <InputsTab /> },
        rams && { id: 'ram', label: 'RAM', content: <MemoryInputs rams={rams} /> },
      ]}
    />
  );
}

export function StatePane(): ReactNode {
  const props = useRun();
  const selection = useBenchDocument((document) => document.selection);
  const breakpoints = useBenchDocument((document) => document.breakpoints.length);
  const flips = useBenchDocument(({ job }) => job.flips?.length ?? 0);
  const setAside = useBenchDocument((document) => document.setAside.length);
  // A job that was refused for one of its flips has no run, and that flip has to be within reach.
  if (!props && flips > 0)
    return <Pane id="state" name="State" tabs={[{ id: 'faults', label: 'Faults', content: <FlipList /> }]} />;
  if (!props) return EMPTY_PANE;
  return (
    <Pane
      id="state"
      name="State"
      tabs={[
        { id: 'registers', label: 'Registers', content: <RegistersTab {...props} /> },
        { id: 'breakpoints', label: 'Breakpoints', count: breakpoints, content: <BreakpointsTab {...props} /> },
        { id: 'faults', label: 'Faults', count: flips + setAside, content: <FaultsTab {...props} /> },
      ]}
      footer={selection && <Inspector {...props} selection={selection} />}
    />
  );
}

/** The program and the memories. The bench leaves this pane out for a core that has neither. */
export function StoragePane(): ReactNode {
  const props = useRun();
  const isProgrammable = useSubject().family.assembler !== undefined;
  const hasRam = props && hasMemories(props.run);
  return (
    <Pane
      id="storage"
      name="Program and memory"
      tabs={[
        isProgrammable && PROGRAM,
        props && hasRam && { id: 'memory', label: 'Memory', content: <MemoryTab {...props} /> },
      ]}
    />
  );
}
