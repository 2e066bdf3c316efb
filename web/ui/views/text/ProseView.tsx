import type { ReactNode } from 'react';
import type { Paragraph, Prose } from '../../../lessons/prose';
import { isWord, type Value, writeValue } from '../../../lessons/value';
import { originsOf } from '../../../model/figure';
import { FigureButton } from '../../widgets/FigureButton';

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

/** A line may break after a button, even before a full stop, so the value takes its punctuation along. */
const PUNCTUATION = /^[.,:;?!)]*/;

export function Spans({ block: { spans } }: { readonly block: Paragraph<Value> }): ReactNode {
  return spans.map((span, place) => {
    const key = `${span.style} ${place}`;
    if (span.style === 'value') {
      const next = spans[place + 1];
      return (
        <span key={key} className="lesson-unbroken">
          <ValueView value={span.value} />
          {next?.style === 'plain' && PUNCTUATION.exec(next.text)?.[0]}
        </span>
      );
    }
    if (span.style === 'code') return <code key={key}>{span.text}</code>;
    if (span.style === 'bold') return <strong key={key}>{span.text}</strong>;
    return spans[place - 1]?.style === 'value' ? span.text.replace(PUNCTUATION, '') : span.text;
  });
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
