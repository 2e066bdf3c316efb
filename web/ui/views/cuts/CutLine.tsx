// One cut: its handle, its line and its registers. It moves by pointer and by keyboard.

import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef } from 'react';
import type { Dataflow } from '../../../workshop/cuts/dataflow';
import { type Cut, type Stop, timeOf } from '../../../workshop/cuts/placement';
import { classes } from '../../widgets/item-style';
import { type Canvas, pathOf } from '../plot/frame';
import type { CutPlace } from './cut-places';
import type { GraphLayout } from './layout';
import { describeCut, nanoseconds } from './wording';

export interface CutHandlers {
  /** Undefined when a drag is given up. */
  readonly onDrag: (cut: Cut | undefined) => void;
  readonly onMove: (cut: Cut) => void;
  readonly onRemove: () => void;
  readonly onToggleSkip: (node: string) => void;
}

interface Props extends CutHandlers {
  readonly flow: Dataflow;
  readonly layout: GraphLayout;
  readonly canvas: Canvas;
  readonly stops: readonly Stop[];
  readonly cut: Cut;
  readonly place: CutPlace;
  readonly name: string;
  readonly handle: { readonly x: number; readonly width: number; readonly text: string; readonly cost: string };
  readonly isDragged: boolean;
}

export const HANDLE_EMS = 2.1;
/** A press that moves less than this is a click. */
const DRAG_PIXELS = 4;

/** Or the browser takes the finger for scrolling: `touch-action` does not reach the parts of a drawing. */
const keepTouches = (element: SVGGElement | null): void =>
  element?.addEventListener('touchstart', (event) => event.preventDefault(), { passive: false });

export function CutLine(props: Props): ReactNode {
  const { flow, layout, canvas, stops, cut, place, name, handle, isDragged } = props;
  const press = useRef<{ readonly clientX: number; readonly x: number; readonly target: Element; stop?: Stop }>(
    undefined,
  );
  const atNs = timeOf(flow, cut);

  function onPointerDown(event: PointerEvent<SVGGElement>): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    press.current = { clientX: event.clientX, x: place.x, target: event.target as Element };
  }

  function onPointerMove({ clientX }: PointerEvent): void {
    const held = press.current;
    if (!held || (!held.stop && Math.abs(clientX - held.clientX) < DRAG_PIXELS)) return;
    const distance = (stop: Stop): number => Math.abs(layout.x(stop.atNs) - (held.x + clientX - held.clientX));
    held.stop = stops.reduce((nearest, stop) => (distance(stop) < distance(nearest) ? stop : nearest));
    props.onDrag(held.stop.cut);
  }

  function onPointerUp(): void {
    const { stop, target } = press.current ?? {};
    press.current = undefined;
    const node = target?.closest('[data-node]')?.getAttribute('data-node');
    if (stop) props.onMove(stop.cut);
    else if (target?.closest('.cut-remove')) props.onRemove();
    else if (node) props.onToggleSkip(node);
  }

  function giveUp(): void {
    press.current = undefined;
    props.onDrag(undefined);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const [earlier, later] = [stops.findLast((stop) => stop.atNs < atNs), stops.find((stop) => stop.atNs > atNs)];
    const moves: Record<string, Stop | undefined> = {
      ...{ ArrowLeft: earlier, ArrowDown: earlier, ArrowRight: later, ArrowUp: later },
      ...{ Home: stops[0], End: stops.at(-1) },
    };
    const stop = moves[event.key];
    if (event.key === 'Escape') giveUp();
    else if (event.key === 'Delete' || event.key === 'Backspace') props.onRemove();
    else if (!Object.hasOwn(moves, event.key)) return;
    else if (stop) props.onMove(stop.cut);
    event.preventDefault();
  }

  const height = HANDLE_EMS * canvas.fontSize;
  const [left, middleY] = [handle.x - handle.width / 2, 4 + height / 2];
  const removeX = left + handle.width - height / 2;
  const line = pathOf([{ x: handle.x, y: 4 + height }, ...place.line]);
  return (
    <g
      className={classes('cut', isDragged && 'dragged')}
      ref={keepTouches}
      role="slider"
      tabIndex={0}
      aria-label={name}
      aria-description="Arrow keys move it, and Delete removes it."
      aria-valuemin={0}
      aria-valuemax={Number(layout.totalNs.toFixed(2))}
      aria-valuenow={Number(atNs.toFixed(2))}
      aria-valuetext={`${describeCut(flow, cut)}, at ${nanoseconds(atNs)}, ${handle.cost}`}
      onPointerCancel={giveUp}
      {...{ onPointerDown, onPointerMove, onPointerUp, onKeyDown }}
    >
      <path className="target" d={line} />
      <path className="cut-line" d={line} />
      {place.bars.map(({ node, x, y, isSkipped }) => (
        <rect
          key={node}
          className={classes('flow-register', isSkipped && 'skipped')}
          data-node={flow.nodes[node].name}
          x={x - 4.5}
          y={y - 11}
          width={9}
          height={22}
          rx={2}
        >
          <title>{`${isSkipped ? 'No register' : 'The register'} on ${flow.nodes[node].name}. Click to ${isSkipped ? 'put it back' : 'leave it out'}.`}</title>
        </rect>
      ))}
      <g className="cut-handle">
        <title>{`${name}, ${describeCut(flow, cut)}: ${handle.cost}. Drag it, or use the arrow keys.`}</title>
        <rect x={left} y={4} width={handle.width} height={height} rx={height / 2} />
        <text className="strong" x={handle.x - 0.3 * height} y={middleY} dy="0.35em" textAnchor="middle">
          {handle.text}
        </text>
      </g>
      <g className="cut-remove" transform={`translate(${removeX} ${middleY})`}>
        <title>Remove this cut</title>
        <circle r={0.4 * height} />
        <path d="M-3 -3l6 6M3 -3l-6 6" />
      </g>
    </g>
  );
}
