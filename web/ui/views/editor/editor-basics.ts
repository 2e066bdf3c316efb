// What the program editor and the RTL editor share.

import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import { Annotation, type ChangeSpec, type Extension } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, tooltips } from '@codemirror/view';

/** Marks a change that comes from the document, and so must not be reported back to it. */
const fromDocument = Annotation.define<boolean>();

const THEME = EditorView.theme({
  '&': { height: '100%' },
  '&.cm-focused': { outline: '2px solid var(--accent)', outlineOffset: '-2px' },
  '.cm-scroller': { fontFamily: 'var(--mono)', fontSize: '0.85rem', lineHeight: '1.45' },
  '.cm-content': { caretColor: 'var(--text)' },
  // The rest of a wrapped line hangs, so that it does not read as a line of its own. A stage's chip has the right edge.
  '.cm-line': { padding: '0 1.6rem 0 2.3rem', textIndent: '-2rem' },
  '.cm-gutters': { background: 'var(--surface)', color: 'var(--muted)', borderColor: 'var(--border)' },
  '.cm-tooltip': {
    maxWidth: '26rem',
    background: 'var(--surface)',
    color: 'var(--text)',
    border: '1px solid var(--outline)',
    borderRadius: '6px',
  },
  '.cm-panels': { background: 'var(--raised)', color: 'var(--text)' },
});

export const editorBasics = (label: string, onEdit: (text: string) => void): Extension => [
  history(),
  highlightSpecialChars(),
  keymap.of([...defaultKeymap, ...historyKeymap]),
  // The pane would clip them.
  tooltips({ parent: document.body }),
  THEME,
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
  EditorView.updateListener.of(({ docChanged, transactions, state }) => {
    if (docChanged && !transactions.some((change) => change.annotation(fromDocument))) onEdit(state.doc.toString());
  }),
];

/** Replaces the text as one step that Undo takes back. */
export function showText(view: EditorView, source: string): void {
  const { doc } = view.state;
  const text = view.state.toText(source);
  if (!text.eq(doc)) showChange(view, { from: 0, to: doc.length, insert: text });
}

export const showChange = (view: EditorView, changes: ChangeSpec): void =>
  view.dispatch({ changes, annotations: [fromDocument.of(true), isolateHistory.of('full')] });

export const caretLine = ({ state }: EditorView): number => state.doc.lineAt(state.selection.main.head).number;
