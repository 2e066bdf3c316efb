import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { CATALOGUE } from '../../wasm/build/designs';
import { shippedLessonPaths } from '../../web/cli/io/lesson-files';
import { Evaluator } from '../../web/lessons/evaluator';
import { Grader } from '../../web/lessons/grade';
import { parsePicture } from '../../web/lessons/pictures';
import { notesOn, showStep } from '../../web/lessons/play';
import { leavesOf } from '../../web/lessons/prose';
import { asAssignment, editionOf, openLesson, readLesson } from '../../web/lessons/read-lesson';
import { writeSubmission } from '../../web/lessons/submission';
import { texProblem } from '../../web/lessons/tex';
import { withoutNotes } from '../../web/lessons/without-notes';
import { NO_PROGRESS, pagesOf, reduceLesson } from '../../web/ui/state/lessons/document';
import { cli, cliJson, scratchFile } from '../support/cli';
import { closeTabs, openTab } from '../support/fake-browser';
import { fixture, fixturePath } from '../support/lessons';

const SOURCE = fixture('lesson-v2.yaml');
const read = (source) => readLesson(CATALOGUE, source, texProblem);
const LESSON = read(SOURCE);

function changed(written, replacement) {
  expect(SOURCE).toContain(written);
  return SOURCE.replace(written, () => replacement);
}

describe('a mistake', () => {
  test.each([
    ['    written: true', '    written: true\n    answer: first', /line 65: steps\[2\]\.written: takes no answer/],
    ['    ask: Why is there a wait at all?\n', '', /steps\[2\]\.written: goes with a question/],
    ['needs {first} cycles', 'needs {frist} cycles', /line 55: steps\[1\]\.hints\[2\]: no value is called "frist"/],
    ['is {first} cycles', 'is {frist} cycles', /line 7: notes: no value is called "frist"/],
    ['Count the steps before', 'Count step #1 before', /line 54: hints: "#" starts a comment/],
    ['$n = 1$', '$n \\times 1$', /line 51: between double quotes a backslash starts an escape; use single quotes/],
    ['$n = 1$', '$n \\ne 1$', /line 51: between double quotes/],
    ['    </svg>\n', '', /line 10: pictures\.register: its SVG is cut short/],
    ['data:image/gif;base64,R0', 'https://example.org/', /line 15: pictures\.dot: must be SVG text, or a data: URI/],
    ['data:image/gif', 'data:text/html', /line 15: pictures\.dot: must be SVG text/],
    ['base64,R0', 'base64,R0…', /line 15: pictures\.dot: its base64 is damaged/],
  ])('of %j changed to %j is refused with its line', (written, replacement, message) => {
    expect(() => read(changed(written, replacement))).toThrow(message);
  });

  test.each([
    [
      '(register)',
      '(registre)',
      /line 34: steps\[1\]\.text: no picture is called "registre"; there is register or dot/,
    ],
    ['(register)', '(https://example.org/a.png)', /line 34: .*a lesson fetches no picture/],
    ['    </svg>', '    <g></svg>', /line 10: pictures\.register: its SVG cannot be drawn: <g> is not closed/],
    ['![A dot]', '![]', /summary: describe the picture/],
    ['(#/explore)', '(javascript:go)', /line 34: .*a link starts with/],
    ['\\bmod', '\\bmodd', /line 34: steps\[1\]\.text: in the mathematics .*Undefined control sequence: \\bmodd/],
    ['$n = 1$', '$n^$', /line 51: steps\[1\]\.choices\[1\]: in the mathematics "n\^"/],
  ])('of %j changed to %j is told to the author, and stops no student', (written, replacement, message) => {
    expect(() => read(changed(written, replacement))).toThrow(message);
    expect(editionOf(openLesson(CATALOGUE, changed(written, replacement)).lesson)).toBe(editionOf(LESSON));
  });
});

test.each([
  ['\\href{https://example.org}{a}', /\\href is not allowed/],
  ['\\includegraphics{https://example.org/a.png}', /is not allowed/],
  ['\\def\\a{\\a\\a}\\a', /cannot define commands/],
  ['\\begin{alignedat}{99999999}a\\end{alignedat}', /count of columns under 100/],
  [`${'\\sqrt{'.repeat(500)}${'}'.repeat(500)}`, /nested too deeply/],
  ['a+'.repeat(3000), /4000 characters at most/],
])('TeX can neither fetch nor run away, case %#', (tex, message) => {
  expect(texProblem(tex, true)).toMatch(message);
});

test('TeX may hold matrices and aligned equations', () => {
  const tex = '\\begin{alignedat}{2}a &= \\left(\\begin{matrix}1\\\\2\\end{matrix}\\right)\\end{alignedat}';
  expect(texProblem(tex, true)).toBeUndefined();
});

test('the mathematics of every shipped lesson can be set', () => {
  for (const path of shippedLessonPaths()) expect(() => read(readFileSync(path, 'utf8')), path).not.toThrow();
});

test('a picture is taken as people paste it', () => {
  expect(decodeURIComponent(parsePicture('<svg><a fill="#f00"/></svg>\n'))).toBe(
    'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg"><a fill="#f00"/></svg>',
  );
  expect(parsePicture('data:image/png;base64,AAAA\n  BBBB CC==')).toBe('data:image/png;base64,AAAABBBBCC==');
  expect(parsePicture('data:image/svg+xml;utf8,<svg fill="#f00"/>')).toContain('"%23f00"');
});

test('a student’s step has its hints and pictures, and no notes', async () => {
  const evaluator = new Evaluator(LESSON, CATALOGUE, 'ann');
  const shown = await showStep(evaluator, LESSON.steps[0]);
  expect(shown.hints).toHaveLength(2);
  expect(leavesOf(shown.text)[0]).toMatchObject({ kind: 'picture', uri: LESSON.pictures.get('register') });
  expect([await notesOn(evaluator), await notesOn(evaluator, LESSON.steps[0])]).toEqual([undefined, undefined]);
});

describe('a copy set as an assignment', () => {
  const expectOnlyNotesGone = (source) => {
    const { notes, steps, ...rest } = read(source);
    expect(read(asAssignment(source))).toEqual({
      ...rest,
      assignment: true,
      steps: steps.map(({ notes, ...step }) => step),
    });
  };

  test('loses the notes, and nothing else', () => {
    expectOnlyNotesGone(SOURCE);
    expect(asAssignment(SOURCE)).not.toMatch(/notes|ten minutes|show of hands|often forget|Look for/);
    expect(asAssignment(SOURCE)).toContain('# Every field that version 2 added');
  });

  test('keeps a value that is called notes, and a text that is an alias of one', () => {
    expectOnlyNotesGone(
      changed('notes: Ask for', 'notes: &hands Ask for')
        .replace('values:', 'values:\n  notes: 3')
        .replace('    written: true', '    written: true\n    test: *hands'),
    );
  });
});

test('a shipped assignment that is handed out without its notes opens as itself', async () => {
  const { library } = await (await openTab('#/lessons')).loadLessons();
  const labs = library.shipped.filter(({ lesson }) => lesson.assignment);
  expect(labs.map(({ source }) => library.add(withoutNotes(source), 'link').key)).toEqual(labs.map(({ key }) => key));
  await closeTabs();
});

test('starting again forgets a prediction, but keeps a written answer', () => {
  const document = { at: 0, typedId: '', progress: { ...NO_PROGRESS, answers: { wait: 'a', why: 'It mixes.' } } };
  const { progress } = reduceLesson(pagesOf(LESSON), document, { type: 'forgetPredictions' });
  expect(progress.answers).toEqual({ why: 'It mixes.' });
});

test('the grader leaves a written answer to the lecturer, and passes it on as text', async () => {
  const grader = new Grader(LESSON, CATALOGUE);
  const words = '=1+1, "so"\nit <b>mixes</b>';
  const mark = (why) => grader.mark('ann.json', () => writeSubmission(LESSON, 'ann', { wait: 'b', why }));
  const [{ grade, feedback }, blank] = [await mark(words), await mark(' ')];
  expect(grade).toMatchObject({ status: 'ok', total: 1, outOf: 4, written: { why: words } });
  expect(grade.marks).toEqual({ wait: 1 });
  expect(feedback).toContain('In your own words: out of 3\n  - Your lecturer marks this');
  expect(Papa.parse(grader.toCsv([grade, blank.grade]), { header: true, skipEmptyLines: true }).data).toMatchObject([
    { 'why (3)': '', 'why answer': `'${words}`, notes: expect.stringMatching(/^why: .*left for you to mark/) },
    { 'why (3)': '0', 'why answer': '', notes: 'why: not answered' },
  ]);
});

describe('cipherscope lesson', () => {
  test('prints the hints, the notes and the model answer', () => {
    const { notes, steps } = cliJson('lesson', fixturePath('lesson-v2.yaml'));
    expect(notes).toMatch(/^Allow ten minutes\. The wait is \d+ \[simulated\] cycles\.$/);
    expect(steps).toMatchObject([
      {
        answer: 'b',
        hints: [expect.any(String), expect.stringContaining('[simulated]')],
        notes: 'Ask for a show of hands first.',
      },
      { written: true, explain: expect.stringContaining('mixed through') },
    ]);
    expect(steps[1]).not.toHaveProperty('answer');
  });

  test('names the line of a mistake in TeX', () => {
    const { status, stderr } = cli(['lesson', scratchFile('a.yaml', changed('\\bmod', '\\bmodd'))]);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/line 34: steps\[1\]\.text: in the mathematics/)]);
  });
});
