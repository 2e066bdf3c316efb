// Slang's messages, made into diagnostics that a student can act on.

import { type Diagnostic, errorAt, type Place } from '../source/diagnostic';
import { describeMissingFile, testbenchLines } from '../source/own-files';
import type { DesignSource } from '../source/source';
import { CAUSES, CLOCKED, DECLARE, REMEDIES, SYNTAX } from './remedies';

type Files = DesignSource['files'];

/** One entry of `--diag-json`. */
export interface SlangMessage {
  readonly severity: string;
  readonly message: string;
  readonly optionName?: string;
  /** `FILE:LINE:COLUMN` */
  readonly location?: string;
}

interface Found extends SlangMessage {
  readonly place: Place;
  readonly isError: boolean;
}

/** Off unless asked for. */
export const WARNING_FLAGS = ['-Wimplicit-net', '-Wwidth-trunc', '-Wport-width-trunc'];

/** Said of every register that an asynchronous reset leaves alone. `findMissingResets` tells which of those matter. */
const NO_RESET_VALUE = /^asynchronous load value missing/;
const NOT_ASCII = /UTF-8 sequence/;
const MISSING_FILE = /^failed to open file '(.*)'|^'(.*)': No such file/;

/** What word processors and PDFs put in the place of Verilog's characters. */
const LOOKALIKES: readonly (readonly [RegExp, string])[] = [
  [/[‘’′´]/, "type a straight ' in its place"],
  [/[“”″]/, 'type a straight " in its place'],
  [/[‐-―−]/, 'type - in its place'],
  [/[≤⇐]/, 'type <= in its place'],
  [/[ˆ∧⊕]/, 'type ^ in its place'],
  [/\p{Zs}/u, 'it looks like a space, so replace each one in the file with a plain space'],
  [/\p{Cf}/u, 'it is invisible, so type this line again'],
];

function placeIn(location = ''): Place | undefined {
  const [, file, line, column] = /^(?:\.?\/)?(.+):(\d+):(\d+)$/.exec(location) ?? [];
  return file && file !== '<command-line>' ? { file, line: Number(line), column: Number(column) } : undefined;
}

function describeCharacter(place: Place, code: string): Diagnostic {
  const [character = '\ufffd'] = /\P{ASCII}/u.exec(code) ?? [];
  const number = `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
  const name = /[\p{Z}\p{C}]/u.test(character) ? number : `${character} (${number})`;
  const remedy = LOOKALIKES.find(([pattern]) => pattern.test(character))?.[1] ?? 'keep to ASCII outside comments';
  return errorAt(place, `the character ${name} is not Verilog, and may have come from a PDF or a slide`, remedy);
}

function explain({ message, optionName, location, place, isError }: Found, line: string, files: Files): Diagnostic {
  // Verilog would make a one-bit wire of a misspelt name.
  if (optionName === 'implicit-net') return errorAt(place, `${/'.*'/.exec(message)?.[0]} is not declared`, DECLARE);
  if (location?.startsWith('<command-line>') && isError) {
    return errorAt(place, 'a parameter that was given a value does not take a number', 'change that one in the text');
  }
  const missing = MISSING_FILE.exec(message);
  if (missing) return describeMissingFile(files, place, missing[1] ?? missing[2]);
  const code = line.replace(/\/\/.*|\/\*.*?\*\//g, '');
  if (NOT_ASCII.test(message)) return describeCharacter(place, code);
  if (message.startsWith('non-edge sensitivity') && /\bclk(_i)?\b/.test(code)) {
    return errorAt(place, 'this list names the clock but no edge, so it makes latches and not registers', CLOCKED);
  }

  const severity = isError ? 'error' : 'warning';
  const isVerilog2005 = isError && /\.v$/i.test(place.file);
  const keyword =
    isVerilog2005 && /(?<![.\w$])(logic|int|always_ff|always_comb|typedef|package|import)\s+[\w[@]/.exec(code);
  if (keyword)
    return errorAt(place, `"${keyword[1]}" is SystemVerilog, but this is a .v file`, "end the file's name in .sv");
  for (const [symptom, pattern, cause, remedy] of CAUSES) {
    const caught = symptom.test(message) && pattern.exec(code.trim());
    const fill = (text: string): string => text.replace(/\$(\d)/g, (_, i) => (caught ? caught[i] : ''));
    if (caught) return { ...place, severity, message: fill(cause), remedy: fill(remedy) };
  }
  const [, said = message, guess] = /^(.*); did you mean ('.*')\?$/.exec(message) ?? [];
  const general = isError ? 'mend this line, or the declarations that it uses' : 'check that this is what you meant';
  const remedy = guess
    ? `write ${guess}, or declare it`
    : (REMEDIES.find(([pattern]) => pattern.test(message))?.[1] ?? general);
  return {
    ...place,
    severity,
    message: said.replace(/ \[--[\w=-]+\]$|; possible infinite loop\?$/, ''),
    remedy:
      isVerilog2005 && SYNTAX.test(message)
        ? `${remedy}, and if this is SystemVerilog, end the file's name in .sv`
        : remedy,
  };
}

/** One slip of syntax sets off many more errors, most of them at lines that are right. */
function withoutEchoes(found: readonly Found[]): readonly Found[] {
  const characters = found.filter(({ message }) => NOT_ASCII.test(message));
  if (characters.length > 0) return characters;
  const isSyntax = ({ isError, message }: Found): boolean => isError && SYNTAX.test(message);
  const slips = found.filter(isSyntax);
  if (slips.length === 0) return found;
  const firstIn = new Map(slips.toReversed().map((slip) => [slip.place.file, slip]));
  // After a missing semicolon the parser is back in step, so the next is a mistake of its own.
  const isSemicolon = (slip?: Found): boolean => slip?.message === "expected ';'";
  const areSemicolons = slips.every(isSemicolon);
  return slips.filter((slip) => areSemicolons || slip === firstIn.get(slip.place.file));
}

/** A message with no place of its own takes `fallback`. */
export function explainAll(messages: readonly SlangMessage[], source: DesignSource, fallback: Place): Diagnostic[] {
  if (messages.length === 0) return [];
  const { files } = source;
  const isInTestbench = testbenchLines(source);
  const lines = new Map(Object.entries(files).map(([name, text]) => [name, text.split(/\r\n?|\n/)]));
  const found = messages
    .filter(({ severity, message }) => severity !== 'note' && !NO_RESET_VALUE.test(message))
    .map((each) => ({ ...each, place: placeIn(each.location) ?? fallback, isError: each.severity.endsWith('error') }))
    .filter(({ isError, place }) => isError || !isInTestbench(place));
  // A file or a macro that is missing is the cause of whatever then fails to parse.
  const absent = found.filter(({ message }) => MISSING_FILE.test(message) || /^unknown macro/.test(message));
  return (absent.length > 0 ? absent : withoutEchoes(found)).map((each) =>
    explain(each, lines.get(each.place.file)?.[each.place.line - 1] ?? '', files),
  );
}
