import type { KeyboardEvent, ReactNode, Ref as ReactRef, SVGProps } from 'react';
import type { Drawing, GridCell, Shape, Styled } from '../../cores/drawing';
import type { Frame } from '../../cores/session/frame';
import { matchesPattern, type Ref, type Slice } from '../../engine/signals';
import { classes, itemStyle } from '../widgets/item-style';
import { overlaps } from '../widgets/Phrases';
import { drawGridCell, drawShape } from './shapes';
import './diagram.css';

interface Props {
  readonly drawing: Drawing;
  readonly frame: Pick<Frame, 'now' | 'before' | 'clean'>;
  /** The accessible name. */
  readonly label: string;
  readonly hideValues?: boolean;
  readonly selection?: Slice;
  readonly onSelect?: (ref: Ref) => void;
  /** A double click on a shape, which the first click has selected. */
  readonly onShowSource?: () => void;
  readonly onOpen?: (focus: string) => void;
  readonly ref?: ReactRef<SVGSVGElement>;
}

/** The cells of a larger grid are left out of the tab order; its drawing must offer another way in. */
const MAX_TAB_STOPS = 64;

const asButton = (name: string, press: () => void, isTabStop: boolean): SVGProps<SVGGElement> => ({
  role: 'button',
  tabIndex: isTabStop ? 0 : -1,
  cursor: 'pointer',
  'aria-label': name,
  onClick: press,
  onKeyDown: (event: KeyboardEvent) => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    press();
  },
});

/** Renders any family's drawing, with the values of one cycle. */
export function Diagram({
  drawing,
  frame,
  label,
  hideValues,
  selection,
  onSelect,
  onShowSource,
  onOpen,
  ref,
}: Props): ReactNode {
  const { now, before, clean } = frame;

  /** A block that shows no value selects the first signal that it stands for. */
  function selectFor({ value, covers = [] }: Styled): void {
    const target =
      value ?? now.table.signals.find(({ name }) => covers.some((pattern) => matchesPattern(name, pattern)))?.name;
    if (target !== undefined) onSelect?.(target);
  }

  function group(
    key: number,
    kind: string,
    styled: Styled,
    draw: (hex: string | undefined) => ReactNode,
    isTabStop = true,
  ): ReactNode {
    const { item, idle, mark, value, opens, hint } = styled;
    const hex = value === undefined ? undefined : now.hex(value);
    const faulty = value !== undefined && clean !== undefined && clean.values.hex(value) !== hex;
    const className = classes(
      kind,
      item && 'item',
      item?.spoiled && 'spoiled',
      idle && 'idle',
      mark,
      value !== undefined && !styled.alwaysChanges && before.hex(value) !== hex && 'changed',
      faulty && 'faulty',
      overlaps(value, selection) && 'selected',
    );
    const interaction =
      opens !== undefined && onOpen
        ? asButton(hint ?? `Open ${opens}`, () => onOpen(opens), isTabStop)
        : (value !== undefined || styled.covers?.length) &&
          onSelect && { onClick: () => selectFor(styled), onDoubleClick: onShowSource, cursor: 'pointer' };
    const reading = value !== undefined && `${now.table.nameOf(value)} = ${hex}`;
    const tooltip = [hint, reading, faulty && `without the fault: ${clean.values.hex(value)}`]
      .filter(Boolean)
      .join('\n');
    return (
      <g key={key} className={className} style={itemStyle(item)} {...interaction}>
        {tooltip && <title>{tooltip}</title>}
        {draw(hideValues ? undefined : hex)}
      </g>
    );
  }

  function render(shape: Shape, key: number): ReactNode {
    if (shape.kind !== 'grid') return group(key, shape.kind, shape, (hex) => drawShape(shape, hex));
    const drawCell = (cell: GridCell, index: number): ReactNode =>
      group(
        index,
        'cell',
        { item: shape.item, ...cell },
        (hex) => drawGridCell(shape, index, hex),
        shape.cells.length <= MAX_TAB_STOPS,
      );
    return (
      <g key={key} className={classes('grid', shape.idle && 'idle')}>
        {shape.hint && <title>{shape.hint}</title>}
        {shape.cells.map(drawCell)}
      </g>
    );
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: no HTML element can stand for an SVG that holds buttons
    <svg
      ref={ref}
      className="diagram"
      viewBox={`0 0 ${drawing.width} ${drawing.height}`}
      role="group"
      aria-label={label}
    >
      {drawing.shapes.map(render)}
    </svg>
  );
}
