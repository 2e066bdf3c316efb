import { describe, expect, test } from 'vitest';
import { lessonWith } from '../../tests/support/lessons';
import { CATALOGUE } from '../../wasm/build/designs';
import { Grader } from './grade';
import { editionOf, readLesson } from './read-lesson';
import { writeSubmission } from './submission';

const read = (body) => readLesson(CATALOGUE, lessonWith(body).replace('version: 1', 'version: 2'));

const SUM = '  - { id: sum, title: Sum, ask: How many?, answer: two + 1 }\n';
const FIRST = read(`values: { two: 2 }\nsteps:\n${SUM}`);
const GROWN = `values: { ten: 10, two: 2 }\nsteps:\n  - { id: more, title: More, ask: And now?, answer: ten, marks: 2 }\n${SUM}`;
const EARLIER = 'earlier: [{ steps: [sum], values: [two] }]\n';

const gradeOf = (grader, lesson, answers) => grader.grade('ann.json', () => writeSubmission(lesson, 'ann', answers));

describe('a lesson that lists an earlier edition', () => {
  const lesson = read(GROWN + EARLIER);
  const grader = new Grader(lesson, CATALOGUE);

  test('marks work on that edition as that edition did', async () => {
    const before = await new Grader(FIRST, CATALOGUE).mark('ann.json', () =>
      writeSubmission(FIRST, 'ann', { sum: '3' }),
    );
    expect(before.grade).toMatchObject({ total: 1, outOf: 1, notes: [] });
    expect(await grader.mark('ann.json', () => writeSubmission(FIRST, 'ann', { sum: '3' }))).toEqual(before);
  });

  test('puts both editions in one table, with blanks for what was not asked', async () => {
    const grades = [await gradeOf(grader, FIRST, { sum: '3' }), await gradeOf(grader, lesson, { sum: '3' })];
    expect(grader.toCsv(grades).trim().split('\r\n')).toEqual([
      'student,file,status,total,out of,sum (1),notes,more (2)',
      'ann,ann.json,ok,1,1,1,,',
      'ann,ann.json,ok,1,3,1,more: not answered,0',
    ]);
  });

  test('has the edition that it would have without the list', () => {
    expect(editionOf(lesson)).toBe(editionOf(read(GROWN)));
  });
});

test.each([
  ['a value has changed', GROWN.replace('two: 2', 'two: 5') + EARLIER],
  ['a step has gone', GROWN.replace('id: sum', 'id: total') + EARLIER],
  ['it is not listed', GROWN],
])('work on an earlier edition is marked on today’s steps, with a note, if %s', async (_, body) => {
  const { outOf, notes } = await gradeOf(new Grader(read(body), CATALOGUE), FIRST, { sum: '3' });
  expect([outOf, notes[0]]).toEqual([3, 'it answers another edition of the lesson']);
});
