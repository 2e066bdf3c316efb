import { type PropsWithChildren, type ReactNode, useEffect, useRef, useState } from 'react';
import { Panel, type PanelImperativeHandle, Separator } from 'react-resizable-panels';
import { describeMoment, describeRun } from '../../../analysis/signals/describe-run';
import { useBench, useBenchDocument, useBenchState, useShownAreas, useSubject } from '../../panels/hooks';
import { benchShortcuts } from '../../panels/transport/shortcuts';
import { Timeline } from '../../panels/transport/Timeline';
import { Toolbar } from '../../panels/transport/Toolbar';
import { DropTarget } from '../../panels/vectors/DropTarget';
import { hasMemories } from '../../views/memory/marks';
import { PaneGroup, PaneSizesContext } from '../../widgets/PaneGroup';
import { useIsCramped } from '../../widgets/use-cramped';
import { useShortcuts } from '../../widgets/use-shortcuts';
import { HiddenOutput, InputsPane, MainPane, StatePane, StoragePane, TimePane } from './panes';
import './bench.css';

function SidePanes({ hasStorage }: { readonly hasStorage: boolean }): ReactNode {
  return (
    <PaneGroup panes={['inputs', 'state', hasStorage && 'storage']} orientation="vertical">
      <Panel id="inputs" defaultSize={hasStorage ? '26%' : '50%'} minSize="8%">
        <InputsPane />
      </Panel>
      <Separator aria-label="Height of the inputs" />
      <Panel id="state" minSize="8%">
        <StatePane />
      </Panel>
      {hasStorage && (
        <>
          <Separator aria-label="Height of the registers" />
          <Panel id="storage" defaultSize="38%" minSize="8%">
            <StoragePane />
          </Panel>
        </>
      )}
    </PaneGroup>
  );
}

/** In per cent: the plot of a period has a dozen rows, where a chart has a few. */
const PERIOD_HEIGHT = 34;

/** Raises the bottom pane while that plot is in front, and then puts it back unless the user has moved it. */
function useRoomForPeriod(isInFront: boolean): (panel: PanelImperativeHandle | null) => void {
  const [panel, setPanel] = useState<PanelImperativeHandle | null>(null);
  const usual = useRef<number>(undefined);
  useEffect(() => {
    if (!panel) return;
    const height = panel.getSize().asPercentage;
    if (isInFront && height < PERIOD_HEIGHT) {
      usual.current = height;
      panel.resize(`${PERIOD_HEIGHT}%`);
    } else if (!isInFront && usual.current !== undefined) {
      if (Math.abs(height - PERIOD_HEIGHT) < 0.1) panel.resize(`${usual.current}%`);
      usual.current = undefined;
    }
  }, [panel, isInFront]);
  return setPanel;
}

function Panes(): ReactNode {
  const isCramped = useIsCramped();
  const isProgrammable = useSubject().family.assembler !== undefined;
  const hasRam = useBenchState(({ run }) => !run || hasMemories(run));
  const hasStorage = isProgrammable || hasRam;
  const { bottom, side } = useShownAreas();
  const showsPeriod = useBenchDocument(({ tabs }) => tabs.time === 'period') && bottom;
  const timePanel = useRoomForPeriod(showsPeriod);
  if (isCramped) {
    return (
      <div className="bench-stack">
        <MainPane />
        {bottom && <TimePane />}
        {side && <InputsPane />}
        {side && <StatePane />}
        {side && hasStorage && <StoragePane />}
      </div>
    );
  }
  return (
    <PaneGroup panes={['views', side && 'side']} className={showsPeriod ? 'bench-panes with-period' : 'bench-panes'}>
      <Panel id="views" minSize="35%">
        <PaneGroup panes={['main', bottom && 'time']} orientation="vertical">
          <Panel id="main" minSize="25%">
            <MainPane />
          </Panel>
          {bottom && (
            <>
              <Separator aria-label="Height of the datapath" />
              <Panel id="time" panelRef={timePanel} defaultSize="23.5%" minSize="8%">
                <TimePane />
              </Panel>
            </>
          )}
        </PaneGroup>
      </Panel>
      {side && (
        <>
          <Separator aria-label="Width of the side panes" />
          <Panel id="side" defaultSize="26%" minSize="15%">
            <SidePanes hasStorage={hasStorage} />
          </Panel>
        </>
      )}
    </PaneGroup>
  );
}

/** The caption changes with every cycle, which must not render the whole bench again. */
function Captioned({ children }: PropsWithChildren): ReactNode {
  const [run, status] = [useBenchState((state) => state.run), useBenchState(({ frame }) => frame?.status)];
  return (
    <div
      className="bench"
      data-picture-caption={run && describeRun(run.job, run.table, status && describeMoment(status))}
    >
      {children}
    </div>
  );
}

export default function BenchScreen(): ReactNode {
  const bench = useBench();
  useShortcuts(benchShortcuts(bench));
  const sizes = useBenchDocument((document) => document.paneSizes);
  return (
    <Captioned>
      <Toolbar />
      <Timeline />
      <PaneSizesContext value={{ sizes, onResize: (paneSizes) => bench.view({ type: 'set', changes: { paneSizes } }) }}>
        <Panes />
      </PaneSizesContext>
      <HiddenOutput />
      <DropTarget />
    </Captioned>
  );
}
