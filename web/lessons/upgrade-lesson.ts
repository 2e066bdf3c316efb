// Brings a lesson from version 1 to version 2: as data whenever it is read, and as a file for whoever edits it.
import { Composer, type CST, isAlias, isCollection, isScalar, type Node, Parser, visit } from 'yaml';
import { isSameData } from '../base/same-data';
import { TEXT_FIELDS } from './lesson-texts';
import { parseProse } from './parse-prose';
import { upgradeProse } from './upgrade-prose';
import { type FieldPath, LessonMistake, plainYaml } from './yaml-file';

type Fields = Readonly<Record<string, unknown>>;

const isFields = (data: unknown): data is Fields => typeof data === 'object' && data !== null && !Array.isArray(data);

/** Whatever has the wrong shape is left for the schema to report. */
const mapList = (list: unknown, change: (item: Fields, index: number) => Fields): unknown =>
  Array.isArray(list) ? list.map((item, index) => (isFields(item) ? change(item, index) : item)) : list;

const changed = (data: Fields, names: readonly string[], change: (value: unknown, name: string) => unknown): Fields =>
  Object.fromEntries(
    Object.entries(data).map(([name, value]) => [name, names.includes(name) ? change(value, name) : value]),
  );

/** Passes each text of a version 1 lesson through `change`. */
function mapTexts(lesson: Fields, change: (text: string, upgraded: string, path: FieldPath) => string): Fields {
  const inTexts = (data: Fields, names: readonly string[], path: FieldPath, hasLists = true): Fields =>
    changed(data, names, (text, name) =>
      typeof text === 'string' ? change(text, upgradeProse(text, { hasLists }), [...path, name]) : text,
    );
  const inStep = (step: Fields, index: number): Fields =>
    changed(inTexts(step, TEXT_FIELDS, ['steps', index]), ['choices'], (choices) =>
      mapList(choices, (choice, at) => inTexts(choice, ['text'], ['steps', index, 'choices', at], false)),
    );
  return changed(inTexts(lesson, ['summary'], []), ['steps'], (steps) => mapList(steps, inStep));
}

function refuseFields(data: Fields, names: readonly string[], path: FieldPath): Fields {
  const name = names.find((each) => each in data);
  if (name) throw new LessonMistake([...path, name], 'unknown field in version 1; write "version: 2" to use it');
  return data;
}

/** Throws LessonMistake. */
export function upgradeLesson(data: unknown): unknown {
  if (!isFields(data)) return data;
  refuseFields(data, ['pictures', 'notes', 'earlier'], []);
  mapList(data.steps, (step, index) => refuseFields(step, ['hints', 'notes', 'written'], ['steps', index]));
  return mapTexts(data, (_, upgraded) => upgraded);
}

function readsTheSame(one: string, other: string): boolean {
  try {
    return isSameData(parseProse(one), parseProse(other));
  } catch {
    return false;
  }
}

/**
 * A version 1 file as version 2. Only the version, and the texts that Markdown would read otherwise, are rewritten:
 * comments and layout stay. Anything but a version 1 file in sound YAML comes back as it is.
 */
export function upgradeLessonText(source: string): string {
  const plain = plainYaml(source);
  const tokens = [...new Parser().parse(plain)];
  const [document, ...others] = new Composer({ keepSourceTokens: true, logLevel: 'error' }).compose(tokens, true);
  const version = document.get('version', true);
  if (others.length + document.errors.length > 0 || !isScalar(version) || Number(version.value) !== 1) return source;
  let data: unknown;
  try {
    data = document.toJS({ maxAliasCount: 200 });
  } catch {
    return source;
  }

  /** Follows aliases on the way, but not the last one. */
  const nodeAt = (path: FieldPath): unknown =>
    path.reduce<unknown>((node, key) => {
      const parent = isAlias(node) ? node.resolve(document) : node;
      return isCollection(parent) ? parent.get(key, true) : undefined;
    }, document.contents);
  const texts = new Map<unknown, string>();
  mapTexts(data as Fields, (text, upgraded, path) => {
    texts.set(nodeAt(path), readsTheSame(text, upgraded) ? text : upgraded);
    return text;
  });

  const edits: { readonly start: number; readonly end: number; readonly text: string }[] = [];
  const replace = ({ srcToken, range }: Node, text: string): void => {
    if (!range) return;
    const written = plain.slice(range[0], range[1]);
    const remark = srcToken?.type === 'block-scalar' ? (/^\S+([ \t]+#.*)/.exec(written)?.[1] ?? '') : '';
    edits.push({ start: range[0], end: range[0] + written.trimEnd().length, text: scalarFor(text, srcToken, remark) });
  };
  visit(document, {
    Node(_, node) {
      const meant = isAlias(node) ? node.resolve(document) : node;
      if (!isScalar(meant) || typeof meant.value !== 'string') return;
      // An alias of a rewritten text may stand where no Markdown is read, and the reverse.
      const wanted = texts.get(node) ?? meant.value;
      if (wanted !== (node === meant ? meant.value : (texts.get(meant) ?? meant.value))) replace(node, wanted);
    },
  });
  if (version.range) edits.push({ start: version.range[0], end: version.range[1], text: '2' });
  return edits
    .sort((a, b) => b.start - a.start)
    .reduce((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), plain);
}

/** A block stays a block, with any remark on its first line. Other text goes in quotes, which suit any place. */
function scalarFor(text: string, token: CST.Token | undefined, remark: string): string {
  const isPrintable = !/[^\P{C}\n]/u.test(text);
  const indent = token?.type === 'block-scalar' ? /^ +(?=\S)/m.exec(token.source)?.[0] : undefined;
  if (indent && isPrintable && /^\S/.test(text)) return `|-${remark}\n${text.replace(/^(?=.)/gm, indent)}`;
  return (isPrintable && !text.includes('\n') ? `'${text.replaceAll("'", "''")}'` : JSON.stringify(text)) + remark;
}
