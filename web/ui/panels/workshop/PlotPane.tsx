import { greatest, group } from 'd3';
import { type ReactNode, useMemo } from 'react';
import { useStore } from 'zustand';
import { evaluate } from '../../../figures/evaluate';
import { describeRecipe } from '../../../figures/labels';
import { type Evaluation, METRICS, type MetricId } from '../../../figures/metrics';
import { isFigure } from '../../../figures/reading';
import { amountOf, type Figure } from '../../../model/figure';
import type { OwnDesign } from '../../state/own/own-designs';
import { PLOTS } from '../../state/workshop/document';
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

/** With no `x`, against area. */
function pointOf(
  evaluation: Evaluation | undefined,
  metric: MetricId,
  name: string,
  x?: number,
): Omit<CurvePoint, 'label'> | undefined {
  const [figure, area] = [evaluation?.[metric], evaluation?.area];
  if (!isFigure(figure) || !isFigure(area) || !(figure.value > 0 && area.value > 0)) return undefined;
  return {
    x: x ?? area.value,
    y: figure.value,
    title: `${name}: ${[...new Set([figure, area])].map(amountOf).join(', ')}`,
  };
}

/** Each built-in design once: on this algorithm if it runs it, and otherwise on its fastest. */
function useBuiltInPoints(algorithm: string | undefined): (CurvePoint & { readonly evaluation: Evaluation })[] {
  const { value: pairs } = useLoaded(useWorkspace().loadPairs);
  return useMemo(() => {
    const points = (pairs ?? []).flatMap((pair) => {
      const evaluation = evaluate(pair, WORKSHOP_BASIS);
      const point = pointOf(evaluation, 'throughput', `${pair.point.id}, ${pair.algorithm.name}`);
      return point ? { ...point, label: pair.family.name, evaluation, pair } : [];
    });
    return [...group(points, ({ pair }) => pair.point.id).values()].flatMap(
      (each) => greatest(each, ({ pair, y }) => (pair.algorithm.id === algorithm ? Infinity : y)) ?? [],
    );
  }, [pairs, algorithm]);
}

/** Where the last build stood. */
function useEarlierPoint(): CurvePoint | undefined {
  const baseline = useStore(useWorkshop().builder.store, (state) => state.baseline);
  const { area: x, throughput: y } = baseline?.values ?? {};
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
  const builtIn = useBuiltInPoints(built?.build.source.algorithm);
  const earlier = useEarlierPoint();
  const plot = parameter === undefined ? 'space' : chosen;
  const metric = plot === 'space' ? 'throughput' : plot;
  const current = parameter === undefined ? undefined : built?.build.parameters[parameter];

  function ownPoint(own: OwnDesign | undefined, value: number | undefined, isSwept: boolean): OwnPoint[] {
    const title = value === undefined ? name : `${parameter} ${value}`;
    const point = own && pointOf(evaluationOf(own), metric, title, plot === 'space' ? undefined : value);
    if (!own || !point) return [];
    const label = `${value ?? 'yours'}${isWrong(own) ? ' (wrong)' : ''}`;
    return [{ ...point, label, isSwept, isCurrent: value === current, isWrong: isWrong(own) }];
  }
  const own = [
    ...swept.flatMap((point) => ownPoint(point.own, point.value, true)),
    ...(swept.some(({ value }) => value === current) ? [] : ownPoint(built, current, false)),
  ];
  // Every point has the same units and origins.
  const sample = builtIn.at(0)?.evaluation;
  const [figure, area] = [sample?.[metric], sample?.area];
  const choices = PLOTS.map(
    (id) => [id, id === 'space' ? 'Throughput against area' : `${METRICS[id].name} against ${parameter}`] as const,
  );
  return (
    <section className="pane" aria-label="Plot">
      <div className="pane-heading">
        {parameter === undefined ? (
          <h2>{choices[0][1]}</h2>
        ) : (
          <Select
            className="plot-choice"
            aria-label="What to plot"
            choices={choices}
            value={plot}
            onChange={(next) => workshop.dispatch({ type: 'view', changes: { plot: next } })}
          />
        )}
        <div className="pane-tools">{children}</div>
      </div>
      {isFigure(figure) && isFigure(area) && (plot === 'space' || own.length > 0) ? (
        <ChartBox>
          {(canvas) => (
            <OwnCurve
              {...{ canvas, own }}
              x={
                plot === 'space'
                  ? { title: titleOf('area', area), log: true }
                  : { title: parameter ?? '', log: false, fromZero: own.every(({ x }) => x >= 0) }
              }
              y={{ title: titleOf(metric, figure), log: plot === 'space', fromZero: true }}
              earlier={parameter === undefined ? earlier : undefined}
              others={plot === 'space' ? builtIn : []}
            />
          )}
        </ChartBox>
      ) : (
        <p className="placeholder">Each build is plotted once it is synthesised.</p>
      )}
    </section>
  );
}
