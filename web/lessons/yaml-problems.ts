// What YAML makes of text that was not written with its rules in mind, in words that say what to do.
import { type Document, type ErrorCode, isAlias, isPair, isScalar, type Node, visit, type YAMLError } from 'yaml';
import { quote } from '../base/wording';
import { hasLostCharacter, NOT_UTF8 } from '../formats/text-file';

export interface YamlProblem {
  readonly offset: number;
  readonly reason: string;
}

const INDENT = 'the indentation does not match the lines round it; line it up with spaces';
const COLON = 'a value cannot hold a field; put quotes round text that holds ": ", or check the indentation';

const REASONS: Partial<Record<ErrorCode, string>> = {
  BAD_DQ_ESCAPE: 'between double quotes a backslash starts an escape; use single quotes',
  BAD_INDENT: `${INDENT}, and close any "[" or "{" above`,
  BLOCK_AS_IMPLICIT_KEY: COLON,
  DUPLICATE_KEY: 'this field is given twice; remove one',
  MISSING_CHAR: 'a closing quote, a comma, a "-" or a ":" is missing here or just above',
  MULTILINE_IMPLICIT_KEY: `a ":" is missing, or ${INDENT}`,
  MULTIPLE_DOCS: 'a second document starts here; remove the line "---"',
  TAB_AS_INDENT: 'it is indented with a tab; use spaces',
};

const quotesAdvice = (sign: string): string => `put quotes round text that starts with ${quote(sign)}`;

export function syntaxProblem(source: string, { code, pos: [offset] }: YAMLError): YamlProblem {
  const line = source.slice(source.lastIndexOf('\n', offset - 1) + 1).split('\n', 1)[0];
  const [, sign] = /^\s*(?:- +)?(?:[\w-]+: +)?(\*+|[`@%]|[|>](?= *[^\s#+\d-]| +\d))/.exec(line) ?? [];
  const otherwise = 'this is not YAML; check its indentation, and put quotes round the whole of any text with signs';
  return { offset, reason: sign ? quotesAdvice(sign) : (REASONS[code] ?? otherwise) };
}

const SENTENCES = ['question', 'text', 'ask', 'test', 'explain', 'summary', 'notes', 'hints'];
const NAMES = ['title', 'name'];

/** A comment starts "# ", and after a sentence it follows the full stop or a wider gap. */
function isCutAtHash(source: string, node: Node, field: string): boolean {
  if (!isScalar(node) || node.type !== 'PLAIN' || !node.range) return false;
  const [, gap, next] = /^( +)#(.?)/.exec(source.slice(node.range[1], node.range[1] + 80)) ?? [];
  if (gap === undefined || ![...SENTENCES, ...NAMES].includes(field)) return false;
  return (
    /\d/.test(next) || (gap === ' ' && !/[.?!]$/.test(node.source ?? '') && (next !== ' ' || SENTENCES.includes(field)))
  );
}

/** Between double quotes YAML takes the start of \times for a tab, and of \frac for a form feed. */
function losesTex(source: string, node: Node): boolean {
  if (!isScalar(node) || node.type !== 'QUOTE_DOUBLE' || !node.range) return false;
  const written = source.slice(node.range[0], node.range[1]).replace(/\\\\\$?/g, '');
  return /\\([abefrtvLNP][a-zA-Z]|n(e|eq|eg|ot|otin|u|abla)(?![a-z]))/.test(
    written.slice(written.indexOf('$'), written.lastIndexOf('$')),
  );
}

/** Each of a list of hints is a sentence, where the list itself is none. */
function fieldOf(node: Node, path: readonly unknown[]): string {
  const [above, parent] = [path.at(-2), path.at(-1)];
  if (isPair(parent)) return parent.value === node ? String(parent.key) : '';
  return isPair(above) && String(above.key) === 'hints' ? 'hints' : '';
}

/** The first value that is sound YAML, but not what its author wrote. */
export function misreadValue(source: string, document: Document): YamlProblem | undefined {
  let problem: YamlProblem | undefined;
  const anchors = new Set<string>();
  const hasMathematics = Number(document.get('version')) >= 2;
  visit(document, {
    Node(_, node, path) {
      const field = fieldOf(node, path);
      const isProse = [...SENTENCES, ...NAMES].includes(field);
      let reason: string | undefined;
      if (isAlias(node))
        reason = anchors.has(node.source) ? undefined : quotesAdvice(node.source.startsWith('*') ? '**' : '*');
      else if (node.anchor) anchors.add(node.anchor);
      if (isProse && node.tag?.startsWith('!')) reason = quotesAdvice('!');
      if (isScalar(node) && hasLostCharacter(String(node.value))) reason = `it ${NOT_UTF8}`;
      if (hasMathematics && SENTENCES.includes(field) && losesTex(source, node)) reason = REASONS.BAD_DQ_ESCAPE;
      if (isCutAtHash(source, node, field)) {
        reason = `${field}: "#" starts a comment, which would cut this text short; put quotes round the text`;
      }
      if (reason === undefined) return undefined;
      problem = { offset: node.range?.[0] ?? 0, reason };
      return visit.BREAK;
    },
  });
  return problem;
}
