import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Prose } from '../../../lessons/prose';
import type { Value } from '../../../lessons/value';
import { ProseView } from '../../views/text/ProseView';
import { Button } from '../../widgets/controls';

interface Props {
  readonly hints: readonly Prose<Value>[];
  /** Those that were asked for are remembered meanwhile. */
  readonly isHidden: boolean;
}

export function Hints({ hints, isHidden }: Props): ReactNode {
  const [count, setCount] = useState(0);
  const latest = useRef<HTMLDivElement>(null);
  // The focus has the new hint read out, and outlives the button after the last one.
  useEffect(() => {
    if (count > 0) latest.current?.focus();
  }, [count]);
  if (isHidden || hints.length === 0) return null;
  const asked = hints.slice(0, count).map((hint, index) => ({
    hint,
    title: hints.length === 1 ? 'Hint' : `Hint ${index + 1} of ${hints.length}`,
  }));
  return (
    <div className="lesson-hints">
      {asked.map(({ hint, title }, index) => (
        <div
          key={title}
          ref={index === count - 1 ? latest : undefined}
          className="lesson-aside"
          role="note"
          tabIndex={-1}
        >
          <h4>{title}</h4>
          <ProseView prose={hint} />
        </div>
      ))}
      {count < hints.length && (
        <Button onClick={() => setCount(count + 1)}>{count === 0 ? 'Show a hint' : 'Show another hint'}</Button>
      )}
    </div>
  );
}
