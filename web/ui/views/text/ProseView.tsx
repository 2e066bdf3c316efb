import { Fragment, type ReactNode } from 'react';
import type { Prose, ProseNode } from '../../../lessons/prose';
import { isWord, type Value, writeValue } from '../../../lessons/value';
import { originsOf } from '../../../model/figure';
import { FigureButton } from '../../widgets/FigureButton';
import { Glossed } from '../../widgets/Glossed';
import { Mathematics } from './Mathematics';
import { Picture } from './Picture';
import { Scroller } from './Scroller';
import './prose.css';

const TAGS = { simulated: 'sim', synthesised: 'synth', estimated: 'est', published: 'paper', user: 'yours' } as const;

/** A measurement wears its origin, and opens to show how it was obtained. */
export function ValueView({ value }: { readonly value: Value }): ReactNode {
  const { figure, datum } = value;
  if (!figure) return writeValue(value);
  const origins = originsOf(figure);
  return (
    <FigureButton figure={figure} className="lesson-value">
      <span className={isWord(datum) ? 'word' : undefined}>{writeValue(value)}</span>
      <sup aria-hidden="true">{origins.map((origin) => TAGS[origin]).join('+')}</sup>
      <span className="visually-hidden"> ({origins.join(' and ')})</span>
    </FigureButton>
  );
}

/** A line may break after a button or mathematics, even before a full stop, so each takes its punctuation along. */
const PUNCTUATION = /^[.,:;?!)]*/;

const takesPunctuation = (node?: ProseNode<Value>): boolean =>
  node?.kind === 'value' || (node?.kind === 'mathematics' && !node.isDisplayed);

const ELEMENTS = {
  paragraph: 'p',
  heading: 'h4',
  quote: 'blockquote',
  strong: 'strong',
  emphasis: 'em',
  row: 'tr',
} as const;

/** Functions and not components, so that `Glossed` sees a whole passage at once. */
function renderNode(node: ProseNode<Value>): ReactNode {
  switch (node.kind) {
    case 'text':
    case 'refused':
      return node.text;
    case 'code':
      return <code>{node.text}</code>;
    case 'listing':
      return (
        <Scroller label="Code" className="prose-listing">
          <pre>
            <code>{node.text}</code>
          </pre>
        </Scroller>
      );
    case 'value':
      return <ValueView value={node.value} />;
    case 'mathematics':
      return <Mathematics tex={node.tex} isDisplayed={node.isDisplayed} />;
    case 'picture':
      return <Picture alt={node.alt} uri={node.uri} />;
    case 'break':
      return <br />;
    case 'rule':
      return <hr className="prose-rule" />;
    case 'link':
      return (
        <a href={node.url} target={node.url.startsWith('#') ? undefined : '_blank'} rel="noreferrer">
          {renderProse(node.children)}
        </a>
      );
    case 'list': {
      const List = node.start === undefined ? 'ul' : 'ol';
      return (
        <List className="prose-list" start={node.start}>
          {renderProse(node.children)}
        </List>
      );
    }
    case 'item':
      return <li>{renderTight(node.children)}</li>;
    case 'table':
      return (
        <Scroller label="Table">
          <Glossed>
            <table className="prose-table">
              <thead>{renderProse(node.children.slice(0, 1))}</thead>
              <tbody>{renderProse(node.children.slice(1))}</tbody>
            </table>
          </Glossed>
        </Scroller>
      );
    case 'cell': {
      const Cell = node.isHeader && node.children.length > 0 ? 'th' : 'td';
      return <Cell style={{ textAlign: node.align }}>{renderProse(node.children)}</Cell>;
    }
    default: {
      const Element = ELEMENTS[node.kind];
      return <Element>{renderProse(node.children)}</Element>;
    }
  }
}

function renderProse(prose: Prose<Value>): ReactNode {
  return prose.map((node, place) => {
    const key = `${node.kind} ${place}`;
    const next = prose[place + 1];
    if (node.kind === 'text' && takesPunctuation(prose[place - 1])) return node.text.replace(PUNCTUATION, '');
    if (!takesPunctuation(node)) return <Fragment key={key}>{renderNode(node)}</Fragment>;
    return (
      <span key={key} className="lesson-unbroken">
        {renderNode(node)}
        {next?.kind === 'text' && PUNCTUATION.exec(next.text)?.[0]}
      </span>
    );
  });
}

/** For an item or a choice, whose first paragraph stays on the line of its bullet or letter. */
function renderTight(prose: Prose<Value>): ReactNode {
  const [first, ...rest] = prose;
  return renderProse(first?.kind === 'paragraph' ? [...first.children, ...rest] : prose);
}

export function ProseView({ prose = [] }: { readonly prose?: Prose<Value> }): ReactNode {
  return <Glossed atOnce>{renderProse(prose)}</Glossed>;
}

/** A choice labels an input, so its terms are not marked. */
export const TightProse = ({ prose }: { readonly prose: Prose<Value> }): ReactNode => renderTight(prose);
