import { type ComponentProps, type CSSProperties, type ReactNode, useMemo } from 'react';
import { showSlice } from '../../../analysis/signals/slices';
import type { Slice } from '../../../engine/signals';
import type { Drawing, Shape } from '../../../model/drawing';
import { type Cycle, gridClass, marksOf } from './marks';
import { type Handlers, Part } from './Part';
import { boxOf, placeCell, type SingleShape, showsValue } from './shapes';
import './diagram.css';

export interface DiagramProps extends Handlers {
  readonly drawing: Drawing;
  readonly frame: Cycle;
  /** The accessible name. */
  readonly label: string;
  readonly hideValues?: boolean;
  readonly selection?: Slice;
  /** In the drawing's units. Smaller text grows to this size where it has room, and is left out elsewhere. */
  readonly leastText?: number;
  /** Further attributes, such as a `viewBox` that shows only a part. */
  readonly svg?: ComponentProps<'svg'>;
}

/** The cells of a larger grid are left out of the tab order; its drawing must offer another way in. */
const MAX_TAB_STOPS = 64;

/**
 * A shape is known by its place, so that one which comes or goes does not make all the later ones redraw. Wiring is
 * known by its turn after the last such shape: busy wires are drawn last, and to reorder elements costs the most.
 */
function keysOf(shapes: readonly Shape[]): string[] {
  const seen = new Map<string, number>();
  let [last, turn] = ['', 0];
  return shapes.map((shape) => {
    if (shape.kind === 'wire' || shape.kind === 'junction' || (shape.kind === 'text' && shape.opens === undefined))
      return `${last}+${turn++}`;
    const { x, y } = boxOf(shape);
    const place = `${shape.kind} ${x} ${y}`;
    const earlier = seen.get(place) ?? 0;
    seen.set(place, earlier + 1);
    [last, turn] = [`${place} ${earlier}`, 0];
    return last;
  });
}

/** Renders any family's drawing, with the values of one cycle. `Datapath` adds zoom, levels and motion. */
export function Diagram(props: DiagramProps): ReactNode {
  const { drawing, frame, label, hideValues, selection, leastText = 0, svg } = props;
  const { onSelect, onShowSource, onOpen, onSelectLine, onEnter } = props;
  const handlers = useMemo(
    () => ({ onSelect, onShowSource, onOpen, onSelectLine, onEnter }),
    [onSelect, onShowSource, onOpen, onSelectLine, onEnter],
  );
  const { table } = frame.now;
  const keys = keysOf(drawing.shapes);

  function renderPart(shape: SingleShape, key: string | number, isTabStop = true): ReactNode {
    const { value, hint } = shape;
    const { className, hex, cleanHex } = marksOf(shape, frame, selection);
    const reading = value !== undefined && `${showSlice(table, value)} = ${hex}`;
    const tooltip = [hint, reading, cleanHex && `without the fault: ${cleanHex}`].filter(Boolean).join('\n');
    return (
      <Part
        key={key}
        shape={shape}
        className={className}
        tooltip={tooltip}
        hex={hideValues || !showsValue(shape) ? undefined : hex}
        isTabStop={isTabStop}
        leastText={leastText}
        table={table}
        handlers={handlers}
      />
    );
  }

  function render(shape: Shape, index: number): ReactNode {
    if (shape.kind !== 'grid') return renderPart(shape, keys[index]);
    return (
      <g key={keys[index]} className={gridClass(shape)}>
        {shape.hint && <title>{shape.hint}</title>}
        {shape.cells.map((_, cell) => renderPart(placeCell(shape, cell), cell, shape.cells.length <= MAX_TAB_STOPS))}
      </g>
    );
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: no HTML element can stand for an SVG that holds buttons
    <svg
      className="diagram"
      viewBox={`0 0 ${drawing.width} ${drawing.height}`}
      role="group"
      aria-label={label}
      style={leastText ? ({ '--least-text': `${leastText}px` } as CSSProperties) : undefined}
      {...svg}
    >
      {drawing.shapes.map(render)}
    </svg>
  );
}
