// Reads the YAML of lessons and marking files, and reports each mistake with its line.

import * as v from 'valibot';
import { type Document, isMap, isNode, isPair, isScalar, isSeq, LineCounter, parseDocument, visit } from 'yaml';
import { InputError, messageOf } from '../base/errors';
import { describeSize } from '../base/limits';
import { quote } from '../base/wording';
import { type Format, upgraderFrom, versionOf } from '../formats/versioned';
import { misreadValue, syntaxProblem } from './yaml-problems';

export const MAX_LESSON_BYTES = 512 * 1024;

export type FieldPath = readonly (string | number)[];

/** A mistake that only shows once the whole file is known, such as a name that is never defined. */
export class LessonMistake extends Error {
  constructor(
    readonly path: FieldPath,
    message: string,
  ) {
    super(message);
  }
}

/** Any scalar, as it was written. */
export const text = v.pipe(
  v.union([v.string(), v.number(), v.boolean()], ({ input }) =>
    typeof input === 'object' && !Array.isArray(input)
      ? 'must be text; put quotes round text that starts with "{" or holds ": "'
      : 'must be text; put quotes round text that starts with "["',
  ),
  v.transform(String),
);

export const whole = (min: number, max: number): v.GenericSchema<unknown, number> => {
  const message = `must be a whole number from ${min} to ${max.toLocaleString('en')}`;
  return v.pipe(
    text,
    v.regex(/^(\d+|0x[\da-f]+)$/i, message),
    v.transform(Number),
    v.minValue(min, message),
    v.maxValue(max, message),
  );
};

export const marks = v.pipe(
  text,
  v.regex(/^\d{1,4}(\.\d{1,2})?$/, 'must be a number of marks, such as 2 or 0.5'),
  v.transform(Number),
);

export const flag = v.pipe(
  text,
  v.regex(/^(true|false|yes|no)$/i, 'must be true or false'),
  v.transform((word) => /^(true|yes)$/i.test(word)),
);

export const identifier = v.pipe(
  text,
  v.regex(/^[a-z\d][a-z\d-]{0,63}$/, 'must be lower-case letters, digits and hyphens'),
);

export const listOf = <T>(item: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T[]> =>
  v.array(item, 'must be a list');

const notAList = (message: string): v.GenericSchema<unknown> => v.custom((input) => !Array.isArray(input), message);

/** Keyed by names that the author chose, so it is a Map: "constructor" is a name like any other. */
export const mapOf = <T>(item: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, ReadonlyMap<string, T>> =>
  v.pipe(
    v.custom<object>(
      (input) => typeof input === 'object' && input !== null && !Array.isArray(input),
      'must be a set of "name: value" lines',
    ),
    v.transform((entries) => new Map(Object.entries(entries))),
    v.map(v.string(), item),
  );

export function fields<T extends v.ObjectEntries>(
  entries: T,
): v.GenericSchema<unknown, v.InferOutput<v.StrictObjectSchema<T, undefined>>> {
  const shape = 'must be a set of "field: value" lines';
  return v.pipe(
    notAList(shape),
    v.strictObject(entries, ({ expected }) => {
      if (expected === 'never') return `unknown field; the fields are ${Object.keys(entries).join(', ')}`;
      return expected === 'Object' ? shape : 'missing';
    }),
  );
}

/** Text in a small language of its own. `parse` throws if it is malformed. */
export const parsed = <T>(parse: (source: string) => T): v.GenericSchema<unknown, T> =>
  v.pipe(
    text,
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      try {
        return parse(dataset.value);
      } catch (error) {
        addIssue({ message: messageOf(error) });
        return NEVER;
      }
    }),
  );

/** Where the deepest part of `path` that the file has begins. */
function offsetOf(document: Document, path: FieldPath): number {
  let [node, offset]: [unknown, number] = [document.contents, 0];
  for (const key of path) {
    const pair = isMap(node)
      ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === key)
      : undefined;
    node = isSeq(node) ? node.items[Number(key)] : pair?.value;
    const marker = pair?.key ?? node;
    if (isNode(marker)) offset = marker.range?.[0] ?? offset;
  }
  return offset;
}

const describePath = (path: FieldPath): string =>
  path
    .map((key) => (typeof key === 'number' ? `[${key + 1}]` : `.${key}`))
    .join('')
    .slice(1);

export interface YamlKind<T> {
  readonly format: Format;
  /** Names the file in messages. */
  readonly field: string;
  readonly schema: v.GenericSchema<unknown, T>;
  /** Throws Mistake. */
  readonly verify?: (value: T) => void;
  /** Takes sound YAML as it is, even where it cannot be what its author meant. */
  readonly isLenient?: boolean;
}

/** The explorer's state, inside one of these, holds real numbers and no hex. */
const isView = (node: unknown): boolean => isPair(node) && ['show', 'testOn', 'reveal'].includes(String(node.key));

function toData(document: Document): unknown {
  visit(document, {
    Pair: (_, { key }, path) => (String(key) === 'explore' && isView(path.at(-2)) ? visit.SKIP : undefined),
    // YAML would read the hex 0010 as ten and 12e4 as 120000.
    Scalar(_, node) {
      if (typeof node.value === 'number' && String(node.value) !== node.source) node.value = node.source;
    },
  });
  return document.toJS({ maxAliasCount: 200 });
}

export function plainYaml(source: string): string {
  // Text that has been through a web page or a word processor is indented with spaces that YAML does not know.
  const plain = source
    .replace(/\r\n?/g, '\n')
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/[\u00a0\u202f]/g, ' ');
  // Text that was copied from a manual brings its fence along.
  return /^\s*```/.test(plain) ? plain.replace(/^```.*$/gm, '') : plain;
}

/** Throws InputError. */
export function readYamlFile<T>(source: string, { format, field, schema, verify, isLenient }: YamlKind<T>): T {
  if (source.length > MAX_LESSON_BYTES)
    throw new InputError(field, `it is over the limit of ${describeSize(MAX_LESSON_BYTES)}`);
  const lineCounter = new LineCounter();
  const plain = plainYaml(source);
  const document = parseDocument(plain, { lineCounter, prettyErrors: false, logLevel: 'error' });
  const failAt = (offset: number, reason: string): InputError =>
    new InputError(field, `line ${lineCounter.linePos(offset).line}: ${reason}`);
  const failOn = (path: FieldPath, reason: string): InputError =>
    failAt(offsetOf(document, path), `${describePath(path)}: ${reason}`);

  const declared = document.get('format');
  const [error] = document.errors;
  const misread = error || isLenient ? undefined : misreadValue(plain, document);
  const problem = error ? syntaxProblem(plain, error) : misread;
  if (problem && plain.includes(format.name)) throw failAt(problem.offset, problem.reason);
  if (declared !== format.name) {
    const found = typeof declared === 'string' ? `its format is ${quote(declared)}, but ` : '';
    throw new InputError(field, `${found}a ${field} file starts with the line "format: ${format.name}"`);
  }
  let data: unknown;
  try {
    data = toData(document);
  } catch {
    throw new InputError(field, 'it repeats too much through aliases ("*name"); write those parts out');
  }
  const { format: _, version: written, ...body } = data as Record<string, unknown>;
  if (!(Number(written) >= 1)) throw failOn(['version'], `must be ${versionOf(format)}`);

  function withLine<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (mistake) {
      throw mistake instanceof LessonMistake ? failOn(mistake.path, mistake.message) : mistake;
    }
  }

  const result = v.safeParse(
    schema,
    withLine(() => upgraderFrom(format, Number(written), field)(body)),
  );
  if (!result.success) {
    // A misspelt field is also a missing one, and the spelling is the more useful to hear of.
    const issue = result.issues.find(({ expected }) => expected === 'never') ?? result.issues[0];
    throw failOn(
      issue.path?.map(({ key }) => key as string | number) ?? [],
      issue.input === null ? 'has no value; give one, or remove the line' : issue.message,
    );
  }
  withLine(() => verify?.(result.output));
  return result.output;
}
