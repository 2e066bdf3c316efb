import { type ReactNode, type Ref, useMemo } from 'react';
import { formatCount } from '../../../base/wording';
import type { Dataflow } from '../../../workshop/cuts/dataflow';
import { type Estimate, hasSlowestStage } from '../../../workshop/cuts/estimate';
import { flipFlopsOf, type Placement, stopsOf, type Wire } from '../../../workshop/cuts/placement';
import type { Canvas } from '../plot/frame';
import { type CutHandlers, CutLine, HANDLE_EMS } from './CutLine';
import { placeCut, spreadHandles } from './cut-places';
import { layOutGraph } from './layout';
import { Nodes, Notes, Wires } from './Operations';
import { PathCounts, SingleRegisters, UnequalPaths } from './SingleRegisters';
import { heightBelowGraph, Ruler, StageBars } from './StageBars';
import { flipFlops } from './wording';
import './cut-graph.css';

interface Props {
  readonly flow: Dataflow;
  readonly canvas: Canvas;
  /** With any cut that is being dragged where it would land. */
  readonly placement: Placement;
  readonly result: Estimate;
  readonly dragged?: number;
  readonly handlersOf: (cut: number) => CutHandlers;
  readonly onToggleWire: (wire: Wire, hasRegister: boolean) => void;
  readonly svgRef?: Ref<SVGSVGElement>;
}

const SCROLLBAR_ROOM = 10;

/** A function's operations against a ruler of time, with the cuts across them. */
export function CutGraph({
  flow,
  canvas,
  placement,
  result,
  dragged,
  handlersOf,
  onToggleWire,
  svgRef,
}: Props): ReactNode {
  const { fontSize, textWidth } = canvas;
  const below = heightBelowGraph(canvas);
  const layout = useMemo(() => {
    const room = { ...canvas, width: canvas.width - SCROLLBAR_ROOM, height: canvas.height - SCROLLBAR_ROOM };
    return layOutGraph(flow, room, HANDLE_EMS * canvas.fontSize + 14, heightBelowGraph(canvas));
  }, [flow, canvas]);
  const stops = useMemo(() => stopsOf(flow), [flow]);
  const { cuts, registers } = placement;
  const places = cuts.map((cut) => placeCut(flow, layout, cut));
  const costs = cuts.map((cut) => flipFlopsOf(flow, cut));
  const widthFor = (text: string): number => textWidth(text, true) + 1.5 * HANDLE_EMS * fontSize;
  const most = Math.max(...costs);
  const textOf = (widthFor(flipFlops(most)) + 4) * cuts.length < 0.8 * layout.width ? flipFlops : formatCount;
  const width = widthFor(textOf(most));
  const handles = spreadHandles(
    places.map(({ x }) => x),
    width + 4,
    2,
    layout.width - 2,
  );
  const ranks = [...places.keys()].sort((a, b) => places[a].x - places[b].x);
  const { paths, slowest, imbalance } = result;
  const height = layout.bottom + below;
  return (
    <div className="cut-scroll">
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset cannot hold a drawing's parts */}
      <svg
        ref={svgRef}
        className="cut-graph"
        width={Math.max(layout.width, ...handles.map((x) => x + width / 2))}
        height={height}
        role="group"
        aria-label={`Dataflow graph of ${flow.module}`}
      >
        <Ruler {...{ layout, canvas }} />
        <StageBars {...{ flow, result, layout, canvas }} />
        <Wires layout={layout} />
        {imbalance && <UnequalPaths {...{ imbalance, layout }} />}
        <Notes {...{ flow, layout, canvas }} />
        <Nodes
          {...{ flow, layout, canvas }}
          slowest={hasSlowestStage(result) && !imbalance ? paths[slowest].nodes : []}
        />
        <SingleRegisters {...{ flow, layout, registers }} onToggle={onToggleWire} />
        {[...cuts.entries()].map(([i, cut]) => (
          <CutLine
            key={i}
            {...{ flow, layout, canvas, stops, cut }}
            {...handlersOf(i)}
            name={`Cut ${ranks.indexOf(i) + 1}`}
            place={places[i]}
            handle={{ x: handles[i], width, text: textOf(costs[i]), cost: flipFlops(costs[i]) }}
            isDragged={dragged === i}
          />
        ))}
        {imbalance && <PathCounts {...{ imbalance, layout, canvas }} />}
      </svg>
    </div>
  );
}
