import { GLOSSARY } from './glossary';
import type { Term } from './term';

/** A stretch of a text, and the term that it spells if it is to be marked. */
export interface Piece {
  readonly text: string;
  readonly term?: Term;
}

/** Hyphens, full stops and underscores join, so that `32-bit`, `core.sv` and `key_i` hold no term. */
const WORD = /[\p{L}\p{N}_]+(?:[-.][\p{L}\p{N}_]+)*/gu;
const WORD_GOES_ON = /^(?:-|\.?[\p{L}\p{N}_])/u;

/** Keeps every character's place. */
const plain = (text: string): string => text.replace(/\s/g, ' ').replaceAll("'", '’');

/** A spelling as a text may have it. Units and abbreviations keep their case. */
export function formsOf(spelling: string): string[] {
  const isWord = /^[a-z]{3}/.test(spelling);
  const cases = isWord ? [spelling, spelling[0].toUpperCase() + spelling.slice(1)] : [spelling];
  return cases.flatMap((form) => [form, `${form}s`]);
}

export const spellingsOf = ({ name, also = [] }: Term): string[] => [name, ...also];

/** By first word, and longest first: "block cipher" is not "block", and "round the" is no term at all. */
const PHRASES = new Map<string, Piece[]>();
for (const phrase of GLOSSARY.flatMap((term): Piece[] => [
  ...spellingsOf(term).flatMap((spelling) => formsOf(spelling).map((text) => ({ text, term }))),
  ...(term.notIn ?? []).flatMap((other) => formsOf(other).map((text) => ({ text }))),
]).sort((a, b) => b.text.length - a.text.length)) {
  const first = phrase.text.match(WORD)?.[0] ?? '';
  PHRASES.set(first, [...(PHRASES.get(first) ?? []), phrase]);
}

/**
 * Cuts a text at the first use of each term. The pieces, joined, are the text. The texts of one passage share `met`,
 * the ids of the terms that need no further mark, which this adds to.
 */
export function findTerms(text: string, met = new Set<string>()): Piece[] {
  const searched = plain(text);
  const pieces: Piece[] = [];
  let [given, read] = [0, 0];
  for (const { 0: word, index: start } of searched.matchAll(WORD)) {
    if (start < read || searched[start - 1] === '-') continue;
    const phrase = PHRASES.get(word)?.find(({ text: form }) => {
      const end = start + form.length;
      return searched.startsWith(form, start) && !WORD_GOES_ON.test(searched.slice(end, end + 3));
    });
    if (!phrase) continue;
    read = start + phrase.text.length;
    const { term } = phrase;
    if (!term || met.has(term.id)) continue;
    met.add(term.id);
    pieces.push({ text: text.slice(given, start) }, { text: text.slice(start, read), term });
    given = read;
  }
  return [...pieces, { text: text.slice(given) }].filter((piece) => piece.text !== '');
}
