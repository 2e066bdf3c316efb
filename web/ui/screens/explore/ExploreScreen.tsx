import { type ReactNode, useMemo } from 'react';
import { Panel, Separator } from 'react-resizable-panels';
import { useStore } from 'zustand';
import { SIDE_VIEWS, type SideView } from '../../../figures/space/choices';
import { type Space, spaceOf } from '../../../figures/space/space';
import { BrowseView } from '../../panels/explorer/BrowseView';
import { ExplorerToolbar } from '../../panels/explorer/ExplorerToolbar';
import { FiguresTable } from '../../panels/explorer/FiguresTable';
import { GridsView } from '../../panels/explorer/GridsView';
import { IntegrationView } from '../../panels/explorer/IntegrationView';
import { LengthView } from '../../panels/explorer/LengthView';
import { ScatterPane } from '../../panels/explorer/ScatterPane';
import { StepsView } from '../../panels/explorer/StepsView';
import { SweepView } from '../../panels/explorer/SweepView';
import { useExplorer } from '../../panels/hooks';
import { MissingFigures } from '../../panels/own-designs/MissingFigures';
import { PaneGroup, PaneSizesContext } from '../../widgets/PaneGroup';
import { TabbedPane } from '../../widgets/TabbedPane';
import { useIsCramped } from '../../widgets/use-cramped';
import './explorer.css';

const SIDE_TABS: Readonly<Record<SideView, { label: string; View: (props: { space: Space }) => ReactNode }>> = {
  browse: { label: 'Browse', View: BrowseView },
  length: { label: 'Short messages', View: LengthView },
  steps: { label: 'Steps', View: StepsView },
  integration: { label: 'Integration', View: IntegrationView },
  sweep: { label: 'Area vs clock', View: SweepView },
  grids: { label: 'Grids', View: GridsView },
};

function SidePane({ space }: { readonly space: Space }): ReactNode {
  const explorer = useExplorer();
  const state = useStore(explorer, ({ document }) => document);
  const tabs = SIDE_VIEWS.map((id) => {
    const { label, View } = SIDE_TABS[id];
    return { id, label, content: <View space={space} /> };
  });
  const show = (id: string): void => explorer.set({ side: SIDE_VIEWS.find((side) => side === id) });
  return <TabbedPane name="Other views" tabs={tabs} active={state.side} onChange={show} resetKey={state} />;
}

function Panes({ space }: { readonly space: Space }): ReactNode {
  if (useIsCramped()) {
    return (
      <div className="explorer-stack">
        <ScatterPane space={space} />
        <SidePane space={space} />
        <FiguresTable space={space} />
      </div>
    );
  }
  return (
    <PaneGroup panes={['plots', 'table']} orientation="vertical" className="explorer-panes">
      <Panel id="plots" defaultSize="68%" minSize="25%">
        <PaneGroup panes={['plot', 'side']}>
          <Panel id="plot" defaultSize="56%" minSize="25%">
            <ScatterPane space={space} />
          </Panel>
          <Separator aria-label="Width of the plot" />
          <Panel id="side" minSize="20%">
            <SidePane space={space} />
          </Panel>
        </PaneGroup>
      </Panel>
      <Separator aria-label="Height of the table" />
      <Panel id="table" minSize="10%">
        <FiguresTable space={space} />
      </Panel>
    </PaneGroup>
  );
}

export default function ExploreScreen(): ReactNode {
  const explorer = useExplorer();
  const { document, pairs } = useStore(explorer);
  const space = useMemo(() => spaceOf(document, pairs), [document, pairs]);
  return (
    <div className="explorer">
      <MissingFigures ids={space.simulated.map(({ entry }) => entry.point.id)} />
      <ExplorerToolbar space={space} />
      <PaneSizesContext value={{ sizes: document.paneSizes, onResize: (paneSizes) => explorer.set({ paneSizes }) }}>
        <Panes space={space} />
      </PaneSizesContext>
    </div>
  );
}
