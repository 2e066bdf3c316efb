/** "Flip flops", "flipflop" and "flip-flop" are one. */
const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}⊕]/gu, '');

export interface Searchable {
  readonly names: readonly string[];
  readonly text: string;
}

/** Those that are named so, then those whose names hold the words, then those whose text does. */
export function search<T extends Searchable>(entries: readonly T[], typed: string): T[] {
  const sought = fold(typed);
  const words = typed.split(/\s+/).map(fold);
  const isNamed = ({ names }: T): boolean => names.map(fold).some((name) => name === sought || `${name}s` === sought);
  const isInName = ({ names }: T): boolean => names.some((name) => fold(name).includes(sought));
  function isInText({ text }: T): boolean {
    const own = text.split(/\s+/).map(fold);
    return words.every((word) => own.some((each) => each.startsWith(word)));
  }
  return [...new Set([isNamed, isInName, isInText].flatMap((test) => entries.filter(test)))];
}
