// The RTL and the cuts that a lesson brings along, as its file gives them.

import * as v from 'valibot';
import { InputError } from '../base/errors';
import { orList, quote } from '../base/wording';
import { EXAMPLES, FUNCTION_IDS, sourceOfExample } from '../workshop/files/examples';
import { checkSource, type DesignSource } from '../workshop/source/source';
import { parseFormula } from './formula';
import { fields, flag, LessonMistake, listOf, mapOf, parsed, text } from './yaml-file';

const formula = parsed(parseFormula);
const optional = v.optional;

export const designSchema = fields({
  like: optional(text),
  example: optional(v.picklist([...EXAMPLES.keys()], `must be ${orList([...EXAMPLES.keys()])}`)),
  files: optional(mapOf(text)),
  top: optional(text),
  algorithm: optional(text),
  parameters: optional(mapOf(formula)),
});

export const cutsSchema = fields({
  like: optional(text),
  /** The id of a shipped function, or the name of a design with no clock. */
  function: optional(text),
  opensModules: optional(flag),
  /** The cuts of Balance for me. */
  stages: optional(formula),
  /** For each cut, the operations just before it. */
  after: optional(listOf(listOf(text))),
});

export type DesignSpec = v.InferOutput<typeof designSchema>;
export type CutsSpec = v.InferOutput<typeof cutsSchema>;

/**
 * A design with all that it takes from its example and from those it is `like`. Files and parameters add up.
 * Without `exampleTexts`, an example's files are empty.
 */
export function wholeDesign(
  specs: ReadonlyMap<string, DesignSpec>,
  name: string,
  exampleTexts: Readonly<Record<string, string>> = {},
): Omit<DesignSource, 'parameters'> & Required<Pick<DesignSpec, 'parameters'>> {
  const { like, example = '', files = [], parameters = [], ...given } = specs.get(name) as DesignSpec;
  const base =
    like === undefined
      ? { ...sourceOfExample(example, exampleTexts), parameters: [] }
      : wholeDesign(specs, like, exampleTexts);
  return {
    ...base,
    ...given,
    files: { ...base.files, ...Object.fromEntries(files) },
    parameters: new Map([...base.parameters, ...parameters]),
  };
}

/** Its own cuts replace those of the one that it is `like`. */
export function wholeCuts(specs: ReadonlyMap<string, CutsSpec>, name: string): CutsSpec {
  const { like, ...given } = specs.get(name) as CutsSpec;
  if (like === undefined) return given;
  const { stages, after, ...base } = wholeCuts(specs, like);
  return { ...base, ...(given.stages || given.after ? {} : { stages, after }), ...given };
}

/** Each `like` must already have been found to name one above. Throws LessonMistake. */
export function verifyRtl(designs: ReadonlyMap<string, DesignSpec>, cuts: ReadonlyMap<string, CutsSpec>): void {
  for (const [name, { like, example }] of designs) {
    if (like && example) throw new LessonMistake(['designs', name], 'takes either like or example');
    try {
      checkSource({ ...wholeDesign(designs, name), parameters: {} });
    } catch (error) {
      throw error instanceof InputError ? new LessonMistake(['designs', name], error.reason) : error;
    }
  }
  const functions = [...designs.keys(), ...FUNCTION_IDS];
  for (const [name, { stages, after }] of cuts) {
    if (designs.has(name)) throw new LessonMistake(['cuts', name], `a design is also called ${quote(name)}`);
    if (stages && after) throw new LessonMistake(['cuts', name], 'takes either stages or after');
    if (!functions.includes(wholeCuts(cuts, name).function ?? ''))
      throw new LessonMistake(['cuts', name, 'function'], `must be ${orList(functions)}`);
  }
}
