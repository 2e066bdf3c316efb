import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { plural } from '../../../base/wording';
import { architectureNameOf } from '../../../model/architectures';
import { familiesOf } from '../../../model/catalogue';
import { type Design, headingOf } from '../../../model/design';
import { plainNameOf } from '../../../model/point';
import { Button } from '../../widgets/controls';
import { Thumbnail } from '../thumbnail/Thumbnail';
import { algorithmSought, searchDesigns } from './search';
import { tileAfterKey } from './tile-keys';
import './picker.css';

export interface Choices<D extends Design> {
  readonly designs: readonly D[];
  readonly chosen?: D;
  /** With the algorithm that was searched for, if any was. */
  readonly onChoose: (design: D, algorithm?: string) => void;
}

/** One family's designs as pictures, or those of all families that a search finds. */
export function DesignGallery<D extends Design>({ designs, chosen, onChoose }: Choices<D>): ReactNode {
  const [query, setQuery] = useState('');
  const [family, setFamily] = useState((chosen ?? designs[0]).family.id);
  const [pointedAt, setPointedAt] = useState(chosen ?? designs[0]);
  const search = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const isSearching = query.trim() !== '';
  const shown = isSearching ? searchDesigns(designs, query) : designs.filter((design) => design.family.id === family);
  const active = shown.includes(pointedAt) ? pointedAt : shown.at(0);
  const tiles = (): HTMLElement[] => [...(list.current?.querySelectorAll('button') ?? [])];
  const choose = (design: D): void => onChoose(design, algorithmSought(design, query)?.id);

  useEffect(() => {
    // Once the popover has been placed and given its height.
    const frame = requestAnimationFrame(() =>
      list.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' }),
    );
    return () => cancelAnimationFrame(frame);
  }, []);

  function onSearchKey(event: KeyboardEvent): void {
    if (!active || !['ArrowDown', 'Enter'].includes(event.key)) return;
    event.preventDefault();
    if (event.key === 'Enter') choose(active);
    else tiles()[shown.indexOf(active)].focus();
  }

  function onTileKey(event: KeyboardEvent<HTMLElement>): void {
    const { key, currentTarget } = event;
    const next = tileAfterKey(tiles(), currentTarget, key) ?? (key === 'ArrowUp' ? search.current : undefined);
    if (next) {
      event.preventDefault();
      next.focus();
    } else if (/^(\S|Backspace)$/.test(key)) search.current?.focus();
  }

  return (
    <>
      <input
        ref={search}
        type="search"
        aria-label="Search designs"
        placeholder="Search by cipher, name or idea"
        value={query}
        onChange={({ target }) => setQuery(target.value)}
        onKeyDown={onSearchKey}
      />
      <fieldset className="picker-families" aria-label="Family">
        {familiesOf(designs).map((each) => (
          <Button
            key={each.id}
            aria-pressed={!isSearching && each.id === family}
            onClick={() => {
              setFamily(each.id);
              setQuery('');
              list.current?.scrollTo(0, 0);
            }}
          >
            <strong>{headingOf(each)}</strong> <span className="muted">{each.topic}</span>
          </Button>
        ))}
      </fieldset>
      <div className="picker-list" ref={list}>
        {familiesOf(shown).map((each) => (
          <fieldset
            key={each.id}
            className="picker-tiles"
            aria-label={`${headingOf(each).replace(/ designs$/, '')} designs`}
          >
            {isSearching && <h2>{headingOf(each)}</h2>}
            {shown
              .filter((design) => design.family.id === each.id)
              .map((design) => (
                <Button
                  key={design.point.id}
                  className={design === active ? 'active' : undefined}
                  tabIndex={design === active ? 0 : -1}
                  aria-current={design === chosen || undefined}
                  aria-description={design.point.summary}
                  onClick={() => choose(design)}
                  onKeyDown={onTileKey}
                  onFocus={() => setPointedAt(design)}
                  onPointerMove={() => setPointedAt(design)}
                >
                  <Thumbnail design={design} />
                  <span className="plain-name">{plainNameOf(design.point)}</span>{' '}
                  {design.point.architecture && (
                    <span className="architecture">{architectureNameOf(design.point)} </span>
                  )}
                  <code className="muted">{design.point.id}</code>
                </Button>
              ))}
          </fieldset>
        ))}
        <p className={active ? 'visually-hidden' : 'placeholder'} role="status">
          {isSearching &&
            (active ? `${plural(shown.length, 'design')} found` : 'No design matches. Try the name of a cipher.')}
        </p>
      </div>
      <p className="picker-summary">
        {active && (
          <>
            <strong>{active.point.title}.</strong> {active.point.summary}{' '}
            <span className="muted">Runs {active.point.algorithms.map(({ name }) => name).join(', ')}.</span>
          </>
        )}
      </p>
    </>
  );
}
