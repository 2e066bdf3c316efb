import { type ReactNode, useSyncExternalStore } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { requireDesign } from '../../cores/parse-job';
import { InputsPane, MainPane, StatePane, StoragePane, TimePane } from './panes';
import { useBench } from './state/store';
import { Timeline } from './Timeline';
import { Toolbar } from './Toolbar';
import { useBenchAddress } from './use-bench-address';
import { useShortcuts } from './use-shortcuts';
import './bench.css';

/** Too small for panes side by side, as at 200% zoom: they stack, and the page scrolls. */
const CRAMPED = matchMedia('(max-width: 900px), (max-height: 520px)');

function onCrampedChange(listener: () => void): () => void {
  CRAMPED.addEventListener('change', listener);
  return () => CRAMPED.removeEventListener('change', listener);
}

function Panes(): ReactNode {
  const isCramped = useSyncExternalStore(onCrampedChange, () => CRAMPED.matches);
  const isProgrammable = useBench(({ input }) => requireDesign(input.design).family.assembler !== undefined);
  const hasRam = useBench(({ run }) => run?.table.signals.some(({ kind }) => kind === 'memory') ?? true);
  const hasStorage = isProgrammable || hasRam;
  if (isCramped) {
    return (
      <div className="bench-stack">
        <MainPane />
        <TimePane />
        <InputsPane />
        <StatePane />
        {hasStorage && <StoragePane />}
      </div>
    );
  }
  return (
    <Group className="bench-panes">
      <Panel minSize="35%">
        <Group orientation="vertical">
          <Panel minSize="25%">
            <MainPane />
          </Panel>
          <Separator aria-label="Height of the datapath" />
          <Panel defaultSize="25%" minSize="8%">
            <TimePane />
          </Panel>
        </Group>
      </Panel>
      <Separator aria-label="Width of the side panes" />
      <Panel defaultSize="26%" minSize="15%">
        <Group orientation="vertical">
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
        </Group>
      </Panel>
    </Group>
  );
}

export function Bench(): ReactNode {
  useBenchAddress();
  useShortcuts();
  return (
    <>
      <Toolbar />
      <Timeline />
      <Panes />
    </>
  );
}
