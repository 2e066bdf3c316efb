import { Popover } from 'radix-ui';
import { type DOMAttributes, type ReactNode, type RefObject, useEffect, useEffectEvent } from 'react';
import { glossaryAddress } from '../../lessons/glossary/address';
import type { Term } from '../../lessons/glossary/term';
import { PopoverPanel } from './PopoverPanel';

interface Props {
  readonly id: string;
  readonly term: Term;
  readonly anchor: RefObject<HTMLElement | null>;
  readonly link: RefObject<HTMLAnchorElement | null>;
  /** Keeps it open while the pointer is over it. */
  readonly pointer: Pick<DOMAttributes<HTMLElement>, 'onPointerMove' | 'onPointerLeave'>;
  readonly namesKeys: boolean;
  readonly onClose: () => void;
}

let closeLatest: (() => void) | undefined;

/** A card that was pressed open gives way to the next one that the pointer rests on. */
function useOnlyOne(onClose: () => void): void {
  const close = useEffectEvent(onClose);
  useEffect(() => {
    closeLatest?.();
    const own = (): void => close();
    closeLatest = own;
    return () => {
      if (closeLatest === own) closeLatest = undefined;
    };
  }, []);
}

/** A term's meaning, beside the term. It never takes the focus, so the reader's place and keys stay as they were. */
export function TermCard({ id, term, anchor, link, pointer, namesKeys, onClose }: Props): ReactNode {
  useOnlyOne(onClose);
  const prevent = (event: Pick<Event, 'preventDefault'>): void => event.preventDefault();
  return (
    <Popover.Root open onOpenChange={onClose}>
      <Popover.Anchor virtualRef={anchor as RefObject<HTMLElement>} />
      <PopoverPanel
        id={id}
        role="tooltip"
        className="gloss-card"
        side="top"
        hideWhenDetached
        {...pointer}
        onOpenAutoFocus={prevent}
        onCloseAutoFocus={prevent}
        onMouseDown={prevent}
        // React would hand the click to whatever holds the term, such as a row that selects itself.
        onClick={(event) => event.stopPropagation()}
        onInteractOutside={(event) => anchor.current?.contains(event.target as Node) && prevent(event)}
      >
        <p>
          <strong>{term.name}</strong>
        </p>
        <p>{term.meaning}</p>
        <p className="gloss-onward">
          <a ref={link} href={glossaryAddress(term.id)} target="_blank" rel="noreferrer">
            In the glossary ↗
          </a>{' '}
          {namesKeys && <span className="muted">Enter goes there · ← → other terms · Esc closes</span>}
        </p>
      </PopoverPanel>
    </Popover.Root>
  );
}
