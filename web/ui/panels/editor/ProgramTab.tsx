import type { EditorView } from '@codemirror/view';
import { type ReactNode, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { compileBreakpoint } from '../../../analysis/signals/breakpoints';
import { LIMITS } from '../../../base/limits';
import { plural } from '../../../base/wording';
import type { Assembly, Diagnostic } from '../../../model/assembler';
import type { Bench } from '../../state/bench/bench';
import { editProgram, type ProgramTarget, programTargetOf } from '../../state/bench/programs';
import type { BenchState } from '../../state/bench/runner';
import { type EditorSetup, goToDiagnostic, openEditor, showDiagnostics } from '../../views/editor/code-editor';
import { caretLine, showText } from '../../views/editor/editor-basics';
import { showBreakpoints } from '../../views/editor/line-gutter';
import { type StageMark, showStages } from '../../views/editor/stage-marks';
import { Button } from '../../widgets/controls';
import { PaneTools } from '../../widgets/TabbedPane';
import { useBench, useBenchDocument, useBenchState, useSubject } from '../hooks';
import { ExamplePicker } from './ExamplePicker';
import './editor.css';

const NOT_ASSEMBLED: Assembly = { words: [], wordBits: 0, lines: [], diagnostics: [] };

/** While the text has an error, the run is of an earlier program, whose addresses mean nothing here. */
const runsTheText = ({ run, document: { job } }: BenchState): boolean =>
  (['design', 'algorithm', 'rounds', 'program'] as const).every((field) => run && run.input[field] === job[field]);

function marksOf(state: BenchState, { lines }: Assembly): StageMark[] {
  const { run, frame } = state;
  if (!run?.view.program || !frame || !runsTheText(state)) return [];
  return run.view.program
    .stages(frame)
    .flatMap(({ address, ...mark }) => (lines[address] ? [{ ...mark, line: lines[address] }] : []));
}

function Problems({
  diagnostics,
  onPick,
}: {
  readonly diagnostics: readonly Diagnostic[];
  readonly onPick: (diagnostic: Diagnostic) => void;
}): ReactNode {
  const errorsFirst = diagnostics.toSorted((a, b) => a.severity.localeCompare(b.severity));
  return (
    <ul className="editor-problems" aria-label="Problems in the program">
      {errorsFirst.map((diagnostic) => {
        const { severity, line, column, message, remedy } = diagnostic;
        return (
          <li key={`${line}:${column}:${message}`} className={severity}>
            <Button className="term" onClick={() => onPick(diagnostic)}>
              {severity === 'error' ? 'Error' : 'Warning'}, line {line}, column {column}
            </Button>
            : {message} {remedy}
          </li>
        );
      })}
    </ul>
  );
}

function summaryOf({ words, wordBits, diagnostics }: Assembly): string {
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  if (errors > 0) return `${plural(errors, 'error')}: the core waits`;
  const warnings = diagnostics.length > 0 ? `, ${plural(diagnostics.length, 'warning')}` : '';
  return `${plural(words.length, 'word')} of ${wordBits} bits${warnings}`;
}

function setupOf(bench: Bench, target: ProgramTarget, key: string): EditorSetup {
  const { assembler, point, algorithm, examples } = target;
  return {
    key,
    source: bench.getState().document.job.program ?? examples[0].source,
    vocabulary: assembler.vocabulary(point, algorithm),
    commentMarks: assembler.commentMarks,
    onEdit: (source) => editProgram(bench, target, source),
    onToggleLine: (line) => bench.view({ type: 'toggleBreakpoint', breakpoint: { kind: 'line', line } }),
    onMoveLines(newLine) {
      const lines = bench.getState().document.breakpoints.flatMap((entry) => (entry.kind === 'line' ? entry.line : []));
      const newLines = Object.fromEntries(lines.map((line) => [line, newLine(line)]));
      if (lines.some((line) => newLines[line] !== line)) bench.view({ type: 'moveLineBreakpoints', newLines });
    },
  };
}

function Editor({ target, programKey }: { readonly target: ProgramTarget; readonly programKey: string }): ReactNode {
  const bench = useBench();
  const run = useBenchState((state) => state.run);
  const breakpoints = useBenchDocument((document) => document.breakpoints);
  const source = useBenchDocument(({ job }) => job.program) ?? target.examples[0].source;
  const refusal = useBenchState(({ problem }) => (problem?.field === 'program' ? problem.reason : undefined));
  const isLive = useBenchState(runsTheText);
  const assembly = useMemo(
    () => (source.length > LIMITS.program ? NOT_ASSEMBLED : target.assembler.assemble(source, target.point)),
    [source, target],
  );
  const host = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView>();

  useLayoutEffect(() => {
    if (!host.current) return;
    const { view: opened, close } = openEditor(host.current, setupOf(bench, target, programKey), bench.editorMemory);
    setView(opened);
    return close;
  }, [bench, target, programKey]);

  useEffect(() => {
    // A render that typing has already overtaken would put back older text.
    const isCurrent = (): boolean => source === (bench.getState().document.job.program ?? target.examples[0].source);
    if (!view || !isCurrent()) return;
    showText(view, source);
    showDiagnostics(view, assembly.diagnostics);
    showStages(view, marksOf(bench.getState(), assembly), !view.hasFocus);
    return bench.subscribe((state, earlier) => {
      // The text stays put under the hands of someone who is typing.
      if (state.frame !== earlier.frame && isCurrent()) showStages(view, marksOf(state, assembly), !view.hasFocus);
    });
  }, [bench, view, source, assembly, target]);

  useEffect(() => {
    const marked = breakpoints.flatMap((entry) =>
      entry.kind === 'line'
        ? { line: entry.line, isArmed: Boolean(!entry.disabled && run && !compileBreakpoint(entry, run).problem) }
        : [],
    );
    if (view) showBreakpoints(view, marked);
  }, [view, breakpoints, run]);

  const { diagnostics } = assembly;
  return (
    <div className="editor">
      <PaneTools>
        <ExamplePicker target={target} source={source} />
      </PaneTools>
      <div className="editor-text" ref={host} />
      {diagnostics.length > 0 && (
        <Problems diagnostics={diagnostics} onPick={(diagnostic) => view && goToDiagnostic(view, diagnostic)} />
      )}
      <div className="editor-status">
        <span role="status">{refusal && diagnostics.length === 0 ? refusal : summaryOf(assembly)}</span>
        <Button
          className="quiet"
          disabled={!isLive}
          title="Clock the core until the line with the caret executes"
          onClick={() => view && bench.advanceToLine(caretLine(view), assembly.lines)}
        >
          Advance to caret
        </Button>
      </div>
    </div>
  );
}

export default function ProgramTab(): ReactNode {
  const subject = useSubject();
  const rounds = useBenchDocument(({ job }) => job.rounds);
  const origin = useBenchState(({ visit }) => visit?.origin);
  const target = useMemo(() => programTargetOf(subject, rounds), [subject, rounds]);
  const key = JSON.stringify([subject.point.id, subject.algorithm.id, rounds, origin]);
  return target && <Editor key={key} target={target} programKey={key} />;
}
