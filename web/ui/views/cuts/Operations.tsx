// The part of the graph that no cut changes: its ports, operations and wires.

import { memo, type ReactNode } from 'react';
import { plural } from '../../../base/wording';
import type { Dataflow, FlowNode } from '../../../workshop/cuts/dataflow';
import { classes } from '../../widgets/item-style';
import { type Canvas, pathOf } from '../plot/frame';
import type { Pixel } from '../plot/place-labels';
import type { GraphLayout, NodePlace, WirePlace } from './layout';
import { fitting, nanoseconds } from './wording';

interface Props {
  readonly flow: Dataflow;
  readonly layout: GraphLayout;
  readonly canvas: Canvas;
}

function arrowHead([from, to]: readonly Pixel[]): string {
  const [dx, dy] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
  const corner = (side: number): string => `${to.x - 6 * dx + 3.2 * side * dy} ${to.y - 6 * dy + 3.2 * side * dx}`;
  return `M${to.x} ${to.y}L${corner(1)}L${corner(-1)}Z`;
}

function Note({ flow, layout, canvas, wire }: Props & { readonly wire: WirePlace }): ReactNode {
  const note = flow.nodes[wire.to].reads.find(({ from }) => from === wire.from)?.note;
  const [start, tap, turn] = wire.points;
  const { fontSize, textWidth } = canvas;
  if (!note) return null;
  if (turn && layout.nodes[wire.to].isRound && Math.abs(turn.y - tap.y) > 3.2 * fontSize) {
    const [x, y] = [tap.x, turn.y - Math.sign(turn.y - tap.y) * (8 + 1.1 * fontSize)];
    return (
      <g className="rotation" transform={`translate(${x} ${y})`} fontSize={0.9 * fontSize}>
        <rect x={-1.1 * fontSize} y={-1.1 * fontSize} width={2.2 * fontSize} height={2.2 * fontSize} rx={4} />
        {note.split(' ').map((part, line) => (
          <text key={part} y={(line - 0.15) * 0.95 * fontSize} textAnchor="middle">
            {part}
          </text>
        ))}
      </g>
    );
  }
  const x = Math.min(tap.x, layout.x(layout.spans[wire.to].startNs)) - 8;
  const hasRoom = x - textWidth(note) >= (wire.ownX === start.x ? start.x : wire.ownX + 4);
  return (
    hasRoom && (
      <text className="quiet-text" x={x} y={tap.y - 4} textAnchor="end">
        {note}
      </text>
    )
  );
}

export const Wires = memo(function Wires({ layout: { wires } }: Pick<Props, 'layout'>): ReactNode {
  const lastTapOf = (node: number): number => Math.max(...wires.map(({ from, tapX }) => (from === node ? tapX : 0)));
  return (
    <g>
      {wires.map(({ from, to, points }) => (
        <path key={`${from} ${to}`} className="flow-wire" d={pathOf(points.slice(0, 2))} />
      ))}
      {wires.map(({ from, to, points, tapX }) => (
        <g key={`${from} ${to}`}>
          {points.length > 2 && (
            <>
              {/* Shows that it passes over the rows between, and joins none of them. */}
              <path
                className="flow-bridge"
                d={`M${tapX} ${points[1].y + 5 * Math.sign(points[2].y - points[1].y)}V${points[2].y}`}
              />
              <path className="flow-wire" d={pathOf(points.slice(1))} />
              {tapX < lastTapOf(from) && <circle className="flow-joint" cx={tapX} cy={points[1].y} r={3} />}
            </>
          )}
          <path className="flow-joint" d={arrowHead(points.slice(-2))} />
        </g>
      ))}
    </g>
  );
});

export const Notes = memo(function Notes(props: Props): ReactNode {
  return props.layout.wires.map((wire) => <Note key={`${wire.from} ${wire.to}`} {...props} wire={wire} />);
});

function Operation({ node, place, canvas }: { node: FlowNode; place: NodePlace; canvas: Canvas }): ReactNode {
  const { label, name, operator = '', delayNs, width: bits } = node;
  const { x, y, width, height, middleY, isRound } = place;
  const title = (
    <title>{`${name}${label === name ? '' : `: ${label}`}. ${operator}, ${plural(bits, 'bit')}, ${nanoseconds(delayNs)} on its own`}</title>
  );
  const middleX = x + width / 2;
  if (isRound) {
    return (
      <>
        {title}
        <circle cx={middleX} cy={middleY} r={width / 2} />
        <path d={`M${x} ${middleY}h${width}M${middleX} ${y}v${height}`} />
      </>
    );
  }
  const [room, time] = [width - 4, nanoseconds(delayNs)];
  const hasTwoLines = height >= 2.5 * canvas.fontSize;
  const what = operator === 'module' ? [] : [`${operator}, ${time}`];
  const names = [label, name, ...(operator === 'module' ? [] : [operator])];
  const first = fitting(canvas, room, hasTwoLines ? names : [`${label}, ${time}`, ...names], true);
  const second = hasTwoLines && fitting(canvas, room, [...what, time, delayNs.toFixed(2)]);
  const offset = first && second ? 0.6 * canvas.fontSize : 0;
  return (
    <>
      {title}
      <rect {...{ x, y, width, height }} rx={5} />
      <text className="strong" x={middleX} y={middleY - offset} dy="0.35em" textAnchor="middle">
        {first}
      </text>
      <text className="quiet-text" x={middleX} y={middleY + offset} dy="0.35em" textAnchor="middle">
        {second}
      </text>
    </>
  );
}

/** `slowest` are the operations that set the period. */
export function Nodes({ flow, layout, canvas, slowest }: Props & { readonly slowest: readonly number[] }): ReactNode {
  const { fontSize } = canvas;
  return flow.nodes.map((node, i) => {
    const place = layout.nodes[i];
    const { x, y, width, height, middleY } = place;
    if (node.kind === 'operation') {
      return (
        <g key={node.name} className={classes('flow-operation', slowest.includes(i) && 'slowest')}>
          <Operation {...{ node, place, canvas }} />
        </g>
      );
    }
    const isInput = node.kind === 'input';
    return (
      <g key={node.name}>
        <title>{`${node.label}: ${plural(node.width, 'bit')}${isInput ? '' : ', with a register that is always there'}`}</title>
        {!isInput && <path className="flow-wire" d={`M${x} ${middleY}h${width + 0.8 * fontSize}`} />}
        {!isInput && <rect className="flow-register" {...{ x, y, width, height }} rx={2} />}
        <text
          className="strong"
          x={isInput ? x - 0.5 * fontSize : x + width + 1.2 * fontSize}
          y={middleY}
          dy="0.35em"
          textAnchor={isInput ? 'end' : 'start'}
        >
          {node.label}
        </text>
      </g>
    );
  });
}
