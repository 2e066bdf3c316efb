import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { plural } from '../../../base/wording';
import { commandFor, folderNameOf, writeProject } from '../../../workshop/files/archive';
import { baseName } from '../../../workshop/files/gather';
import { pickedEntries } from '../../platform/dropped-files';
import { workshopAddress } from '../../state/common/router';
import { openFileOf } from '../../state/workshop/document';
import { importFiles } from '../../state/workshop/import-files';
import { EXAMPLE } from '../../state/workshop/starts';
import { nameOf } from '../../state/workshop/workshop';
import { DesignGallery } from '../../views/picker/DesignGallery';
import { Button } from '../../widgets/controls';
import { FileButton } from '../../widgets/FileButton';
import { PopoverButton } from '../../widgets/PopoverButton';
import { useWorkshop, useWorkspace } from '../hooks';
import { useWorkshopDocument } from './hooks';

interface Closing {
  readonly close: () => void;
}

function Starts({ close }: Closing): ReactNode {
  const workshop = useWorkshop();
  const { catalogue, notices, router } = useWorkspace();
  const choose = (start: () => unknown): void => {
    close();
    start();
  };
  return (
    <>
      <div className="workshop-starts">
        <Button onClick={() => choose(() => workshop.start(EXAMPLE))}>The Trivium example</Button>
        <Button onClick={() => choose(workshop.startBlank)}>A blank socket</Button>
        <FileButton multiple onFile={(...files) => choose(() => importFiles(workshop, notices, pickedEntries(files)))}>
          Files or a zip
        </FileButton>
        <span className="muted">or a copy of a built-in design:</span>
      </div>
      <DesignGallery
        designs={catalogue.shipped.designs}
        onChoose={({ point }, algorithm) =>
          choose(() => router.navigate(workshopAddress(point.id, algorithm ?? point.algorithms[0].id)))
        }
      />
    </>
  );
}

export const StartMenu = (): ReactNode => (
  <PopoverButton
    label="Start from…"
    panel={{ className: 'picker with-starts', 'aria-label': 'Start a design', align: 'start' }}
  >
    {(close) => <Starts close={close} />}
  </PopoverButton>
);

function StoredList({ close }: Closing): ReactNode {
  const workshop = useWorkshop();
  useStore(useWorkspace().records.store);
  const inUse = useWorkshopDocument(({ record }) => record);
  const stored = [...workshop.projects.stored.list()].sort(([, a], [, b]) => a.name.localeCompare(b.name));
  if (stored.length === 0)
    return <p className="muted">A design is kept in this browser from your first change to it.</p>;
  return (
    <ul className="stored-designs" aria-label="Kept in this browser">
      {stored.map(([record, project]) => (
        <li key={record}>
          <Button
            className="term"
            aria-pressed={record === inUse}
            onClick={() => {
              close();
              if (record !== inUse) workshop.open(record);
            }}
          >
            {nameOf(project)}
          </Button>
          <span className="muted">{plural(Object.keys(project.source.files).length, 'file')}</span>
          <Button className="small" aria-label={`Delete ${nameOf(project)}`} onClick={() => workshop.remove(record)}>
            Delete
          </Button>
        </li>
      ))}
    </ul>
  );
}

function Downloads({ close }: Closing): ReactNode {
  const workshop = useWorkshop();
  const { platform } = useWorkspace();
  const [project, file] = [useWorkshopDocument((document) => document.project), useWorkshopDocument(openFileOf)];
  const saveZip = (): void =>
    platform.saveFile(`${folderNameOf(project)}.zip`, new Blob([writeProject(project)], { type: 'application/zip' }));
  return (
    <>
      <p className="workshop-starts">
        <Button onClick={saveZip}>Download as a zip</Button>
        <Button onClick={() => platform.saveFile(baseName(file), new Blob([project.source.files[file]]))}>
          Download this file
        </Button>
        <Button
          onClick={() => {
            close();
            workshop.start(project, true);
          }}
        >
          Make a copy
        </Button>
      </p>
      <p className="muted">
        Unpacked, it runs on the command line: <code>{commandFor(project)}</code>
      </p>
    </>
  );
}

export const DesignsMenu = (): ReactNode => (
  <PopoverButton label="Designs" panel={{ 'aria-label': 'Your designs', align: 'start' }}>
    {(close) => (
      <>
        <StoredList close={close} />
        <Downloads close={close} />
      </>
    )}
  </PopoverButton>
);
