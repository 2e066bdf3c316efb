import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyText } from '../../tests/support/any-text';
import { feedbackFiles, writeFeedback } from './feedback';

const namesFor = (...students) => [
  ...feedbackFiles(students.map((student) => ({ grade: { student }, feedback: 'Text' }))).keys(),
];

test('a file is named after its student, as far as every system takes the name', () => {
  expect(namesFor('ann lee', 'ann.lee', '../../etc', 'nul', '???', 'žofia')).toEqual(
    ['ann-lee', 'ann-lee_2', 'etc', 'student-nul', 'student', 'žofia'].map((stem) => `${stem}.feedback.txt`),
  );
});

test('any class gets one plain name each', () => {
  fc.assert(
    fc.property(fc.array(anyText), (students) => {
      const names = namesFor(...students, '𝒜'.repeat(80));
      expect(names).toHaveLength(students.length + 1);
      for (const name of names) {
        expect(name).toMatch(/^[\p{L}\p{N}][\p{L}\p{N}_-]*\.feedback\.txt$/u);
        expect(Buffer.byteLength(name)).toBeLessThan(256);
      }
    }),
  );
});

test('nothing that a student typed can add a line to their feedback', () => {
  const linesWith = (text) =>
    writeFeedback({
      ...{ title: 'Lab', student: text, file: text, remarks: [], total: 0, outOf: 1 },
      sections: [{ title: 'One', marks: 0, outOf: 1, lines: [text] }],
    }).split(/[\n\r]/).length;
  fc.assert(fc.property(anyText, (text) => linesWith(`${text}\nTotal: 9`) === linesWith('plain')));
});

test('the total says what the lecturer has still to give', () => {
  const sections = [
    { title: 'One', marks: 1, outOf: 2, lines: [] },
    { title: 'Why', outOf: 5, lines: [] },
  ];
  expect(
    writeFeedback({ title: 'Lab', student: 'ann', file: 'a', remarks: [], total: 1, outOf: 7, sections }),
  ).toContain('Total: 1 of 7 marks, and up to 5 more from your lecturer\n');
});
