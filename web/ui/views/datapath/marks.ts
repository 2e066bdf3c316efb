// The classes by which diagram.css colours a shape, on the canvas and in the SVG alike.
import { overlaps, type Slice } from '../../../engine/signals';
import type { Frame } from '../../../jobs/session/frame';
import type { Shape } from '../../../model/drawing';
import { classes, inkClass } from '../../widgets/item-style';
import type { SingleShape } from './shapes';

export type Cycle = Pick<Frame, 'now' | 'before' | 'clean'>;

export interface Marks {
  readonly className: string;
  readonly hex?: string;
  /** The value without the fault, where that differs. */
  readonly cleanHex?: string;
}

export function marksOf(shape: SingleShape, { now, before, clean }: Cycle, selection?: Slice): Marks {
  const { kind, item, idle, mark, heat, value } = shape;
  const hex = value === undefined ? undefined : now.hex(value);
  const cleanHex = value === undefined ? undefined : clean?.values.hex(value);
  const isFaulty = cleanHex !== undefined && cleanHex !== hex;
  const className = classes(
    kind,
    item && `item ${inkClass(item)}`,
    item?.spoiled && 'spoiled',
    idle && 'idle',
    heat && `heat heat-${heat.level}`,
    mark,
    value !== undefined && !shape.alwaysChanges && before.hex(value) !== hex && 'changed',
    isFaulty && 'faulty',
    overlaps(value, selection) && 'selected',
  );
  return { className, hex, cleanHex: isFaulty ? cleanHex : undefined };
}

export const gridClass = ({ idle }: Shape): string => classes('grid', idle && 'idle');
