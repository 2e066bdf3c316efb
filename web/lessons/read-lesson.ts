// Reads a lesson, and finds every mistake that shows without simulating.

import * as v from 'valibot';
import { InputError, reasonOf } from '../base/errors';
import { orList, plural, quote } from '../base/wording';
import { spaceChoicesSchema } from '../figures/space/choices';
import type { Format } from '../formats/versioned';
import { type Catalogue, requireDesign, requireSubject } from '../model/catalogue';
import { verifyRtl, wholeDesign } from './design-specs';
import { type Formula, NAME } from './formula';
import { FUNCTIONS } from './functions';
import {
  designTaskOf,
  inherited,
  type Lesson,
  lessonSchema,
  type PointSpec,
  type ProgramTest,
  type RunSpec,
  type Step,
  type ViewSpec,
} from './lesson';
import { TEXT_FIELDS, textsOf } from './lesson-texts';
import { pictureProblem } from './pictures';
import { fillingsOf, leavesOf } from './prose';
import { fingerprintOf } from './seed';
import { type DesignTask, kindOf } from './task-specs';
import { upgradeLesson } from './upgrade-lesson';
import { verifyGoals } from './verify-goals';
import { withoutNotes } from './without-notes';
import { type FieldPath, LessonMistake, readYamlFile } from './yaml-file';

const LESSON_FORMAT: Format = { name: 'cipherscope-lesson', upgraders: [upgradeLesson] };
export const MAX_CHOICES = 8;
const VIEW_FIELDS = ['show', 'testOn', 'reveal'] as const;

const SECTIONS = { run: 'runs', point: 'points', cuts: 'cuts' } as const;

type Names = ReadonlyMap<string, unknown>;

function requireName(names: Names, name: string, what: string, path: FieldPath): void {
  if (names.has(name)) return;
  const known = names.size > 0 ? `; there is ${orList([...names.keys()].slice(0, 12))}` : '';
  throw new LessonMistake(path, `no ${what} is called ${quote(name)}${known}`);
}

export function verifyFormula(lesson: Lesson, formula: Formula | undefined, path: FieldPath): void {
  if (formula?.kind === 'name') requireName(lesson.values, formula.name, 'value', path);
  if (!formula || !('operands' in formula)) return;
  let { operands }: { operands: readonly Formula[] } = formula;
  if (formula.kind === 'call') {
    const definition = FUNCTIONS.get(formula.name);
    if (!definition) throw new LessonMistake(path, `no function is called ${quote(formula.name)}`);
    const { usage, subjects = [], least, most } = definition;
    if (operands.length < least || operands.length > most)
      throw new LessonMistake(
        path,
        `write ${formula.name}(${usage}), not one with ${plural(operands.length, 'operand')}`,
      );
    for (const [index, kind] of subjects.entries())
      requireName(lesson[SECTIONS[kind]], operands[index].source, kind, path);
    operands = operands.slice(subjects.length);
  }
  for (const operand of operands) verifyFormula(lesson, operand, path);
}

function verifyInputs(
  lesson: Lesson,
  { rounds, skip, length, events = [], flips = [] }: RunSpec,
  path: FieldPath,
): void {
  const timed = [
    ...events.flatMap(({ cycle, cycles }) => [cycle, cycles]),
    ...flips.flatMap((f) => [f.index, f.bit, f.cycle]),
  ];
  for (const formula of [rounds, skip, length, ...timed]) verifyFormula(lesson, formula, path);
}

function verifyLikes(specs: ReadonlyMap<string, { readonly like?: string }>, section: string): void {
  const above = new Map<string, unknown>();
  for (const [name, { like }] of specs) {
    if (like !== undefined) requireName(above, like, `${section.slice(0, -1)} above this`, [section, name, 'like']);
    above.set(name, like);
  }
}

function verifyDesigns(catalogue: Catalogue, lesson: Lesson, section: 'runs' | 'points'): void {
  const specs: ReadonlyMap<string, RunSpec | PointSpec> = lesson[section];
  for (const name of specs.keys()) {
    const path = [section, name];
    const { design, algorithm } = inherited(specs, name);
    // Only a build tells what the lesson's own RTL runs.
    if (design && (lesson.designs.has(design) || lesson.cuts.has(design))) continue;
    if (!design || !algorithm) throw new LessonMistake(path, 'needs a design and an algorithm, or "like" another');
    try {
      requireSubject(catalogue, { design, algorithm });
    } catch (error) {
      throw error instanceof InputError ? new LessonMistake([...path, error.field], error.reason) : error;
    }
  }
}

/** The screen that each view opens, and the fields that may stand beside it. */
const VIEWS: Readonly<Record<string, readonly string[]>> = {
  run: ['cycle', 'select', 'tabs', 'ns', 'energy', 'path', 'campaign'],
  explore: [],
  compare: ['race'],
  workshop: ['cycle', 'select', 'sweep', 'plot'],
  cuts: ['plot'],
};

function verifyView(lesson: Lesson, view: ViewSpec | undefined, path: FieldPath): void {
  if (!view) return;
  const { run, compare, workshop, cuts, cycle } = view;
  const given = Object.entries(view).flatMap(([field, value]) => (value === false || value === '' ? [] : field));
  const screens = given.filter((field) => field in VIEWS);
  if (screens.length !== 1)
    throw new LessonMistake(path, 'needs exactly one of run, explore, compare, workshop and cuts');
  const stray = given.find((field) => field !== screens[0] && !VIEWS[screens[0]].includes(field));
  if (stray)
    throw new LessonMistake(
      path,
      `${stray} goes with ${orList(Object.keys(VIEWS).filter((screen) => VIEWS[screen].includes(stray)))}`,
    );
  for (const name of run ? [run] : (compare ?? [])) requireName(lesson.runs, name, 'run', path);
  if (workshop) requireName(lesson.designs, workshop, 'design', path);
  if (cuts) requireName(lesson.cuts, cuts, 'set of cuts', path);
  verifyFormula(lesson, cycle, [...path, 'cycle']);
}

function verifyExplorerState(state: object, path: FieldPath): void {
  const [issue] = v.safeParse(spaceChoicesSchema, state).issues ?? [];
  if (!issue) return;
  const where = [...path, ...(issue.path ?? []).map(({ key }) => String(key))];
  throw new LessonMistake(where, issue.input === undefined ? 'missing' : `must be ${issue.expected ?? 'finite'}`);
}

/** A view that the screen would refuse spoils its own step, and no other. */
function verifyShowable({ steps }: Lesson): void {
  for (const [index, step] of steps.entries())
    for (const field of VIEW_FIELDS)
      verifyExplorerState(step[field]?.explore ?? {}, ['steps', index, field, 'explore']);
}

/** `texProblem` of tex.ts, for a reader that has loaded it. */
export type TexCheck = (tex: string, isDisplayed: boolean) => string | undefined;

/** A link, a picture or mathematics that cannot be shown spoils only its own sentence. */
function verifyTexts(lesson: Lesson, texProblem?: TexCheck): void {
  for (const [name, uri] of lesson.pictures) {
    const problem = pictureProblem(uri);
    if (problem) throw new LessonMistake(['pictures', name], problem);
  }
  for (const { path, prose } of textsOf(lesson)) {
    for (const leaf of leavesOf(prose)) {
      if (leaf.kind === 'refused') throw new LessonMistake(path, leaf.problem);
      const problem = leaf.kind === 'mathematics' && texProblem?.(leaf.tex, leaf.isDisplayed);
      if (problem) throw new LessonMistake(path, problem);
      if (leaf.kind !== 'picture') continue;
      if (/[:/.]/.test(leaf.name) && !lesson.pictures.has(leaf.name))
        throw new LessonMistake(
          path,
          `a lesson fetches no picture: put ${quote(leaf.name)} under "pictures", by a name`,
        );
      requireName(lesson.pictures, leaf.name, 'picture', path);
      if (!leaf.alt)
        throw new LessonMistake(path, `describe the picture for those who cannot see it: ![…](${leaf.name})`);
    }
  }
}

/** Throws Mistake. */
export function verifyTests(
  catalogue: Catalogue,
  lesson: Lesson,
  run: string,
  tests: readonly ProgramTest[],
  path: FieldPath,
): void {
  const { design = '', algorithm = '' } = inherited(lesson.runs, run);
  const { reference } = requireSubject(catalogue, { design, algorithm }).algorithm;
  if (tests.length === 0) throw new LessonMistake(path, 'needs a test');
  for (const [index, test] of tests.entries()) {
    verifyInputs(lesson, test, [...path, index]);
    if (!reference && !test.expect?.output && !test.expect?.ram?.length)
      throw new LessonMistake([...path, index], `needs "expect", since no reference model judges ${algorithm}`);
  }
}

function verifyDesignTask(lesson: Lesson, task: DesignTask, path: FieldPath): void {
  if ('choose' in task) verifyExplorerState(task.choose, [...path, 'choose']);
  else if ('cuts' in task) requireName(lesson.cuts, task.cuts, 'set of cuts', [...path, 'cuts']);
  else {
    requireName(lesson.designs, task.design, 'design', [...path, 'design']);
    if (!wholeDesign(lesson.designs, task.design).algorithm)
      throw new LessonMistake([...path, 'design'], `${task.design} needs an algorithm, which says what is right`);
  }
  verifyGoals(kindOf(task), task.goals, [...path, 'goals'], (...at) => verifyFormula(lesson, ...at));
}

function verifyStep(catalogue: Catalogue, lesson: Lesson, step: Step, path: FieldPath): void {
  const { ask, answer, choices, written, task } = step;
  if (written && (answer || choices))
    throw new LessonMistake([...path, 'written'], 'takes no answer or choices; put the model answer in "explain"');
  if (ask && !written && Boolean(answer) === Boolean(choices))
    throw new LessonMistake(path, 'a question needs either answer or choices');
  const stray = (['answer', 'choices', 'written', 'cover', 'test', 'testOn', 'reveal', 'explain'] as const).find(
    (field) => step[field],
  );
  if (!ask && stray) throw new LessonMistake([...path, stray], 'goes with a question: add "ask"');
  if (choices && (choices.length < 2 || choices.length > MAX_CHOICES || !choices.some(({ when }) => when)))
    throw new LessonMistake([...path, 'choices'], `needs 2 to ${MAX_CHOICES} choices, and a "when" on the right one`);
  if (task && (ask || step.show)) throw new LessonMistake([...path, 'task'], 'a step with a task has no ask or show');
  for (const field of [...TEXT_FIELDS, 'notes'] as const)
    for (const formula of fillingsOf(step[field])) verifyFormula(lesson, formula, [...path, field]);
  for (const [index, { text, when }] of (choices ?? []).entries())
    for (const formula of [when, ...fillingsOf(text)]) verifyFormula(lesson, formula, [...path, 'choices', index]);
  for (const [index, hint] of (step.hints ?? []).entries())
    for (const formula of fillingsOf(hint)) verifyFormula(lesson, formula, [...path, 'hints', index]);
  for (const [index, claim] of step.claims.entries()) verifyFormula(lesson, claim, [...path, 'claims', index]);
  verifyFormula(lesson, answer, [...path, 'answer']);
  for (const field of VIEW_FIELDS) verifyView(lesson, step[field], [...path, field]);
  if (task && !('run' in task)) verifyDesignTask(lesson, task, [...path, 'task']);
  if (!task || !('run' in task)) return;
  requireName(lesson.runs, task.run, 'run', [...path, 'task', 'run']);
  const { family, point } = requireDesign(catalogue, inherited(lesson.runs, task.run).design ?? '');
  if (!family.assembler) throw new LessonMistake([...path, 'task', 'run'], `${point.id} is not programmable`);
  verifyTests(catalogue, lesson, task.run, task.samples, [...path, 'task', 'samples']);
}

function verify(catalogue: Catalogue, lesson: Lesson): void {
  for (const section of ['designs', 'cuts', 'runs', 'points', 'values'] as const) {
    const odd = [...lesson[section].keys()].find((name) => !NAME.test(name));
    if (odd !== undefined) throw new LessonMistake([section, odd], 'a name is a letter, then letters, digits or "_"');
  }
  for (const section of ['designs', 'cuts', 'runs', 'points'] as const) verifyLikes(lesson[section], section);
  verifyRtl(lesson.designs, lesson.cuts);
  verifyDesigns(catalogue, lesson, 'runs');
  verifyDesigns(catalogue, lesson, 'points');
  for (const [name, { parameters = [] }] of lesson.designs)
    for (const [key, formula] of parameters) verifyFormula(lesson, formula, ['designs', name, 'parameters', key]);
  for (const [name, { stages }] of lesson.cuts) verifyFormula(lesson, stages, ['cuts', name, 'stages']);
  for (const [name, run] of lesson.runs) verifyInputs(lesson, run, ['runs', name]);
  for (const [name, formula] of lesson.values) verifyFormula(lesson, formula, ['values', name]);
  for (const [index, step] of lesson.steps.entries()) {
    if (lesson.steps.findIndex(({ id }) => id === step.id) < index)
      throw new LessonMistake(['steps', index, 'id'], `an earlier step is also called ${step.id}`);
    verifyStep(catalogue, lesson, step, ['steps', index]);
  }
  for (const field of ['summary', 'notes'] as const)
    for (const formula of fillingsOf(lesson[field])) verifyFormula(lesson, formula, [field]);
}

const LESSON_FILE = { format: LESSON_FORMAT, field: 'lesson', schema: lessonSchema };

/** For the author, who should hear of every mistake; of those in TeX, only with `texProblem`. Throws InputError. */
export const readLesson = (catalogue: Catalogue, source: string, texProblem?: TexCheck): Lesson =>
  readYamlFile(source, {
    ...LESSON_FILE,
    verify(lesson) {
      verify(catalogue, lesson);
      verifyShowable(lesson);
      verifyTexts(lesson, texProblem);
    },
  });

export interface OpenedLesson {
  readonly lesson: Lesson;
  /** A mistake that spoils one sentence or one view. */
  readonly warning?: string;
}

/** For students and the grader: a file that is already handed out is not refused for a flaw. Throws InputError. */
export function openLesson(catalogue: Catalogue, source: string): OpenedLesson {
  try {
    return { lesson: readLesson(catalogue, source) };
  } catch (mistake) {
    try {
      const lesson = readYamlFile(source, { ...LESSON_FILE, isLenient: true, verify: (it) => verify(catalogue, it) });
      return { lesson, warning: reasonOf(mistake, 'lesson') };
    } catch {
      // The stricter reading names the cause, where the lenient one trips over its effects.
      throw mistake;
    }
  }
}

/** Changes with whatever decides an answer, and not with a mended sentence. */
export const editionOf = ({ designs, cuts, runs, points, values, steps }: Lesson): string =>
  fingerprintOf([
    [...runs.keys()].sort().map((name) => [name, runs.get(name)]),
    [...points.keys()].sort().map((name) => [name, points.get(name)]),
    [...values.keys()].sort().map((name) => [name, values.get(name)?.source]),
    steps.map(({ id, answer, choices }) => [id, answer?.source, choices?.map(({ when }) => when?.source)]),
    // Left out where there are none, so that a lesson of version 1 keeps its edition.
    ...(designs.size + cuts.size > 0 ? [designs, cuts] : []),
    ...steps.flatMap((step) => designTaskOf(step) ?? []),
  ]);

/** The same file, comments and all, set as an assignment. */
export function withAssignmentFlag(source: string): string {
  const line = 'assignment: true';
  const flag = /^["']?assignment["']?\s*:.*$/m;
  return flag.test(source) ? source.replace(flag, line) : source.replace(/^["']?version["']?\s*:.*$/m, `$&\n${line}`);
}

/** For students, so the lecturer's notes stay behind. */
export const asAssignment = (source: string): string => withAssignmentFlag(withoutNotes(source));
