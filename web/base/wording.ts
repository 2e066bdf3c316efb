const listWith =
  (word: string) =>
  (items: readonly (string | number)[]): string =>
    items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${word} ${items[items.length - 1]}`;

/** "a", "a or b", "a, b or c" */
export const orList = listWith('or');
export const andList = listWith('and');

// toLocaleString would build one of these on every call.
const COUNTS = new Intl.NumberFormat('en');

export const formatCount = (count: number): string => COUNTS.format(count);

export const plural = (count: number, noun: string): string => `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;

/** A user's text inside a one-line message: quoted, escaped and kept short. */
export const quote = (text: string): string => JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
