import { groups, symbolCircle, symbolTimes } from 'd3';
import type { ReactNode, Ref } from 'react';
import { classes } from '../../widgets/item-style';
import { pressable } from '../../widgets/pressable';
import { Axes, PlacedText } from './Axes';
import { type Canvas, labelRequest, layOutLegend, plotFrameOf } from './frame';
import { boxAround, placeLabels } from './place-labels';
import { shapePath } from './symbols';

export interface ClassPoint {
  readonly id: string;
  readonly x: number;
  readonly y: number;
  readonly label: string;
  /** Its figures, for the pointer and for screen readers. */
  readonly description: string;
  readonly isWrong: boolean;
}

interface Props {
  readonly canvas: Canvas;
  readonly xTitle: string;
  readonly yTitle: string;
  readonly points: readonly ClassPoint[];
  readonly selected?: string;
  readonly onSelect: (id: string) => void;
  readonly svgRef?: Ref<SVGSVGElement>;
}

/** Beyond this ratio the small designs would lie in a heap. */
const LOG_FROM = 30;

const KEYS = [
  { text: 'right', isWrong: false },
  { text: 'wrong output', isWrong: true },
];

const Shape = ({ isWrong }: Pick<ClassPoint, 'isWrong'>): ReactNode => (
  <path
    className={isWrong ? 'cross' : 'mark-shape'}
    d={shapePath(isWrong ? symbolTimes : symbolCircle, isWrong ? 7 : 5)}
  />
);

/** Designs with the same figures share a mark, and each press on it selects the next of them. */
export function ClassPlot({ canvas, xTitle, yTitle, points, selected, onSelect, svgRef }: Props): ReactNode {
  const axis = (title: string, values: number[]) => {
    const log = Math.min(...values) > 0 && Math.max(...values) > LOG_FROM * Math.min(...values);
    return { title: log ? `${title}; log scale` : title, values, log };
  };
  const frame = plotFrameOf(
    canvas,
    axis(
      xTitle,
      points.map(({ x }) => x),
    ),
    axis(
      yTitle,
      points.map(({ y }) => y),
    ),
    1,
  );
  const marks = groups(points, ({ x, y, isWrong }) => `${x} ${y} ${isWrong}`).map(([key, twins]) => {
    const at = twins.findIndex(({ id }) => id === selected);
    const { x, y, label, description, isWrong } = twins[Math.max(0, at)];
    return {
      ...{ key, description, isWrong, isSelected: at >= 0, next: twins[(at + 1) % twins.length].id },
      place: { x: frame.x.scale(x), y: frame.y.scale(y) },
      text: twins.length > 1 ? `${label} +${twins.length - 1}` : label,
    };
  });
  const labels = placeLabels(
    marks
      .toSorted((a, b) => Number(b.isSelected) - Number(a.isSelected))
      .map(({ key, place, text, isSelected }) =>
        labelRequest(canvas, key, place, isSelected ? 11 : 6, [text], isSelected),
      ),
    { bounds: frame.plot, marks: marks.map(({ place }) => boxAround(place, 6)) },
  );
  return (
    // biome-ignore lint/a11y/useSemanticElements: a drawing has no fieldset
    <svg
      ref={svgRef}
      className="class-plot"
      width={canvas.width}
      height={canvas.height}
      role="group"
      aria-label={`The class’s designs: ${yTitle}, against ${xTitle}`}
    >
      <Axes frame={frame} canvas={canvas} />
      {layOutLegend(KEYS, canvas, () => 2.6, frame.y.title).map(({ text, isWrong, x, y }) => (
        <g key={text} transform={`translate(${x + 5} ${y})`}>
          <Shape isWrong={isWrong} />
          <text className="quiet-text" x={canvas.fontSize} dy="0.35em">
            {text}
          </text>
        </g>
      ))}
      {marks.map(({ key, place, text, description, isWrong, isSelected, next }) => (
        <g key={key} className={classes(isSelected && 'picked-0')}>
          <g
            className="mark"
            transform={`translate(${place.x} ${place.y})`}
            {...pressable(`${text}: ${description}`, isSelected, () => onSelect(next))}
          >
            <title>{`${text}: ${description}`}</title>
            <circle className={isSelected ? 'ring' : undefined} r={10} fill="transparent" />
            <Shape isWrong={isWrong} />
          </g>
          <PlacedText place={labels.get(key)} lines={[text]} className={isSelected ? 'picked' : 'quiet-text'} />
        </g>
      ))}
    </svg>
  );
}
