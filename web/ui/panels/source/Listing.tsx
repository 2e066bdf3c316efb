import { Children, type KeyboardEvent, type MouseEvent, memo, type ReactNode, useLayoutEffect, useRef } from 'react';
import { writeSlice } from '../../../analysis/signals/slices';
import type { Hierarchy, InstancePlace } from '../../../analysis/source/hierarchy';
import type { VerilogToken } from '../../../analysis/source/verilog';
import type { Slice } from '../../../engine/signals';
import { Button, Select } from '../../widgets/controls';
import { LiveValue } from './LiveValue';

/** A place to show. Each new one is scrolled to its line, if it has one. */
export interface Spot extends InstancePlace {
  readonly line?: number;
  /** The line is under the pointer already. */
  readonly staysPut?: boolean;
}

interface Props {
  readonly hierarchy: Hierarchy;
  readonly spot: Spot;
  readonly selection?: Slice;
  readonly onSelect: (slice: Slice) => void;
  readonly onGo: (spot: Spot) => void;
  /** A click beside the names. */
  readonly onSelectLine?: (spot: Spot) => void;
  /** Those that the critical path passes. */
  readonly criticalLines?: ReadonlySet<number>;
}

/** The listing is one tab stop. Up and Down go from name to name, and leave Left and Right to step the clock. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || event.target instanceof HTMLSelectElement) return;
  const names = [...event.currentTarget.querySelectorAll('button')];
  const { top } = event.currentTarget.getBoundingClientRect();
  const here = names.indexOf(event.target as HTMLButtonElement);
  const next = here < 0 ? names.find((name) => name.getBoundingClientRect().top >= top) : names[here + step];
  if (!next) return;
  event.preventDefault();
  next.focus();
}

export const Listing = memo(function Listing(props: Props): ReactNode {
  const { hierarchy, spot, selection, criticalLines, onSelect, onSelectLine, onGo } = props;
  const { path, lines } = spot.instance.file;
  // A file may hold several modules, and one that this design does not instantiate has no values.
  const placeOf = (line: number): InstancePlace | undefined =>
    hierarchy.placeOfLine(path, line, hierarchy.instances.has(spot.instance.prefix) ? spot : undefined);
  const scroller = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const [box, line] = [scroller.current, scroller.current?.querySelector<HTMLElement>('[aria-current]')];
    if (box && line && !spot.staysPut)
      box.scrollTo({ left: 0, top: spot.line === 1 ? 0 : line.offsetTop - box.clientHeight / 4 });
  }, [spot]);

  function passChoice(place: InstancePlace, label: VerilogToken): ReactNode {
    const { choices, pass } = hierarchy.loopAt(place, label.scope);
    const choose = (next: number): void =>
      onGo({ instance: place.instance, passes: { ...place.passes, [label.text]: next } });
    return (
      choices.length > 1 && (
        <Select
          aria-label={`Pass of ${label.text}`}
          choices={choices.map((choice) => [choice, `[${choice}]`])}
          value={pass}
          onChange={choose}
        />
      )
    );
  }

  function drawLine(tokens: readonly VerilogToken[], place?: InstancePlace): ReactNode[] {
    const valued = new Set<string>();
    const valuesAfter = new Map<VerilogToken, Slice>();
    function drawToken(token: VerilogToken): ReactNode {
      const { text, kind, role, instantiation } = token;
      const found = place && hierarchy.resolve(place, token);
      if (found) {
        const { slice, last } = found;
        if (!valued.has(writeSlice(slice))) valuesAfter.set(last, slice);
        valued.add(writeSlice(slice));
        const isSelected = slice.signal === selection?.signal && (slice.index ?? selection.index) === selection.index;
        return (
          <Button tabIndex={-1} title={writeSlice(slice)} aria-pressed={isSelected} onClick={() => onSelect(slice)}>
            {text}
          </Button>
        );
      }
      const child = place && role === 'instance' && instantiation && hierarchy.childAt(place, instantiation);
      if (child) {
        const open = (): void => onGo({ instance: child, passes: {}, line: child.file.firstLine });
        return (
          <Button tabIndex={-1} className="instance" title={`Open ${child.file.path}`} onClick={open}>
            {text}
          </Button>
        );
      }
      return kind === 'space' || kind === 'symbol' || kind === 'name' ? text : <span className={kind}>{text}</span>;
    }
    return tokens.flatMap((token) => {
      const drawn = drawToken(token);
      const slice = valuesAfter.get(token);
      return [drawn, slice && <LiveValue slice={slice} />, place && token.role === 'label' && passChoice(place, token)];
    });
  }

  function selectLine({ target }: MouseEvent): void {
    const clicked = target as Element;
    // Nor does a drag that selects text choose a line.
    if (clicked.closest('button, select') || getSelection()?.isCollapsed === false) return;
    const line = Number(clicked.closest('[data-line]')?.getAttribute('data-line'));
    const place = placeOf(line);
    if (place) onSelectLine?.({ ...place, line, staysPut: true });
  }

  return (
    <section
      ref={scroller}
      className="listing"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and hands the focus on to the names in it
      tabIndex={0}
      aria-label={path}
      onKeyDown={moveFocus}
      onClick={selectLine}
    >
      {[...lines.entries()].map(([i, tokens]) => (
        <div
          key={i}
          data-line={i + 1}
          data-critical={criticalLines?.has(i + 1) || undefined}
          aria-current={i + 1 === spot.line ? 'location' : undefined}
        >
          {Children.toArray(drawLine(tokens, placeOf(i + 1)))}
        </div>
      ))}
    </section>
  );
});
