const FILES = import.meta.glob<string>('./known-answers/*.json', { query: '?raw', import: 'default' });

/** The text of the vector file that we hold for an algorithm. */
export const readKnownAnswers = async (algorithm: string): Promise<string | undefined> =>
  FILES[`./known-answers/${algorithm}.json`]?.();
