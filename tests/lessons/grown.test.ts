// The first cipher lesson has gained steps before and between those of release 1.
import { afterEach, expect, test } from 'vitest';
import { CATALOGUE } from '../../wasm/build/designs';
import { inTurn } from '../../web/base/tasks';
import { lessonPath } from '../../web/cli/io/lesson-files';
import { readTextFile } from '../../web/cli/io/terminal';
import { writeSolution } from '../../web/lessons/answers';
import { Evaluator } from '../../web/lessons/evaluator';
import { Grader } from '../../web/lessons/grade';
import { solve } from '../../web/lessons/play';
import { readLesson } from '../../web/lessons/read-lesson';
import { writeSubmission } from '../../web/lessons/submission';
import { closeTabs, fakeBrowser, lessonAt, openTab } from '../support/fake-browser';
import { fixture } from '../support/lessons';

afterEach(closeTabs);

const RELEASED = fixture('stream-cipher-v1.yaml');
const TODAY = readTextFile(lessonPath('stream-cipher'), 'lesson', 2 ** 20);

/** Works on release 1's lesson, and opens today's in the same browser. */
async function reopened(work) {
  const browser = fakeBrowser();
  const before = await openTab('#/bench', { browser, lessons: [RELEASED] });
  await work(await lessonAt(before, 'stream-cipher', 'first-word'));
  await before.records.refresh();
  const lessons = await (await openTab('#/bench', { browser, lessons: [TODAY] })).loadLessons();
  await lessons.open(lessons.library.find('1'));
  const { pages, at, progress } = lessons.store.getState().open;
  return { page: pages[at], progress };
}

test('a place in the middle opens on the same page, with its answer', async () => {
  const { page, progress } = await reopened(async (lessons) => {
    lessons.dispatch({ type: 'answer', step: 'first-word', answer: '33' });
    await lessons.goToPage(5);
  });
  expect(page).toMatchObject({ step: { id: 'first-word' }, phase: 'test' });
  expect(progress.answers).toEqual({ 'first-word': '33' });
});

test('a finished lesson stays finished', async () => {
  const { page, progress } = await reopened((lessons) =>
    lessons.goToPage(lessons.store.getState().open.pages.length - 1),
  );
  expect([page.kind, progress.finished]).toEqual(['ending', true]);
});

test('a link that carries release 1’s text opens the shipped lesson', async () => {
  const { library } = await (await openTab('#/bench', { lessons: [TODAY] })).loadLessons();
  expect(library.add(RELEASED, 'link')).toMatchObject({ key: 'stream-cipher', source: TODAY });
});

test('right answers to release 1’s steps still earn full marks', async () => {
  const [released, today] = [RELEASED, TODAY].map((source) => readLesson(CATALOGUE, source));
  const evaluator = new Evaluator(released, CATALOGUE, 'ann');
  const answers = await inTurn(released.steps, async (step) => [
    step.id,
    writeSolution((await solve(evaluator, step)).solution),
  ]);
  const submission = writeSubmission(released, 'ann', Object.fromEntries(answers));
  const grade = await new Grader(today, CATALOGUE).grade('ann.json', () => submission);
  expect(grade).toMatchObject({ status: 'ok', total: 5, outOf: 5, notes: [] });
});

test('release 1’s columns of the marks keep their places', () => {
  const [released, today] = [RELEASED, TODAY].map((source) =>
    new Grader(readLesson(CATALOGUE, source), CATALOGUE).toCsv([]).trim(),
  );
  expect(today).toBe(`${released},load (1),registers (1)`);
});
