import { greatest, group } from 'd3';
import { type ReactNode, useMemo } from 'react';
import { useStore } from 'zustand';
import type { PairFigures } from '../../../figures/entries';
import { evaluate } from '../../../figures/evaluate';
import { describeRecipe } from '../../../figures/labels';
import { type Evaluation, METRICS, type MetricId } from '../../../figures/metrics';
import { isFigure, numberOf } from '../../../figures/reading';
import { amountOf, type Figure } from '../../../model/figure';
import { PLOTS } from '../../../workshop/files/plots';
import type { OwnDesign } from '../../state/own/own-designs';
import { SPACE_PLOTS } from '../../state/workshop/document';
import { evaluationOf, isWrong, WORKSHOP_BASIS } from '../../state/workshop/own-figures';
import { nameOf } from '../../state/workshop/workshop';
import { ChartBox } from '../../views/plot/ChartBox';
import { type CurvePoint, OwnCurve, type OwnPoint } from '../../views/plot/OwnCurve';
import { Select } from '../../widgets/controls';
import { useLoaded } from '../../widgets/use-loaded';
import { useWorkshop, useWorkspace } from '../hooks';
import { useBuilt, useSwept, useWorkshopDocument } from './hooks';

const titleOf = (metric: MetricId, figure: Figure): string =>
  `${METRICS[metric].name}, ${figure.unit}: ${describeRecipe(figure)}`;

/** For the menu, which has little room. */
const SHORT_NAMES: Partial<Record<MetricId, string>> = { energy: 'Energy', glitches: 'Glitches' };

type Plot = (typeof PLOTS)[number];
const isSpace = (plot: Plot): plot is keyof typeof SPACE_PLOTS => plot in SPACE_PLOTS;
const metricOf = (plot: Plot): MetricId => (isSpace(plot) ? SPACE_PLOTS[plot] : plot);

/** With no `x`, against area. */
function pointOf(
  evaluation: Partial<Evaluation>,
  metric: MetricId,
  name: string,
  x?: number,
): Omit<CurvePoint, 'label'> | undefined {
  const [figure, area] = [evaluation[metric], evaluation.area];
  if (!isFigure(figure) || !isFigure(area) || !(figure.value > 0 && area.value > 0)) return undefined;
  return {
    x: x ?? area.value,
    y: figure.value,
    title: `${name}: ${[...new Set([figure, area])].map(amountOf).join(', ')}`,
  };
}

/** Each built-in design once: on this algorithm if it runs it, and otherwise on its fastest. */
function useBuiltIn(algorithm: string | undefined): { readonly pair: PairFigures; readonly evaluation: Evaluation }[] {
  const { value: pairs } = useLoaded(useWorkspace().loadPairs);
  return useMemo(() => {
    const evaluated = (pairs ?? []).map((pair) => ({ pair, evaluation: evaluate(pair, WORKSHOP_BASIS) }));
    return [...group(evaluated, ({ pair }) => pair.point.id).values()].flatMap(
      (each) =>
        greatest(each, ({ pair, evaluation }) =>
          pair.algorithm.id === algorithm ? Infinity : numberOf(evaluation.throughput),
        ) ?? [],
    );
  }, [pairs, algorithm]);
}

/** Where the last build stood. */
function useEarlierPoint(metric: MetricId): CurvePoint | undefined {
  const baseline = useStore(useWorkshop().builder.store, (state) => state.baseline);
  const { area: x, [metric]: y } = baseline?.values ?? {};
  return x && y
    ? { x, y, label: baseline?.isShipped ? 'original' : 'before', title: 'What it is set against' }
    : undefined;
}

export function PlotPane({ children }: { readonly children: ReactNode }): ReactNode {
  const workshop = useWorkshop();
  const [built, swept] = [useBuilt(), useSwept()];
  const parameter = useStore(workshop.sweep, ({ request }) => request?.parameter);
  const [name, chosen] = [
    useWorkshopDocument(({ project }) => nameOf(project)),
    useWorkshopDocument(({ plot }) => plot),
  ];
  const builtIn = useBuiltIn(built?.build.source.algorithm);
  const plots = PLOTS.filter((each) => isSpace(each) || parameter !== undefined);
  const plot = plots.includes(chosen) ? chosen : 'space';
  const [metric, isAgainstArea] = [metricOf(plot), isSpace(plot)];
  const earlier = useEarlierPoint(metric);
  const current = parameter === undefined ? undefined : built?.build.parameters[parameter];

  function ownPoint(own: OwnDesign | undefined, value: number | undefined, isSwept: boolean): OwnPoint[] {
    const title = value === undefined ? name : `${parameter} ${value}`;
    const point = own && pointOf(evaluationOf(own), metric, title, isAgainstArea ? undefined : value);
    if (!own || !point) return [];
    const label = `${value ?? 'yours'}${isWrong(own) ? ' (wrong)' : ''}`;
    return [{ ...point, label, isSwept, isCurrent: value === current, isWrong: isWrong(own) }];
  }
  const own = [
    ...swept.flatMap((point) => ownPoint(point.own, point.value, true)),
    ...(swept.some(({ value }) => value === current) ? [] : ownPoint(built, current, false)),
  ];
  const others = builtIn.flatMap(({ pair, evaluation }) => {
    const point = isAgainstArea && pointOf(evaluation, metric, `${pair.point.id}, ${pair.algorithm.name}`);
    return point ? { ...point, label: pair.family.name } : [];
  });
  // Energy falls so fast at first that a linear axis would flatten its minimum.
  const isSteep = metric === 'energy' && own.some((high) => own.some((low) => high.y > 10 * low.y));
  // Every point has the same units and origins.
  const sample = builtIn.find(({ evaluation }) => isFigure(evaluation[metric]))?.evaluation;
  const [figure, area] = [sample?.[metric], sample?.area];
  return (
    <section className="pane" aria-label="Plot">
      <div className="pane-heading">
        <Select
          className="plot-choice"
          aria-label="What to plot"
          choices={plots.map(
            (id) =>
              [
                id,
                `${SHORT_NAMES[metricOf(id)] ?? METRICS[metricOf(id)].name} against ${isSpace(id) ? 'area' : parameter}`,
              ] as const,
          )}
          value={plot}
          onChange={(next) => workshop.dispatch({ type: 'view', changes: { plot: next } })}
        />
        <div className="pane-tools">{children}</div>
      </div>
      {isFigure(figure) && isFigure(area) && (isAgainstArea || own.length > 0) ? (
        <ChartBox>
          {(canvas) => (
            <OwnCurve
              {...{ canvas, own, others }}
              x={
                isAgainstArea
                  ? { title: titleOf('area', area), log: true }
                  : { title: parameter ?? '', log: false, fromZero: own.every(({ x }) => x >= 0) }
              }
              y={{ title: titleOf(metric, figure), log: isAgainstArea || isSteep, fromZero: true }}
              earlier={parameter === undefined ? earlier : undefined}
            />
          )}
        </ChartBox>
      ) : (
        <p className="placeholder">Each build is plotted once it is synthesised.</p>
      )}
    </section>
  );
}
