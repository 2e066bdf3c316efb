// The editor of a lesson's YAML.

import { indentWithTab } from '@codemirror/commands';
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { yaml } from '@codemirror/legacy-modes/mode/yaml';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { search, searchKeymap } from '@codemirror/search';
import { EditorState, Transaction } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers, WidgetType } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { formatCount } from '../../../base/wording';
import { editorBasics, showChange } from './editor-basics';

const YAML = [
  StreamLanguage.define(yaml),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.atom, color: 'var(--hue-0)' },
      { tag: [tags.number, tags.keyword], color: 'var(--hue-2)' },
      { tag: [tags.comment, tags.meta], color: 'var(--muted)' },
    ]),
  ),
];

class Ellipsis extends WidgetType {
  constructor(private readonly length: number) {
    super();
  }

  override eq({ length }: Ellipsis): boolean {
    return length === this.length;
  }

  toDOM(): HTMLElement {
    const textContent = `${formatCount(this.length)} characters`;
    return Object.assign(document.createElement('span'), { className: 'badge', textContent });
  }
}

/** A picture's digits would fill many screens. */
const foldedPictures = ({ doc }: EditorState): DecorationSet =>
  Decoration.set(
    [...doc.toString().matchAll(/(?<=;base64,)[\w+/=]{200,}/g)].map(({ index, 0: { length } }) =>
      Decoration.replace({ widget: new Ellipsis(length) }).range(index, index + length),
    ),
  );

export interface LessonTextSetup {
  readonly text: string;
  readonly onEdit: (text: string) => unknown;
  readonly onCaret: (offset: number, isTyping: boolean) => unknown;
  readonly onSave: () => unknown;
}

export function lessonTextState({ text, onEdit, onCaret, onSave }: LessonTextSetup): EditorState {
  const save = (): boolean => {
    onSave();
    return true;
  };
  return EditorState.create({
    doc: text,
    extensions: [
      editorBasics('Lesson text', onEdit),
      keymap.of([{ key: 'Mod-s', run: save }, indentWithTab, ...searchKeymap]),
      EditorView.contentAttributes.of({ 'aria-description': 'Tab indents. Press Escape and then Tab to leave.' }),
      search({ top: true }),
      lineNumbers(),
      lintGutter(),
      YAML,
      EditorView.decorations.compute(['doc'], foldedPictures),
      EditorView.atomicRanges.of(({ state }) => foldedPictures(state)),
      EditorView.updateListener.of(({ state, docChanged, transactions }) => {
        const isUsers = transactions.some((change) => change.annotation(Transaction.userEvent));
        if (isUsers) onCaret(state.selection.main.head, docChanged);
      }),
    ],
  });
}

export function showMistakes(view: EditorView, mistakes: readonly { line: number; message: string }[]): void {
  const { doc } = view.state;
  const diagnostics = mistakes.map(({ line, message }) => {
    const { from, to, text } = doc.line(Math.min(line, doc.lines));
    return { from: from + Math.max(0, text.search(/\S/)), to, message, severity: 'error' as const };
  });
  view.dispatch(setDiagnostics(view.state, diagnostics));
}

/** Changes only the stretch that differs, so that the cursor and the scrolling stay where they are. */
export function changeText(view: EditorView, text: string): void {
  const old = view.state.doc.toString();
  if (old === text) return;
  const shared = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < shared && old[head] === text[head]) head++;
  while (head + tail < shared && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  showChange(view, { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) });
}
