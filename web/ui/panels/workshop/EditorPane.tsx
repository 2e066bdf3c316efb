import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { formatCount } from '../../../base/wording';
import { placeOfSelection } from '../../../workshop/schematic/source-links';
import type { Diagnostic, Place } from '../../../workshop/source/diagnostic';
import type { DesignSource } from '../../../workshop/source/source';
import { openFileOf } from '../../state/workshop/document';
import { TabbedPane } from '../../widgets/TabbedPane';
import { useWorkshop } from '../hooks';
import { BuildStatus } from './BuildStatus';
import { FileMenu } from './FileMenu';
import { useRun, useWorkshopDocument } from './hooks';
import { ParameterBar } from './ParameterBar';
import { type Jump, RtlText } from './RtlText';

function MarginHeading(): ReactNode {
  const cycle = useRun()?.frame.status.cycle;
  return <span className="margin-heading">{cycle !== undefined && `In cycle ${formatCount(cycle)}`}</span>;
}

export function EditorPane(): ReactNode {
  const workshop = useWorkshop();
  const { bench, builder } = workshop;
  const opening = useStore(workshop, (state) => state.opening);
  const names = useWorkshopDocument(({ project }) => JSON.stringify(Object.keys(project.source.files)));
  const file = useWorkshopDocument(openFileOf);
  const diagnostics = useStore(builder.building, ({ findings }) => findings?.diagnostics);
  const [jump, setJump] = useState<Jump>();

  function goTo(place: Place, source: DesignSource | undefined): void {
    if (!source || !Object.hasOwn(workshop.getState().document.project.source.files, place.file)) return;
    workshop.dispatch({ type: 'view', changes: { file: place.file } });
    setJump({ ...place, text: source.files[place.file] });
  }
  const showProblem = ({ file: name, line, column = 1 }: Diagnostic, takesCaret = true): void =>
    goTo({ file: name, line, column: takesCaret ? column : undefined }, builder.building.getState().request?.source);

  const showFirstError = useEffectEvent((found: readonly Diagnostic[] = []) => {
    const first = found.find(({ severity }) => severity === 'error');
    if (first) showProblem(first, false);
  });
  useEffect(
    () =>
      builder.building.subscribe(
        ({ findings }, before) => findings !== before.findings && showFirstError(findings?.diagnostics),
      ),
    [builder],
  );

  const showSelection = useEffectEvent(() => {
    const build = builder.built?.build;
    const place = build && placeOfSelection(build, bench.getState().document);
    // A selection that was made in the text is in view already.
    if (place && !document.activeElement?.closest('.rtl-editor')) goTo({ ...place, column: undefined }, build.source);
  });
  useEffect(
    () =>
      bench.subscribe(({ document: now }, { document: before }) => {
        const isNew = now.selection !== before.selection || now.selectedLine !== before.selectedLine;
        if (isNew && now.job === before.job) showSelection();
      }),
    [bench],
  );

  const pane = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: these two decide which tab is selected
  useEffect(() => {
    pane.current?.querySelector('[aria-selected="true"]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [file, opening]);

  const tabs = (JSON.parse(names) as string[]).map((name) => ({
    // A tab's id goes into attributes that spaces would split.
    id: encodeURIComponent(name),
    label: name,
    count: diagnostics?.filter((diagnostic) => diagnostic.file === name).length,
    content: (
      <>
        <div className="editor-top">
          <ParameterBar />
          <MarginHeading />
        </div>
        <RtlText key={`${opening} ${name}`} file={name} jump={jump} />
      </>
    ),
  }));
  return (
    <div className="workshop-editor" ref={pane}>
      <TabbedPane
        name="Files"
        tabs={tabs}
        active={encodeURIComponent(file)}
        onChange={(id) => workshop.dispatch({ type: 'view', changes: { file: decodeURIComponent(id) } })}
        tools={<FileMenu />}
        footer={<BuildStatus onPick={showProblem} />}
        resetKey={opening}
      />
    </div>
  );
}
