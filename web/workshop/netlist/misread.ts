// Sound Verilog of which Yosys would silently build something else.

import { type Diagnostic, errorAt } from '../source/diagnostic';
import { tokenise } from '../source/outline';
import { compiledFiles } from '../source/own-files';
import type { DesignSource } from '../source/source';
import type { Declarations } from './declarations';

/** What a function writes to one is lost. */
function references(source: DesignSource, { hasReferences }: Declarations): Diagnostic[] {
  if (!hasReferences) return [];
  return compiledFiles(source)
    .flatMap((name) => tokenise(name, source.files[name]))
    .filter(({ text, file }, i, tokens) => text === 'ref' && tokens[i - 1]?.text !== 'const' && /\.sv$/i.test(file))
    .map(({ file, line }) =>
      errorAt({ file, line }, 'a "ref" argument cannot be built', 'use an "input" and an "output" argument'),
    );
}

/** Each word of the file would fill a whole row. */
const filledTables = (declarations: Declarations): Diagnostic[] =>
  declarations.tablesFilledFromFiles().map(({ text, file, line }) => {
    const message = `${text} has more than one dimension, so it cannot be filled from a file`;
    return errorAt({ file, line }, message, 'give it one, and work out the index, as in "words[16 * row + column]"');
  });

export const checkMisread = (source: DesignSource, declarations: Declarations): Diagnostic[] => [
  ...references(source, declarations),
  ...filledTables(declarations),
];
