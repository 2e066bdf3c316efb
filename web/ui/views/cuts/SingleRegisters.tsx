// Registers on single wires, and the two paths that they put out of step.

import type { ReactNode } from 'react';
import { plural } from '../../../base/wording';
import type { Dataflow } from '../../../workshop/cuts/dataflow';
import type { Imbalance } from '../../../workshop/cuts/estimate';
import { isSameWire, type Placement, type Wire } from '../../../workshop/cuts/placement';
import { classes } from '../../widgets/item-style';
import { type Canvas, pathOf } from '../plot/frame';
import type { GraphLayout, WirePlace } from './layout';

interface Props {
  readonly flow: Dataflow;
  readonly layout: GraphLayout;
  readonly registers: Placement['registers'];
  readonly onToggle: (wire: Wire, hasRegister: boolean) => void;
}

export function SingleRegisters({ flow, layout, registers, onToggle }: Props): ReactNode {
  return layout.wires.map(({ from, to, points, ownX, spot }) => {
    const wire = { from: flow.nodes[from].name, to: flow.nodes[to].name };
    const count = registers.filter((other) => isSameWire(other, wire)).length;
    const bits = plural(flow.nodes[to].reads.find((edge) => edge.from === from)?.width ?? 0, 'bit');
    const [width, height] = spot.isOnUpright ? [22, 8] : [8, 22];
    return (
      // biome-ignore lint/a11y/noStaticElementInteractions: the table of wires does the same for the keyboard
      <g
        key={`${from} ${to}`}
        className={classes('single-wire', count > 0 && 'has-register')}
        data-wire={`${wire.from} ${wire.to}`}
        onClick={() => onToggle(wire, count > 0)}
      >
        <title>{`${wire.from} to ${wire.to}, ${bits}. Click to ${count > 0 ? 'take the register off' : 'put a register on'} this wire alone.`}</title>
        <path className="target" d={pathOf([{ x: ownX, y: points[0].y }, ...points.slice(1)])} />
        <rect x={spot.x - width / 2} y={spot.y - height / 2} {...{ width, height }} rx={2} />
        {count > 1 && (
          <text className="strong" x={spot.x + width / 2 + 2} y={spot.y - height / 2} dy="0.35em">
            ×{count}
          </text>
        )}
      </g>
    );
  });
}

interface PathsProps {
  readonly imbalance: Imbalance;
  readonly layout: GraphLayout;
}

const KINDS = ['longer', 'shorter'] as const;

const wiresAlong = ({ wires }: GraphLayout, nodes: readonly number[]): WirePlace[] =>
  nodes.flatMap((to, i) => wires.filter((wire) => wire.to === to && wire.from === nodes[i - 1]));

export function UnequalPaths({ imbalance, layout }: PathsProps): ReactNode {
  return KINDS.map((kind) => (
    <g key={kind} className={`unequal-path ${kind}`}>
      {wiresAlong(layout, imbalance[kind].nodes).map(({ from, to, points }) => (
        <path key={`${from} ${to}`} d={pathOf(points)} />
      ))}
    </g>
  ));
}

/** How many registers each of those paths has, below the last row that it runs in. */
export function PathCounts({ imbalance, layout, canvas }: PathsProps & { readonly canvas: Canvas }): ReactNode {
  return KINDS.map((kind) => {
    const { nodes, registers } = imbalance[kind];
    const last = wiresAlong(layout, nodes).at(-1);
    if (!last) return null;
    const [text, { middleY, height }] = [plural(registers, 'register'), layout.nodes[last.from]];
    const x = Math.max(layout.x(0) + canvas.textWidth(text, true), last.tapX - 28);
    const y = middleY + Math.max(4, height / 2) + 1.1 * canvas.fontSize;
    return (
      <g key={kind} className={`unequal-path ${kind}`}>
        <text className="strong" x={x} y={y} textAnchor="end">
          {text}
        </text>
      </g>
    );
  });
}
