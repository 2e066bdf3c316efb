// What a build's figures are set against.

import * as v from 'valibot';
import { loadFigures } from '../../../figures/entries';
import { evaluate } from '../../../figures/evaluate';
import { type Evaluation, METRIC_IDS } from '../../../figures/metrics';
import { numberOf } from '../../../figures/reading';
import { type Catalogue, filterPairs } from '../../../model/catalogue';
import type { OwnDesign } from '../own/own-designs';
import { evaluationOf, pairOf, WORKSHOP_BASIS } from './own-figures';

/** A build's figures, kept after the build itself has gone. */
export const summarySchema = v.object({
  id: v.string(),
  isShipped: v.boolean(),
  algorithm: v.optional(v.string()),
  parameters: v.record(v.string(), v.number()),
  values: v.record(v.string(), v.optional(v.number())),
});

export type Summary = v.InferOutput<typeof summarySchema>;

const valuesOf = (evaluation: Partial<Evaluation>): Summary['values'] =>
  Object.fromEntries(METRIC_IDS.map((metric) => [metric, numberOf(evaluation[metric])]));

export const summaryOf = (own: OwnDesign): Summary => ({
  ...{ id: own.id, isShipped: false, algorithm: own.build.source.algorithm, parameters: own.build.parameters },
  values: valuesOf(evaluationOf(own)),
});

/** For an edited copy, the shipped point that it came from. */
export async function summaryOfOriginal(own: OwnDesign, { pairs }: Catalogue): Promise<Summary | undefined> {
  const [design, algorithm] = [own.design.original?.design, pairOf(own)?.algorithm.id];
  const [pair] = design ? await loadFigures(filterPairs(pairs, { design, algorithm })) : [];
  return (
    pair && {
      id: pair.point.id,
      isShipped: true,
      algorithm,
      parameters: {},
      values: valuesOf(evaluate(pair, WORKSHOP_BASIS)),
    }
  );
}

/** Such as "the last build, Unroll 8". */
export function describeBaseline({ id, isShipped, parameters }: Summary, { build }: OwnDesign): string {
  const changed = Object.entries(parameters).filter(([name, value]) => build.parameters[name] !== value);
  return isShipped ? id : ['the last build', ...changed.slice(0, 2).map((setting) => setting.join(' '))].join(', ');
}
