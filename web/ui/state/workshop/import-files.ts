import { reasonOf } from '../../../base/errors';
import { type Entry, isArchive, readProject, textOf } from '../../../workshop/files/archive';
import { isVerilog } from '../../../workshop/source/source';
import type { Notices } from '../common/notices';
import type { Workshop } from './workshop';

/** To the design on screen. Throws InputError. */
export const addFiles = (workshop: Workshop, entries: readonly Entry[]): void =>
  workshop.dispatch({
    type: 'addFiles',
    files: Object.fromEntries(entries.map((entry) => [entry.path, textOf(entry)])),
  });

/** Verilog or a zip starts a new design. Headers and data alone are added to the one on screen. */
export async function importFiles(
  workshop: Workshop,
  notices: Notices,
  given: Promise<readonly Entry[]>,
): Promise<void> {
  try {
    const entries = await given;
    const isAddition =
      entries.length > 0 && entries.every(({ path }) => !isVerilog(path) && !isArchive(path) && !path.includes('/'));
    if (isAddition) return addFiles(workshop, entries);
    const project = readProject(entries, workshop.own.library.algorithms);
    const { algorithm = workshop.getState().document.project.source.algorithm } = project.source;
    workshop.start({ ...project, source: { ...project.source, algorithm } }, true);
  } catch (error) {
    notices.notify(`Could not open that: ${reasonOf(error, 'design').replace(/^name: /, '')}.`);
  }
}
