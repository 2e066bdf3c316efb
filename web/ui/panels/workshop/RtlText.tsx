import { EditorView } from '@codemirror/view';
import {
  type ReactNode,
  type RefObject,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { useStore } from 'zustand';
import { mapLines } from '../../../workshop/files/line-map';
import { placeOfSelection, placesOnPath, selectionAt, signalsByLine } from '../../../workshop/schematic/source-links';
import type { Place } from '../../../workshop/source/diagnostic';
import { isHeader, isVerilog } from '../../../workshop/source/source';
import type { Workshop } from '../../state/workshop/workshop';
import { showText } from '../../views/editor/editor-basics';
import { revealLine, rtlState } from '../../views/editor/rtl-editor';
import { showMargin, showMarks } from '../../views/editor/rtl-marks';
import { useBenchDocument, useWorkshop } from '../hooks';
import { useBuilt, useWorkshopDocument } from './hooks';
import { marginOf } from './margin';

/** A line of an earlier text to bring into view. With a column, the caret and the keyboard go there too. */
export interface Jump extends Place {
  readonly text: string;
  isDone?: boolean;
}

const textOf = (workshop: Workshop, file: string): string =>
  workshop.getState().document.project.source.files[file] ?? '';

/** Shows on the schematic what a line of the present text describes. */
function selectLine(workshop: Workshop, file: string, line: number): void {
  const { bench, builder } = workshop;
  const build = builder.built?.build;
  const builtLine = build && mapLines(textOf(workshop, file), build.source.files[file] ?? '').get(line);
  if (!build || builtLine === undefined) return;
  const changes = selectionAt(build, { file, line: builtLine }, bench.getState().document.focus);
  if (changes) bench.view({ type: 'set', changes });
}

function useEditor(file: string): [RefObject<HTMLDivElement | null>, EditorView | undefined] {
  const workshop = useWorkshop();
  const host = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView>();
  useLayoutEffect(() => {
    const { editorMemories: memories } = workshop;
    const { opening } = workshop.getState();
    if (memories.opening !== opening) memories.files.clear();
    memories.opening = opening;
    const left = memories.files.get(file);
    const state =
      left?.state ??
      rtlState({
        text: textOf(workshop, file),
        isCode: isVerilog(file) || isHeader(file),
        onEdit: (text) => workshop.dispatch({ type: 'editFile', name: file, text }),
        onLine: (line) => selectLine(workshop, file, line),
        onBuild: workshop.build,
      });
    const opened = new EditorView({ parent: host.current ?? undefined, state, scrollTo: left?.scroll });
    setView(opened);
    return () => {
      if (memories.opening === opening)
        memories.files.set(file, { state: opened.state, scroll: opened.scrollSnapshot() });
      opened.destroy();
    };
  }, [workshop, file]);
  return [host, view];
}

/** Where the lines of an earlier text of the file have gone. */
const useLinesFrom = (earlier: string | undefined, text: string): ReadonlyMap<number, number> =>
  useMemo(() => (earlier === undefined ? new Map() : mapLines(earlier, text)), [earlier, text]);

export function RtlText({ file, jump }: { readonly file: string; readonly jump?: Jump }): ReactNode {
  const workshop = useWorkshop();
  const { bench, builder } = workshop;
  const [host, view] = useEditor(file);
  const text = useWorkshopDocument(({ project }) => project.source.files[file] ?? '');
  const { request, findings } = useStore(builder.building);
  const { build, synthesis } = useBuilt() ?? {};
  const [focus, showsPath] = [useBenchDocument((doc) => doc.focus), useBenchDocument((doc) => doc.showsCriticalPath)];
  const [selection, selectedLine] = [
    useBenchDocument((doc) => doc.selection),
    useBenchDocument((doc) => doc.selectedLine),
  ];
  const fromTried = useLinesFrom(request?.source.files[file], text);
  const fromBuilt = useLinesFrom(build?.source.files[file], text);
  const path = useMemo(
    () => (build && synthesis && showsPath ? placesOnPath(build, synthesis.criticalPath) : []),
    [build, synthesis, showsPath],
  );

  useEffect(() => {
    // A render that typing has already overtaken would put back older text.
    if (!view || text !== textOf(workshop, file)) return;
    showText(view, text);
    const here = (place: Place | undefined, lines: ReadonlyMap<number, number>): number | undefined =>
      place?.file === file ? lines.get(place.line) : undefined;
    showMarks(view, {
      diagnostics: (findings?.diagnostics ?? []).flatMap((diagnostic) => {
        const line = here(diagnostic, fromTried);
        return line === undefined ? [] : { ...diagnostic, line };
      }),
      criticalLines: path.flatMap((place) => here(place, fromBuilt) ?? []),
      selectedLine: here(build && placeOfSelection(build, { selection, selectedLine }), fromBuilt),
    });
  }, [workshop, view, file, text, findings, fromTried, fromBuilt, path, build, selection, selectedLine]);

  const signals = useMemo(() => (build ? [...signalsByLine(build, file, focus)] : []), [build, file, focus]);
  useEffect(() => {
    if (!view) return;
    const byLine = new Map(signals.map(([line, [first]]) => [fromBuilt.get(line), first]));
    const show = (): void => {
      const { run, frame } = bench.getState();
      showMargin(view, marginOf(byLine, run?.input.design === build?.manifest.design ? frame : undefined));
    };
    show();
    return bench.subscribe(({ frame }, before) => frame !== before.frame && show());
  }, [bench, view, build, signals, fromBuilt]);

  const follow = useEffectEvent((editor: EditorView, to: Jump) => {
    if (to.isDone || to.file !== file) return;
    to.isDone = true;
    revealLine(editor, mapLines(to.text, text).get(to.line) ?? to.line, to.column);
  });
  useEffect(() => {
    if (view && jump) follow(view, jump);
  }, [view, jump]);

  return <div className="rtl-editor" ref={host} />;
}
