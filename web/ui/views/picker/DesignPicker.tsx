import { Popover } from 'radix-ui';
import { type ReactNode, type SyntheticEvent, useRef, useState } from 'react';
import { familiesOf } from '../../../model/catalogue';
import { type Design, headingOf } from '../../../model/design';
import { plainNameOf } from '../../../model/point';
import { PopoverPanel } from '../../widgets/PopoverPanel';
import { type Choices, DesignGallery } from './DesignGallery';

interface Props<D extends Design> extends Choices<D> {
  readonly chosen: D;
  /** The accessible name. */
  readonly label: string;
  readonly className: string;
  readonly keyOf: (design: D) => string;
}

/** With the part of the id that lessons and papers call it by. */
function menuText({ family, point, source }: Design): string {
  const code = source ? '' : point.id.slice(family.id.length + 1);
  return `${family.name} · ${plainNameOf(point)}${code && ` (${code})`}`;
}

/**
 * A menu that opens a gallery in place of the browser's list. Closed, it is a real `select`, so that its arrow keys
 * and a screen reader's own list work as anywhere else.
 */
export function DesignPicker<D extends Design>({ label, className, keyOf, ...choices }: Props<D>): ReactNode {
  const { designs, chosen, onChoose } = choices;
  const [isOpen, setOpen] = useState(false);
  const menu = useRef<HTMLSelectElement>(null);
  const isByKey = useRef(false);
  const hasSwiped = useRef(false);

  function toggle(event: SyntheticEvent): void {
    event.preventDefault();
    isByKey.current = event.type === 'keydown';
    setOpen(!isOpen);
  }

  return (
    <Popover.Root open={isOpen} onOpenChange={setOpen}>
      <Popover.Anchor asChild>
        <select
          ref={menu}
          className={className}
          aria-label={label}
          title={chosen.point.summary}
          value={keyOf(chosen)}
          onChange={({ target }) => onChoose(designs[target.selectedIndex])}
          onMouseDown={(event) => event.button === 0 && toggle(event)}
          // A phone opens its own list unless the touch itself is taken.
          onTouchStart={() => {
            hasSwiped.current = false;
          }}
          onTouchMove={() => {
            hasSwiped.current = true;
          }}
          onTouchEnd={(event) => hasSwiped.current || toggle(event)}
          onKeyDown={(event) =>
            ([' ', 'Enter', 'F4'].includes(event.key) || (event.altKey && event.key === 'ArrowDown')) && toggle(event)
          }
        >
          {familiesOf(designs).map((family) => (
            <optgroup key={family.id} label={headingOf(family)}>
              {designs
                .filter((design) => design.family.id === family.id)
                .map((design) => (
                  <option key={keyOf(design)} value={keyOf(design)}>
                    {menuText(design)}
                  </option>
                ))}
            </optgroup>
          ))}
        </select>
      </Popover.Anchor>
      <PopoverPanel
        className="picker"
        aria-label="Choose a design"
        align="start"
        // On a phone, focusing the search would raise the keyboard over the pictures.
        onOpenAutoFocus={(event) =>
          !isByKey.current && matchMedia('(pointer: coarse)').matches && event.preventDefault()
        }
        onInteractOutside={(event) => event.target === menu.current && event.preventDefault()}
        // After a click the arrow keys should step the core, and not the menu.
        onCloseAutoFocus={() => isByKey.current && document.activeElement === document.body && menu.current?.focus()}
      >
        <DesignGallery
          {...choices}
          onChoose={(design, algorithm) => {
            setOpen(false);
            if (design !== chosen || algorithm) onChoose(design, algorithm);
          }}
        />
      </PopoverPanel>
    </Popover.Root>
  );
}
