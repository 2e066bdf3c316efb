// Reads a lesson's text, and keeps of its Markdown only what is safe to show.
import type { Definition, Nodes, Parents, RootContent, Table } from 'mdast';
import { messageOf } from '../base/errors';
import { quote } from '../base/wording';
import { type Formula, parseFormula } from './formula';
import { readMarkdown } from './markdown';
import { fillingsOf, type Prose, type ProseNode, toPlainText } from './prose';
import { MAX_DEPTH, requireModest, TOO_DEEP } from './prose-limits';

const SAFE_LINK = /^(https?:\/\/|mailto:|#\/)/i;
const KINDS = { paragraph: 'paragraph', heading: 'heading', blockquote: 'quote', listItem: 'item' } as const;

function definitionsIn(node: Nodes, depth = 0): Definition[] {
  if (depth > MAX_DEPTH) throw new Error(TOO_DEEP);
  if (node.type === 'definition') return [node];
  return 'children' in node ? node.children.flatMap((child) => definitionsIn(child, depth + 1)) : [];
}

function formulaIn(braces: string): Formula {
  if (!/^\{.*\}$/s.test(braces))
    throw new Error('a brace has no partner; write one that is meant as text in `backticks`');
  return parseFormula(braces.slice(1, -1).replace(/\s+/g, ' '));
}

function link(url: string, children: Prose): ProseNode<Formula> {
  const text = toPlainText(children, ({ source }) => `{${source}}`);
  if (!SAFE_LINK.test(url)) {
    const problem = `a link starts with https://, http://, mailto: or #/, and ${quote(url)} does not`;
    return { kind: 'refused', text: `[${text}](${url})`, problem: `${problem}; write "\\[" for a plain bracket` };
  }
  if (fillingsOf(children).length > 0) throw new Error('a figure opens its own source, so it cannot be in a link');
  return { kind: 'link', url, children: text.trim() ? children : [{ kind: 'text', text: url }] };
}

function picture(name: string, alt: string): ProseNode<Formula> {
  if (/[{}]/.test(alt)) throw new Error('a picture’s description cannot hold a formula or a brace');
  return { kind: 'picture', name, alt: alt.replace(/\s+/g, ' ').trim() };
}

function readProse(source: string): Prose {
  requireModest(source);
  const root = readMarkdown(source);
  const definitions = definitionsIn(root);
  const urlOf = (name: string): string => definitions.find(({ identifier }) => identifier === name)?.url ?? '';
  const written = ({ position }: Nodes): string => source.slice(position?.start.offset, position?.end.offset);
  const childrenOf = ({ children }: Parents): Prose => children.flatMap(convert);

  function table({ children: rows, align }: Table): ProseNode<Formula> {
    const columns = align ?? [];
    const ragged = rows.find(({ children }) => children.length > columns.length);
    if (ragged) throw new Error(`the row ${quote(written(ragged))} has more cells than its table has columns`);
    const children = rows.map(({ children: cells }, row) => ({
      kind: 'row' as const,
      children: cells.map((cell, column) => ({
        kind: 'cell' as const,
        isHeader: row === 0,
        align: columns[column] ?? undefined,
        children: childrenOf(cell),
      })),
    }));
    return { kind: 'table', children };
  }

  function convert(node: RootContent): ProseNode<Formula> | [] {
    switch (node.type) {
      case 'text':
        return { kind: 'text', text: node.value.replaceAll('\n', ' ') };
      case 'braces':
        return { kind: 'value', value: formulaIn(node.value) };
      case 'inlineCode':
        return { kind: 'code', text: node.value.replace(/\n */g, ' ') };
      case 'code':
        return { kind: 'listing', text: node.value };
      case 'inlineMath':
        return { kind: 'mathematics', tex: node.value, isDisplayed: written(node).startsWith('$$') };
      case 'math':
        if (!/\n[\s>]*\$\$+\s*$/.test(written(node)))
          throw new Error('mathematics that starts with "$$" on a line of its own must end with another such line');
        return { kind: 'mathematics', tex: node.value, isDisplayed: true };
      case 'image':
        return picture(node.url, node.alt ?? '');
      case 'imageReference':
        return picture(urlOf(node.identifier), node.alt ?? '');
      case 'link':
        return link(node.url, childrenOf(node));
      case 'linkReference':
        return link(urlOf(node.identifier), childrenOf(node));
      case 'break':
        return { kind: 'break' };
      case 'thematicBreak':
        return { kind: 'rule' };
      case 'list':
        return { kind: 'list', start: node.start ?? undefined, children: childrenOf(node) };
      case 'table':
        return table(node);
      case 'strong':
      case 'emphasis':
        return { kind: node.type, children: childrenOf(node) };
      case 'paragraph':
      case 'heading':
      case 'blockquote':
      case 'listItem':
        return { kind: KINDS[node.type], children: childrenOf(node) };
      default:
        return [];
    }
  }

  return childrenOf(root);
}

/** A text is read again for each alias of it, each listing of its lesson, and each key pressed in the editor. */
const remembered = { results: new Map<string, Prose | Error>(), length: 0 };
const MAX_REMEMBERED_LENGTH = 2 ** 21;

function resultOf(source: string): Prose | Error {
  try {
    return readProse(source);
  } catch (error) {
    return new Error(messageOf(error));
  }
}

/** Throws Error. */
export function parseProse(source: string): Prose {
  let result = remembered.results.get(source);
  if (!result) {
    if (remembered.length > MAX_REMEMBERED_LENGTH) Object.assign(remembered, { results: new Map(), length: 0 });
    result = resultOf(source);
    remembered.results.set(source, result);
    remembered.length += source.length;
  }
  if (result instanceof Error) throw result;
  return result;
}
