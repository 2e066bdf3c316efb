import { Children, type ReactNode } from 'react';
import { showSlice } from '../../../analysis/signals/slices';
import { overlaps, type Ref, type Slice, type Values } from '../../../engine/signals';
import type { Phrase } from '../../../model/bench-view';
import { Button } from '../../widgets/controls';
import { Glossed } from '../../widgets/Glossed';
import { itemStyle } from '../../widgets/item-style';

interface Props {
  readonly phrases: readonly Phrase[];
  readonly values: Values;
  readonly selection?: Slice;
  /** Without it, terms are plain text. */
  readonly onSelect?: (ref: Ref) => void;
}

function renderPhrases({ phrases, values, selection, onSelect }: Props): ReactNode {
  const render = (phrase: Phrase): ReactNode => {
    if (typeof phrase === 'string') return phrase;
    if ('item' in phrase) {
      return (
        <span className="phrase-item" style={itemStyle(phrase.item)}>
          {phrase.item.label}
        </span>
      );
    }
    if (!onSelect) return phrase.text;
    return (
      <Button
        className="term"
        title={`${showSlice(values.table, phrase.value)} = ${values.hex(phrase.value)}`}
        aria-pressed={overlaps(phrase.value, selection)}
        onClick={() => onSelect(phrase.value)}
      >
        {phrase.text}
      </Button>
    );
  };
  return Children.toArray(phrases.map(render));
}

export const Phrases = (props: Props): ReactNode => renderPhrases(props);

/** Phrases that make a sentence, whose words the glossary explains. */
export const Sentence = (props: Props): ReactNode => <Glossed>{renderPhrases(props)}</Glossed>;
