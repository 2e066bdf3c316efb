import { messageOf } from '../../../base/errors';
import { TaskSlot } from '../../../base/tasks';
import { parseSaved } from '../../../formats/versioned';
import { requireDesign } from '../../../model/catalogue';
import { documentScreen } from '../common/document-screen';
import type { ScreenState } from '../common/navigation';
import { workshopAddress } from '../common/router';
import type { Services } from '../common/services';
import { workshopSchema } from './document';
import { copyOf } from './starts';
import type { Workshop } from './workshop';

/** The Workshop at `#/workshop`. `#/workshop/DESIGN/ALGORITHM` starts on a copy of that design. */
export function workshopScreen(workshop: Workshop, { catalogue, router, notices }: Services): ScreenState {
  const copying = new TaskSlot();
  let copy: Promise<unknown> | undefined;

  async function edit([id, algorithm]: readonly string[], signal: AbortSignal): Promise<void> {
    const project = await copyOf(requireDesign(catalogue, id), algorithm);
    if (!signal.aborted) workshop.startOrOpen(project);
  }

  const screen = documentScreen(router, {
    state: workshop,
    addressOf: () => workshopAddress(),
    toLink: ({ record, ...view }) => view,
    fromLink: (saved) => ({ ...parseSaved(workshopSchema, saved, 'workshop'), record: undefined }),
    followPath(path) {
      if (path.length === 0) return;
      copy = edit(path, copying.start()).catch((error: unknown) =>
        notices.notify(`Could not open that design’s RTL: ${messageOf(error)}.`),
      );
    },
    async enter() {
      // The draft is not worth building if a copy is about to replace it.
      await copy;
      workshop.setInFront(router.getState().screen === 'workshop');
    },
    leave: () => workshop.setInFront(false),
  });
  // Its designs are records, which a backup has already.
  return { ...screen, captureDraft: undefined };
}
