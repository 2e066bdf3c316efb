// Which of a design's files are compiled, and which they read. Yosys sees no disk, so a design reads none but its own.

import { quote } from '../../base/wording';
import { type Diagnostic, errorAt, type Place } from './diagnostic';
import { type ModuleText, mentions, outlineOf, type Token, tokenise } from './outline';
import { type DesignSource, isVerilog } from './source';

type Files = DesignSource['files'];

/** An `include, $readmemh or $readmemb. */
interface Reading extends Token {
  /** Undefined unless it is written there in quotes. */
  readonly path?: string;
  /** Under an `ifdef, so that only Yosys knows whether it counts. */
  readonly isConditional: boolean;
}

/** Undefined if the path leads out of the design. */
function resolve(folder: readonly string[], path: string): string | undefined {
  const parts = [...folder];
  for (const part of path.split('/')) {
    if (part === '' || (part === '..' && parts.pop() === undefined)) return undefined;
    if (part !== '.' && part !== '..') parts.push(part);
  }
  return parts.join('/');
}

function readingsIn(files: Files, name: string): Reading[] {
  let depth = 0;
  return tokenise(name, files[name]).flatMap((token, i, tokens) => {
    depth += Number(/^`ifn?def$/.test(token.text)) - Number(token.text === '`endif');
    if (!/^(`include|\$readmem[hb])$/.test(token.text)) return [];
    const argument = tokens[i + (isInclude(token) ? 1 : 2)]?.text;
    return [
      { ...token, path: argument?.startsWith('"') ? argument.slice(1, -1) : undefined, isConditional: depth > 0 },
    ];
  });
}

const isInclude = ({ text }: Token): boolean => text === '`include';

/** The one file whose name ends in this path. */
function endingIn(files: Files, path: string): string | undefined {
  const found = Object.keys(files).filter((name) => `/${name}`.endsWith(`/${path}`));
  return found.length === 1 ? found[0] : undefined;
}

/** Beside the file that reads it, or at the top. A header may lie in any folder, as on an include path. */
function fileRead(files: Files, reading: Reading): string | undefined {
  const { file, path } = reading;
  if (path === undefined) return undefined;
  const near = [file.split('/').slice(0, -1), []].map((folder) => resolve(folder, path));
  const found = near.find((own) => own && Object.hasOwn(files, own));
  return found ?? (isInclude(reading) ? endingIn(files, path) : undefined);
}

/** The modules that have no ports and that no hardware uses. What is in them need not be hardware. */
function testbenchesAmong(modules: readonly ModuleText[], top?: string): ModuleText[] {
  const hardware = new Set(modules.filter((each) => each.name === top || mentions(each, 'output')));
  if (hardware.size === 0) return [];
  const byName = new Map(modules.map((module) => [module.name, module]));
  for (const { tokens } of hardware) {
    for (const { text } of tokens) {
      const used = byName.get(text);
      if (used) hardware.add(used);
    }
  }
  return modules.filter((module) => !hardware.has(module) && !mentions(module, 'input'));
}

/** Whether a line lies in a testbench, and in no other module. */
export function testbenchLines(source: DesignSource): (place: Place) => boolean {
  const modules = outlineOf(source);
  const testbenches = testbenchesAmong(modules, source.top);
  return ({ file, line }) => {
    const around = modules.filter(
      ({ place, tokens }) => place.file === file && place.line <= line && line <= tokens[tokens.length - 1].line,
    );
    return around.length > 0 && around.every((module) => testbenches.includes(module));
  };
}

/** Those with nothing else that a design could need. */
function testbenchFiles(source: DesignSource): Set<string> {
  const modules = outlineOf(source);
  const testbenches = testbenchesAmong(modules, source.top);
  const isNeeded = (name: string): boolean =>
    modules.some((module) => module.place.file === name && !testbenches.includes(module)) ||
    tokenise(name, source.files[name]).some(({ text }) => text === 'package');
  return new Set([...new Set(testbenches.map(({ place }) => place.file))].filter((name) => !isNeeded(name)));
}

/** The Verilog files that are not testbenches, and all that those and their headers read. */
function survey(source: DesignSource): { verilog: string[]; readings: Reading[] } {
  const { files } = source;
  const testbenches = testbenchFiles(source);
  const verilog = Object.keys(files).filter((name) => isVerilog(name) && !testbenches.has(name));
  const [code, readings] = [new Set(verilog), [] as Reading[]];
  for (const name of code) {
    for (const reading of readingsIn(files, name)) {
      readings.push(reading);
      const header = isInclude(reading) && fileRead(files, reading);
      if (header) code.add(header);
    }
  }
  return { verilog, readings };
}

/** Those with only macros or packages come first, as other tools need them to. One that is included is not listed. */
export function compiledFiles(source: DesignSource): string[] {
  const { files } = source;
  const { verilog, readings } = survey(source);
  const rank = (name: string): number => {
    const words = new Set(tokenise(name, files[name]).map(({ text }) => text));
    return words.has('package') ? 1 : words.has('module') ? 2 : 0;
  };
  const includes = readings.filter((reading) => isInclude(reading) && !reading.isConditional);
  const included = new Set(includes.map((reading) => fileRead(files, reading)));
  const listed = verilog.filter((name) => !included.has(name));
  const names = (listed.length > 0 ? listed : verilog).sort();
  const ranks = names.map(rank);
  return [0, 1, 2].flatMap((wanted) => names.filter((_, i) => ranks[i] === wanted));
}

/** The folders below the top in which its headers are found. */
export function includeFolders(source: DesignSource): string[] {
  const folders = survey(source).readings.flatMap((reading) => {
    const { file, path = '' } = reading;
    const found = isInclude(reading) ? fileRead(source.files, reading) : undefined;
    if (!found || found === resolve([], path)) return [];
    const beside = file.split('/').slice(0, -1);
    return [found === resolve(beside, path) ? beside.join('/') : found.slice(0, -path.length - 1)];
  });
  return [...new Set(folders)];
}

/** Yosys reads a bad digit as zero. */
function checkDigits(file: string, text: string, isHex: boolean): Diagnostic[] {
  const word = isHex ? /^[\da-fxz_]+$/i : /^[01xz_]+$/i;
  const tokens = tokenise(file, text);
  const isBad = ({ text }: Token, i: number): boolean =>
    text !== '@' && tokens[i - 1]?.text !== '@' && (!word.test(text) || /^0x[\da-f]*[1-9a-f]/i.test(text));
  const bad = tokens.find(isBad);
  if (!bad) return [];
  const message = `${quote(bad.text)} is not a ${isHex ? 'hex' : 'binary'} word`;
  return [errorAt({ file, line: bad.line }, message, 'write bare digits, with only white space between the words')];
}

export function describeMissingFile(files: Files, place: Place, path: string): Diagnostic {
  const namesake = endingIn(files, path.replace(/.*[/\\]/, ''));
  const remedy = namesake
    ? `write ${quote(namesake)}`
    : 'a design reads no others, so add it to the design, or build the whole folder that holds both';
  return errorAt(place, `${quote(path)} is not one of the design's files`, remedy);
}

export function checkFilesRead(source: DesignSource): Diagnostic[] {
  const { files } = source;
  const isInTestbench = testbenchLines(source);
  return survey(source).readings.flatMap((reading) => {
    const { file, line, path, text, isConditional } = reading;
    if (!isInclude(reading) && isInTestbench(reading)) return [];
    if (path === undefined) {
      const message = "this does not name one of the design's files";
      return isInclude(reading) ? [errorAt({ file, line }, message, 'write its name here, in straight quotes')] : [];
    }
    const found = fileRead(files, reading);
    if (found) return isInclude(reading) ? [] : checkDigits(found, files[found], text.endsWith('h'));
    // Yosys keeps its own files in share/.
    return isConditional && !path.includes('share/') ? [] : [describeMissingFile(files, { file, line }, path)];
  });
}
