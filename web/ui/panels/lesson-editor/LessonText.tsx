import { EditorView } from '@codemirror/view';
import { type ReactNode, useEffect, useRef } from 'react';
import type { LessonEditor } from '../../state/lesson-editor/editor';
import { changeText, lessonTextState, showMistakes } from '../../views/editor/lesson-text';

interface Props {
  readonly editor: LessonEditor;
  readonly isShown: boolean;
}

export function LessonText({ editor, isShown }: Props): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const { store, preview } = editor;
    const view = new EditorView({
      parent: host.current ?? undefined,
      state: lessonTextState({
        text: store.getState().text,
        onEdit: editor.edit,
        onCaret: editor.moveCaret,
        onSave: editor.save,
      }),
    });
    function select(): void {
      const { from, to } = store.getState().selection;
      const [anchor, head] = [from, to].map((offset) => Math.min(offset, view.state.doc.length));
      view.dispatch({ selection: { anchor, head }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
      view.focus();
    }
    const markMistakes = (): void => showMistakes(view, preview.store.getState().mistakes);
    const stops = [
      store.subscribe(({ text, selection }, before) => {
        changeText(view, text);
        if (selection !== before.selection) select();
      }),
      preview.store.subscribe(({ mistakes }, before) => mistakes !== before.mistakes && markMistakes()),
    ];
    select();
    markMistakes();
    return () => {
      for (const stop of stops) stop();
      view.destroy();
    };
  }, [editor]);
  useEffect(() => {
    if (isShown && host.current) EditorView.findFromDOM(host.current)?.focus();
  }, [isShown]);
  return <div className="lesson-text" ref={host} />;
}
