import { scaleLinear, scaleLog } from 'd3';
import { escapeLatex, needsPackages } from '../../formats/latex';
import { formatNumber } from '../../model/figure';
import type { Pixel } from '../../model/place-labels';
import { captionLine, fittedLines, noteLines } from './caption';
import type { PlainPlot, PlotAxis, PlotPoint, PlotSeries, SeriesStyle } from './plain-plot';
import { AXIS_SIZE_PT, layOutPlot, type PlotLabel } from './plot-layout';

// Everything is black, so series differ by these alone.
const MARKS = ['*', 'square*', 'triangle*', 'diamond*', 'pentagon*', 'asterisk', 'x', '+'];
const DASHES = ['solid', 'densely dashed', 'densely dotted', 'dashdotted', 'loosely dashed', 'dashdotdotted'];

const markOf = (turn: number): string => `mark=${MARKS[turn % MARKS.length]}`;
const dashOf = (turn: number): string => DASHES[turn % DASHES.length];

/** `turn` counts the differently named series of that style. */
const LOOKS: Readonly<Record<SeriesStyle, (turn: number) => string>> = {
  marks: (turn) => `only marks, ${markOf(turn)}`,
  hollow: (turn) => `only marks, ${markOf(turn)}, mark options={fill=white}`,
  line: (turn) => `${dashOf(turn)}, ${markOf(turn)}, mark options={solid}`,
  curve: (turn) => `thick, ${dashOf(turn)}`,
  front: () => 'gray, dashed',
  faint: () => 'black!35, thin',
  arrow: (turn) => `-stealth, shorten >=2pt, black!70, ${dashOf(turn)}`,
};

const number = (value: number): string => String(Number(value.toPrecision(6)));
const coordinate = ({ x, y }: PlotPoint): string => `${number(x)},${number(y)}`;

/** Round numbers, since a span of less than a decade or two would be labelled 10^1.2 and the like. */
function logTicks(limits: readonly number[]): PlotAxis['ticks'] {
  const decades = Math.log10(limits[1] / limits[0]);
  if (decades > 3) return undefined;
  const isRound = (value: number): boolean => /^[125]e/.test(value.toExponential());
  const values = decades < 1 ? scaleLinear(limits, [0, 1]).ticks(5) : scaleLog(limits, [0, 1]).ticks().filter(isRound);
  return values.map((value) => ({ value, label: formatNumber(value) }));
}

function axisOptions(name: 'x' | 'y', axis: PlotAxis, limits: readonly number[]): string[] {
  const ticks = axis.ticks ?? (axis.log ? logTicks(limits) : undefined);
  const lengthPt = name === 'x' ? AXIS_SIZE_PT.width : AXIS_SIZE_PT.height;
  return [
    `${name}label={${escapeLatex(axis.title)}}`,
    `${name}label style={text width=${lengthPt}pt, align=flush center}`,
    `${name}mode=${axis.log ? 'log' : 'normal'}, ${name}min=${number(limits[0])}, ${name}max=${number(limits[1])}`,
    ...(ticks
      ? [
          `${name}tick={${ticks.map(({ value }) => number(value)).join(',')}}`,
          `${name}ticklabels={${ticks.map(({ label }) => `{${escapeLatex(label)}}`).join(',')}}`,
        ]
      : []),
  ];
}

function seriesLines(series: PlotSeries, all: readonly PlotSeries[]): string[] {
  const { name, style, points } = series;
  const alike = all.filter((other) => other.style === style);
  const turn = [...new Set(alike.map((other) => other.name))].indexOf(name);
  const isInLegend = name && alike.find((other) => other.name === name) === series;
  return [
    `\\addplot[${LOOKS[style](turn)}${isInLegend ? '' : ', forget plot'}] coordinates {`,
    ...points.map((point) => `  (${coordinate(point)})`),
    '};',
    ...(isInLegend ? [`\\addlegendentry{${escapeLatex(name)}}`] : []),
  ];
}

function labelLines({ point, text, place }: PlotLabel): string[] {
  const beside = ({ x, y }: Pixel): string =>
    `([shift={(${x.toFixed(1)}pt,${(-y).toFixed(1)}pt)}]axis cs:${coordinate(point)})`;
  const node = (at: Pixel): string =>
    `\\node[font=\\scriptsize, inner sep=0pt] at ${beside(at)} {${escapeLatex(text)}};`;
  if (!place) return [`% No room for: ${node({ x: 0, y: -7 })}`];
  return [
    node({ x: place.x + place.width / 2, y: place.y + place.height / 2 }),
    ...(place.leader ? [`\\draw[gray, very thin] ${place.leader.map(beside).join(' -- ')};`] : []),
  ];
}

const fits = (value: number, { log }: PlotAxis): boolean => Number.isFinite(value) && (!log || value > 0);

/** A figure to \input, in black and grey. A point that an axis cannot hold, such as zero on a log axis, is left out. */
export function pgfplotsOf(plot: PlainPlot): string {
  const series = plot.series
    .map((each) => ({ ...each, points: each.points.filter(({ x, y }) => fits(x, plot.x) && fits(y, plot.y)) }))
    .filter(({ points }) => points.length > 0);
  const { xLimits, yLimits, labels } = layOutPlot({ ...plot, series });
  const options = [
    `scale only axis, width=${AXIS_SIZE_PT.width}pt, height=${AXIS_SIZE_PT.height}pt, font=\\footnotesize`,
    'ymajorgrids, grid style={black!12}, scaled ticks=false',
    'tick label style={/pgf/number format/fixed, /pgf/number format/precision=5}',
    'legend style={at={(0.5,1.02)}, anchor=south, draw=none, /tikz/every even column/.append style={column sep=1em}}',
    'legend columns=3, legend cell align=left',
    ...axisOptions('x', plot.x, xLimits),
    ...axisOptions('y', plot.y, yLimits),
  ];
  const body = [...series.flatMap((each) => seriesLines(each, series)), ...labels.flatMap(labelLines)];
  return [
    needsPackages('pgfplots'),
    '\\begin{figure}[htbp]',
    '  \\centering\\pgfplotsset{compat=1.16}',
    ...fittedLines([
      '\\begin{tikzpicture}',
      '  \\begin{axis}[',
      ...options.map((option) => `    ${option},`),
      '  ]',
      ...body.map((line) => `    ${line}`),
      '  \\end{axis}',
      '\\end{tikzpicture}',
    ]),
    captionLine(plot.title),
    ...noteLines(plot.caption),
    '\\end{figure}',
    '',
  ].join('\n');
}
