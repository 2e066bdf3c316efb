import type { Algorithm } from '../../../model/algorithm';
import { architectureNameOf } from '../../../model/architectures';
import type { Design } from '../../../model/design';
import { plainNameOf } from '../../../model/point';

/** Lower case, with one space before each word. A fraction is one word, so that "1" does not find "1/4". */
const wordsOf = (text: string): string =>
  ` ${text
    .toLowerCase()
    .replace(/(?:(?!(?<=\d)\/\d)[^\p{L}\p{N}])+/gu, ' ')
    .trim()}`;

/** Any word may be cut short but a number, or "2 stages" would find 20 too. */
const holds = (text: string, words: string): boolean =>
  `${wordsOf(text)} `.includes(/ \d+$/.test(words) ? `${words} ` : words);

const namesOf = ({ family, point }: Design): string[] => [
  family.name,
  point.id,
  point.title,
  plainNameOf(point),
  architectureNameOf(point) ?? '',
  ...point.algorithms.flatMap(({ id, name }) => [id, name]),
];

const descriptionOf = (design: Design): string[] => [
  ...namesOf(design),
  design.family.topic ?? '',
  design.point.summary,
];

/** The closest kind of match that there is: the phrase in a name, its words among the names, or its words anywhere. */
export function searchDesigns<D extends Design>(designs: readonly D[], query: string): readonly D[] {
  const phrase = wordsOf(query);
  const words = phrase.match(/ \S+/g) ?? [];
  const hasAll = (texts: readonly string[]): boolean => words.every((word) => texts.some((text) => holds(text, word)));
  const tests = [
    (design: D) =>
      holds(`${design.family.name} ${plainNameOf(design.point)}`, phrase) ||
      namesOf(design).some((name) => holds(name, phrase)),
    (design: D) => hasAll(namesOf(design)),
    (design: D) => hasAll(descriptionOf(design)),
  ];
  return tests.map((isMatch) => designs.filter(isMatch)).find((found) => found.length > 0) ?? [];
}

/** The algorithm that a search asks for, so that finding a design by "chacha" also runs ChaCha on it. */
export function algorithmSought({ point }: Design, query: string): Algorithm | undefined {
  const phrases = [wordsOf(query), ...(wordsOf(query).match(/ \S+/g) ?? [])].filter(({ length }) => length > 3);
  return phrases.flatMap((phrase) =>
    point.algorithms.filter(({ id, name }) => [id, name].some((text) => wordsOf(text).startsWith(phrase))),
  )[0];
}
