import fc from 'fast-check';
import { expect, test } from 'vitest';
import { svgProblem } from './svg-syntax';

test.each([
  ['<text>a & b</text>', /write &amp; for "&"/],
  ['<text>a&nbsp;b</text>', /no &nbsp;/],
  ['<text>a < b</text>', /"< b<\/text>" is no tag/],
  ['<rect x=1/>', /"<rect x=1\/>" is no tag/],
  ['<rect x="1" x="2"/>', /<rect> has an attribute twice/],
  ['<g><rect x="1"></g>', /<rect> is not closed/],
  ['</g>', /<\/g> closes nothing/],
  ['<use xlink:href="#a"/>', /write href/],
])('%s is a slip', (body, problem) => {
  expect(svgProblem(`<svg>${body}</svg>`)).toMatch(problem);
});

test('what a drawing program saves is sound', () => {
  const saved = `<?xml version="1.0"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [ <!ENTITY ns "a"> ]>
<svg xmlns:xlink="&ns;"
  content='a > "b"' ><style><![CDATA[ a < b ]]></style><use xlink:href="#a" /></svg >`;
  expect(svgProblem(saved)).toBeUndefined();
});

test('any nesting of elements is sound, until it loses an end tag', () => {
  const leaf = fc.constantFrom('<path d="M0 0"/>', 'a &amp; b &#x2295; >', '<!-- <g> & -->');
  const { element } = fc.letrec((tie) => ({
    element: fc
      .tuple(fc.constantFrom('g', 'text'), fc.array(fc.oneof({ maxDepth: 3 }, leaf, tie('element')), { maxLength: 3 }))
      .map(([name, children]) => `<${name}>${children.join('')}</${name}>`),
  }));
  fc.assert(
    fc.property(element, (body) => {
      expect(svgProblem(`<svg>${body}</svg>`)).toBeUndefined();
      expect(svgProblem(`<svg>${body.replace(/<\/\w+>/, '')}</svg>`)).toMatch(/is not closed/);
    }),
  );
});
