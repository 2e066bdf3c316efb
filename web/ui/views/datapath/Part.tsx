import { type KeyboardEvent, type MouseEvent, memo, type ReactNode } from 'react';
import { isSameData } from '../../../base/same-data';
import { matchesPattern, type Ref, type SignalTable } from '../../../engine/signals';
import type { SourceLine } from '../../../model/drawing';
import { pressable } from '../../widgets/pressable';
import { Lettering } from './lettering';
import { drawShape, isSameGeometry, type SingleShape } from './shapes';

export interface Handlers {
  readonly onSelect?: (ref: Ref) => void;
  /** A double click on a shape, which the first click has selected. */
  readonly onShowSource?: () => void;
  readonly onOpen?: (focus: string, part: SingleShape) => void;
  /** In place of `onSelect`, for a shape that has a line. */
  readonly onSelectLine?: (line: SourceLine, ref?: Ref) => void;
  readonly onEnter?: (focus: string) => void;
}

interface GeometryProps {
  readonly shape: SingleShape;
  readonly hex?: string;
  readonly leastText: number;
}

interface Props extends GeometryProps {
  readonly table: SignalTable;
  readonly className: string;
  readonly tooltip: string;
  readonly isTabStop: boolean;
  readonly handlers: Handlers;
}

/** Most steps change only a shape's colour and tooltip, which leaves this alone. */
const Geometry = memo(
  ({ shape, hex, leastText }: GeometryProps): ReactNode => drawShape(shape, hex, new Lettering(leastText)),
  (a, b) => a.hex === b.hex && a.leastText === b.leastText && isSameGeometry(a.shape, b.shape),
);

const isSamePart = (a: Props, b: Props): boolean =>
  a.className === b.className &&
  a.tooltip === b.tooltip &&
  a.hex === b.hex &&
  a.table === b.table &&
  a.handlers === b.handlers &&
  a.leastText === b.leastText &&
  a.isTabStop === b.isTabStop &&
  isSameData(a.shape, b.shape);

/** One shape, with its marks, its tooltip and what a click does. */
export const Part = memo(function Part(props: Props): ReactNode {
  const { shape, table, className, tooltip, hex, isTabStop, leastText } = props;
  const { onSelect, onShowSource, onOpen, onSelectLine, onEnter } = props.handlers;
  const { value, opens, enters, line, isStop, hint, covers = [] } = shape;

  /** A block that shows no value selects the first signal that it stands for. */
  function select(): void {
    const target =
      value ?? table.signals.find(({ name }) => covers.some((pattern) => matchesPattern(name, pattern)))?.name;
    if (line) onSelectLine?.(line, target);
    else if (target !== undefined) onSelect?.(target);
  }

  function enter(event: MouseEvent | KeyboardEvent): void {
    // This shape is about to go, and the keys must go on working.
    event.currentTarget.closest('svg')?.focus({ preventScroll: true });
    if (enters) onEnter?.(enters);
  }

  const press = (event: MouseEvent | KeyboardEvent): void =>
    'key' in event && event.key === 'Enter' && enters ? enter(event) : select();

  const interaction =
    opens !== undefined && onOpen
      ? {
          ...pressable(hint ?? `Open ${opens}`, undefined, () => onOpen(opens, shape)),
          tabIndex: isTabStop ? 0 : -1,
          cursor: 'pointer',
        }
      : (value !== undefined || covers.length > 0 || line || isStop) &&
        onSelect && {
          ...(isStop && pressable(tooltip, undefined, press)),
          onClick: select,
          onDoubleClick: enters ? enter : onShowSource,
          cursor: 'pointer',
        };
  return (
    <g className={className} data-reading={shape.heat?.reading} {...interaction}>
      {tooltip && <title>{tooltip}</title>}
      <Geometry shape={shape} hex={hex} leastText={leastText} />
    </g>
  );
}, isSamePart);
