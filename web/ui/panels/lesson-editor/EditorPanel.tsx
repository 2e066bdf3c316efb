import { type ReactNode, use, useState } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { useStore } from 'zustand';
import type { LessonEditor } from '../../state/lesson-editor/editor';
import { Button, IconButton } from '../../widgets/controls';
import { FileButton } from '../../widgets/FileButton';
import { PopoverButton } from '../../widgets/PopoverButton';
import { useLessons, useWorkspace } from '../hooks';
import { HandOut } from '../lessons/HandOut';
import LessonPanel from '../lessons/LessonPanel';
import { isCovering } from '../lessons/PageView';
import { LessonText } from './LessonText';
import { PreviewPane } from './PreviewPane';
import './lesson-editor.css';

interface Props {
  readonly editor: LessonEditor;
}

function Tools({ editor }: Props): ReactNode {
  const isAdding = useStore(editor.store, (state) => state.isAdding);
  const file = useStore(editor.preview.store, (state) => state.file);
  return (
    <div className="lesson-editor-tools">
      <Button className="primary" aria-busy={isAdding} onClick={editor.addView}>
        Add this view as a step
      </Button>
      <FileButton accept="image/*" onFile={editor.addPicture}>
        Add a picture
      </FileButton>
      <Button onClick={editor.tryAsStudent}>Try as a student</Button>
      <PopoverButton label="Hand out" panel={{ 'aria-label': 'Hand out' }}>
        {() => (file ? <HandOut entries={[file]} /> : <p>Students could not open this. Mend its mistake first.</p>)}
      </PopoverButton>
    </div>
  );
}

function Findings({ editor }: Props): ReactNode {
  const { mistakes, isChecking } = useStore(editor.preview.store);
  const { note, isAdding } = useStore(editor.store);
  return (
    <div className="lesson-findings" role="status">
      {(note || isAdding) && (
        <p>
          {note?.message ?? 'Adding…'}{' '}
          {note?.before !== undefined && (
            <Button className="term" onClick={editor.undoAddition}>
              Undo
            </Button>
          )}
        </p>
      )}
      {mistakes.map(({ line, message }) => (
        <p key={`${line} ${message}`} className="problem">
          <Button className="term" onClick={() => editor.goToLine(line)}>
            line {line}
          </Button>
          : {message}
        </p>
      ))}
      {mistakes.length === 0 && (
        <p className="muted">{isChecking ? 'Playing every step…' : 'No mistakes: every step plays.'}</p>
      )}
    </div>
  );
}

export default function EditorPanel(): ReactNode {
  const { loadLessonEditor, lessonStatus, router } = useWorkspace();
  const [editor, lessons] = [use(loadLessonEditor()), useLessons()];
  const { open } = useStore(lessons.store);
  const editing = useStore(lessonStatus, (state) => state.editing);
  const isTrying = editing?.isTrying;
  const [isNarrow, setNarrow] = useState(false);
  return (
    <>
      {/* It stays while the lesson is tried, and so keeps what Undo needs. */}
      <aside
        className={isNarrow ? 'lesson in-editor narrow' : 'lesson in-editor'}
        aria-label="Lesson editor"
        hidden={isTrying}
        data-covers={(open && isCovering(open)) || undefined}
      >
        <header>
          <h2>Editor</h2>
          <span className="muted">{!isNarrow && 'Kept here as you type'}</span>
          <Button
            className="small"
            title="Narrow is as wide as a student’s lesson"
            onClick={() => setNarrow(!isNarrow)}
          >
            {isNarrow ? 'Wide' : 'Narrow'}
          </Button>
          <Button className="small" onClick={editor.save} aria-keyshortcuts="Control+S">
            Save as a file
          </Button>
          <IconButton label="Close the editor" onClick={() => router.navigate('#/lessons')}>
            ×
          </IconButton>
        </header>
        <Tools editor={editor} />
        <Group orientation="vertical" className="lesson-editor-panes">
          <Panel id="lesson-text" defaultSize="53%" minSize="15%">
            <div className="lesson-text-pane">
              <LessonText key={editing?.draft} editor={editor} isShown={!isTrying} />
              <Findings editor={editor} />
            </div>
          </Panel>
          <Separator aria-label="Height of the text" />
          <Panel id="lesson-preview" minSize="15%">
            {!isTrying && <PreviewPane editor={editor} open={open} />}
          </Panel>
        </Group>
      </aside>
      {isTrying && <LessonPanel />}
    </>
  );
}
