// The text of a lesson as a plain tree, which a worker can post and a view can draw. parse-prose.ts makes it.
import { inTurn } from '../base/tasks';
import type { Formula } from './formula';

export type ProseLeaf<Filling> =
  | { readonly kind: 'text' | 'code' | 'listing'; readonly text: string }
  | { readonly kind: 'value'; readonly value: Filling }
  | { readonly kind: 'mathematics'; readonly tex: string; readonly isDisplayed: boolean }
  /** It gains its `uri`, from the lesson's pictures, when it is shown. */
  | { readonly kind: 'picture'; readonly name: string; readonly alt: string; readonly uri?: string }
  /** What a lesson may not hold. Its author is told the `problem`, and a student sees the `text`. */
  | { readonly kind: 'refused'; readonly text: string; readonly problem: string }
  | { readonly kind: 'break' | 'rule' };

export type ProseBranch<Filling> = { readonly children: Prose<Filling> } & (
  | { readonly kind: 'paragraph' | 'heading' | 'quote' | 'strong' | 'emphasis' | 'item' | 'table' | 'row' }
  /** Only a numbered list has a `start`. */
  | { readonly kind: 'list'; readonly start?: number }
  | { readonly kind: 'cell'; readonly isHeader: boolean; readonly align?: 'left' | 'center' | 'right' }
  | { readonly kind: 'link'; readonly url: string }
);

export type ProseNode<Filling> = ProseLeaf<Filling> | ProseBranch<Filling>;

/** As written it holds formulas, and as shown their values. */
export type Prose<Filling = Formula> = readonly ProseNode<Filling>[];

export const leavesOf = <Filling>(prose: Prose<Filling> = []): ProseLeaf<Filling>[] =>
  prose.flatMap((node) => ('children' in node ? leavesOf(node.children) : node));

export const fillingsOf = <Filling>(prose: Prose<Filling> = []): Filling[] =>
  leavesOf(prose).flatMap((leaf) => (leaf.kind === 'value' ? [leaf.value] : []));

export const mapLeaves = <From, To>(
  prose: Prose<From>,
  change: (leaf: ProseLeaf<From>) => Promise<ProseLeaf<To>>,
): Promise<Prose<To>> =>
  inTurn(
    prose,
    async (node): Promise<ProseNode<To>> =>
      'children' in node ? { ...node, children: await mapLeaves(node.children, change) } : change(node),
  );

/** All on one line. */
export function toPlainText<Filling>(prose: Prose<Filling>, write: (filling: Filling) => string): string {
  const joined = (nodes: Prose<Filling>, gap: string): string => nodes.map(plain).join(gap);

  function plain(node: ProseNode<Filling>): string {
    switch (node.kind) {
      case 'text':
      case 'code':
      case 'refused':
        return node.text;
      case 'listing':
        return node.text.replace(/\s+/g, ' ');
      case 'value':
        return write(node.value);
      case 'mathematics':
        return `$${node.tex.replace(/\s+/g, ' ')}$`;
      case 'picture':
        return `[picture: ${node.alt}]`;
      case 'break':
        return ' ';
      case 'rule':
        return '—';
      case 'link':
        return `${joined(node.children, '')} <${node.url}>`;
      case 'list': {
        const { start, children } = node;
        return children.map((item, at) => (start === undefined ? '' : `${start + at}. `) + plain(item)).join(' ');
      }
      case 'row':
        return `[${joined(node.children, ' | ')}]`;
      case 'item':
      case 'quote':
      case 'table':
        return joined(node.children, ' ');
      default:
        return joined(node.children, '');
    }
  }

  return joined(prose, ' ');
}
