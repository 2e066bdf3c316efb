import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { afterEach, describe, expect, test } from 'vitest';
import { CATALOGUE } from '../../wasm/build/designs';
import { readLessonFile, shippedLessonPaths } from '../../web/cli/io/lesson-files';
import { readCourse } from '../../web/lessons/course';
import { headingOf } from '../../web/lessons/heading';
import { lessonToTake, standingIn } from '../../web/ui/state/lessons/standing';
import { closeTabs, openTab } from '../support/fake-browser';
import { lessonWith } from '../support/lessons';

afterEach(closeTabs);

const COURSE = readFileSync(new URL('../../lessons/course.yaml', import.meta.url), 'utf8');
const courseOf = (...units) =>
  `format: cipherscope-course\nversion: 1\nunits:\n${units.map((unit) => `  - { title: T, aims: [A], ${unit} }\n`).join('')}`;

describe('the shipped course', () => {
  const { units } = readCourse(COURSE);

  test('names each shipped lesson once, and no other', () => {
    const ids = shippedLessonPaths().map((path) => /^id: (.*)$/m.exec(readFileSync(path, 'utf8'))[1]);
    expect(units.flatMap(({ lessons }) => lessons).sort()).toEqual(ids.sort());
  });

  test('lists each lesson under the heading that it has when it is read whole', () => {
    for (const path of shippedLessonPaths()) {
      const { id, title, question, minutes, assignment } = readLessonFile(CATALOGUE, path);
      expect(headingOf(readFileSync(path, 'utf8'))).toEqual({ id, title, question, minutes, assignment });
    }
  });

  test('builds each unit but the first on earlier ones', () => {
    for (const [at, { needs }] of units.entries()) {
      expect(units.slice(0, at).map(({ id }) => id)).toEqual(expect.arrayContaining(needs));
      expect(needs.length > 0).toBe(at > 0);
    }
  });

  test('keeps the numbers that released links use, and gives no two files one number', () => {
    const names = shippedLessonPaths().map((path) => basename(path, '.yaml'));
    expect(names.filter((name) => /^\d-/.test(name)).join(' ')).toBe(
      '1-stream-cipher 2-pipelining 3-unrolling 4-feedback 5-hazards 6-sharing 7-faults 8-choosing 9-chacha-lab',
    );
    expect(new Set(names.map((name) => Number.parseInt(name, 10))).size).toBe(names.length);
  });
});

test.each([
  [['id: a, needs: [b], lessons: [x]', 'id: b, lessons: [y]'], /line 4: .*no earlier unit is called "b"/],
  [['id: a, needs: [a], lessons: [x]'], /no earlier unit/],
  [['id: a, lessons: [x]', 'id: b, lessons: [x]'], /line 5: .*x is already in the course/],
  [['id: a, lessons: [x]', 'id: a, lessons: [y]'], /also called a/],
])('a course of %j is refused', (units, reason) => {
  expect(() => readCourse(courseOf(...units))).toThrow(reason);
});

describe('in the page', () => {
  const lesson = (id, more = '') =>
    lessonWith(`${more}steps:\n  - { id: one, title: One, text: Hello. }`).replace('id: trial', `id: ${id}`);
  const lessons = [
    lesson('old'),
    lesson('stray'),
    lesson('lab', 'assignment: true\n'),
    lesson('primer'),
    lesson('end'),
  ];
  const course = courseOf('id: a, lessons: [primer]', 'id: b, needs: [a], lessons: [old, lab, end]');
  const load = async () => (await openTab('#/lessons', { lessons, course })).loadLessons();

  test('lessons stand in the course’s order, and a number still means its file', async () => {
    const { library } = await load();
    expect(library.shipped.map(({ key, place }) => `${key} ${place}`)).toEqual([
      'primer 1.1',
      'old 2.1',
      'lab 2.2',
      'end 2.3',
      'stray undefined',
    ]);
    expect(['1', 'start'].map((key) => library.find(key).key)).toEqual(['old', 'primer']);
    expect(['primer', 'old', 'stray'].map((key) => library.after(library.find(key))?.key)).toEqual([
      'old',
      'lab',
      undefined,
    ]);
  });

  test.each([
    [{}, 'primer'],
    [{ old: { finished: true } }, 'end'],
    [{ primer: { finished: true }, end: { step: 'one' } }, 'end'],
    [{ stray: { finished: true } }, 'primer'],
    [{ lab: { step: 'one' } }, 'primer'],
    [Object.fromEntries(['primer', 'old', 'end', 'stray'].map((key) => [key, { finished: true }])), undefined],
  ])('with the progress %j the lesson to take is %s', async (progress, key) => {
    const { library } = await load();
    expect(lessonToTake(library.shipped, (file) => standingIn(file, (it) => progress[it] ?? {}))?.key).toBe(key);
  });
});
