import { cloneElement, createElement, Fragment, isValidElement, type ReactNode } from 'react';
import { findTerms } from '../../lessons/glossary/find-terms';
import { TermMark } from './TermMark';

/** Those that hold running text. A control, a link, a label, code or a title has a job of its own. */
const READ = new Set(
  'p span div section ul ol li dl dt dd strong b em i del small blockquote h2 h3 h4 h5 h6 table caption thead tbody tr th td figure figcaption text'.split(
    ' ',
  ),
);

interface Attributes {
  readonly children?: ReactNode;
  readonly className?: string;
  /** `no` on names and on the user's own words. */
  readonly translate?: string;
  readonly 'aria-hidden'?: unknown;
}

const isUnread = ({ className = '', translate, 'aria-hidden': isHidden }: Attributes): boolean =>
  Boolean(isHidden) || translate === 'no' || /\b(mono|visually-hidden)\b/.test(className);

/** Each node keeps its place and its key, so nothing that has state or focus is mounted again. */
const inPlace = (nodes: readonly ReactNode[]): ReactNode => createElement(Fragment, null, ...nodes);

/** The same nodes, with a mark on the first use of each term that is not in `met`. */
export function markTerms(node: ReactNode, met: Set<string>, isSvg = false): ReactNode {
  if (typeof node === 'string') {
    const pieces = findTerms(node, met);
    if (!pieces.some(({ term }) => term)) return node;
    return inPlace(
      pieces.map(({ text, term }) =>
        term ? (
          <TermMark key={term.id} term={term} isSvg={isSvg}>
            {text}
          </TermMark>
        ) : (
          text
        ),
      ),
    );
  }
  if (Array.isArray(node)) {
    const marked = node.map((child) => markTerms(child, met, isSvg));
    return marked.every((child, place) => child === node[place]) ? node : inPlace(marked);
  }
  if (!isValidElement<Attributes>(node) || isUnread(node.props)) return node;
  if (node.type !== Fragment && !(typeof node.type === 'string' && READ.has(node.type))) return node;
  const children = markTerms(node.props.children, met, isSvg || node.type === 'text');
  return children === node.props.children ? node : cloneElement(node, undefined, children);
}
