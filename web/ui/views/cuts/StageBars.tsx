// Below the graph: the ruler, and a bar for each stage that shows how much of the period it uses.

import type { ReactNode } from 'react';
import type { Dataflow } from '../../../workshop/cuts/dataflow';
import { type Estimate, hasSlowestStage } from '../../../workshop/cuts/estimate';
import { classes } from '../../widgets/item-style';
import type { Canvas } from '../plot/frame';
import type { GraphLayout } from './layout';
import { fitting, nanoseconds } from './wording';

const RULER_EMS = 2.2;
const BAR_EMS = 1.65;
const BAR_ROWS = 3;

export const heightBelowGraph = ({ fontSize }: Canvas): number => (RULER_EMS + BAR_ROWS * BAR_EMS + 0.4) * fontSize;

interface Props {
  readonly layout: GraphLayout;
  readonly canvas: Canvas;
}

export function Ruler({ layout, canvas }: Props): ReactNode {
  const { x, totalNs, bottom } = layout;
  const count = Math.max(2, (x(totalNs) - x(0)) / (8 * canvas.fontSize));
  const ticks = totalNs > 0 ? x.ticks(count) : [0];
  return (
    <g transform={`translate(0 ${bottom + 4})`}>
      <line className="axis-line" x1={x(0)} x2={x(totalNs)} />
      {ticks.map((ns) => (
        <g key={ns} transform={`translate(${x(ns)} 0)`}>
          <line className="axis-line" y2={5} />
          <text className="quiet-text" y={1.35 * canvas.fontSize} textAnchor="middle">
            {ns} ns
          </text>
        </g>
      ))}
    </g>
  );
}

export function StageBars({ flow, result, layout, canvas }: Props & { flow: Dataflow; result: Estimate }): ReactNode {
  const { paths, periodNs, slowest } = result;
  const { x, spans, pixelsPerNs, bottom } = layout;
  const { fontSize, textWidth } = canvas;
  const height = (BAR_EMS - 0.2) * fontSize;
  const overhead = flow.overheadNs * pixelsPerNs;
  let endNs = 0;
  const bars = paths.map(({ logicNs, nodes }) => {
    const startNs = nodes.length > 0 ? spans[nodes[0]].startNs : endNs;
    endNs = nodes.length > 0 ? spans[nodes[nodes.length - 1]].endNs : endNs;
    const logic = Math.min(x(endNs) - x(startNs), x(startNs + logicNs) - x(startNs));
    return { left: x(startNs), logic, logicNs, waitNs: periodNs - flow.overheadNs - logicNs };
  });
  return [...bars.entries()].map(([stage, { left, logic, logicNs, waitNs }]) => {
    // A bar ends where the next one in its row starts.
    const limit = (bars[stage + BAR_ROWS]?.left ?? layout.width) - left - 3;
    const used = Math.max(0, Math.min(limit, logic + overhead));
    const whole = Math.max(used, Math.min(limit, used + waitNs * pixelsPerNs));
    const [name, time] = [`Stage ${stage + 1}`, nanoseconds(logicNs)];
    const isSlowest = stage === slowest && hasSlowestStage(result);
    const verdict = isSlowest ? [`${name}: ${time} of logic, the slowest`] : [`${name}: ${time} of logic`];
    const label = fitting(canvas, logic - 8, [...verdict, `${name}: ${time}`, name, `${stage + 1}`], true);
    const wait = waitNs >= 0.005 && fitting(canvas, whole - used - 8, [`waits ${nanoseconds(waitNs)}`, 'waits']);
    const extra = `+${flow.overheadNs.toFixed(2)}`;
    const y = bottom + (RULER_EMS + (stage % BAR_ROWS) * BAR_EMS) * fontSize + 2;
    const line = { y: height / 2, dy: '0.35em' };
    return (
      <g key={stage} className={classes('stage-bar', isSlowest && 'slowest')} transform={`translate(${left} ${y})`}>
        <title>{`${name}: ${time} of logic and ${nanoseconds(flow.overheadNs)} of register overhead. It waits ${nanoseconds(waitNs)}.`}</title>
        <rect className="waiting" width={whole} height={height} rx={3} />
        <rect className="overhead" width={used} height={height} rx={3} />
        <rect className="logic" width={Math.min(used, logic)} height={height} rx={3} />
        <text className="strong stage-name" x={4} {...line}>
          {label}
        </text>
        {textWidth(extra) < used - logic && (
          <text className="overhead-text" x={(logic + used) / 2} textAnchor="middle" {...line}>
            {extra}
          </text>
        )}
        <text className="quiet-text" x={whole - 4} textAnchor="end" {...line}>
          {wait}
        </text>
      </g>
    );
  });
}
