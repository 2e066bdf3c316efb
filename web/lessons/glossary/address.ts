/** With a term's id, the glossary opens at that term. */
export const glossaryAddress = (...term: readonly string[]): string => ['#/glossary', ...term].join('/');

export const ALGORITHMS_PATH = 'algorithms';

export const introductionAddress = (algorithm: string): string => glossaryAddress(ALGORITHMS_PATH, algorithm);
