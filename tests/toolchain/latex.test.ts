import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CATALOGUE } from '../../wasm/build/designs';
import { bibtexOf } from '../../web/figures/exports/bibtex';
import { gridTable, latexTables } from '../../web/figures/exports/latex-table';
import { pgfplotsOf } from '../../web/figures/exports/pgfplots';
import { escapeLatex, needsPackages } from '../../web/formats/latex';
import { anyText } from '../support/any-text';
import { compileLatex } from '../support/latex';

const captioned = { title: 'ZUC at 65 nm', caption: ['Cycle counts are simulated.', '100% of R&D #1'] };
const columns = [
  { heading: 'Design', align: 'left' },
  { heading: 'Throughput\n(Gbit/s)', align: 'right' },
];

test('a table compiles, and one too long for a page goes on in another float', () => {
  const rows = CATALOGUE.pairs.map(({ key }, row) => [key, row % 2 ? undefined : `${row}.5`]);
  const text = compileLatex(latexTables({ ...captioned, columns, rows }), { options: 'twocolumn' });
  for (const [key] of rows) expect(text).toContain(key);
  expect(text).toContain('Table 1: ZUC at 65 nm (continued)');
  expect(text).toContain('100% of R&D #1');
});

test('a grid compiles with each figure in its row and column', () => {
  const grid = gridTable({
    ...captioned,
    across: { label: 'Rounds', values: ['1', '2', '4'] },
    down: { label: 'Stages', values: ['10', '20'] },
    cells: [
      { column: 0, row: 0, text: '0.5' },
      { column: 2, row: 1, text: '7.25' },
    ],
  });
  expect(compileLatex(latexTables(grid))).toContain('1 2 4 10 0.5 – – 20 – – 7.25');
});

test.each([false, true])('a plot of every style of series compiles, with log axes %s', (log) => {
  const styles = ['marks', 'hollow', 'line', 'curve', 'front', 'faint', 'arrow'];
  const series = styles.map((style, index) => ({
    style,
    name: `all-${style}`,
    points: [
      { x: 0, y: Number.NaN },
      { x: 9000 * (index + 1), y: 0.002 * (index + 1), label: `at-${style}` },
      { x: 120_000, y: 0.003 * (index + 1) },
    ],
  }));
  const text = compileLatex(
    pgfplotsOf({ ...captioned, x: { title: 'Area (LUTs)', log }, y: { title: 'Gbit/s', log }, series }),
  );
  for (const style of styles) expect(text).toMatch(new RegExp(`all-${style}.*at-${style}`));
  expect(text).toMatch(/Area \(LUTs\).*Figure 1: ZUC at 65 nm Cycle counts are simulated/);
});

test.each([
  ['no point', []],
  ['one point', [{ x: 3, y: 0 }]],
  [
    'points that are decades apart',
    [
      { x: 1e-9, y: 1e-7 },
      { x: 1e9, y: 1e12 },
    ],
  ],
])('a plot of %s compiles', (_, points) => {
  for (const log of [false, true]) {
    const [x, y] = ['across', 'up'].map((title) => ({ title, log }));
    expect(compileLatex(pgfplotsOf({ ...captioned, x, y, series: [{ style: 'marks', points }] }))).toContain('across');
  }
});

test('the papers compile with BibTeX, each once', () => {
  const papers = CATALOGUE.families.flatMap(({ paper }) => paper ?? []);
  const text = compileLatex('\\nocite{*}\\bibliographystyle{plain}\\bibliography{papers}', {
    bibliography: bibtexOf(papers),
  });
  for (const { title } of papers) expect(text.replace(/- | /g, '')).toContain(title.replaceAll(' ', ''));
  expect(text.match(/\[\d+\]/g)).toHaveLength(new Set(papers.map(({ title }) => title)).size);
  expect(text).toContain('5(1):19–47');
});

test.each(['', '\\usepackage[T1]{fontenc}'])('any text compiles in a table and a plot, under "%s"', (preamble) => {
  const texts = fc.sample(anyText, 200);
  const tables = texts.slice(0, 12).map((text, index) => ({
    title: text,
    caption: [text, 'still-here'],
    columns: columns.map(({ align }) => ({ heading: `${text}\n${text}`, align })),
    rows: texts.filter((_, row) => row % 12 === index).map((cell) => [cell, cell]),
  }));
  expect(compileLatex(latexTables(...tables), { preamble }).match(/still-here/g)).toHaveLength(tables.length);

  const plots = texts.slice(12, 18).map((text, index) => {
    const axis = { title: text, ticks: [{ value: 1, label: text }] };
    const series = texts
      .slice(20 + 9 * index, 29 + 9 * index)
      .map((name, at) => ({ name, style: 'marks', points: [{ x: at, y: at, label: name }] }));
    return pgfplotsOf({ title: text, caption: [text, 'still-here'], x: axis, y: axis, series });
  });
  expect(compileLatex(plots.join(''), { preamble }).match(/still-here/g)).toHaveLength(plots.length);
});

test('every character that has a command compiles, and TeX’s own come out as typed', () => {
  const known = Array.from({ length: 0x2c80 }, (_, code) => escapeLatex(String.fromCodePoint(code))).filter(
    (source) => !source.includes('U+'),
  );
  const typed = '\\input{a} $5 & 6% #7 <b> [c] "d" --e';
  const text = compileLatex(`${needsPackages()}\n${escapeLatex(typed)}\\par ${known.join(' ')}`);
  expect(text).toContain(typed);
});
