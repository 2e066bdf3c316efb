import type { ReactNode, SVGProps } from 'react';
import { Glossed } from '../../widgets/Glossed';
import { type Canvas, fitTitle, type PlotFrame, TITLE_LEADING } from './frame';
import type { PlacedLabel } from './place-labels';

type FittedProps = {
  readonly canvas: Canvas;
  readonly text: string;
  readonly y: number;
  /** Further lines go above the last, which keeps its place. */
  readonly growsUp?: boolean;
} & SVGProps<SVGTextElement>;

/** Text that shrinks or wraps rather than run off the chart. */
export function FittedText({ canvas, text, growsUp, ...rest }: FittedProps): ReactNode {
  const { lines, size } = fitTitle(canvas, text);
  const first = growsUp ? 1 - lines.length : 0;
  return (
    <Glossed>
      {lines.map((line, index) => (
        <text key={line} fontSize={size} {...rest} y={rest.y + (first + index) * TITLE_LEADING * size}>
          {line}
        </text>
      ))}
    </Glossed>
  );
}

export function Axes({ frame, canvas }: { readonly frame: PlotFrame; readonly canvas: Canvas }): ReactNode {
  const { plot, x, y } = frame;
  const { fontSize, width, height } = canvas;
  const bottom = plot.y + plot.height;
  return (
    <g>
      <FittedText canvas={canvas} text={y.title} x={fontSize} y={1.5 * fontSize} />
      {y.ticks.map(({ value, label }) => (
        <g key={value} transform={`translate(${plot.x} ${y.scale(value)})`}>
          <line className="grid-line" x2={plot.width} />
          <text className="quiet-text" x={-0.6 * fontSize} dy="0.35em" textAnchor="end">
            {label}
          </text>
        </g>
      ))}
      <line className="axis-line" x1={plot.x} x2={plot.x + plot.width} y1={bottom} y2={bottom} />
      {x.ticks.map(({ value, label }) => (
        <g key={value} transform={`translate(${x.scale(value)} ${bottom})`}>
          <line className="axis-line" y2={4} />
          <text className="quiet-text" y={1.35 * fontSize} textAnchor="middle">
            {label}
          </text>
        </g>
      ))}
      <FittedText
        canvas={canvas}
        text={x.title}
        x={width / 2}
        y={height - 0.7 * fontSize}
        textAnchor="middle"
        growsUp
      />
    </g>
  );
}

interface LabelProps {
  readonly place?: PlacedLabel;
  readonly lines: readonly string[];
  readonly className?: string;
}

export function PlacedText({ place, lines, className = '' }: LabelProps): ReactNode {
  if (!place) return null;
  const { x, y, width, height, leader } = place;
  const middleOf = (line: number): number => y + ((line + 0.5) * height) / lines.length;
  return (
    <g className={`placed ${className}`}>
      {leader && <line className="leader" x1={leader[0].x} y1={leader[0].y} x2={leader[1].x} y2={leader[1].y} />}
      {lines.map((line, index) => (
        <text key={line} x={x + width / 2} y={middleOf(index)} dy="0.35em" textAnchor="middle">
          {line}
        </text>
      ))}
    </g>
  );
}
