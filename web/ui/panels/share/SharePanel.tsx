import { type ReactNode, useState } from 'react';
import { reasonOf } from '../../../base/errors';
import { LIMITS } from '../../../base/limits';
import { readUserFile } from '../../../formats/text-file';
import { saveFile } from '../../platform/files';
import { viewFromFile, viewToFile } from '../../platform/saved-view';
import { EMBED_PARAMETER } from '../../state/common/router';
import { Copyable } from '../../widgets/Copyable';
import { Button, Problem } from '../../widgets/controls';
import { FileButton } from '../../widgets/FileButton';
import { useLoaded } from '../../widgets/use-loaded';
import { useRoute, useShell } from '../shell-hooks';
import './share.css';

/** Room for the largest input as spaced hex. */
const MAX_FILE_BYTES = 4 * LIMITS.input;

const embedCode = (link: string): string =>
  `<iframe src="${link}&amp;${EMBED_PARAMETER}" title="Cipherscope" width="960" height="680" style="border: 0"></iframe>`;

export function SharePanel({ onDone }: { readonly onDone: () => void }): ReactNode {
  const { navigation } = useShell();
  const screen = useRoute((route) => route.screen);
  const { value: link, failure } = useLoaded(navigation.linkToView);
  const hasRtl = useLoaded(navigation.captureView).value?.view.designs !== undefined;
  const [fileProblem, setProblem] = useState<string>();
  const problem = fileProblem ?? (failure && `No ${failure}.`);

  async function save(): Promise<void> {
    const captured = await navigation.captureView().catch((error: unknown) => reasonOf(error, 'link'));
    if (typeof captured === 'string') return setProblem(`Could not save it: ${captured}.`);
    if (!captured) return setProblem('This screen has nothing to save but its link.');
    const name = captured.address.slice(2).replace(/[^\w-]+/g, '-');
    saveFile(`${name}.cipherscope.json`, new Blob([viewToFile(captured.view)], { type: 'application/json' }));
  }

  async function open(file: File): Promise<void> {
    try {
      await navigation.restoreView(viewFromFile(await readUserFile(file, 'file', MAX_FILE_BYTES)));
      onDone();
    } catch (error) {
      setProblem(`Could not open ${file.name}: ${reasonOf(error, 'file')}.`);
    }
  }

  return (
    <>
      {link && <Copyable label="Link to this view" text={link} />}
      {link && screen === 'bench' && <Copyable label="Code for a course page" text={embedCode(link)} />}
      <p className="muted">
        A link holds the whole view, any key included{hasRtl && ', and the RTL of your designs in it'}. No server sees
        it.
      </p>
      <div className="share-files">
        <Button onClick={save}>Save as a file</Button>
        <FileButton accept=".json,application/json" onFile={open}>
          Open a saved view
        </FileButton>
      </div>
      <Problem>{problem}</Problem>
    </>
  );
}
