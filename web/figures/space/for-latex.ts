// The explorer's views as the plain data that the LaTeX writers take.

import { groups } from 'd3';
import { headingOf } from '../../model/design';
import { amountOf, formatNumber } from '../../model/figure';
import type { Paper } from '../../model/paper';
import { PRODUCT } from '../credits';
import { gridTable, type PlainTable, type TableColumn } from '../exports/latex-table';
import type { PlainPlot, PlotAxis, PlotPoint, PlotSeries } from '../exports/plain-plot';
import { axisTitle } from '../labels';
import { METRICS, type MetricId } from '../metrics';
import { isDerived, isFigure } from '../reading';
import { describeSweeps, SWEEP_TITLE, type Sweep, sweepAxes } from '../sweeps';
import { captionOf } from './captions';
import { type Curve, curveAxis, curvesCaption, curvesTitle, LENGTH_AXIS, LENGTH_TICKS } from './curves';
import type { Grid } from './grids';
import { markLines, namedPoints } from './naming';
import { type SpacePoint, shownName, usesExtension } from './points';
import type { Plotted, Space } from './space';
import { describeTrade, drawnSteps, type StepInView } from './steps';
import { type Column, nameOf } from './table';

const drawnMoves = (space: Space): StepInView[] => drawnSteps(space, false).filter(({ move }) => move);

/** A picture has no list of steps beside it, so its caption says what each arrow is. */
export function scatterCaption(space: Space): string[] {
  const { plotted } = space;
  const moves = drawnMoves(space).map(
    (found) =>
      `${found.number}. ${found.step.change}, ${found.from.label} to ${found.to.label}: ${describeTrade(found, space).join(', ')}.`,
  );
  return [
    ...captionOf(
      plotted.map(({ point }) => point),
      plotted.flatMap(({ x, y }) => [x, y]),
    ),
    ...(moves.length > 0 ? [`Arrows: ${moves.join(' ')}`] : []),
  ];
}

export function plainScatter(space: Space): PlainPlot {
  const { plotted, fronts, choices } = space;
  const isMixed = new Set(plotted.map(({ point }) => point.figures.technology)).size > 1;
  const seriesOf = ({ point }: Plotted): string => {
    if (point.kind === 'quoted') return 'third party, quoted only';
    return [point.entry ? headingOf(point.entry.family) : 'yours', ...(isMixed ? [point.figures.technology] : [])].join(
      ', ',
    );
  };
  const at = ({ x, y }: Plotted): PlotPoint => ({ x: x.value, y: y.value });
  const staircase = (front: readonly Plotted[]): PlotPoint[] =>
    front.flatMap((item, index) =>
      index > 0 ? [{ x: item.x.value, y: front[index - 1].y.value }, at(item)] : at(item),
    );
  const axis = (name: 'x' | 'y', log: boolean): PlotAxis => ({
    title: axisTitle(
      choices[name],
      plotted.map((item) => item[name]),
    ),
    log,
    fromZero: name === 'y',
  });
  const named = namedPoints(space);
  const hasExtension = plotted.some(({ point }) => usesExtension(point));
  return {
    title: `${METRICS[choices.y].name} against ${METRICS[choices.x].name.toLowerCase()}`,
    caption: [...scatterCaption(space), ...(hasExtension ? ['* With our extension.'] : [])],
    x: axis('x', choices.logX),
    y: axis('y', choices.logY),
    series: [
      ...groups(plotted, seriesOf).map(
        ([name, items]): PlotSeries => ({
          name,
          style: items[0].point.kind === 'quoted' ? 'hollow' : 'marks',
          points: items.map((item) => ({
            ...at(item),
            label: named.has(item.point) ? markLines(item.point).join(': ') : undefined,
          })),
        }),
      ),
      ...fronts
        .filter((front) => choices.showFront && front.length > 1)
        .map((front): PlotSeries => ({ name: 'Pareto front', style: 'front', points: staircase(front) })),
      ...drawnMoves(space).map(({ step, from, to }): PlotSeries => {
        const ends = [from, to].flatMap((end) => plotted.filter(({ point }) => point === end));
        return { name: step.change, style: 'arrow', points: ends.map(at) };
      }),
    ],
  };
}

export const plainCurves = (space: Space, curves: readonly Curve[]): PlainPlot => ({
  title: curvesTitle(space),
  caption: curvesCaption(curves),
  x: { title: LENGTH_AXIS, log: true, ticks: LENGTH_TICKS },
  y: curveAxis(space, curves),
  series: curves.map(({ point, samples, named }) => ({
    name: named ? shownName(point) : undefined,
    style: named ? 'curve' : 'faint',
    points: samples.map(({ bytes, value }) => ({ x: bytes, y: value })),
  })),
});

export const sweepCaption = (sweeps: readonly Sweep[]): string[] => [
  `${[...new Set(sweeps.flatMap(({ algorithms }) => algorithms))].join(', ')}.`,
  `${PRODUCT}. ${describeSweeps(sweeps)}`,
];

export const plainSweeps = (sweeps: readonly Sweep[]): PlainPlot => ({
  title: SWEEP_TITLE,
  caption: sweepCaption(sweeps),
  x: { title: sweepAxes(sweeps).x, fromZero: true },
  y: { title: sweepAxes(sweeps).y },
  series: sweeps.map(({ design, runs }) => ({
    name: design,
    style: 'line',
    points: runs.map(({ clockMhz, areaKge }) => ({ x: clockMhz, y: areaKge })),
  })),
});

export const plainGrids = (grids: readonly Grid[], metric: MetricId): PlainTable[] =>
  grids.map(({ family, axes: [across, down], notes, cells }) => {
    const figures = cells.map(({ point }) => point.figures[metric]).filter(isFigure);
    return gridTable({
      title: `${family.name}. ${figures.length > 0 ? axisTitle(metric, figures) : METRICS[metric].name}`,
      caption: [
        ...captionOf(
          cells.map(({ point }) => point),
          figures,
        ),
        ...notes,
      ],
      across,
      down,
      cells: cells.flatMap(
        ({
          point: {
            figures: { [metric]: reading },
          },
          ...place
        }) => (isFigure(reading) ? { ...place, text: formatNumber(reading.value) } : []),
      ),
    });
  });

export function plainTable(space: Space, columns: readonly Column[], points: readonly SpacePoint[]): PlainTable {
  const textOf = ({ read, words, showsUnits }: Column, point: SpacePoint): string | undefined => {
    const reading = read?.(point);
    if (!isFigure(reading)) return words?.(point) || undefined;
    return (showsUnits ? amountOf(reading) : formatNumber(reading.value)) + (isDerived(reading) ? '†' : '');
  };
  const namesAlgorithms = space.choices.algorithm === null;
  const marks = { simulated: '', user: ' (yours)', quoted: ' (third party)' };
  const rows = points.map((point) => [
    nameOf(point) + marks[point.kind],
    ...(namesAlgorithms ? [point.algorithmName] : []),
    ...columns.map((column) => textOf(column, point)),
  ]);
  const hasDerived = points.some((point) => columns.some(({ read }) => isDerived(read?.(point))));
  return {
    title: 'Design points',
    caption: [
      ...captionOf(
        points,
        points.flatMap(({ figures }) => [figures.throughput, figures.rate, figures.area, figures.glitches]),
      ),
      ...(hasDerived ? ['† Not printed in the paper, but derived from figures that are.'] : []),
    ],
    columns: [
      ...['Design', ...(namesAlgorithms ? ['Algorithm'] : [])].map((heading) => ({ heading, align: 'left' as const })),
      ...columns.map(
        ({ name, origin, read }): TableColumn => ({
          heading: origin ? `${name}\n${origin}` : name,
          align: read ? 'right' : 'left',
        }),
      ),
    ],
    rows,
  };
}

/** Those that the points are reconstructed or quoted from. */
export const papersBehind = (points: readonly SpacePoint[]): Paper[] =>
  points.flatMap((point) => (point.kind === 'quoted' ? point.paper : (point.entry?.family.paper ?? [])));
