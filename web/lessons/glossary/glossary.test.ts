import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SEED } from '../../../tests/support/seed';
import { findTerms, formsOf, spellingsOf } from './find-terms';
import { GLOSSARY } from './glossary';
import { search } from './search';

const marked = (text: string, met?: Set<string>): string[] =>
  findTerms(text, met).flatMap((piece) => (piece.term ? `${piece.text}=${piece.term.id}` : []));

const filesIn = (folder: string, pattern: RegExp): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => pattern.test(path) && !/glossary|\.test\.|^cli/.test(path))
    .map((path) => readFileSync(`${folder}/${path}`, 'utf8'));

/** The strings and the JSX text of a source file, roughly. */
const wordingOf = (source: string): string[] =>
  source.replace(/\/\*[\s\S]*?\*\/|^\s*(\/\/|import ).*$/gm, '').match(/'[^'\n]*'|`[^`]*`|>[^<>{}=;]+[<{]/g) ?? [];

describe('the glossary', () => {
  test('has only terms that a screen, a lesson or another entry uses', () => {
    const met = new Set<string>();
    const shown = filesIn('web', /\.tsx?$/)
      .flatMap(wordingOf)
      .filter((text) => /[ A-Z]/.test(text));
    for (const text of [...shown, ...filesIn('lessons', /\.yaml$/)]) findTerms(text, met);
    for (const { id, meaning } of GLOSSARY)
      for (const { term } of findTerms(meaning, new Set([id]))) if (term) met.add(term.id);
    expect(GLOSSARY.map(({ id }) => id).filter((id) => !met.has(id))).toEqual([]);
  });

  test('gives each term an address of its own, and one to three sentences', () => {
    expect(new Set(GLOSSARY.map(({ id }) => id)).size).toBe(GLOSSARY.length);
    for (const { id, meaning } of GLOSSARY) {
      expect(id).toMatch(/^[a-z\d-]+$/);
      expect(meaning.match(/\.”?( |$)/g)?.length, id).toBeOneOf([1, 2, 3]);
    }
  });

  test('reads every spelling as its own term, and no other', () => {
    for (const term of GLOSSARY) {
      for (const form of spellingsOf(term).flatMap(formsOf)) expect(marked(form)).toEqual([`${form}=${term.id}`]);
      for (const phrase of term.notIn ?? []) expect(marked(phrase)).toEqual([]);
    }
  });

  test('has every entry that a lesson links to', () => {
    const linked = filesIn('lessons', /\.yaml$/).flatMap((text) => [
      ...text.matchAll(/#\/glossary\/([\w-]+)(?![\w/-])/g),
    ]);
    expect(linked.map(([, id]) => id).filter((id) => !GLOSSARY.some((term) => term.id === id))).toEqual([]);
  });
});

describe('finding terms', () => {
  test.each([
    ['Registers hold; a register holds.', ['Registers=register']],
    ['A block cipher takes a block.', ['block cipher=block-cipher', 'block=block']],
    ['The critical\npath, in 2\u00a0ns', ['critical\npath=critical-path', 'ns=ns']],
    ["the mapper's noise", ["mapper's noise=mappers-noise"]],
    ['The LFSR’s glitches', ['LFSR=lfsr', 'glitches=glitch']],
    ['Set-up, and set-up time', ['Set-up=set-up', 'set-up time=set-up-time']],
    ['It goes round the loop in one round.', ['round=round']],
    ['Gbit/s/kGE', ['Gbit/s=throughput', 'kGE=kge']],
    ['one block of logic, a power of two', []],
    ['32-bit key_i core.sv keyed iv ram Ns', []],
  ])('in %j', (text, expected) => expect(marked(text)).toEqual(expected));

  test('marks a term once in the texts of one passage', () => {
    const met = new Set<string>();
    expect([marked('a stage', met), marked('two stages of logic', met)]).toEqual([['stage=stage'], ['logic=logic']]);
  });

  test('never changes the text', () => {
    const part = fc.oneof(
      fc.constantFrom(...GLOSSARY.flatMap((term) => [...spellingsOf(term), ...(term.notIn ?? [])])),
      fc.constantFrom(' ', ' ', '\n', '-', '. ', "'", 's'),
      fc.string({ unit: 'binary', maxLength: 3 }),
    );
    fc.assert(
      fc.property(fc.array(part, { maxLength: 30 }), (parts) => {
        const pieces = findTerms(parts.join(''));
        expect(pieces.map(({ text }) => text).join('')).toBe(parts.join(''));
        const terms = pieces.flatMap(({ term }) => term ?? []);
        expect(new Set(terms).size).toBe(terms.length);
      }),
      { seed: SEED },
    );
  });
});

test.each([
  [' Flip Flops ', 'flip-flop'],
  ['sbox', 'S-box'],
  ['nonce', 'IV'],
  ['clock', 'clock'],
  ['assembly line', 'pipeline'],
  ['⊕', 'XOR'],
  ['(zebra', undefined],
])('a search for %j puts %s first', (typed, first) => {
  const entries = GLOSSARY.map((term) => ({ names: spellingsOf(term), text: term.meaning }));
  expect(search(entries, typed)[0]?.names[0]).toBe(first);
});
