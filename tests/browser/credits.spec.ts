import { readFileSync } from 'node:fs';
import { button, expect, test } from '../support/bench-page';

/** Each part's terms, by its heading. */
function sectionsOf(notices) {
  const parts = notices.split(/^={80}\n/m).slice(1);
  return new Map(parts.flatMap((heading, at) => (at % 2 === 0 ? [[heading.trim(), parts[at + 1]]] : [])));
}

const termsOf = (sections, name) => [...sections].find(([heading]) => heading.startsWith(`${name} `))?.[1];

test('the page leads to the citation file, and to the terms of all that it ships', async ({ page, context }) => {
  await page.goto('#/bench');
  await button(page, 'Credits and licences').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: /cite/ }).click(),
  ]);
  expect(readFileSync(await download.path())).toEqual(readFileSync('CITATION.cff'));

  const [opened] = await Promise.all([
    context.waitForEvent('page'),
    page.getByRole('link', { name: /^Licences/ }).click(),
  ]);
  const sections = sectionsOf(await opened.locator('pre').textContent());
  for (const [heading, terms] of sections) expect(terms.length, heading).toBeGreaterThan(500);
  for (const font of ['inter', 'jetbrains-mono']) {
    for (const cut of ['@fontsource', '@fontsource-variable'])
      expect(termsOf(sections, `${cut}/${font}`)).toContain('SIL OPEN FONT LICENSE Version 1.1');
  }
  // The service worker is written by a tool, and marks each of its parts.
  const inServiceWorker = readFileSync('dist/app/sw.js', 'utf8').match(/workbox:[a-z-]+/g);
  const parts = ['react', 'comlink', 'pdfkit', 'dejavu-fonts-ttf', 'Verilator’s', 'Emscripten’s', ...inServiceWorker];
  parts.push('Yosys,', 'slang,', 'ABC,', 'micromark', 'katex', 'KaTeX’s');
  for (const name of parts) expect(termsOf(sections, name.replace(':', '-')), name).toBeDefined();
  expect(termsOf(sections, 'commander')).toBeUndefined();
});

test('the built command line has the terms of its own libraries, and not the page’s', () => {
  const sections = sectionsOf(readFileSync('dist/cli/NOTICES.txt', 'utf8'));
  // sirv brings @polka/url, which has no licence file of its own.
  for (const name of ['commander', 'sirv', '@polka/url', 'valibot', 'musl,'])
    expect(termsOf(sections, name), name).toMatch(/Copyright.*Permission is hereby granted/s);
  expect(termsOf(sections, 'react')).toBeUndefined();
});
