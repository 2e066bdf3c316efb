import type { KeyboardEvent, MouseEvent, SVGProps } from 'react';

interface Cells {
  readonly label: string;
  readonly count: number;
  readonly cursor: number;
  /** What the cell under the cursor holds, for screen readers. */
  readonly text: string;
  /** How far each key moves the cursor. */
  readonly keys: Readonly<Record<string, number>>;
  /** The cell at a point, given as fractions of the picture's width and height. */
  readonly cellAt: (x: number, y: number) => number;
  readonly onMove: (cell: number) => void;
  readonly onActivate: () => void;
}

/** Makes a picture of many small cells one control: a click or a key picks a cell, Enter or a double click uses it. */
export function cellCursor(cells: Cells): SVGProps<SVGSVGElement> {
  const { label, count, cursor, text, keys, cellAt, onMove, onActivate } = cells;
  const moveTo = (cell: number): void => onMove(Math.max(0, Math.min(count - 1, cell)));
  return {
    role: 'slider',
    tabIndex: 0,
    'aria-label': label,
    'aria-valuemin': 0,
    'aria-valuemax': count - 1,
    'aria-valuenow': cursor,
    'aria-valuetext': text,
    onClick({ currentTarget, clientX, clientY }: MouseEvent) {
      const { left, top, width, height } = currentTarget.getBoundingClientRect();
      moveTo(cellAt((clientX - left) / width, (clientY - top) / height));
    },
    onDoubleClick: onActivate,
    onKeyDown(event: KeyboardEvent) {
      const step = { Home: -count, End: count, ...keys }[event.key];
      if (step !== undefined) moveTo(cursor + step);
      else if (event.key === 'Enter' || event.key === ' ') onActivate();
      else return;
      event.preventDefault();
    },
  };
}
