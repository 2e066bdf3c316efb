import { curveMonotoneX } from 'd3';
import type { ReactNode, Ref } from 'react';
import { crossover, type LengthPoint } from '../../../figures/message-length';
import {
  type Curve,
  curveAxis,
  curveMetric,
  curvesTitle,
  LENGTH_AXIS,
  LENGTH_TICKS,
} from '../../../figures/space/curves';
import { shownName } from '../../../figures/space/points';
import type { Space } from '../../../figures/space/space';
import { formatBytes } from '../../../model/conditions';
import { Axes, PlacedText } from './Axes';
import { type Canvas, labelRequest, layOutLegend, pathOf, plotFrameOf, segmentsOf } from './frame';
import { type Pixel, placeLabels } from './place-labels';
import { selectionClass } from './selection';

const SWATCH_EMS = 1.7;

interface Props {
  readonly space: Space;
  readonly curves: readonly Curve[];
  readonly canvas: Canvas;
  readonly svgRef?: Ref<SVGSVGElement>;
}

export function LengthChart({ space, curves, canvas, svgRef }: Props): ReactNode {
  const { basis } = space;
  const yAxis = curveAxis(space, curves);
  const named = curves.filter((curve) => curve.named);
  const technologies = [...new Set(curves.map(({ point }) => point.figures.technology))];
  const nameOf = ({ point }: Curve): string =>
    technologies.length > 1 ? `${shownName(point)} (${point.figures.technology})` : shownName(point);
  // Curves that end close together leave no room for a label on each.
  const legend = layOutLegend(
    named.map((curve) => ({ key: curve.point.key, text: nameOf(curve) })),
    canvas,
    () => SWATCH_EMS + 1.1,
    yAxis.title,
  );
  const frame = plotFrameOf(
    canvas,
    { title: LENGTH_AXIS, values: [], log: true, ticks: LENGTH_TICKS },
    { ...yAxis, values: curves.flatMap(({ samples }) => samples.map(({ value }) => value)) },
    new Set(legend.map(({ y }) => y)).size,
  );
  const { plot } = frame;
  const place = ({ bytes, value }: LengthPoint): Pixel => ({ x: frame.x.scale(bytes), y: frame.y.scale(value) });

  const [first, second] = named;
  const crossing = second && crossover(first.samples, second.samples, curveMetric(space));
  const crossingText = crossing && [
    `crossover at ${formatBytes(crossing.bytes)}`,
    `${shownName(named[crossing.betterBeyond].point)} wins beyond`,
  ];
  // A long name would lie across the curves, which show the winner anyway.
  const crossingLines =
    crossingText?.filter((line, index) => index === 0 || canvas.textWidth(line) < plot.width / 2) ?? [];
  const labels = placeLabels(crossing ? [labelRequest(canvas, 'crossover', place(crossing), 5, crossingLines)] : [], {
    bounds: { ...plot, y: plot.y - 6, height: plot.height + 6, width: canvas.width - plot.x - 4 },
    marks: [],
    lines: named.flatMap(({ samples }) => segmentsOf(samples.map(place))),
  });
  // Thinner than the first selected curve, which is solid too, so that the legend works without colour.
  const unselected = space.selected.length > 0 ? 'thin' : '';
  const classOf = (key: string): string => `curve ${selectionClass(space, key) || unselected}`;
  const cursor = basis.messageBytes && frame.x.scale(basis.messageBytes);

  return (
    <svg
      ref={svgRef}
      width={canvas.width}
      height={canvas.height}
      role="img"
      aria-label={[curvesTitle(space), ...(crossingText ?? [])].join('; ')}
    >
      <Axes frame={frame} canvas={canvas} />
      {cursor && <line className="front" x1={cursor} x2={cursor} y1={plot.y} y2={plot.y + plot.height} />}
      {curves.toReversed().map(({ point, samples, named }) => (
        <path
          key={point.key}
          className={named ? classOf(point.key) : 'curve faint'}
          d={pathOf(samples.map(place), curveMonotoneX)}
        />
      ))}
      {legend.map(({ key, text, x, y }) => (
        <g key={key} transform={`translate(${x} ${y})`}>
          <path className={classOf(key)} d={`M0,0h${SWATCH_EMS * canvas.fontSize}`} />
          <text className="curve-name" x={(SWATCH_EMS + 0.3) * canvas.fontSize} dy="0.35em">
            {text}
          </text>
        </g>
      ))}
      {crossing && <circle className="crossover" cx={place(crossing).x} cy={place(crossing).y} r={4} />}
      <PlacedText place={labels.get('crossover')} lines={crossingLines} />
    </svg>
  );
}
