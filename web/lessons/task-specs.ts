// The tasks that ask for a design, as a lesson and a marking file give them.

import * as v from 'valibot';
import { orList } from '../base/wording';
import { METRIC_IDS } from '../figures/metrics';
import { parseFormula } from './formula';
import { fields, flag, listOf, marks, parsed, text, whole } from './yaml-file';

const formula = parsed(parseFormula);
const optional = v.optional;

export const FIGURE_IDS = [...METRIC_IDS, 'period', 'cycles', 'flipFlops'] as const;
export type FigureId = (typeof FIGURE_IDS)[number];

const MAX_TEST_BYTES = 2 ** 20;

const figure = v.picklist(FIGURE_IDS, `must be ${orList(FIGURE_IDS)}`);

const percentage = v.pipe(
  text,
  v.regex(/^\d+(\.\d+)? ?%$/, 'must be a percentage, such as 10%'),
  v.transform((written) => Number.parseFloat(written)),
);

const goalSchema = fields({
  figure,
  atLeast: optional(formula),
  atMost: optional(formula),
  /** Of a choice: no design that meets the other goals may do better. */
  best: optional(flag),
  marks: optional(marks, 1),
  /** What a miss by no more than this earns. */
  near: optional(fields({ within: percentage, marks })),
  /** The figure of a goal above. This one earns no larger a share of its marks than that one does. */
  needs: optional(figure),
});

/** Data that it leaves out is drawn at random. */
const trialSchema = fields({
  name: text,
  key: optional(text),
  iv: optional(text),
  tweak: optional(text),
  input: optional(text),
  length: optional(whole(1, MAX_TEST_BYTES)),
  stalls: optional(flag),
});

const [goals, trials] = [listOf(goalSchema), listOf(trialSchema)];

export const DESIGN_TASKS = {
  design: fields({ design: text, samples: optional(trials, []), goals: optional(goals, []) }),
  cuts: fields({ cuts: text, samples: optional(trials, []), goals: optional(goals, []) }),
  choose: fields({ choose: v.record(v.string(), v.unknown(), 'must be a set of "field: value" lines'), goals }),
};

/** Each part that it gives replaces the lesson's. */
export const designMarkingSchema = fields({ marks: optional(marks), tests: optional(trials), goals: optional(goals) });

export type GoalSpec = v.InferOutput<typeof goalSchema>;
export type TrialSpec = v.InferOutput<typeof trialSchema>;
export type DesignTask = v.InferOutput<(typeof DESIGN_TASKS)[keyof typeof DESIGN_TASKS]>;
export type DesignMarking = v.InferOutput<typeof designMarkingSchema>;

export type DesignKind = 'rtl' | 'cuts' | 'choice';

export const kindOf = (task: DesignTask): DesignKind => ('design' in task ? 'rtl' : 'cuts' in task ? 'cuts' : 'choice');
