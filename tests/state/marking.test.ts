import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { CATALOGUE } from '../../wasm/build/designs';
import { lessonPath } from '../../web/cli/io/lesson-files';
import { planClass } from '../../web/lessons/class/plan';
import { withFiles } from '../../web/lessons/class/read-files';
import { writeRtlAnswer } from '../../web/lessons/design-answers';
import { readLesson } from '../../web/lessons/read-lesson';
import { writeSubmission } from '../../web/lessons/submission';
import { TaskApi } from '../../web/ui/platform/workers/task-api';
import { lessonDrafts } from '../../web/ui/state/lesson-editor/drafts';
import { lacksMarking } from '../../web/ui/state/marking/class-marking';
import { anonymous, resultsOf } from '../../web/ui/state/marking/results';
import { TRIVIUM } from '../../web/workshop/files/example-sources';
import { cli, scratchFolder } from '../support/cli';
import { closeTabs, openTab, until } from '../support/fake-browser';
import { fixture } from '../support/lessons';

afterEach(closeTabs);

const LAB = readFileSync(lessonPath('chacha-lab'), 'utf8');
const LAB_MARKING = readFileSync(lessonPath('chacha-lab').replace('.yaml', '.marking.yaml'), 'utf8');
const TRIAL = `format: cipherscope-lesson
version: 2
id: trial
title: Trial
question: Why?
assignment: true
steps:
  - { id: sum, title: Sum, ask: How many?, answer: 1 + 1 }
  - { id: why, title: Why, ask: Why?, written: true, explain: Because. }
`;
const markingOf = (id, marks) =>
  `format: cipherscope-marking\nversion: 1\nlesson: ${id}\nquestions: { sum: ${marks} }\n`;

const submission = (source, student, answers) => writeSubmission(readLesson(CATALOGUE, source), student, answers);
const bytesOf = (contents) => (typeof contents === 'string' ? strToU8(contents) : contents);
const zipOf = (files) => zipSync(Object.fromEntries(Object.entries(files).map(([path, it]) => [path, bytesOf(it)])));
const blobs = (files) => Object.entries(files).map(([path, contents]) => [path, new Blob([contents])]);

async function markingTab(lessons = []) {
  const tab = await openTab('#/marking', { lessons });
  const marking = await tab.loadMarking();
  const state = () => marking.store.getState();
  return {
    ...{ tab, marking, state },
    add: (files) => marking.add(Promise.resolve(blobs(files))),
    results: () => resultsOf(state().plan, state().marked),
  };
}

test('a course system’s zip gives the command’s CSV and feedback, byte for byte', async () => {
  const files = {
    'Zoë 10/lab.json': submission(LAB, 'zoë', { columns: fixture('columns.s'), register: '=1+1' }),
    'Zoë 9/again.txt': Buffer.from(`\ufeff${submission(LAB, 'zoë', {})}`, 'utf16le'),
    'bob/cut.json': submission(LAB, 'bob', {}).slice(0, 50),
    'bob/essay.docx': zipOf({ '[Content_Types].xml': '' }),
    'bob/film.mp4': new Uint8Array(8 * 2 ** 20 + 1),
    'cy/other.json': submission(TRIAL, 'cy', {}),
    'cy/mine.marking.yaml': markingOf('chacha-lab', 1),
    '__MACOSX/bob/._cut.json': 'x',
    'cy/Thumbs.db': 'x',
  };
  const folder = scratchFolder();
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, 'in', path)), { recursive: true });
    writeFileSync(join(folder, 'in', path), contents);
  }
  expect(cli(['grade', 'chacha-lab', join(folder, 'in'), '--out', join(folder, 'marks.csv')]).status).toBe(0);

  const { tab, marking, state, add } = await markingTab([LAB]);
  await add({ export: zipOf(files) });
  expect([lacksMarking(state()), state().plan.strayMarking, state().marked.size]).toEqual([
    true,
    'export/cy/mine.marking.yaml',
    0,
  ]);
  await add({ 'anything.txt': LAB_MARKING });
  marking.saveCsv();
  marking.saveFeedback();
  const [csv, zip] = await Promise.all(
    tab.saved.map(async ({ contents }) => Buffer.from(await contents.arrayBuffer())),
  );
  expect(csv.toString()).toBe(readFileSync(join(folder, 'marks.csv'), 'utf8'));
  const written = join(folder, 'marks-feedback');
  expect(Object.fromEntries(Object.entries(unzipSync(zip)).map(([name, text]) => [name, strFromU8(text)]))).toEqual(
    Object.fromEntries(readdirSync(written).map((name) => [name, readFileSync(join(written, name), 'utf8')])),
  );
});

describe('the files', () => {
  const CLASS = {
    'class/ann/a.json': submission(TRIAL, 'ann', { sum: '2', why: '<b>So</b>' }),
    'class/bob/a.json': submission(TRIAL, 'bob', { sum: '3' }),
  };
  const planOf = async (...drops) => {
    let files = [];
    for (const drop of drops) files = await withFiles(files, blobs(drop));
    return planClass(CATALOGUE, files, []);
  };

  test('give one plan in any order, and however often they are added', async () => {
    const all = Object.entries({ ...CLASS, 'b.json': TRIAL, 'a.json': markingOf('trial', 3), 'class/x.pdf': '%PDF' });
    const orders = fc.shuffledSubarray([...all, ...all], { minLength: 2 * all.length });
    await fc.assert(
      fc.asyncProperty(orders, async (order) => {
        const { rows, lesson, marking } = await planOf(...order.map((file) => Object.fromEntries([file])));
        expect([rows.map(({ name }) => name), lesson.origin, marking.path]).toEqual([
          ['ann/a.json', 'bob/a.json', 'x.pdf'],
          'from b.json',
          'a.json',
        ]);
      }),
      { numRuns: 20 },
    );
  });

  test('of one name all get rows, where a mended marking file replaces the last', async () => {
    const [ann, bob] = Object.values(CLASS);
    const plan = await planOf({ a: ann, l: TRIAL, m: markingOf('trial', 'x') }, { a: bob, m: markingOf('trial', 4) });
    expect([plan.rows.map(({ name }) => name), plan.marking.marking.questions.get('sum')]).toEqual([['a', 'a (2)'], 4]);
  });

  test.each([
    [{}, /answer "trial", which this browser does not have\. Add its lesson file/],
    [{ 'class/ann/lesson.yaml': TRIAL }, /Add its lesson file/],
    [{ l: TRIAL.replace('answer', 'anser') }, /The lesson file l has a mistake: line 8/],
    [{ l: TRIAL, m: markingOf('other', 1) }, /it marks other, but the lesson is trial/],
  ])('with %j cannot be marked yet', async (more, problem) => {
    expect((await planOf(CLASS, more)).problem).toMatch(problem);
  });

  test('stay when a zip is damaged', async () => {
    const { state, add } = await markingTab([TRIAL]);
    await add(CLASS);
    await add({ 'more.zip': zipOf(CLASS).slice(0, 90) });
    expect([state().problem, state().marked.size]).toEqual([expect.stringMatching(/more\.zip is damaged/), 2]);
  });

  test('are marked again by a marking file that comes later, and go on after Cancel', async () => {
    const { marking, state, add, results } = await markingTab([TRIAL]);
    const adding = add(CLASS);
    const stop = marking.store.subscribe(({ marked }) => marked.size === 1 && marking.task.cancel());
    await adding;
    stop();
    expect(state().marked.size).toBe(1);
    await marking.resume();
    expect(results().map(({ grade }) => [grade.total, grade.written])).toEqual([
      [1, { why: '<b>So</b>' }],
      [0, undefined],
    ]);
    await add({ m: markingOf('trial', 5) });
    expect(results()[0].grade.total).toBe(5);
  });

  test('all get rows when one takes its worker down', async () => {
    const mark = vi.spyOn(TaskApi.prototype, 'mark').mockRejectedValueOnce(new Error('the simulator crashed'));
    const { add, results } = await markingTab([TRIAL]);
    await add(CLASS);
    const workers = new Set(mark.mock.contexts);
    mark.mockRestore();
    expect(results().map(({ grade }) => [grade.student, grade.status, grade.total, grade.notes[0]])).toEqual([
      ['ann', 'error', undefined, 'the simulator crashed'],
      ['bob', 'ok', 0, 'sum: "3", not 2'],
    ]);
    expect(workers.size).toBe(2);
  });

  test('are marked by the lesson that the lecturer chooses, if a draft fits them as well', async () => {
    const { tab, marking, state, add, results } = await markingTab([TRIAL]);
    lessonDrafts(tab.records).put('mine', TRIAL.replace('1 + 1', '1 + 1, marks: 4'));
    lessonDrafts(tab.records).put('next-year', TRIAL.replace('1 + 1', '1 + 2'));
    await add(CLASS);
    const { candidates } = state().plan;
    expect([candidates.map(({ origin }) => origin), results()[0].grade.total]).toEqual([
      ['as it ships', 'from your draft'],
      1,
    ]);
    await marking.chooseLesson(candidates[1].source);
    expect(results()[0].grade.total).toBe(4);
  });

  test('show no id or file name while names are hidden', async () => {
    const { state, add, results } = await markingTab([TRIAL]);
    await add({ ...CLASS, 'class/ann/late.json': submission(TRIAL, 'ann', {}) });
    const shown = anonymous(state().plan, results()).map(({ label, grade, feedback }) => [
      label,
      grade.notes,
      feedback,
    ]);
    expect([shown.length, JSON.stringify(shown).match(/\bann\b|bob|json/)]).toEqual([3, null]);
  });
});

test('designs are marked under a time limit and opened as visits, and none is stored', async () => {
  const source = TRIAL.replace(
    /^steps:.*/ms,
    `designs: { starter: { example: trivium, parameters: { Unroll: 8 } } }
steps:
  - { id: fast, title: Fast, task: { design: starter, goals: [{ figure: rate, atLeast: 16, marks: 2 }] } }`,
  );
  const handIn = (student, changes) =>
    submission(source, student, { fast: writeRtlAnswer({ ...TRIVIUM, ...changes }) });
  const { tab, marking, add, results } = await markingTab([source]);
  const outcomes = () => results().map(({ grade }) => [grade.status, grade.total]);
  await marking.setSeconds(0.001);
  await add({ a: handIn('ann', { files: { 'a.sv': 'module' } }), b: handIn('bob', { parameters: { Unroll: 16 } }) });
  await marking.goWithoutMarking();
  expect(outcomes()[1]).toEqual(['endless', 0]);
  await marking.setSeconds(600);
  expect(outcomes()).toEqual([
    ['broken', 0],
    ['ok', 3],
  ]);
  expect(Object.keys(results()[1].grade.designs.fast.figures)).toEqual(expect.arrayContaining(['area', 'energy']));

  await marking.openDesign(results()[1], 'fast');
  const workshop = await tab.loadWorkshop();
  await until(workshop.builder.building, ({ stage }) => stage === 'done');
  expect(workshop.getState()).toMatchObject({
    visit: { origin: { kind: 'submission' } },
    document: { project: { name: 'bob', source: { parameters: { Unroll: 16 } } } },
  });
  await tab.visit('#/marking');
  expect(workshop.getState().visit).toBeUndefined();
  const stored = [...tab.records.store.getState().values()].filter(({ kind }) => kind !== 'setting');
  expect([stored, outcomes().length]).toEqual([[], 2]);
});
