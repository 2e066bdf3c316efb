import { type ReactNode, useMemo, useState } from 'react';
import { plural } from '../../../base/wording';
import { estimatedFigures } from '../../../figures/pipeline';
import { balance, usefulStages } from '../../../workshop/cuts/balance';
import { type Estimate, estimate } from '../../../workshop/cuts/estimate';
import { MAX_CUTS } from '../../../workshop/cuts/placement';
import { CURVES } from '../../../workshop/files/plots';
import { StagesCurve, type StagesMark, type StagesPoint } from '../../views/cuts/StagesCurve';
import { ChartBox } from '../../views/plot/ChartBox';
import { Select } from '../../widgets/controls';
import { PictureButtons } from '../exports/PictureButtons';
import { type CutsProps, useCuts, useCutsDocument } from './hooks';

/** The curve goes on this far past the last stage that gains any speed. */
const IDLE_STAGES = 2;

export function CurvePane({ flow, yours, onDrop }: CutsProps): ReactNode {
  const { dispatch } = useCuts();
  const curve = useCutsDocument((document) => document.curve);
  const [svg, setSvg] = useState<SVGSVGElement | null>(null);
  const useful = useMemo(() => usefulStages(flow), [flow]);
  const balanced = useMemo(() => {
    const length = Math.min(MAX_CUTS + 1, useful + IDLE_STAGES);
    return Array.from({ length }, (_, i) => estimate(flow, balance(flow, i + 1)));
  }, [flow, useful]);

  const uncut = estimatedFigures(flow, balanced[0]);
  const pointOf = (result: Estimate): StagesPoint => ({
    stages: result.stages,
    value: estimatedFigures(flow, result)[curve].value,
  });
  const markOf = (kind: StagesMark['kind'], point: StagesPoint, words: string): StagesMark => ({
    ...{ ...point, kind },
    label: `${words}, ${point.value.toPrecision(3)}`,
  });
  const best = balanced.map(pointOf);
  const peak = best.reduce((a, b) => (b.value > a.value ? b : a));
  const turn =
    curve === 'efficiency'
      ? markOf('turn', peak, `peak at ${plural(peak.stages, 'stage')}`)
      : best[useful - 1] && markOf('turn', best[useful - 1], 'no faster past here');
  const marks = [
    ...(turn ? [turn] : []),
    // A pipeline that computes something else has no place on this curve.
    ...(yours.result.imbalance ? [] : [markOf('yours', pointOf(yours.result), 'yours')]),
    ...(onDrop && !onDrop.result.imbalance ? [markOf('drop', pointOf(onDrop.result), 'on drop')] : []),
  ];
  const title = `${uncut[curve].unit}, with the best cuts for each number of stages`;
  return (
    <section className="pane" aria-label="More stages">
      <div className="pane-heading">
        <Select
          className="curve-choice"
          aria-label="Figure to plot"
          choices={CURVES.map((id) => [id, uncut[id].label])}
          value={curve}
          onChange={(chosen) => dispatch({ type: 'view', changes: { curve: chosen } })}
        />
        <div className="pane-tools">
          <span className="badge">estimated</span>
          <PictureButtons
            svg={svg}
            fileName={`${flow.module}-stages`}
            title={`${uncut[curve].label} of ${flow.module}`}
            caption={[`Estimated. ${uncut.period.source}.`]}
          />
        </div>
      </div>
      <ChartBox>
        {(canvas) => (
          <StagesCurve
            {...{ canvas, title, best, marks }}
            onPick={(stages) => dispatch({ type: 'place', placement: balance(flow, stages) })}
            svgRef={setSvg}
          />
        )}
      </ChartBox>
    </section>
  );
}
