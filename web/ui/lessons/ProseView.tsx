import { Children, type ReactNode } from 'react';
import type { Block, Prose } from '../../cores/lessons/prose';
import { isWord, originsOf, type Value, writeValue } from '../../cores/lessons/value';
import { FigureButton } from '../widgets/FigureButton';

const TAGS = { simulated: 'sim', synthesised: 'synth', published: 'paper', user: 'yours' } as const;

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

export function Spans({ block }: { readonly block: Block<Value> }): ReactNode {
  const spans = block.spans.map((span, place) => {
    const key = `${span.style} ${place}`;
    if (span.style === 'value') return <ValueView key={key} value={span.value} />;
    if (span.style === 'code') return <code key={key}>{span.text}</code>;
    return span.style === 'bold' ? <strong key={key}>{span.text}</strong> : span.text;
  });
  return Children.toArray(spans);
}

export function ProseView({ prose = [] }: { readonly prose?: Prose<Value> }): ReactNode {
  return prose.map((block, place) => {
    const key = `block ${place}`;
    if (!block.isItem) {
      return (
        <p key={key}>
          <Spans block={block} />
        </p>
      );
    }
    if (prose[place - 1]?.isItem) return null;
    const end = prose.findIndex((later, at) => at > place && !later.isItem);
    const items = prose.slice(place, end < 0 ? undefined : end).map((item, at) => ({ item, id: `item ${at}` }));
    return (
      <ul key={key}>
        {items.map(({ item, id }) => (
          <li key={id}>
            <Spans block={item} />
          </li>
        ))}
      </ul>
    );
  });
}
