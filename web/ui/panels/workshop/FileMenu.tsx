import { type ReactNode, useState } from 'react';
import { reasonOf } from '../../../base/errors';
import { pickedEntries } from '../../platform/dropped-files';
import { openFileOf } from '../../state/workshop/document';
import { addFiles } from '../../state/workshop/import-files';
import { Button, Problem } from '../../widgets/controls';
import { FileButton } from '../../widgets/FileButton';
import { TextField } from '../../widgets/form-fields';
import { PopoverButton } from '../../widgets/PopoverButton';
import { useWorkshop, useWorkspace } from '../hooks';
import { useWorkshopDocument } from './hooks';

function FileActions({ close }: { readonly close: () => void }): ReactNode {
  const workshop = useWorkshop();
  const { notices } = useWorkspace();
  const file = useWorkshopDocument(openFileOf);
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<string>();
  const name = typed.trim();

  async function attempt(act: () => unknown): Promise<void> {
    try {
      await act();
      close();
    } catch (error) {
      setProblem(`Not done: ${reasonOf(error, 'name')}.`);
    }
  }
  function remove(): void {
    const { opening, document } = workshop.getState();
    const files = { [file]: document.project.source.files[file] };
    workshop.dispatch({ type: 'removeFile', name: file });
    function undo(): void {
      try {
        if (workshop.getState().opening === opening) workshop.dispatch({ type: 'addFiles', files });
        else workshop.start(document.project, true);
      } catch (error) {
        notices.notify(`Could not put ${file} back: ${reasonOf(error, 'name')}.`, { label: 'Try again', act: undo });
      }
    }
    notices.notify(`Removed ${file}.`, { label: 'Undo', act: undo });
  }
  return (
    <form
      className="popover-form"
      onSubmit={(event) => {
        event.preventDefault();
        void attempt(() => workshop.dispatch({ type: 'addFiles', files: { [name]: '' } }));
      }}
    >
      <TextField
        label="File name"
        placeholder="round.sv"
        autoComplete="off"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <p className="workshop-starts">
        <button type="submit" className="primary" disabled={!name}>
          New file
        </button>
        <Button
          disabled={!name}
          onClick={() => attempt(() => workshop.dispatch({ type: 'renameFile', from: file, to: name }))}
        >
          Rename this file
        </Button>
      </p>
      <p className="workshop-starts">
        <FileButton multiple onFile={(...files) => attempt(async () => addFiles(workshop, await pickedEntries(files)))}>
          Add files
        </FileButton>
        <Button onClick={() => attempt(remove)}>Remove this file</Button>
      </p>
      <Problem>{problem}</Problem>
    </form>
  );
}

export const FileMenu = (): ReactNode => (
  <PopoverButton
    className="small"
    label="Files…"
    title="Add, rename or remove a file"
    panel={{ 'aria-label': 'Files' }}
  >
    {(close) => <FileActions close={close} />}
  </PopoverButton>
);
