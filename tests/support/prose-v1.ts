// The parser of version 1 texts as it was released, which the upgrader is held against.
import { parseFormula } from '../../web/lessons/formula';

const MARKUP = /(`[^`]+`|\*\*[^*{`]+\*\*|\{[^{}]*\})/;

const parseSpans = (line) =>
  line.split(MARKUP).flatMap((part, index) => {
    if (index % 2 === 0) {
      if (/[{}]/.test(part)) throw new Error('a brace has no partner; write one that is meant as text in `backticks`');
      return part ? [{ style: 'plain', text: part }] : [];
    }
    if (part.startsWith('{')) return [{ style: 'value', value: parseFormula(part.slice(1, -1)) }];
    return [
      part.startsWith('`') ? { style: 'code', text: part.slice(1, -1) } : { style: 'bold', text: part.slice(2, -2) },
    ];
  });

export const parseReleasedProse = (source) =>
  source
    .split(/\n\s*\n|\n(?=- )/)
    .map((paragraph) => paragraph.replace(/\s+/g, ' ').trim())
    .filter(Boolean)
    .map((line) => ({ isItem: line.startsWith('- '), spans: parseSpans(line.replace(/^- /, '')) }));
