import { extent, interpolateYlGnBu, lab, scaleLog } from 'd3';
import type { ReactNode, Ref } from 'react';
import { axisTitle } from '../../../figures/labels';
import { METRICS, type MetricId } from '../../../figures/metrics';
import { isFigure, numberOf } from '../../../figures/reading';
import type { Grid, GridsInView } from '../../../figures/space/grids';
import type { Space } from '../../../figures/space/space';
import { amountOf, formatNumber } from '../../../model/figure';
import { pressable } from '../../widgets/pressable';
import { FittedText } from './Axes';
import type { Canvas } from './frame';
import { selectionClass } from './selection';

/** Of a map whose figures can still be read. */
const LEAST_WIDTH_EMS = 22;

interface HeatMapProps {
  readonly grid: Grid;
  readonly metric: MetricId;
  readonly space: Space;
  /** The room for this map alone. */
  readonly canvas: Canvas;
  readonly onToggle: (key: string) => void;
}

function HeatMap({ grid: { family, axes, cells }, metric, space, canvas, onToggle }: HeatMapProps): ReactNode {
  const { width, height, fontSize } = canvas;
  const [across, down] = axes;
  const hasFractions = down.values.some((value) => value.includes('/'));
  const [left, top] = [(hasFractions ? 4.6 : 3.9) * fontSize, 1.7 * fontSize];
  const cellWidth = (width - left - 0.6 * fontSize) / across.values.length;
  const cellHeight = Math.min(4 * fontSize, (height - top - 3.2 * fontSize) / down.values.length);
  const bottom = top + cellHeight * down.values.length;
  const centreOf = (column: number): number => left + (column + 0.5) * cellWidth;
  const middleOf = (row: number): number => bottom - (row + 0.5) * cellHeight;
  const [least = 1, most = 1] = extent(cells, ({ point }) => numberOf(point.figures[metric]));
  const depth = scaleLog([least, most], [0.05, 0.85]);
  const best = METRICS[metric].better === 'higher' ? most : least;
  return (
    <>
      <text className="strong" x={left} y={1.1 * fontSize}>
        {family.name}
      </text>
      {across.values.map((value, column) => (
        <text key={value} className="quiet-text" x={centreOf(column)} y={bottom + 1.1 * fontSize} textAnchor="middle">
          {value}
        </text>
      ))}
      {down.values.map((value, row) => (
        <text key={value} className="quiet-text" x={left - 5} y={middleOf(row)} dy="0.35em" textAnchor="end">
          {value}
        </text>
      ))}
      <text x={(left + width) / 2} y={bottom + 2.5 * fontSize} textAnchor="middle">
        {across.label}
      </text>
      <text transform={`translate(${1.6 * fontSize} ${(top + bottom) / 2}) rotate(-90)`} textAnchor="middle">
        {down.label}
      </text>
      {cells.map(({ column, row, point }) => {
        const reading = point.figures[metric];
        const value = numberOf(reading);
        const fill = value === undefined ? undefined : interpolateYlGnBu(depth(value));
        const name = `${point.label}: ${isFigure(reading) ? amountOf(reading) : reading}`;
        const picked = selectionClass(space, point.key);
        const text = value === undefined ? '–' : formatNumber(Number(value.toPrecision(3))).replaceAll(',', '');
        return (
          <g
            key={point.key}
            className={`heat-cell ${picked}`}
            transform={`translate(${left + column * cellWidth} ${bottom - (row + 1) * cellHeight})`}
            {...pressable(name, picked !== '', () => onToggle(point.key))}
          >
            <title>{name}</title>
            <rect x={1} y={1} width={cellWidth - 2} height={cellHeight - 2} rx={3} style={{ fill }} />
            <text
              className={value === best && least < most ? 'strong best' : undefined}
              x={cellWidth / 2}
              y={cellHeight / 2}
              dy="0.35em"
              textAnchor="middle"
              fontSize={fontSize * Math.min(0.95, (cellWidth - 5) / canvas.textWidth(text, true))}
              style={{ fill: fill && (lab(fill).l < 55 ? 'white' : 'black') }}
            >
              {text}
            </text>
          </g>
        );
      })}
    </>
  );
}

interface Props extends Omit<HeatMapProps, 'grid'>, GridsInView {
  readonly svgRef?: Ref<SVGSVGElement>;
}

export function HeatMaps({ grids, points, canvas, svgRef, ...map }: Props): ReactNode {
  const { metric } = map;
  const { fontSize } = canvas;
  const shown = points.map(({ figures }) => figures[metric]).filter(isFigure);
  const title =
    shown.length > 0
      ? axisTitle(metric, shown)
      : `${METRICS[metric].name}: ${points[0]?.figures[metric] ?? 'no family has a grid'}`;
  // The quantity and its origin are too long for one line of this pane.
  const lines = title.split(/(?<=:) /);
  const top = (0.9 + 1.3 * lines.length) * fontSize;
  const columns = Math.max(1, Math.min(grids.length, Math.floor(canvas.width / (LEAST_WIDTH_EMS * fontSize))));
  const rows = Math.ceil(grids.length / columns);
  // The next row peeps in, which shows that there is one to scroll to.
  const each = {
    ...canvas,
    width: canvas.width / columns,
    height: canvas.height - top - (rows > 1 ? 2 * fontSize : 0),
  };
  return (
    <svg ref={svgRef} width={canvas.width} height={top + rows * each.height} aria-label="Parameter grids">
      {lines.map((line, row) => (
        <FittedText key={line} canvas={canvas} text={line} x={fontSize} y={(1.5 + 1.3 * row) * fontSize} />
      ))}
      {grids.map((grid, index) => (
        <g
          key={grid.family.id}
          transform={`translate(${(index % columns) * each.width} ${top + Math.floor(index / columns) * each.height})`}
        >
          <HeatMap {...map} grid={grid} canvas={each} />
        </g>
      ))}
    </svg>
  );
}
