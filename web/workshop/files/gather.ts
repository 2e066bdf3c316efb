// Picks a design's files out of a folder, an archive or a drop.

import { InputError } from '../../base/errors';
import { describeSize, RTL_LIMITS } from '../../base/limits';
import { isHeader, isVerilog } from '../source/source';

/** A file of UTF-16 is twice the size of its text. */
export const MAX_FILE_BYTES = 2 * RTL_LIMITS.sourceBytes;

/** Folders further down than this are not searched. */
export const MAX_DEPTH = 3;

/** What tools and operating systems leave in a folder. */
export const isClutter = (name: string): boolean => /^(\.[^.]|node_modules$|__MACOSX$)/.test(name);

export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** The Verilog among `names`, with whichever of the others it names in quotes or are wanted. Throws InputError. */
export function gatherFiles(
  what: string,
  names: readonly string[],
  read: (name: string) => string,
  isWanted: (name: string) => boolean = () => false,
): Record<string, string> {
  const files = new Map<string, string>();
  let length = 0;
  function add(name: string): void {
    if (files.size === RTL_LIMITS.files)
      throw new InputError('design', `${what} is over the limit of ${RTL_LIMITS.files} files`);
    const text = read(name);
    files.set(name, text);
    length += text.length;
    if (length > RTL_LIMITS.sourceBytes) {
      throw new InputError('design', `${what} is over the limit of ${describeSize(RTL_LIMITS.sourceBytes)}`);
    }
  }
  const isCode = (name: string): boolean => isVerilog(name) || isHeader(name);
  if (!names.some(isVerilog))
    throw new InputError('design', `${what} is not a .sv or .v file, or a folder with one in it`);
  for (const name of names.filter(isCode)) add(name);
  const quoted = [...files.values()].flatMap((text) =>
    [...text.matchAll(/"([^"\n]+)"/g)].map(([, name]) => baseName(name)),
  );
  for (const name of names) if (!isCode(name) && (isWanted(name) || quoted.includes(baseName(name)))) add(name);
  return Object.fromEntries(files);
}
