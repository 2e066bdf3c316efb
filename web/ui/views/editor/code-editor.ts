// The editor of a program, and what the page does to it.

import { lintKeymap, setDiagnostics } from '@codemirror/lint';
import { EditorState, type Text } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import type { Diagnostic, VocabularyEntry } from '../../../model/assembler';
import { editorBasics } from './editor-basics';
import { assemblyLanguage } from './language';
import { type LineHandlers, lineNumbersWithBreakpoints } from './line-gutter';
import { stageMarks } from './stage-marks';

/** Holds a closed editor's text, selection and undo history, for the next one with the same `key`. */
export interface EditorMemory {
  last?: { readonly key: string; readonly state: EditorState };
}

export interface EditorSetup extends LineHandlers {
  /** Tells one program from another, or Undo would put one in the other's place. */
  readonly key: string;
  readonly source: string;
  readonly vocabulary: readonly VocabularyEntry[];
  readonly commentMarks: readonly string[];
  readonly onEdit: (source: string) => void;
}

function freshState({ source, vocabulary, commentMarks, onEdit, ...lineHandlers }: EditorSetup): EditorState {
  return EditorState.create({
    doc: source,
    extensions: [
      editorBasics('Program text', onEdit),
      keymap.of(lintKeymap),
      assemblyLanguage(vocabulary, commentMarks),
      stageMarks,
      // After the edit is reported, so that one step of Undo takes back both the text and the lines' move.
      lineNumbersWithBreakpoints(lineHandlers),
    ],
  });
}

export function openEditor(
  parent: HTMLElement,
  setup: EditorSetup,
  memory: EditorMemory,
): { view: EditorView; close: () => void } {
  const view = new EditorView({
    parent,
    state: memory.last?.key === setup.key ? memory.last.state : freshState(setup),
  });
  function close(): void {
    memory.last = { key: setup.key, state: view.state };
    view.destroy();
  }
  return { view, close };
}

function rangeOf(doc: Text, { line, column, length }: Diagnostic): { from: number; to: number } {
  const { from: start, to: end } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  const from = Math.min(start + Math.max(0, column - 1), end);
  return { from, to: Math.min(from + length, end) };
}

export function showDiagnostics(view: EditorView, diagnostics: readonly Diagnostic[]): void {
  const marked = diagnostics.map((diagnostic) => ({
    ...rangeOf(view.state.doc, diagnostic),
    severity: diagnostic.severity,
    message: `${diagnostic.message} ${diagnostic.remedy}`,
  }));
  view.dispatch(setDiagnostics(view.state, marked));
}

export function goToDiagnostic(view: EditorView, diagnostic: Diagnostic): void {
  const { from, to } = rangeOf(view.state.doc, diagnostic);
  view.dispatch({ selection: { anchor: from, head: to }, effects: EditorView.scrollIntoView(from, { y: 'center' }) });
  view.focus();
}
