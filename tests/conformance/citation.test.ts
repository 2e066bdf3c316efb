import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { version } from '../../package.json';
import { FAMILIES } from '../../web/builtin/families';

const citation = parse(readFileSync('CITATION.cff', 'utf8'));

test('CITATION.cff names this version', () => expect(citation.version).toBe(version));

test('CITATION.cff lists the papers as the families give them', () => {
  const listed = citation.references.map(({ title, authors, year, doi, ...rest }) => ({
    ...{ title, year, doi },
    authors: authors.map((author) => `${author['family-names']}, ${author['given-names']}`),
    venue: rest.journal ?? rest['collection-title'],
  }));
  const papers = new Map(
    FAMILIES.flatMap(({ paper }) => paper ?? []).map(({ title, reference }) => {
      const { key, subtitle, authors, year, doi, venue } = reference;
      return [key, { title: subtitle ? `${title}: ${subtitle}` : title, authors, year, doi, venue }];
    }),
  );
  expect(listed).toEqual([...papers.values()]);
});
