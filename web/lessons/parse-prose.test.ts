import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseProse } from './parse-prose';
import { fillingsOf, leavesOf, type Prose, toPlainText } from './prose';

const formulasIn = (source) => fillingsOf(parseProse(source)).map((formula) => formula.source);
const mathematicsIn = (source) => leavesOf(parseProse(source)).filter(({ kind }) => kind === 'mathematics');
const plain = (source) => toPlainText(parseProse(source), (formula) => `{${formula.source}}`);
const kindsOf = (prose) => prose.flatMap(({ kind, children = [] }) => [kind, ...kindsOf(children)]);

describe('a formula', () => {
  test.each([
    ['a paragraph', 'x {F} and {F} y'],
    ['emphasis', '*{F}* and **a {F}**'],
    ['lists', '- {F}\n  1. {F}'],
    ['a table', '| {F} |\n| - |\n| {F} |'],
    ['a heading and a quotation', '# {F}\n> {F}'],
  ])('keeps its own signs in %s', (_, source) => {
    for (const formula of ['a * b', '_a_ < b', `signal(r, 'q[0](1) $a$ \`b\` &amp; \\*', "c")`])
      expect(formulasIn(source.replaceAll('F', () => formula))).toEqual([formula, formula]);
  });

  test('may run over several lines', () => {
    expect(formulasIn('> {a *\n>   b +\n> c} d')).toEqual(['a * b + c']);
  });

  test.each(['`{a}`', '```\n{a} }\n```', '$x^{a}$', '$$\n\\frac{a}{b}\n$$', '\\{a\\}'])(
    'is not read in %j',
    (source) => {
      expect(formulasIn(source)).toEqual([]);
      expect(plain(source)).toContain('{a}');
    },
  );
});

describe('dollars', () => {
  test.each(['$5 and $6', 'from $5-$6', '5$ or 6$', 'US$5, or $ 6', '$readmemh and $display', `\${a}/\${b}`])(
    'are text in %j',
    (source) => {
      expect(mathematicsIn(source)).toEqual([]);
      expect(plain(source)).toBe(source);
    },
  );

  test.each([
    ['it costs $5, and $a_1 * b_1$ is small', 'a_1 * b_1', false],
    ['the $n$th', 'n', false],
    ['so $$ a $$', 'a', true],
    ['$$a +\nb$$', 'a +\nb', true],
    ['$$\na\n- b\n$$', 'a\n- b', true],
  ])('are mathematics in %j', (source, tex, isDisplayed) => {
    expect(mathematicsIn(source)).toEqual([{ kind: 'mathematics', tex, isDisplayed }]);
  });
});

test.each(['<script>alert(1)</script>', 'a <img src=x onerror=y> b', '<!-- c -->'])('HTML stays text: %s', (source) => {
  expect(parseProse(source)).toEqual([{ kind: 'paragraph', children: [{ kind: 'text', text: source }] }]);
});

test.each([
  ['[a](https://b.org)', true],
  ['<mailto:a@b.org>', true],
  ['[a][b]\n\n[b]: #/explore', true],
  ['[a](javascript:b)', false],
  ['[a](java&#115;cript:b)', false],
  ['<data:text/html,b>', false],
  ['[a](//b.org)', false],
  ['[a][b]\n\n[b]: file:///c', false],
])('%j is a link: %s', (source, isLink) => {
  expect(kindsOf(parseProse(source))).toEqual(isLink ? ['paragraph', 'link', 'text'] : ['paragraph', 'refused']);
});

test('a table has its header and alignment, and a list its first number', () => {
  const [table, list] = parseProse('| a | b \\| c |\n| - | -: |\n| d | e |\n\n3. f\n4. g');
  expect(table.children.map((row) => row.children.map(({ isHeader, align }) => `${isHeader} ${align}`))).toEqual([
    ['true undefined', 'true right'],
    ['false undefined', 'false right'],
  ]);
  expect(toPlainText([table, list], String)).toBe('[a | b | c] [d | e] 3. f 4. g');
});

test.each([
  ['an open brace', 'a { b', /a brace has no partner/],
  ['a closing brace', 'a } b', /a brace has no partner/],
  ['open mathematics', '$$\na\n\nMore text.', /must end with another such line/],
  ['a cell too many', '| a |\n| - |\n| $|b|$ |', /more cells than its table has columns/],
  ['a figure in a link', '[{a}](#/)', /cannot be in a link/],
  ['a figure in a description', '![{a}](b)', /description cannot hold a formula/],
  ['deep quotations', '>'.repeat(100_000), /nested too deeply/],
  ['deep lists', Array.from({ length: 600 }, (_, depth) => `${'  '.repeat(depth)}- a`).join('\n'), /nested too deeply/],
  ['deep emphasis', `${'*'.repeat(200)}a${'*'.repeat(200)}`, /nested too deeply/],
  ['endless brackets', '['.repeat(100_000), /too much markup/],
  ['brackets round a book', `${'['.repeat(200)}${'a '.repeat(200_000)}${']'.repeat(200)}`, /too much markup/],
  ['endless lines', '- a\n'.repeat(100_000), /over 4,000 lines/],
])('text with %s is refused with the cause', (_, source, message) => {
  expect(() => parseProse(source)).toThrow(message);
});

test('any text gives plain data with only safe links, or a message of our own', () => {
  const pieces = [
    ...'a1 \n\t*_`$|#<>[]()!&\\-{}:',
    '$$',
    '\n\n',
    '\n> ',
    '\n- ',
    '{1}',
    '|\n|-|\n',
    '](#/',
    '](x:',
    '```',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 24 }), (parts) => {
      let prose: Prose;
      try {
        prose = parseProse(parts.join(''));
      } catch ({ message }) {
        expect(message).toMatch(/^(a brace|in ".*", expected|mathematics that|the row|a figure|a picture’s)/s);
        return;
      }
      expect(structuredClone(prose)).toEqual(prose);
      expect(JSON.stringify(prose)).not.toMatch(/"url":"(?!#\/)/);
    }),
    { numRuns: 500 * Number(process.env.RUNS ?? 1) },
  );
});
