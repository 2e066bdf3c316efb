// The editor of one file of RTL.

import { indentWithTab } from '@codemirror/commands';
import { bracketMatching, HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { verilog } from '@codemirror/legacy-modes/mode/verilog';
import { search, searchKeymap } from '@codemirror/search';
import { EditorState, Prec, type StateEffect } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { caretLine, editorBasics } from './editor-basics';
import { rtlMarks } from './rtl-marks';
import './rtl-editor.css';

const VERILOG = [
  StreamLanguage.define(verilog),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: 'var(--hue-3)' },
      { tag: [tags.meta, tags.definition(tags.variableName)], color: 'var(--text)' },
      { tag: tags.number, color: 'var(--hue-2)' },
      { tag: tags.string, color: 'var(--hue-1)' },
      { tag: tags.comment, color: 'var(--muted)' },
    ]),
  ),
];

export interface RtlSetup {
  readonly text: string;
  readonly isCode: boolean;
  readonly onEdit: (text: string) => void;
  /** The user has put the caret on a line without typing. */
  readonly onLine: (line: number) => void;
  readonly onBuild: () => void;
}

export function rtlState({ text, isCode, onEdit, onLine, onBuild }: RtlSetup): EditorState {
  const build = (): boolean => {
    onBuild();
    return true;
  };
  return EditorState.create({
    doc: text,
    extensions: [
      Prec.high(keymap.of(['Mod-Enter', 'Mod-s'].map((key) => ({ key, run: build })))),
      editorBasics('RTL text', onEdit),
      keymap.of([indentWithTab, ...searchKeymap]),
      EditorView.contentAttributes.of({ 'aria-description': 'Tab indents. Press Escape and then Tab to leave.' }),
      search({ top: true }),
      lineNumbers(),
      bracketMatching(),
      isCode ? VERILOG : [],
      rtlMarks,
      EditorView.updateListener.of(({ view, docChanged, transactions }) => {
        if (!docChanged && transactions.some((change) => change.isUserEvent('select'))) onLine(caretLine(view));
      }),
    ],
  });
}

export const listingState = (label: string, text: string): EditorState =>
  EditorState.create({
    doc: text,
    extensions: [editorBasics(label, () => undefined), EditorState.readOnly.of(true), lineNumbers(), VERILOG],
  });

/** With `column`, the caret goes there too. */
export function revealLine(view: EditorView, line: number, column?: number): void {
  const { doc } = view.state;
  const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  view.dispatch({
    effects: EditorView.scrollIntoView(from, { y: 'center' }),
    ...(column !== undefined && { selection: { anchor: Math.min(from + column - 1, to) } }),
  });
}

/** The text, selection, scroll position and undo history of each file of one design, while it is not in the editor. */
export interface EditorMemories {
  /** Tells one design from another, or Undo would put one's text in the other's place. */
  opening: number;
  readonly files: Map<string, { readonly state: EditorState; readonly scroll: StateEffect<unknown> }>;
}
