import { InputError } from '../../base/errors';
import { describeSize } from '../../base/limits';
import { formatCount } from '../../base/wording';
import { type Entry, isArchive, MAX_ARCHIVE_BYTES } from '../../workshop/files/archive';
import { isClutter, MAX_DEPTH, MAX_FILE_BYTES } from '../../workshop/files/gather';

/** A folder with more than this is no design's. */
const MAX_FILES = 2000;

type Found = readonly [path: string, file: File];

interface Search {
  readonly isSkipped: (name: string, depth: number) => boolean;
  /** The most files that it may find. */
  readonly most: number;
}

async function* filesUnder(entry: FileSystemEntry, search: Search, depth = 0): AsyncGenerator<Found> {
  if (search.isSkipped(entry.name, depth)) return;
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return yield [entry.fullPath.slice(1), file];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A reader gives a folder in batches, and then an empty one.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return;
    for (const inner of batch) yield* filesUnder(inner, search, depth + 1);
  }
}

/** One that is too large to be part of a design is not read, and is refused only if the design needs it. */
async function entryOf([path, file]: Found, isAlone: boolean): Promise<Entry> {
  const isUnpacked = isAlone && isArchive(path);
  if (isUnpacked && file.size > MAX_ARCHIVE_BYTES)
    throw new InputError('design', `${path} is over the limit of ${describeSize(MAX_ARCHIVE_BYTES)}`);
  const bytes = new Uint8Array(
    isUnpacked || file.size <= MAX_FILE_BYTES ? await file.arrayBuffer() : new ArrayBuffer(0),
  );
  return { path, size: file.size, read: () => bytes };
}

const entriesOf = (found: readonly Found[]): Promise<Entry[]> =>
  Promise.all(found.map((each) => entryOf(each, found.length === 1)));

/** Throws InputError. */
export const pickedEntries = (files: readonly File[]): Promise<Entry[]> =>
  entriesOf(files.map((file) => [file.name, file]));

/** With the files of any folder among them. Throws InputError. */
export async function droppedFiles({ items, files }: DataTransfer, search: Search): Promise<Found[]> {
  const dropped = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!dropped.some(({ isDirectory }) => isDirectory)) return [...files].map((file) => [file.name, file]);
  const found: Found[] = [];
  for (const entry of dropped) {
    for await (const file of filesUnder(entry, search)) {
      if (found.push(file) > search.most)
        throw new InputError('design', `it has over ${formatCount(search.most)} files`);
    }
  }
  return found;
}

/** As the files of a design. Throws InputError. */
export const droppedEntries = async (dropped: DataTransfer): Promise<Entry[]> =>
  entriesOf(
    await droppedFiles(dropped, {
      isSkipped: (name, depth) => isClutter(name) || depth > MAX_DEPTH + 1,
      most: MAX_FILES,
    }),
  );
