import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fixture, lessonWith } from '../../tests/support/lessons';
import { CATALOGUE } from '../../wasm/build/designs';
import { InputError } from '../base/errors';
import { parseFormula } from './formula';
import { readMarking } from './marking';
import { asAssignment, editionOf, readLesson } from './read-lesson';

const SOURCE = fixture('lesson-v1.yaml');
const STEP = 'steps: [{ id: a, title: A }]';

describe('a lesson file', () => {
  test('of version 1 reads', () => {
    const { id, assignment, steps, runs } = readLesson(CATALOGUE, SOURCE);
    expect([id, assignment, [...runs.keys()]]).toEqual(['week-3', false, ['zuc', 'twice', 'snow']]);
    expect(steps.map(({ id, marks }) => `${id} ${marks}`)).toEqual(['wait 1', 'word 2', 'unrolled 0.5', 'program 1']);
  });

  test.each([
    ['CRLF', SOURCE.replaceAll('\n', '\r\n')],
    ['a byte-order mark', `\ufeff${SOURCE}`],
    ['no-break spaces', SOURCE.replaceAll('  ', '\u00a0\u00a0')],
    ['a Markdown fence', `\`\`\`yaml\n${SOURCE}\`\`\`\n`],
  ])('reads the same with %s', (_, source) => {
    expect(readLesson(CATALOGUE, source)).toEqual(readLesson(CATALOGUE, SOURCE));
  });

  test.each(['0010', '12e4', '00000000', '80000000000000000000000000000000', '1234', '0x10'])(
    'keeps the hex %s as written',
    (key) => {
      const { runs } = readLesson(
        CATALOGUE,
        lessonWith(`runs: { r: { design: intacc, algorithm: rc4, key: ${key} } }\n${STEP}`),
      );
      expect(runs.get('r').key).toBe(key);
    },
  );

  test.each([
    ['    test: Press', '    tset: Press', /line 23: steps\[1\]\.tset: unknown field; the fields are id, title/],
    [
      'outputCycle(zuc, nth)',
      'outputCycle(zuk, nth)',
      /line 22: .*no run is called "zuk"; there is zuc, twice or snow/,
    ],
    ['outputCycle(zuc, nth)', 'outputCycle(zuc)', /line 22: .*write outputCycle\(run, item\)/],
    ['outputCycle(zuc, nth)', 'constructor(zuc)', /line 22: .*no function is called "constructor"/],
    ['outputCycle(zuc, nth)', 'toString', /line 22: .*no value is called "toString"/],
    ['outputCycle(zuc, nth)', '(1 + 2', /line 22: .*expected "\)" but found the end/],
    ['cycle {first}', 'cycle {first', /line 25: .*a brace has no partner/],
    ['hipacc-zuc-x2', 'hipacc-zuc-x3', /line 9: runs\.twice\.design: no design point is called/],
    ['like: zuc', 'like: twice', /line 9: .*no run above this is called "twice"/],
    ['id: word', 'id: wait', /line 27: .*an earlier step is also called wait/],
    ['title: The word', 'title: The word: z', /line 28: .*put quotes round/],
    ['    answer: output(zuc, 1)\n', '', /line 27: steps\[2\]: a question needs either answer or choices/],
    ['show: { run: zuc }', 'show: { run: zuc, race: { mode: cbc } }', /line 19: .*race goes with compare/],
    ['run: snow', 'run: zuc', /line 45: .*hipacc-zuc-macro is not programmable/],
    ['version: 1', 'version: 3', /newer Cipherscope \(version 3/],
    ['cipherscope-lesson', 'cipherscope-marking', /its format is "cipherscope-marking"/],
  ])('with %j changed to %j is refused with the place and the cause', (written, changed, message) => {
    expect(() => readLesson(CATALOGUE, SOURCE.replace(written, changed))).toThrow(message);
  });

  test.each(['', '<!doctype html><title>Not found</title>', '- a\n- b', '{"format": 1}'])('is not %j', (source) => {
    expect(() => readLesson(CATALOGUE, source)).toThrow('starts with the line "format: cipherscope-lesson"');
  });

  test('whose aliases multiply is refused', () => {
    const levels = Array.from({ length: 12 }, (_, i) => `l${i + 1}: &l${i + 1} [${`*l${i},`.repeat(9)}]`);
    expect(() => readLesson(CATALOGUE, lessonWith(`l0: &l0 [x]\n${levels.join('\n')}`))).toThrow(InputError);
  });

  test('that is damaged anywhere reads or is refused, and never crashes the reader', () => {
    const marking = fixture('marking-v1.yaml');
    const lesson = readLesson(CATALOGUE, SOURCE);
    const scraps = fc.constantFrom(
      '',
      ':',
      '{',
      '}',
      '[',
      ']',
      '"',
      '\n',
      '\n- ',
      '*a',
      '&a ',
      '!!set ',
      '~',
      '\t',
      '? ',
    );
    fc.assert(
      fc.property(fc.boolean(), fc.nat(), fc.nat(30), scraps, (isLesson, place, cut, scrap) => {
        const source = isLesson ? SOURCE : marking;
        const at = place % source.length;
        const damaged = source.slice(0, at) + scrap + source.slice(at + cut);
        try {
          if (isLesson) readLesson(CATALOGUE, damaged);
          else readMarking(CATALOGUE, damaged, lesson);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }),
      { numRuns: 150 },
    );
  });

  test('keeps its edition when it is set as an assignment or reworded, but not when an answer changes', () => {
    const edition = editionOf(readLesson(CATALOGUE, SOURCE));
    const set = readLesson(CATALOGUE, asAssignment(asAssignment(SOURCE.replace('stirs', 'mixes'))));
    expect([set.assignment, editionOf(set)]).toEqual([true, edition]);
    expect(editionOf(readLesson(CATALOGUE, SOURCE.replace('output(zuc, 1)', 'output(zuc, 2)')))).not.toBe(edition);
  });
});

describe('a marking file', () => {
  test.each([
    ['lesson: week-3', 'lesson: week-4', /line 3: lesson: it marks week-4, but the lesson is week-3/],
    ['wait: 1.5', 'wiat: 1.5', /line 5: .*"wiat" is none of the lesson’s questions: wait, word or unrolled/],
    ['wait: 1.5', 'wait: 1,5', /line 5: .*must be a number of marks/],
    ['budget: 60', 'budget:', /line 16: .*has no value/],
    ['      marks: 3\n', '', /line 8: tasks\.program\[1\]\.marks: missing/],
    ['budget: 60', 'budget: -1', /line 16: .*must be a whole number/],
    [/tasks:.*/s, '', /tasks\.program: needs a test/],
  ])('with %s changed to %j is refused', (written, changed, message) => {
    expect(() =>
      readMarking(CATALOGUE, fixture('marking-v1.yaml').replace(written, changed), readLesson(CATALOGUE, SOURCE)),
    ).toThrow(message);
  });
});

test('a formula parses, or says what it expected', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'ab1.0x(),+-*/<=\'" ') }), (source) => {
      try {
        expect(source).toContain(parseFormula(source).source);
      } catch (error) {
        expect(error.message).toMatch(/^in ".*", expected .* but found /);
      }
    }),
  );
});
