// How Yosys reads a design, for simulation and for synthesis alike.

import { compiledFiles, includeFolders } from '../source/own-files';
import { type DesignSource, literalOf } from '../source/source';

// No file of a design has a colon in its name.
const FILE_LIST = 'yosys:files';

export const readCommand = ({ parameters }: Pick<DesignSource, 'parameters'>, ...tops: string[]): string =>
  [
    // This build has no threads.
    `read_slang -j1 --single-unit -I . -f ${FILE_LIST} --top ${tops.join(' --top ')}`,
    ...Object.entries(parameters).map(([name, value]) => `-G ${name}=${literalOf(value)}`),
    '--map-keyword-version 1364-2005+.../*.v --timescale 1ns/1ns --ignore-timing --ignore-assertions',
    // Nested loops share this limit.
    '--unroll-limit 100000',
  ].join(' ');

/** What that command reads. */
export function filesToRead(source: DesignSource): Record<string, string> {
  const list = [
    ...includeFolders(source).map((folder) => `-I "${folder}"\n`),
    ...compiledFiles(source).map((name) => `"${name}"\n`),
  ];
  return { ...source.files, [FILE_LIST]: list.join('') };
}
