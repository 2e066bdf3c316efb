import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Button } from './controls';
import { markTerms } from './mark-terms';

const markupOf = (node: ReactNode): string => renderToStaticMarkup(markTerms(node, new Set()));
const marksIn = (node: ReactNode): string[] =>
  [...markupOf(node).matchAll(/class="gloss">([^<]*)/g)].map(([, text]) => text);

const PASSAGE = (
  <div>
    <p>
      A <strong>register</strong> ends each stage, {2} stages in all, of {'<b>logic</b> & wire'}.
    </p>
    <ul>
      {['The register’s clock', 'Latency'].map((text) => (
        <li key={text}>{text}</li>
      ))}
    </ul>
  </div>
);

test('marks the first use of each term in a passage', () => {
  expect(marksIn(PASSAGE)).toEqual(['register', 'stage', 'logic', 'wire', 'clock', 'Latency']);
});

test('adds nothing but the marks', () => {
  expect(markupOf(PASSAGE).replace(/<\/?dfn[^>]*>/g, '')).toBe(renderToStaticMarkup(PASSAGE));
});

test('leaves code, controls, links, labels, hidden text and the user’s words alone', () => {
  const passage = (
    <p>
      <code>clock</code> <Button>clock</Button> <a href="#/">clock</a> <label htmlFor="a">clock</label>
      <span className="mono">clock</span> <span aria-hidden>clock</span> <span translate="no">clock</span> Clock
    </p>
  );
  expect(marksIn(passage)).toEqual(['Clock']);
});

test('marks a plot’s text with an element of SVG', () => {
  expect(markupOf(<text>Area</text>)).toBe('<text><tspan class="gloss"><tspan>Area</tspan></tspan></text>');
});
