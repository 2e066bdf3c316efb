import { useVirtualizer } from '@tanstack/react-virtual';
import {
  type CSSProperties,
  type KeyboardEvent,
  type ReactNode,
  useCallback,
  useId,
  useLayoutEffect,
  useRef,
} from 'react';
import type { Signal, Slice } from '../../../engine/signals';
import type { Frame } from '../../../jobs/session/frame';
import { useSize } from '../../widgets/use-size';
import { addressAfterKey, formatAddress, layOutWords } from './layout';
import { MemoryWord } from './MemoryWord';
import type { WordMarks } from './marks';
import './memory.css';

interface Props {
  readonly label: string;
  readonly contents: Signal;
  readonly frame: Frame;
  readonly marks: WordMarks;
  /** A new object scrolls its word into view again, even if the address is the same. */
  readonly selected?: { readonly index?: number };
  readonly follows: boolean;
  readonly onSelect: (word: Slice) => void;
}

/** The ruler is this many characters wide, so that rounding hardly matters, and one line high. */
const RULER_CHARACTERS = 100;

export function WordGrid({ label, contents, frame, marks, selected, follows, onSelect }: Props): ReactNode {
  const id = useId();
  const scroller = useRef<HTMLTableElement>(null);
  const [measureLine, line] = useSize<HTMLTableSectionElement>();
  const [measureRuler, ruler] = useSize<HTMLDivElement>();
  const isMeasured = line.width > 0 && ruler.width > 0;
  const layout = layOutWords(contents, isMeasured ? (RULER_CHARACTERS * line.width) / ruler.width : 0);
  const { columns } = layout;
  const rowHeight = Math.ceil(ruler.height * layout.linesPerRow);

  const rows = useVirtualizer({
    count: isMeasured ? layout.rows : 0,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    // A new key function makes the virtualiser measure again.
    getItemKey: useCallback((row: number) => `${rowHeight}:${row}`, [rowHeight]),
    overscan: 3,
    useFlushSync: false,
  });

  const reveal = useCallback(
    (address: number | undefined) => {
      const element = scroller.current;
      if (address === undefined || !element || !isMeasured) return;
      const top = Math.floor(address / columns) * rowHeight;
      // The padding above the first row is room for its flags, which any revealed row needs too.
      const spare = Math.max(0, element.clientHeight - rowHeight - element.tBodies[0].offsetTop);
      const offset = top - element.scrollTop;
      if (offset >= 0 && offset <= spare) return;
      // A neighbouring row is nudged into view, and a distant one centred.
      const isNear = offset >= -rowHeight && offset <= spare + rowHeight;
      element.scrollTop = top - (isNear ? Math.max(0, Math.min(offset, spare)) : spare / 2);
    },
    [columns, rowHeight, isMeasured],
  );

  // A plain array has no ports, so its writes show only once they have happened.
  const [latest] = contents.kind === 'memory' ? marks.accesses.map(({ address }) => address) : marks.changed;
  const followed = follows ? latest : undefined;
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new cycle brings the access back into view
  useLayoutEffect(() => reveal(followed), [reveal, followed, frame.status.cycle]);
  useLayoutEffect(() => reveal(selected && (selected.index ?? 0)), [reveal, selected]);

  const visible = rows.getVirtualItems();
  const cursor = selected && (selected.index ?? 0);
  const isCursorRendered = cursor !== undefined && visible.some(({ index }) => index === Math.floor(cursor / columns));

  const spacing = {
    '--columns': columns,
    '--address-width': `${formatAddress(0, contents.depth).length}ch`,
  } as CSSProperties;

  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    const { scrollTop, clientHeight } = event.currentTarget;
    const pageRows = Math.max(1, Math.floor(clientHeight / rowHeight));
    const address = addressAfterKey(event.key, cursor ?? 0, contents.depth, columns, pageRows);
    if (address === undefined || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    const firstVisible = Math.min(contents.depth - 1, Math.ceil(scrollTop / rowHeight) * columns);
    const startsHere = cursor === undefined && !['Home', 'End'].includes(event.key);
    onSelect({ signal: contents.name, index: startsHere ? firstVisible : address });
  };

  return (
    <div className="memory-words" style={spacing}>
      <div className="memory-ruler" ref={measureRuler} style={{ width: `${RULER_CHARACTERS}ch` }} />
      <table
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table whose cells are selected is a grid
        role="grid"
        ref={scroller}
        tabIndex={0}
        aria-label={`Words of ${label}`}
        aria-rowcount={layout.rows}
        aria-activedescendant={isCursorRendered ? `${id}-${cursor}` : undefined}
        onKeyDown={onKeyDown}
        // Cells come and go as the grid scrolls, so the focus stays on the grid.
        onFocus={(event) => event.currentTarget.focus({ preventScroll: true })}
      >
        <tbody ref={measureLine} style={{ height: rows.getTotalSize() }}>
          {visible.map(({ index: row, start }) => {
            const first = row * columns;
            const addresses = Array.from({ length: Math.min(columns, contents.depth - first) }, (_, at) => first + at);
            return (
              <tr key={row} aria-rowindex={row + 1} style={{ top: start, height: rowHeight }}>
                <th scope="row">{formatAddress(first, contents.depth)}</th>
                {addresses.map((address) => (
                  <MemoryWord
                    key={address}
                    id={`${id}-${address}`}
                    isSelected={address === cursor}
                    {...{ contents, address, frame, marks, layout, onSelect }}
                  />
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
