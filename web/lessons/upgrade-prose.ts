// Version 1 of a lesson's text had paragraphs, lists, **bold**, `code` and {formulas}, and all else in it was text.

const MARKUP = /(`[^`]+`|\*\*[^*{`]+\*\*|\{[^{}]*\})/;
const PUNCTUATION_OR_SPACE = /[!-/:-@[-`{-~ ]/;

interface Span {
  readonly style: 'plain' | 'bold' | 'code' | 'formula';
  readonly text: string;
}

function spanOf(part: string, index: number): Span {
  if (index % 2 === 0) return { style: 'plain', text: part };
  if (part.startsWith('{')) return { style: 'formula', text: part };
  return part.startsWith('`') ? { style: 'code', text: part.slice(1, -1) } : { style: 'bold', text: part.slice(2, -2) };
}

/** Markdown cannot put two spans of one style side by side, and one span looks the same. */
function spansOf(line: string): Span[] {
  const spans: Span[] = [];
  for (const { style, text } of line.split(MARKUP).map(spanOf)) {
    if (text) spans.push({ style, text: spans.at(-1)?.style === style ? spans.pop()?.text + text : text });
  }
  return spans;
}

/** A brace is left, to be refused as it always was. An underscore inside a word is no markup. */
const escaped = (text: string): string =>
  text.replace(/[\\`*[\]<>$|]|&(?=#?\w+;)|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&');

const asReference = (character: string): string => `&#${character.codePointAt(0)};`;

/** Stars beside punctuation are markup only if punctuation or a space is on their other side, as a reference is. */
const needsGap = (inside: string | undefined, outside = ' '): boolean =>
  inside !== undefined && !/[a-z\d]/i.test(inside) && !PUNCTUATION_OR_SPACE.test(outside);

function markdownOf(spans: readonly Span[], at: number): string {
  const { style, text } = spans[at];
  if (style === 'formula') return text;
  if (style === 'code') return /^ .* $/.test(text) && text.trim() ? `\` ${text} \`` : `\`${text}\``;
  if (style === 'bold') return `**${escaped(text).replaceAll('}', '\\}').replace(/^ | $/g, asReference)}**`;
  const [before, after] = [spans[at - 1], spans[at + 1]].map((span) => (span?.style === 'bold' ? span.text : ''));
  const characters = [...text];
  const first = needsGap(before.at(-1), characters.at(0)) ? characters.splice(0, 1) : [];
  const last = needsGap(after.at(0), characters.at(-1)) ? characters.splice(-1) : [];
  return [...first.map(asReference), escaped(characters.join('')), ...last.map(asReference)].join('');
}

function lineOf(line: string): string {
  const spans = spansOf(line);
  return spans
    .map((_, at) => markdownOf(spans, at))
    .join('')
    .replace(/^[#+~-]/, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}

/** The Markdown that shows what `source` showed in version 1, where a choice had no bullet. */
export function upgradeProse(source: string, { hasLists = true } = {}): string {
  const lines = source
    .split(/\n\s*\n|\n(?=- )/)
    .map((paragraph) => paragraph.replace(/\s+/g, ' ').trim())
    .filter(Boolean);
  const isItem = (at: number): boolean => hasLists && lines[at].startsWith('- ');
  return lines
    .map((line, at) => {
      const gap = at === 0 ? '' : isItem(at) && isItem(at - 1) ? '\n' : '\n\n';
      return gap + (isItem(at) ? '- ' : '') + lineOf(line.replace(/^- /, ''));
    })
    .join('');
}
