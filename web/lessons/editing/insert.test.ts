import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { CATALOGUE } from '../../../wasm/build/designs';
import { readLesson } from '../read-lesson';
import { plainYaml } from '../yaml-file';
import { addPicture } from './add-picture';
import { addEntry, addStep } from './insert';
import { Outline } from './outline';

const HEAD = 'format: cipherscope-lesson\nversion: 2\nid: trial\ntitle: Trial\nquestion: Why?\n';
const USUAL = `${HEAD}
runs:
  zuc: { design: hipacc-3k, algorithm: zuc }  # The first.

# On to the steps.
steps:
  - id: one
    title: One
    text: |
      First.

      Second.

  # The hard one.
  - id: two
    title: Two
    ask: How many?
    answer: 2
`;
const LAYOUTS = [
  USUAL,
  USUAL.trimEnd(),
  `${HEAD}steps:\n- id: one\n  title: One\n-   id: two\n    title: Two\n    text: >\n      Folded\n# The end.`,
  `${HEAD}runs: {}\nsteps: [{ id: one, title: One }, { id: two, title: Two }, ]\n`,
  `${HEAD}runs:  # None yet.\nsteps:\n    - { id: one, title: One }\n    - { id: two, title: Two }\nsummary: Done.\n`,
  `---\n${USUAL.replace(/^(?=.)/gm, '  ')}...\n`,
  USUAL.replace(/^ +/gm, (spaces) => '\u00a0'.repeat(spaces.length)),
  JSON.stringify(parse(USUAL), null, 2),
];

const awkwardText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({
    unit: fc.constantFrom('a', ' ', '\n', '\t', '\r', '#', ': ', '- ', '"', '0', '\u00a0', '\u200b', '---'),
  }),
);
const spec = fc.record({ top: awkwardText, files: fc.record({ 'a.sv': awkwardText }), words: fc.array(awkwardText) });
const dataOf = (text) => parse(plainYaml(text));

/** Whether `text` is `source` with one stretch put in. */
function onlyGrew(source, text) {
  let head = 0;
  while (head < source.length && source[head] === text[head]) head++;
  return text.endsWith(source.slice(head));
}

describe.each(LAYOUTS.map((source, at) => [at, source]))('in layout %i', (_, source) => {
  const before = dataOf(source);

  test('an entry reads back as it was given, and all else stays', () => {
    fc.assert(
      fc.property(fc.constantFrom('designs', 'runs', 'pictures'), spec, (section, value) => {
        const text = addEntry(source, section, 'added', value);
        expect(dataOf(text)).toEqual({ ...before, [section]: { ...before[section], added: value } });
        expect(onlyGrew(source, text)).toBe(true);
      }),
      { numRuns: 15 },
    );
  });

  test('so does a step, after the one named', () => {
    fc.assert(
      fc.property(fc.constantFrom(0, 1), spec, (after, step) => {
        const text = addStep(source, step, after);
        expect(dataOf(text)).toEqual({ ...before, steps: before.steps.toSpliced(after + 1, 0, step) });
        expect(onlyGrew(source, text)).toBe(true);
      }),
      { numRuns: 15 },
    );
  });
});

test('a comment stays with what it is about', () => {
  const text = addStep(addEntry(USUAL, 'runs', 'more', { like: 'zuc' }), { id: 'new', show: { run: 'more' } }, 0);
  expect(text).toContain('# The first.\n  more: { like: zuc }\n\n# On to the steps.\nsteps:');
  expect(text).toContain('Second.\n\n  - id: new\n    show: { run: more }\n\n  # The hard one.\n  - id: two');
});

test('a text that is not YAML is left alone', () => {
  expect(() => addEntry(`${USUAL}  - [`, 'runs', 'more', {})).toThrow('mend that first');
});

test.each([
  ['question', { section: 'question' }],
  ['hipacc', { section: 'runs' }],
  ['steps:', { section: 'steps', step: 0 }],
  ['Second', { step: 0, field: 'text', isInBlock: true }],
  ['  - id: two', { step: 1, field: 'id' }],
  ['    answer', { step: 1, field: 'answer', isInBlock: false }],
])('the cursor before %j is at %j', (words, spot) => {
  expect(new Outline(USUAL).spotAt(USUAL.indexOf(words))).toMatchObject(spot);
});

describe('a picture', () => {
  const bytes = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));
  const SVG = '<?xml version="1.0"?>\r\n<svg xmlns="http://www.w3.org/2000/svg">\r\n\t<path fill="#000"/>\r\n</svg>';

  test('is shown after the cursor’s line in a text, and named after its file', () => {
    const first = addPicture(USUAL, USUAL.indexOf('irst.\n\n      S'), '2. My Round.SVG', bytes(SVG));
    expect(first.text).toContain('First.\n\n      ![What the picture shows](my_round)\n\n      Second.');
    const second = addPicture(first.text, 0, 'my round.jpg', bytes('\x89PNG\r\n\x1a\n'));
    expect(second).toMatchObject({ isPlaced: false, markup: '![What the picture shows](my_round2)' });
    expect([...readLesson(CATALOGUE, second.text).pictures.values()]).toEqual([
      expect.stringMatching(/^data:image\/svg\+xml,/),
      'data:image/png;base64,iVBORw0KGgo=',
    ]);
  });

  test.each([
    ['%PDF-1.7', /not an SVG, PNG/],
    [SVG.slice(0, -4), /cut short/],
    [`GIF8${'x'.repeat(400_000)}`, /may have 512 KiB/],
  ])('is refused with its cause (%#)', (contents, reason) => {
    expect(() => addPicture(USUAL, 0, 'a.png', bytes(contents))).toThrow(reason);
  });
});
