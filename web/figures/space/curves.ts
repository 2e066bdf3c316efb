import { formatBytes } from '../../model/conditions';
import { MESSAGE_BYTES } from '../../model/measurement';
import { isEstimated } from '../energy';
import { axisTitle } from '../labels';
import { type LengthMetric, type LengthSample, lengthCurve } from '../message-length';
import { METRICS } from '../metrics';
import { holdingUnder } from '../reading';
import { captionOf } from './captions';
import type { SimulatedPoint } from './points';
import { bestWithinBudget, isAsked } from './question';
import type { Space } from './space';

export interface Curve {
  readonly point: SimulatedPoint;
  readonly samples: readonly LengthSample[];
  /** The rest are drawn faintly, for scale. */
  readonly named: boolean;
}

/** The curves show what the question asks about. */
export const curveMetric = ({ choices }: Space): LengthMetric => choices.goal ?? 'throughput';

export const curvesTitle = (space: Space): string => `${METRICS[curveMetric(space)].name} against message length`;

/** The selected points come first. With none selected, all those in view are drawn. */
export function curvesOf(space: Space): Curve[] {
  const { best } = bestWithinBudget(space);
  const named = new Set([
    ...space.selected,
    ...(best?.kind === 'simulated' && (isAsked(space) || space.selected.length === 0) ? [best] : []),
  ]);
  return [...new Set([...named, ...(space.selected.length === 0 ? space.simulated : [])])]
    .map((point) => ({
      point,
      samples: lengthCurve(point.entry, space.basis, curveMetric(space)),
      named: named.has(point),
    }))
    .filter(({ samples }) => samples.length > 0);
}

export const LENGTH_TICKS = MESSAGE_BYTES.filter((bytes) => Math.log2(bytes) % 2 === 0).map((value) => ({
  value,
  label: formatBytes(value),
}));

export const LENGTH_AXIS = 'Message length, set-up included';

/** A short message's set-up can cost a thousand times the energy of its bits, so energy is always on a log scale. */
export function curveAxis(space: Space, curves: readonly Curve[]): { title: string; log: boolean; fromZero: true } {
  const metric = curveMetric(space);
  const figures = curves.map(({ samples }) => samples[0].figure);
  const technologies = [
    ...new Set(
      curves.map(({ point }, i) =>
        isEstimated(figures[i]) ? figures[i].conditions?.technology : point.figures.technology,
      ),
    ),
  ];
  return {
    title: `${axisTitle(metric, figures, 'messageBytes')}, ${technologies.join(' and ')}`,
    log: space.choices.logY || metric === 'energy',
    fromZero: true,
  };
}

export const curvesCaption = (curves: readonly Curve[]): string[] =>
  captionOf(
    curves.map(({ point }) => point),
    curves.map(({ samples }) => holdingUnder(samples[0].figure, { messageBytes: undefined })),
  );
