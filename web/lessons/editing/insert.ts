// Adds to a lesson's text. Nothing that is there is rewritten, so its comments and layout stay.

import {
  Document,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  Scalar,
  visit,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import { InputError } from '../../base/errors';
import { Outline } from './outline';

/** The order in which new sections are placed. */
const SECTIONS = ['designs', 'cuts', 'runs', 'points', 'values', 'steps', 'summary', 'pictures'] as const;
export type Section = (typeof SECTIONS)[number];

/** Shorter collections go on one line. */
const FLOW_LENGTH = 100;
/** The reader takes these for the marks of a word processor, and replaces them unless they are escaped. */
const REPLACED_ON_READING = /[\u00a0\u202f\u200b\ufeff]/g;

/** A block would lose or gain space at its ends once it is indented and has neighbours. */
const fitsBlock = (text: string): boolean => /^\S.*\S\n?$/s.test(text) && !/[^\P{C}\n\t]|[\u00a0\u202f]/u.test(text);

function write(data: unknown, isFlow: boolean): string {
  const document = new Document(data, { aliasDuplicateObjects: false });
  visit(document, {
    Node(_, node, path) {
      if (isCollection(node)) {
        const json = JSON.stringify(node);
        const isItem = path.length <= (Array.isArray(data) ? 2 : 1);
        node.flow = isFlow || (!isItem && json.length <= FLOW_LENGTH && !json.includes('\\n'));
      } else if (isScalar(node) && typeof node.value === 'string' && /[\p{C}\u00a0\u202f]/u.test(node.value)) {
        const isBlock = !isFlow && !path.some((above) => isPair(above) && above.key === node) && fitsBlock(node.value);
        node.type = isBlock && node.value.includes('\n') ? Scalar.BLOCK_LITERAL : Scalar.QUOTE_DOUBLE;
      }
    },
  });
  return document
    .toString({ lineWidth: 0, doubleQuotedAsJSON: true })
    .replace(REPLACED_ON_READING, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

const indented = (lines: string, columns: number): string =>
  lines.replace(/(^|\n)(?=[^\n])/g, `$1${' '.repeat(columns)}`);
const withLineEnd = (text: string): string => (text === '' || text.endsWith('\n') ? text : `${text}\n`);
const withLines = (text: string, at: number, lines: string): string =>
  withLineEnd(text.slice(0, at)) + lines + text.slice(at);

/** Just after the last character of an item's own text. Its node would also cover the comments that follow. */
function endOf(item: unknown): number {
  if (isPair(item)) return endOf(item.value ?? item.key);
  if (isCollection(item) && !item.flow) return endOf(item.items.at(-1));
  return (isNode(item) && item.range?.[1]) || 0;
}

function nextLine(text: string, offset: number): number {
  return text.indexOf('\n', offset - 1) + 1 || text.length;
}

/** `data` is a collection of the same kind, whose items go after item `after`. */
function into(outline: Outline, collection: YAMLMap | YAMLSeq, after: number, data: unknown, gap = ''): string {
  const { text } = outline;
  const start = collection.range?.[0] ?? 0;
  const item = collection.items[after];
  if (collection.flow) {
    const [at, items] = [item ? endOf(item) : start + 1, write(data, true).trim().slice(1, -1).trim()];
    return `${text.slice(0, at)}${item ? ', ' : ''}${items}${text.slice(at)}`;
  }
  const lines = indented(write(data, false), start - outline.lineStart(start));
  return withLines(text, nextLine(text, endOf(item)), gap + lines);
}

function addSection(outline: Outline, section: Section, data: unknown): string {
  const { text, sections, document } = outline;
  const root = document.contents as YAMLMap;
  const later: readonly string[] = SECTIONS.slice(SECTIONS.indexOf(section) + 1);
  const next = sections.findIndex(({ key }) => later.includes(String(key)));
  const after = (next > 0 ? next : sections.length) - 1;
  if (root.flow) return into(outline, root, after, { [section]: data });
  const start = root.range?.[0] ?? 0;
  const lines = indented(`${section}:\n${indented(write(data, false), 2)}`, start - outline.lineStart(start));
  return withLines(text, nextLine(text, endOf(sections[after])), `\n${lines}`);
}

function add(text: string, section: Section, data: unknown, after?: number): string {
  const outline = new Outline(text);
  const { document, sections } = outline;
  if (document.errors.length > 0 || !isMap(document.contents))
    throw new InputError('lesson', 'its text has a mistake; mend that first');
  const pair = sections.find(({ key }) => String(key) === section);
  if (!pair) return addSection(outline, section, data);
  const { key, value } = pair;
  if (isScalar(value) && value.source === '' && !document.contents.flow)
    return withLines(text, nextLine(text, endOf(key)), indented(write(data, false), 2));
  if (!isCollection(value) || isMap(value) === Array.isArray(data))
    throw new InputError('lesson', `its ${section} must be written out under "${section}:"`);
  return into(outline, value, after ?? value.items.length - 1, data, section === 'steps' ? '\n' : '');
}

/** At the end of a section of "name: value" lines, which is begun if need be. Throws InputError. */
export const addEntry = (text: string, section: Section, name: string, value: unknown): string =>
  add(text, section, { [name]: value });

/** After the step with this index. Throws InputError. */
export const addStep = (text: string, step: object, after: number): string => add(text, 'steps', [step], after);

/** `name`, with a number after it if that is taken. */
export function freeName(name: string, isTaken: (name: string) => boolean, joint = ''): string {
  let free = name;
  for (let number = 2; isTaken(free); number++) free = `${name}${joint}${number}`;
  return free;
}
