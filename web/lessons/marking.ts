// The lecturer's own file: the tests that students do not see, and what each is worth.

import * as v from 'valibot';
import { orList, quote } from '../base/wording';
import type { Format } from '../formats/versioned';
import type { Catalogue } from '../model/catalogue';
import { designTaskOf, type Lesson, programTaskOf, type Step, testEntries } from './lesson';
import { verifyFormula, verifyTests } from './read-lesson';
import { designMarkingSchema, kindOf } from './task-specs';
import { verifyGoals } from './verify-goals';
import { fields, identifier, LessonMistake, listOf, mapOf, marks, readYamlFile } from './yaml-file';

const schema = fields({
  lesson: identifier,
  /** By step: marks in place of the lesson's own. */
  questions: v.optional(mapOf(marks), {}),
  /** By step: a program's tests in place of its samples. */
  tasks: v.optional(mapOf(listOf(fields({ ...testEntries, marks }))), {}),
  /** By step: what replaces the parts of a design task. */
  designs: v.optional(mapOf(designMarkingSchema), {}),
});

export type Marking = v.InferOutput<typeof schema>;

const MARKING_FORMAT: Format = { name: 'cipherscope-marking', upgraders: [(data) => data] };

const SECTIONS = { questions: ({ ask }: Step) => ask, tasks: programTaskOf, designs: designTaskOf };

function verify(catalogue: Catalogue, marking: Marking, lesson: Lesson): void {
  if (marking.lesson !== lesson.id)
    throw new LessonMistake(['lesson'], `it marks ${marking.lesson}, but the lesson is ${lesson.id}`);
  const sections = Object.keys(SECTIONS) as (keyof typeof SECTIONS)[];
  const idsIn = (section: keyof typeof SECTIONS): string[] =>
    lesson.steps.filter((step) => SECTIONS[section](step)).map(({ id }) => id);
  for (const section of sections) {
    const stray = [...marking[section].keys()].find((id) => !idsIn(section).includes(id));
    if (stray === undefined) continue;
    const meant = sections.find((other) => idsIn(other).includes(stray));
    const remedy = meant ? `move it under "${meant}"` : orList(idsIn(section)) || 'it has none';
    throw new LessonMistake([section, stray], `${quote(stray)} is none of the lesson’s ${section}: ${remedy}`);
  }
  for (const step of lesson.steps) {
    const [{ id }, program, design] = [step, programTaskOf(step), designTaskOf(step)];
    if (program) verifyTests(catalogue, lesson, program.run, marking.tasks.get(id) ?? [], ['tasks', id]);
    if (!design) continue;
    const { goals, ...others } = marking.designs.get(id) ?? {};
    const [stray] = Object.keys(others);
    if ('choose' in design && stray) throw new LessonMistake(['designs', id, stray], 'a choice has only goals');
    if (goals) verifyGoals(kindOf(design), goals, ['designs', id, 'goals'], (...at) => verifyFormula(lesson, ...at));
  }
}

/** Throws InputError. */
export const readMarking = (catalogue: Catalogue, source: string, lesson: Lesson): Marking =>
  readYamlFile(source, {
    format: MARKING_FORMAT,
    field: 'marking',
    schema,
    verify: (marking) => verify(catalogue, marking, lesson),
  });
