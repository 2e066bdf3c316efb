// The shape of a lesson file, which docs/lesson-format.md describes.

import * as v from 'valibot';
import { MODES } from '../model/conditions';
import { MAX_SWEEP_VALUES } from '../workshop/files/project';
import { cutsSchema, designSchema } from './design-specs';
import { parseFormula } from './formula';
import { parseProse } from './parse-prose';
import { parsePicture } from './pictures';
import { DESIGN_TASKS, type DesignTask } from './task-specs';
import { fields, flag, identifier, listOf, mapOf, marks, parsed, text, whole } from './yaml-file';

/** The most clocks that a lesson may simulate in one run, so that no file can hang the page or the grader. */
export const MAX_RUN_CYCLES = 2_000_000;

const formula = parsed(parseFormula);
const prose = parsed(parseProse);
const optional = v.optional;

/** Words may be a list, or one line with spaces or commas between them. */
const words = v.pipe(
  v.union([listOf(text), text], 'must be hex words'),
  v.transform((given) => [given].flat().flatMap((line) => line.split(/[\s,]+/).filter(Boolean))),
);
const ramImages = listOf(fields({ ram: text, address: optional(whole(0, 2 ** 20), 0), words }));

/** A job's fields, except that numbers are formulas and cycles are running cycles. */
const inputEntries = {
  key: optional(text),
  iv: optional(text),
  tweak: optional(text),
  input: optional(text),
  text: optional(text),
  counter: optional(text),
  rounds: optional(formula),
  skip: optional(formula),
  length: optional(formula),
  memory: optional(ramImages),
  options: optional(
    v.record(v.string(), v.union([v.boolean(), v.number(), v.string()]), 'must be a set of "option: value" lines'),
  ),
  events: optional(
    listOf(fields({ kind: v.picklist(['gap', 'stall'], 'must be gap or stall'), cycle: formula, cycles: formula })),
  ),
  flips: optional(listOf(fields({ signal: text, index: optional(formula), bit: formula, cycle: formula }))),
};

const designEntries = { like: optional(text), design: optional(text), algorithm: optional(text) };

const runSchema = fields({ ...designEntries, program: optional(text), ...inputEntries });

const pointSchema = fields({
  ...designEntries,
  source: optional(v.picklist(['papers', 'synthesis'], 'must be papers or synthesis')),
  technology: optional(text),
  withMemory: optional(flag),
  countHost: optional(flag),
  countKeySettling: optional(flag),
  mode: optional(v.picklist(MODES, 'must be ecb, ctr or cbc')),
});

const viewSchema = fields({
  run: optional(text),
  cycle: optional(formula),
  select: optional(text),
  tabs: optional(
    fields({
      main: optional(text),
      time: optional(text),
      inputs: optional(text),
      state: optional(text),
      storage: optional(text),
    }),
  ),
  /** Shows the datapath this long after the clock's edge. */
  ns: optional(v.pipe(v.number('must be a number'), v.finite('must be a number'), v.minValue(0, 'cannot be negative'))),
  /** Colours the datapath by energy. */
  energy: optional(flag),
  /** Marks the critical path on the datapath. */
  path: optional(flag),
  /** Starts a fault campaign on the registers that fit this pattern. */
  campaign: optional(text),
  /** The explorer checks its own state. */
  explore: optional(v.record(v.string(), v.unknown(), 'must be a set of "field: value" lines')),
  compare: optional(listOf(text)),
  /** The conditions of `compare`. */
  race: optional(v.record(v.string(), v.unknown(), 'must be a set of "field: value" lines')),
  /** The name of a design. */
  workshop: optional(text),
  sweep: optional(
    fields({
      parameter: text,
      values: v.pipe(listOf(whole(0, 2 ** 31)), v.maxLength(MAX_SWEEP_VALUES, `may be ${MAX_SWEEP_VALUES} at most`)),
    }),
  ),
  /** The name of some cuts. */
  cuts: optional(text),
  /** What the Workshop plots, or the curve of best cuts shows. */
  plot: optional(text),
});

export const testEntries = {
  name: text,
  ...inputEntries,
  expect: optional(fields({ output: optional(text), ram: optional(ramImages) })),
  budget: optional(whole(1, MAX_RUN_CYCLES)),
  marks: optional(marks, 1),
};
const testSchema = fields(testEntries);

const tolerance = v.pipe(
  text,
  v.regex(/^\d+(\.\d+)? ?%?$/, 'must be a number or a percentage, such as 2 or 5%'),
  v.transform((written) => ({ amount: Number.parseFloat(written), isPercent: written.endsWith('%') })),
);

const programTaskSchema = fields({ run: text, starter: text, samples: listOf(testSchema) });

/** Its first field tells its kind, so that a mistake is reported against the right fields. */
const taskSchema = v.lazy((given) => {
  const has = (field: string): boolean => typeof given === 'object' && given !== null && field in given;
  const [, schema] = Object.entries(DESIGN_TASKS).find(([field]) => has(field)) ?? [];
  if (schema || has('run') || has('starter')) return schema ?? programTaskSchema;
  return v.never('needs one of run, design, cuts and choose');
});

const stepSchema = fields({
  id: identifier,
  title: text,
  show: optional(viewSchema),
  text: optional(prose),
  ask: optional(prose),
  answer: optional(formula),
  within: optional(tolerance),
  choices: optional(listOf(fields({ text: prose, when: optional(formula) }))),
  written: optional(flag),
  hints: optional(listOf(prose)),
  notes: optional(prose),
  marks: optional(marks, 1),
  cover: optional(flag),
  test: optional(prose),
  testOn: optional(viewSchema),
  reveal: optional(viewSchema),
  explain: optional(prose),
  claims: optional(listOf(formula), []),
  task: optional(taskSchema),
});

const names = optional(listOf(text), []);
const earlierSchema = fields({
  steps: listOf(identifier),
  designs: names,
  cuts: names,
  runs: names,
  points: names,
  values: names,
});

export const lessonSchema = fields({
  id: identifier,
  title: text,
  question: text,
  minutes: optional(whole(1, 10_000)),
  assignment: optional(flag, false),
  designs: optional(mapOf(designSchema), {}),
  cuts: optional(mapOf(cutsSchema), {}),
  runs: optional(mapOf(runSchema), {}),
  points: optional(mapOf(pointSchema), {}),
  values: optional(mapOf(formula), {}),
  steps: v.pipe(listOf(stepSchema), v.minLength(1, 'needs a step'), v.maxLength(200, 'may have 200 steps at most')),
  summary: optional(prose),
  notes: optional(prose),
  pictures: optional(mapOf(parsed(parsePicture)), {}),
  /** What each earlier edition had. */
  earlier: optional(listOf(earlierSchema)),
});

export type Lesson = v.InferOutput<typeof lessonSchema>;
export type Step = Lesson['steps'][number];
export type ProgramTask = v.InferOutput<typeof programTaskSchema>;
export type ProgramTest = v.InferOutput<typeof testSchema>;
export type RunSpec = v.InferOutput<typeof runSchema>;
export type PointSpec = v.InferOutput<typeof pointSchema>;
export type ViewSpec = v.InferOutput<typeof viewSchema>;
export type Tolerance = v.InferOutput<typeof tolerance>;

export const programTaskOf = ({ task }: Step): ProgramTask | undefined => (task && 'run' in task ? task : undefined);
export const designTaskOf = ({ task }: Step): DesignTask | undefined => (task && 'run' in task ? undefined : task);

/** Later fields win, and options add up. */
export const overlay = <Spec extends RunSpec | PointSpec>(base: Spec, changes: Spec): Spec => ({
  ...base,
  ...changes,
  ...('options' in base && 'options' in changes && { options: { ...base.options, ...changes.options } }),
});

/** A run or a point with all that it takes from those it is `like`, which stand above it in the file. */
export function inherited<Spec extends RunSpec | PointSpec>(specs: ReadonlyMap<string, Spec>, name: string): Spec {
  let spec = specs.get(name) as Spec;
  for (let { like } = spec; like !== undefined; like = specs.get(like)?.like)
    spec = overlay(specs.get(like) as Spec, spec);
  return spec;
}
