import { type KeyboardEvent, memo, type PointerEvent, type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { once } from '../../base/tasks';
import type { Term } from '../../lessons/glossary/term';
import { listenForTab, moveFrom } from './term-keys';
import { useLoaded } from './use-loaded';

const loadCard = once(() => import('./TermCard'), { retry: true });

/** Long enough for a pointer that is only passing, and for one on its way from the term to the card. */
const LINGER_MS = 350;

/** What opened the card. Only one that the pointer's rest opened goes when the pointer does. */
type Opener = 'rest' | 'press' | 'keyboard';

interface Props {
  readonly term: Term;
  /** It lies in a plot's text. */
  readonly isSvg: boolean;
  readonly children: string;
}

/** A term in running text, which explains itself under the pointer, at a touch and in focus. Most outlast a step. */
export const TermMark = memo(function TermMark({ term, isSvg, children }: Props): ReactNode {
  const [opener, setOpener] = useState<Opener>();
  const anchor = useRef<HTMLElement>(null);
  const link = useRef<HTMLAnchorElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const cardId = useId();
  const { value: card } = useLoaded(opener && loadCard);
  useEffect(listenForTab, []);

  function show(next?: Opener): void {
    clearTimeout(timer.current);
    setOpener(next);
  }
  const linger =
    (isOver: boolean) =>
    ({ pointerType, buttons }: PointerEvent): void => {
      clearTimeout(timer.current);
      if (pointerType === 'touch' || buttons !== 0) return;
      timer.current = setTimeout(
        () => setOpener((now) => (now && now !== 'rest' ? now : isOver ? 'rest' : undefined)),
        LINGER_MS,
      );
    };
  // Not on entering: text that changes under a pointer at rest would open a card that nobody asked for.
  const pointer = { onPointerMove: linger(true), onPointerLeave: linger(false) };

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === 'Enter') link.current ? link.current.click() : show('keyboard');
    else if (!moveFrom(event.currentTarget, event.key)) return;
    event.preventDefault();
  }

  // Both take the focus and the same events.
  const Mark = (isSvg ? 'tspan' : 'dfn') as 'dfn';
  return (
    <>
      <Mark
        ref={anchor}
        className="gloss"
        aria-describedby={card && cardId}
        {...pointer}
        onClick={() => show(opener === 'press' ? undefined : 'press')}
        onFocus={() => show('keyboard')}
        onBlur={() => opener === 'keyboard' && show()}
        onKeyDown={onKeyDown}
      >
        {isSvg ? <tspan>{children}</tspan> : children}
      </Mark>
      {card && (
        <card.TermCard
          id={cardId}
          {...{ term, anchor, link, pointer }}
          namesKeys={opener === 'keyboard'}
          onClose={() => show()}
        />
      )}
    </>
  );
});
