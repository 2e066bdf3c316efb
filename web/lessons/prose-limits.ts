// A Markdown parser may search a whole paragraph for the partner of each sign, and each line for every list that is
// open. These limits are far past any lesson, and keep a file from hanging the page.

export const MAX_DEPTH = 24;
export const TOO_DEEP = 'its lists, quotations or emphasis are nested too deeply';

const MAX_LINES_AND_CELLS = 4000;
const MAX_SIGNS = 500;
/** A paragraph longer than this may have fewer signs, in proportion. */
const LONG_PARAGRAPH = 20_000;

const MARKER = String.raw`(?:>|[-+*][ \t]|\d+[.)][ \t])`;
const DEEP_LINE = new RegExp(String.raw`^(?:(?:[ \t]*${MARKER}){${MAX_DEPTH}}|[ \t]{${4 * MAX_DEPTH},}${MARKER})`, 'm');

const count = (text: string, signs: RegExp): number => text.match(signs)?.length ?? 0;

/** Throws Error. */
export function requireModest(source: string): void {
  const unescaped = source.replace(/\\./g, 'x');
  if (DEEP_LINE.test(unescaped)) throw new Error(TOO_DEEP);
  if (count(unescaped, /[\n|]/g) > MAX_LINES_AND_CELLS)
    throw new Error(`it has over ${MAX_LINES_AND_CELLS.toLocaleString('en')} lines and cells; split it between steps`);
  for (const paragraph of unescaped.split(/\n[ \t]*\n|\n(?=- \S)/)) {
    if (count(paragraph, /[*_[\]`$<]/g) * Math.max(1, paragraph.length / LONG_PARAGRAPH) > MAX_SIGNS)
      throw new Error('one paragraph or table has too much markup; split it');
  }
}
