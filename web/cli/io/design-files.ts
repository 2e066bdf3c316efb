// Reads a design's files from the disk.

import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../../base/errors';
import { gatherFiles, isClutter, MAX_DEPTH, MAX_FILE_BYTES } from '../../workshop/files/gather';
import { fileProblem, readTextFile } from './terminal';

export interface DesignFiles {
  /** What the names in `files` are relative to. */
  readonly folder: string;
  readonly files: Readonly<Record<string, string>>;
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

function* namesIn(folder: string, below = '', depth = 0): Generator<string> {
  for (const entry of readdirSync(join(folder, below), { withFileTypes: true })) {
    if (isClutter(entry.name)) continue;
    if (!entry.isDirectory()) yield below + entry.name;
    else if (depth < MAX_DEPTH) yield* namesIn(folder, `${below}${entry.name}/`, depth + 1);
  }
}

function listFolder(folder: string): string[] {
  try {
    return [...namesIn(folder)].sort();
  } catch (error) {
    throw new InputError('design', `cannot read ${folder}: ${fileProblem(error)}`);
  }
}

/** One file, or a folder's Verilog with whichever of its other files that names in quotes. Throws InputError. */
export function readDesignFiles(path: string): DesignFiles {
  const [folder, names] = isFolder(path) ? [path, listFolder(path)] : [dirname(path), [basename(path)]];
  const read = (name: string): string => readTextFile(join(folder, name), 'design', MAX_FILE_BYTES);
  return { folder, files: gatherFiles(path, names, read) };
}
