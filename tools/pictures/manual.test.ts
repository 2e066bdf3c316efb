import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, normalize } from 'node:path';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { gfmTable } from 'micromark-extension-gfm-table';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { CATALOGUE } from '../../wasm/build/designs';
import { FAMILIES } from '../../web/builtin/families';
import { SCREENS } from '../../web/ui/app/screens';
import { SHIPPED_FUNCTIONS } from '../../web/workshop/cuts/shipped-functions';
import { picturePath, SCENES } from './scenes';

/** The npm package carries every one of them. */
const MOST_PICTURE_BYTES = 120_000;

const descendants = (node) => [node, ...(node.children ?? []).flatMap(descendants)];
const textOf = (node) => node.value ?? node.children.map(textOf).join('');

function readPage(path) {
  const tree = fromMarkdown(readFileSync(path), {
    extensions: [gfmTable()],
    mdastExtensions: [gfmTableFromMarkdown()],
  });
  const all = (type) => descendants(tree).filter((node) => node.type === type);
  const resolve = ({ url, alt }) => {
    const [file, anchor] = url.split('#');
    return { url, alt, anchor, file: file ? normalize(join(dirname(path), file)) : path };
  };
  return {
    path,
    // As GitHub makes them.
    anchors: all('heading').map((heading) =>
      textOf(heading)
        .toLowerCase()
        .replace(/[^\p{L}\p{N}_ -]/gu, '')
        .replaceAll(' ', '-'),
    ),
    links: all('link')
      .filter(({ url }) => !/^\w+:/.test(url))
      .map(resolve),
    pictures: all('image').map(resolve),
    addresses: all('inlineCode')
      .map(textOf)
      .filter((code) => code.startsWith('#/')),
  };
}

const docs = readdirSync('docs', { recursive: true }).map((name) => join('docs', name));
const PAGES = ['README.md', 'CONTRIBUTING.md', ...docs.filter((path) => path.endsWith('.md'))].map(readPage);
const pageAt = (path) => PAGES.find((page) => page.path === path);
const PICTURES = Object.keys(SCENES).map(picturePath).sort();

const LESSONS = parse(readFileSync('lessons/course.yaml', 'utf8')).units.flatMap((unit) => unit.lessons);

const partsOf = (address) => address.split('?')[0].split('/').slice(1);

test('every link leads to a file, and to a heading if it names one', () => {
  const broken = PAGES.flatMap(({ path, links }) =>
    links
      .filter(({ file, anchor }) => !existsSync(file) || (anchor && !pageAt(file)?.anchors.includes(anchor)))
      .map(({ url }) => `${path}: ${url}`),
  );
  expect(broken).toEqual([]);
});

test('the README leads to every page', () => {
  const linked = ['README.md', ...pageAt('README.md').links.map(({ file }) => file)];
  expect(PAGES.map(({ path }) => path).filter((path) => !linked.includes(path))).toEqual([]);
});

test('the pictures on the pages, those in the folder and the scenes are the same ones', () => {
  const shown = new Set(PAGES.flatMap(({ pictures }) => pictures.map(({ file }) => file)));
  expect([...shown].sort()).toEqual(PICTURES);
  expect(docs.filter((path) => path.endsWith('.png')).sort()).toEqual(PICTURES);
});

test('every picture is small, and is described in words wherever it stands', () => {
  expect(PICTURES.filter((path) => statSync(path).size > MOST_PICTURE_BYTES)).toEqual([]);
  const undescribed = PAGES.flatMap(({ pictures }) => pictures).filter(({ alt }) => alt.split(' ').length < 4);
  expect(undescribed).toEqual([]);
});

test('the front door and every screen have a picture', () => {
  const pictured = Object.values(SCENES).map(({ route }) => partsOf(route)[0]);
  expect(pictured).toEqual(expect.arrayContaining(['', ...SCREENS.map(({ id }) => id)]));
});

test.each(FAMILIES)('the page of $name shows one of its cores', ({ id, points }) => {
  expect(pageAt(`docs/cores/${id}.md`).pictures.map(({ file }) => file)).toContain(picturePath(id));
  expect(points.map((point) => point.id)).toContain(partsOf(SCENES[id].route)[1]);
});

test('the addresses on the pages name screens, designs and lessons that exist', () => {
  const pairs = CATALOGUE.designs.flatMap(({ point }) => point.algorithms.map(({ id }) => `${point.id}:${id}`));
  function exists(address) {
    const [screen, ...path] = partsOf(address);
    // Capitals stand for whatever the reader chooses, and a hash for a design of theirs.
    if (/[A-Z]|-[\da-f]{8}\b/.test(address)) return true;
    if (screen && !SCREENS.some(({ id }) => id === screen)) return false;
    if (path.length === 0) return true;
    if (screen === 'bench' || screen === 'workshop') return pairs.includes(path.join(':'));
    if (screen === 'compare') return path.every((lane) => pairs.includes(lane));
    if (screen === 'lessons') return LESSONS.includes(path[0]) || /^(\d+|start)$/.test(path[0]);
    return screen !== 'cuts' || SHIPPED_FUNCTIONS.some(({ id }) => id === path[0]);
  }
  expect(PAGES.flatMap(({ addresses }) => addresses).filter((address) => !exists(address))).toEqual([]);
});

test('the term plan takes every lesson, in the order of the course', () => {
  const planned = pageAt('docs/term-plan.md')
    .addresses.map(partsOf)
    .filter(([screen]) => screen === 'lessons');
  expect(planned.map(([, id]) => id)).toEqual(LESSONS);
});
