import { scaleLinear } from 'd3';
import type { ReactNode, Ref } from 'react';
import { plural } from '../../../base/wording';
import { formatNumber } from '../../../model/figure';
import { Axes, PlacedText } from '../plot/Axes';
import { type Canvas, labelRequest, pathOf, plotFrameOf, segmentsOf } from '../plot/frame';
import { boxAround, type Pixel, placeLabels } from '../plot/place-labels';

export interface StagesPoint {
  readonly stages: number;
  readonly value: number;
}

export interface StagesMark extends StagesPoint {
  readonly kind: 'turn' | 'yours' | 'drop';
  readonly label: string;
}

interface Props {
  readonly canvas: Canvas;
  readonly title: string;
  /** The best cuts for each number of stages, from one. */
  readonly best: readonly StagesPoint[];
  readonly marks: readonly StagesMark[];
  readonly onPick: (stages: number) => void;
  readonly svgRef?: Ref<SVGSVGElement>;
}

export function StagesCurve({ canvas, title, best, marks, onPick, svgRef }: Props): ReactNode {
  const all = [...best, ...marks];
  const last = Math.max(...all.map(({ stages }) => stages));
  const every = Math.ceil((2.4 * canvas.fontSize * last) / canvas.width);
  const ticks = Array.from({ length: last }, (_, i) => ({
    value: i + 1,
    label: i % every > 0 ? '' : i === 0 ? '1 (uncut)' : String(i + 1),
  }));
  // A label needs room above the highest point.
  const most = 1.25 * Math.max(...all.map(({ value }) => value));
  const levels = [...new Set([...scaleLinear([0, most], [0, 1]).ticks(3), most])];
  const frame = plotFrameOf(
    canvas,
    { title: 'Stages', values: [], log: false, ticks },
    {
      title,
      values: [],
      log: false,
      ticks: levels.map((value) => ({ value, label: value < most ? formatNumber(value) : '' })),
    },
  );
  const at = ({ stages, value }: StagesPoint): Pixel => ({ x: frame.x.scale(stages), y: frame.y.scale(value) });
  const labels = placeLabels(
    marks.map((mark) => labelRequest(canvas, mark.kind, at(mark), 7, [mark.label], true)),
    {
      bounds: frame.plot,
      marks: all.map((point) => boxAround(at(point), 4)),
      lines: segmentsOf(best.map(at)),
    },
  );
  const describe = ({ stages, value }: StagesPoint): string => `${plural(stages, 'stage')}: ${formatNumber(value)}`;
  return (
    <svg
      ref={svgRef}
      className="stages-curve"
      width={canvas.width}
      height={canvas.height}
      role="img"
      aria-label={`${title}, against the number of stages`}
      aria-description={[...best.map(describe), ...marks.map(({ label }) => label)].join('. ')}
    >
      <Axes frame={frame} canvas={canvas} />
      <path className="curve" d={pathOf(best.map(at))} />
      {best.map((point) => (
        // biome-ignore lint/a11y/noStaticElementInteractions: Balance for me does the same for the keyboard
        <circle
          key={point.stages}
          className="best"
          cx={at(point).x}
          cy={at(point).y}
          r={3.5}
          onClick={() => onPick(point.stages)}
        >
          <title>{`${describe(point)}. Click to place these cuts.`}</title>
        </circle>
      ))}
      {marks.map((mark) => (
        <g key={mark.kind} className={`stages-mark ${mark.kind}`}>
          <circle cx={at(mark).x} cy={at(mark).y} r={mark.kind === 'turn' ? 8 : 4.5} />
          <PlacedText place={labels.get(mark.kind)} lines={[mark.label]} className="picked" />
        </g>
      ))}
    </svg>
  );
}
