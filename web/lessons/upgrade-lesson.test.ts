import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { fixture, lessonWith } from '../../tests/support/lessons';
import { parseReleasedProse } from '../../tests/support/prose-v1';
import { CATALOGUE } from '../../wasm/build/designs';
import { parseProse } from './parse-prose';
import { toPlainText } from './prose';
import { editionOf, readLesson } from './read-lesson';
import { upgradeLessonText } from './upgrade-lesson';
import { upgradeProse } from './upgrade-prose';

const RUNS = Number(process.env.RUNS ?? 1);
const PIECES = [
  ...'ab1 \n*_`$|#<>[]()!&;\\-+=~:."\'é“😀\t',
  ...['**', '**', '**a**', '**(a)**', '** a **', '`a`', '` a `', '\n\n', '\n- ', '\n    ', '1. ', '1) ', '---', '$$'],
  ...[
    '{1}',
    '{2 * 3}',
    "{'*_['}",
    '[x](y)',
    '![x](y)',
    '[x]: y',
    '&amp;',
    '&#35;',
    '<b>',
    '<http://a.b>',
    '|-|',
    '~~~',
  ],
];
const textOf = (pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 14 }).map((parts) => parts.join(''));

/** Each character with its style, so that it does not matter where one span ends and a like one starts. */
const styled = (style, text) => [...text].map((character) => `${style} ${character}`);

const released = (source) =>
  parseReleasedProse(source).map(({ isItem, spans }) => [
    isItem,
    spans.flatMap(({ style, text, value }) => (value ? [value] : styled(style, text))),
  ]);

function inlines(nodes, style = 'plain') {
  return nodes.flatMap((node) => {
    if (node.kind === 'strong') return inlines(node.children, 'bold');
    if (node.kind === 'text' || node.kind === 'code') return styled(node.kind === 'code' ? 'code' : style, node.text);
    return [node.kind === 'value' ? node.value : node];
  });
}

const blocks = (prose, isItem = false) =>
  prose.flatMap((node) => {
    if (node.kind === 'paragraph') return [[isItem, inlines(node.children)]];
    const isBullet = node.kind === 'item' || (node.kind === 'list' && node.start === undefined && !isItem);
    return isBullet ? blocks(node.children, true) : [node];
  });

function outcome(read) {
  try {
    return read();
  } catch ({ message }) {
    return message;
  }
}

describe('a text of version 1', () => {
  test('shows as it did, or is refused in the same words', () => {
    fc.assert(
      fc.property(textOf([...PIECES, '{', '}']), (source) => {
        expect(outcome(() => blocks(parseProse(upgradeProse(source))))).toEqual(outcome(() => released(source)));
      }),
      { numRuns: 500 * RUNS },
    );
  });

  test('is printed as it was', () => {
    const source = '# *a* $b$ | &amp;\n    1. [x](y) \\* <i>\n\n- c **(d)**e\n- `f` {1 + 2}';
    expect(toPlainText(parseProse(upgradeProse(source)), ({ source }) => source)).toBe(
      '# *a* $b$ | &amp; 1. [x](y) \\* <i> c (d)e f 1 + 2',
    );
  });

  test('has no bullet as a choice', () => {
    const step = "steps: [{ id: a, title: A, ask: B, choices: [{ text: '- 1', when: 1 < 2 }, { text: c }] }]";
    expect(readLesson(CATALOGUE, lessonWith(step)).steps[0].choices[0].text).toEqual(parseProse('1'));
  });

  test('may be a long list that is full of markup', () => {
    const [list] = parseProse(upgradeProse('- **a** `b` {1 * 2}\n'.repeat(200)));
    expect(list.children).toHaveLength(200);
  });

  test('may have any number of signs that were text', () => {
    const source = '*[$_'.repeat(1000);
    expect(toPlainText(parseProse(upgradeProse(source)), String)).toBe(source);
  });
});

test('a field of version 2 in a file of version 1 is refused with its line', () => {
  expect(() => readLesson(CATALOGUE, lessonWith('steps:\n  - id: a\n    title: A\n    hints: [B]'))).toThrow(
    /line 9: steps\[1\]\.hints: .*"version: 2"/,
  );
});

describe('a file of version 1, upgraded as text,', () => {
  const expectSameLesson = (source) => {
    const upgraded = upgradeLessonText(source);
    expect(upgraded).toMatch(/^version: 2/m);
    expect(readLesson(CATALOGUE, upgraded)).toEqual(readLesson(CATALOGUE, source));
    return upgraded;
  };

  test.each(['lesson-v1.yaml', 'sharing-v1.yaml'])('changes only its version where it can: %s', (name) => {
    const upgraded = expectSameLesson(fixture(name));
    expect(upgraded).toBe(fixture(name).replace('version: 1', 'version: 2'));
    expect(editionOf(readLesson(CATALOGUE, upgraded))).toBe(editionOf(readLesson(CATALOGUE, fixture(name))));
  });

  test('keeps its comments, and what its aliases mean', () => {
    const steps = `steps: # one
  - id: a
    title: &name a*b*c
    text: *name  # two
  # three
  - id: b
    text: &said | # four
      1. $x$

      - _y_

    # five
    title: *said
  - { id: c, title: C, text: *said }
summary: a*b*c.  # six
`;
    expect(expectSameLesson(lessonWith(steps)).match(/# \w+/g)).toEqual(steps.match(/# \w+/g));
  });

  test('is the same lesson however its texts are written', () => {
    const styles = fc.constantFrom('PLAIN', 'QUOTE_SINGLE', 'QUOTE_DOUBLE', 'BLOCK_LITERAL', 'BLOCK_FOLDED');
    fc.assert(
      fc.property(
        textOf(PIECES),
        styles,
        fc.constantFrom('block', 'flow'),
        (text, defaultStringType, collectionStyle) => {
          const choices = [{ text, when: '1 < 2' }, { text: 'b' }];
          const steps = stringify([{ text, id: 'a', title: 'A', ask: text, choices }], {
            defaultStringType,
            defaultKeyType: 'PLAIN',
            collectionStyle,
          });
          const source = lessonWith(`steps:\n${steps.replace(/^(?=.)/gm, '  ')}`).replace('Why?', 'Why?\nsummary: a');
          fc.pre(typeof outcome(() => readLesson(CATALOGUE, source)) !== 'string');
          expectSameLesson(source);
        },
      ),
      { numRuns: 60 * RUNS },
    );
  });

  test.each(['', 'version: 1\n  a: [', '- version', lessonWith('').replace('version: 1', 'version: 2')])(
    'is left alone if it is none: %j',
    (source) => expect(upgradeLessonText(source)).toBe(source),
  );
});
