// The shipped lessons in teaching order, as lessons/course.yaml groups them.

import * as v from 'valibot';
import { quote } from '../base/wording';
import type { Format } from '../formats/versioned';
import { fields, identifier, LessonMistake, listOf, readYamlFile, text } from './yaml-file';

const COURSE_FORMAT: Format = { name: 'cipherscope-course', upgraders: [] };

const courseSchema = fields({
  units: listOf(
    fields({
      id: identifier,
      title: text,
      aims: v.pipe(listOf(text), v.minLength(1, 'needs an aim')),
      needs: v.optional(listOf(identifier), []),
      lessons: listOf(identifier),
    }),
  ),
});

export type Course = v.InferOutput<typeof courseSchema>;
export type Unit = Course['units'][number];

/** What a page or a package ships. */
export interface ShippedLessons {
  /** The text of each lesson, by the number in its file's name. */
  readonly files: ReadonlyMap<number, string>;
  /** The text of the course. Without one, the lessons stand in the order of their numbers. */
  readonly course?: string;
}

function verify({ units }: Course): void {
  for (const [index, { id, needs, lessons }] of units.entries()) {
    const earlier = units.slice(0, index);
    if (earlier.some((unit) => unit.id === id))
      throw new LessonMistake(['units', index, 'id'], `an earlier unit is also called ${id}`);
    const unmet = needs.find((need) => !earlier.some((unit) => unit.id === need));
    if (unmet) throw new LessonMistake(['units', index, 'needs'], `no earlier unit is called ${quote(unmet)}`);
    const repeated = lessons.find(
      (lesson, at) => lessons.indexOf(lesson) < at || earlier.some((unit) => unit.lessons.includes(lesson)),
    );
    if (repeated) throw new LessonMistake(['units', index, 'lessons'], `${repeated} is already in the course`);
  }
}

/** Throws InputError. */
export const readCourse = (source: string): Course =>
  readYamlFile(source, { format: COURSE_FORMAT, field: 'course', schema: courseSchema, verify });

/** Each lesson's unit and its place there, such as "3.2", by its id and in teaching order. */
export const placesIn = ({ units }: Course): ReadonlyMap<string, string> =>
  new Map(units.flatMap(({ lessons }, unit) => lessons.map((id, at) => [id, `${unit + 1}.${at + 1}`] as const)));
