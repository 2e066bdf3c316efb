// A design as plain files: read from a drop or a zip, and written as a zip.

import { strToU8, unzipSync, zipSync } from 'fflate';
import * as v from 'valibot';
import { InputError } from '../../base/errors';
import { describeSize } from '../../base/limits';
import { decodeText } from '../../formats/text-file';
import { type Format, parseSaved, readJsonFile, writeJsonFile } from '../../formats/versioned';
import type { Algorithm } from '../../model/algorithm';
import { checkSource, type DesignSource, isVerilog, sourceSchema } from '../source/source';
import { baseName, gatherFiles, isClutter, MAX_FILE_BYTES } from './gather';
import { MAX_NAME_LENGTH, type Project, projectSchema } from './project';

const FORMAT: Format = { name: 'cipherscope-design', upgraders: [] };
/** Holds what the files themselves do not say. */
const SETTINGS_FILE = 'cipherscope.json';
export const MAX_ARCHIVE_BYTES = 32 * 2 ** 20;

const settingsSchema = v.object({
  ...v.omit(projectSchema, ['source']).entries,
  ...v.omit(sourceSchema, ['files']).entries,
  /** The files that are not Verilog. They belong to the design whether or not it reads them. */
  others: v.optional(v.array(v.string()), []),
});

/** A file that is unpacked only if the design needs it. */
export interface Entry {
  /** With `/` between folders. */
  readonly path: string;
  readonly size: number;
  readonly read: () => Uint8Array;
}

export const isArchive = (name: string): boolean => /\.zip$/i.test(name);

/** Throws InputError. */
export function unzip(archive: Entry): Entry[] {
  const open = (filter: (file: { name: string; originalSize: number }) => boolean): Record<string, Uint8Array> => {
    try {
      return unzipSync(archive.read(), { filter });
    } catch {
      throw new InputError('design', `${archive.path} is damaged, locked, or not a zip archive`);
    }
  };
  const entries: Entry[] = [];
  open(({ name, originalSize: size }) => {
    const read = (): Uint8Array => open((file) => file.name === name)[name];
    // Some Windows tools write their own separator.
    if (!/[/\\]$/.test(name)) entries.push({ path: name.replaceAll('\\', '/'), size, read });
    return false;
  });
  return entries;
}

/** By their paths below the folder that holds them all. */
function byName(given: readonly Entry[]): Map<string, Entry> {
  const entries = given
    .flatMap((entry) => (isArchive(entry.path) && given.length === 1 ? unzip(entry) : entry))
    .map((entry) => ({ entry, parts: entry.path.split('/').filter((part) => part !== '.' && part !== '') }))
    .filter(({ parts }) => !parts.some(isClutter));
  let depth = 0;
  const isShared = (parts: string[]): boolean => parts.length > depth + 1 && parts[depth] === entries[0].parts[depth];
  while (entries.length > 0 && entries.every(({ parts }) => isShared(parts))) depth++;
  return new Map(entries.map(({ entry, parts }) => [parts.slice(depth).join('/'), entry]));
}

/** Throws InputError. */
export function textOf({ path, size, read }: Entry): string {
  if (size > MAX_FILE_BYTES) throw new InputError(path, `it is over the limit of ${describeSize(MAX_FILE_BYTES)}`);
  return decodeText(read(), path);
}

/** The one that the design's name, or else its text, mentions first. */
function guessAlgorithm(texts: readonly string[], algorithms: readonly Algorithm[]): string | undefined {
  const all = texts.join('\0');
  const spelt = (word: string): string => [...word.replace(/[^a-z\d]/gi, '')].join('[\\s_./-]*');
  const found = algorithms
    .filter(({ reference }) => reference)
    // Few write the digits of Salsa20 or Speck128.
    .flatMap(({ id, name }) => [spelt(id), spelt(name), ...(/^[a-z]{5,}/.exec(id) ?? [])].map((word) => ({ id, word })))
    .flatMap(({ id, word }) => {
      const match = new RegExp(word, 'i').exec(all);
      return match ? [{ id, at: match.index, length: match[0].length }] : [];
    });
  return found.sort((a, b) => a.at - b.at || b.length - a.length)[0]?.id;
}

/** Files, a folder's files, or one zip. The algorithm is left out where nothing names it. Throws InputError. */
export function readProject(given: readonly Entry[], algorithms: readonly Algorithm[]): Project {
  const entries = byName(given);
  const names = [...entries.keys()].sort();
  const read = (name: string): string => textOf(entries.get(name) as Entry);
  if (!names.some(isVerilog)) throw new InputError('design', 'there is no .sv or .v file in it');
  const saved = entries.has(SETTINGS_FILE)
    ? parseSaved(settingsSchema, readJsonFile(FORMAT, read(SETTINGS_FILE), SETTINGS_FILE), SETTINGS_FILE)
    : undefined;
  const files = gatherFiles('it', names, read, (name) => saved?.others.includes(name) ?? false);
  const title = (given.find(({ path }) => isVerilog(path)) ?? given[0]).path.split('/')[0].replace(/\.\w+$/, '');
  const {
    name,
    sweep,
    others: _,
    ...settings
  } = saved ?? {
    ...{ name: title.slice(0, MAX_NAME_LENGTH), sweep: undefined, others: [], parameters: {} },
    algorithm: guessAlgorithm([title, ...Object.keys(files), ...Object.values(files)], algorithms),
  };
  const source: DesignSource = { files, ...settings };
  checkSource(source);
  return { name, source, sweep };
}

/** A name that any file system and shell takes as it is. */
export const folderNameOf = ({ name }: Project): string =>
  name.replace(/[^\p{L}\p{N}_]+/gu, '-').replace(/^-|-$/g, '') || 'design';

/** One folder, which the command line takes as a design and the page takes back whole. */
export function writeProject(project: Project): Uint8Array<ArrayBuffer> {
  const { source, ...about } = project;
  const { files, ...settings } = source;
  const others = Object.keys(files).filter((name) => !isVerilog(name));
  const texts = {
    ...files,
    [SETTINGS_FILE]: writeJsonFile(FORMAT, v.parse(settingsSchema, { ...about, ...settings, others })),
  };
  // A name from a link must not lead out of the folder.
  const inFolder = (name: string): string =>
    `${folderNameOf(project)}/${/\.\.|\\/.test(name) ? baseName(name.replaceAll('\\', '/')) : name}`;
  return zipSync(
    Object.fromEntries(Object.entries(texts).map(([name, text]) => [inFolder(name), strToU8(text)])),
  ) as Uint8Array<ArrayBuffer>;
}

/** What measures the unpacked folder as the page does. */
export function commandFor(project: Project): string {
  const { top, parameters, algorithm } = project.source;
  const flags = [
    ...(algorithm ? [['--algorithm', algorithm]] : []),
    ...(top ? [['--top', top]] : []),
    ...Object.entries(parameters).map(([name, value]) => ['--param', `${name}=${value}`]),
  ];
  const plain = flags.filter(([, value]) => /^[\w=-]+$/.test(value)).flat();
  return ['cipherscope measure', `./${folderNameOf(project)}`, ...plain].join(' ');
}
