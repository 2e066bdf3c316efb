import { type ReactNode, useMemo } from 'react';
import { Panel, Separator } from 'react-resizable-panels';
import { useStore } from 'zustand';
import { useWorkshop, useWorkspace } from '../../panels/hooks';
import { WorkspaceContext } from '../../panels/shell-hooks';
import { benchShortcuts } from '../../panels/transport/shortcuts';
import { EditorPane } from '../../panels/workshop/EditorPane';
import { useWorkshopDocument } from '../../panels/workshop/hooks';
import { ExploreButton, OnwardButtons } from '../../panels/workshop/OnwardButtons';
import { PlotPane } from '../../panels/workshop/PlotPane';
import { ResultsPane } from '../../panels/workshop/ResultsPane';
import { SchematicPane } from '../../panels/workshop/SchematicPane';
import { WorkshopToolbar } from '../../panels/workshop/WorkshopToolbar';
import { droppedEntries } from '../../platform/dropped-files';
import { importFiles } from '../../state/workshop/import-files';
import type { Workspace } from '../../state/workspace';
import { FileDrop } from '../../widgets/FileDrop';
import { PaneGroup, PaneSizesContext } from '../../widgets/PaneGroup';
import { useIsCramped, useIsLaptop } from '../../widgets/use-cramped';
import { useShortcuts } from '../../widgets/use-shortcuts';
import './workshop.css';

function Panes({ page }: { readonly page: Workspace }): ReactNode {
  const plot = (
    <PlotPane>
      <ExploreButton page={page} />
    </PlotPane>
  );
  const hasLesson = useStore(page.lessonStatus, ({ open }) => open !== undefined);
  const isNarrow = useIsLaptop() && hasLesson;
  if (useIsCramped()) {
    return (
      <div className="workshop-stack">
        <EditorPane />
        <SchematicPane />
        <ResultsPane />
        {plot}
      </div>
    );
  }
  return (
    <PaneGroup key={String(isNarrow)} panes={['editor', 'outcome']} className="bench-panes">
      <Panel id="editor" defaultSize={isNarrow ? '52%' : '45%'} minSize="20%">
        <EditorPane />
      </Panel>
      <Separator aria-label="Width of the editor" />
      <Panel id="outcome" minSize="25%">
        <PaneGroup panes={['schematic', 'figures']} orientation="vertical">
          <Panel id="schematic" defaultSize={isNarrow ? '52%' : '57%'} minSize="15%">
            <SchematicPane />
          </Panel>
          <Separator aria-label="Height of the schematic" />
          <Panel id="figures" minSize="10%">
            {isNarrow ? (
              <ResultsPane plot={plot} />
            ) : (
              <PaneGroup panes={['results', 'plot']}>
                <Panel id="results" defaultSize="50%" minSize="20%">
                  <ResultsPane />
                </Panel>
                <Separator aria-label="Width of the results" />
                <Panel id="plot" minSize="15%">
                  {plot}
                </Panel>
              </PaneGroup>
            )}
          </Panel>
        </PaneGroup>
      </Panel>
    </PaneGroup>
  );
}

export default function WorkshopScreen(): ReactNode {
  const [page, workshop] = [useWorkspace(), useWorkshop()];
  const { bench, builder, build } = workshop;
  // The bench's panels work here on the Workshop's own bench.
  const workspace = useMemo(() => ({ ...page, bench }), [page, bench]);
  const sizes = useWorkshopDocument(({ paneSizes }) => paneSizes);
  const stepping = Object.entries(benchShortcuts(bench)).filter(([key]) => !key.startsWith('Ctrl'));
  useShortcuts({
    ...Object.fromEntries(stepping.map(([key, act]) => [key, (event: KeyboardEvent) => builder.built && act(event)])),
    'Ctrl+enter': build,
    'Ctrl+s': build,
  });
  return (
    <WorkspaceContext value={workspace}>
      <div className="bench workshop">
        <WorkshopToolbar>
          <OnwardButtons page={page} />
        </WorkshopToolbar>
        <PaneSizesContext
          value={{ sizes, onResize: (paneSizes) => workshop.dispatch({ type: 'view', changes: { paneSizes } }) }}
        >
          <Panes page={page} />
        </PaneSizesContext>
        <FileDrop onDrop={(dropped) => importFiles(workshop, page.notices, droppedEntries(dropped))}>
          Drop Verilog files, a folder or a zip to start a design
        </FileDrop>
      </div>
    </WorkspaceContext>
  );
}
