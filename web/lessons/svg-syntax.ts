// A browser draws nothing of an SVG that is not sound XML, and gives no reason. Node and workers have no XML parser,
// so this looks for the slips of one who writes SVG by hand. What it passes may still be refused.

import { quote } from '../base/wording';

/** Comments, CDATA, processing instructions and the document type, inside which anything goes. */
const UNREAD = /<!--.*?(?:-->|$)|<!\[CDATA\[.*?(?:\]\]>|$)|<\?.*?(?:\?>|$)|<!DOCTYPE[^[>]*(?:\[[^\]]*\]?)?\s*>?/gs;
const TAG = /<(?:(\/?)([^\s<>/="']+)((?:\s+[^\s<>/="']+\s*=\s*(?:"[^<"]*"|'[^<']*'))*)\s*(\/?)>)?/g;
const ATTRIBUTE = /([^\s=]+)\s*=\s*(?:"[^"]*"|'[^']*')/g;
const STRAY_AMPERSAND = /&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)(\w+;)?/;

/** Undefined if it finds none. */
export function svgProblem(svg: string): string | undefined {
  const text = svg.replace(UNREAD, '');
  const [ampersand, entity] = (!svg.includes('<!ENTITY') && STRAY_AMPERSAND.exec(text)) || [];
  if (ampersand) return entity ? `SVG has no ${ampersand} so type the character itself` : 'write &amp; for "&"';
  const open: string[] = [];
  for (const { 1: isEnd, 2: name, 3: attributes, 4: isEmpty, index } of text.matchAll(TAG)) {
    if (!name) {
      const [start] = text.slice(index).split(/(?<=>)|\n/, 1);
      return `${quote(start)} is no tag: put each value in quotes, and write &lt; for "<" in text`;
    }
    const names = [...attributes.matchAll(ATTRIBUTE)].map(([, each]) => each);
    if (new Set(names).size < names.length) return `<${name}> has an attribute twice`;
    if (names.includes('xlink:href') && !text.includes('xmlns:xlink')) return 'write href in place of xlink:href';
    if (!isEnd) {
      if (!isEmpty) open.push(name);
    } else if (!open.includes(name)) return `</${name}> closes nothing`;
    else if (open.at(-1) === name) open.pop();
    else break;
  }
  return open.length > 0 ? `<${open.at(-1)}> is not closed` : undefined;
}
