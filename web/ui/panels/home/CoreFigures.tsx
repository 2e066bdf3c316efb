import { type ReactNode, useMemo } from 'react';
import { DEFAULT_BASIS } from '../../../figures/basis';
import { loadFigures } from '../../../figures/entries';
import { evaluate } from '../../../figures/evaluate';
import { METRICS } from '../../../figures/metrics';
import { isFigure, numberOf } from '../../../figures/reading';
import { filterPairs, type Subject } from '../../../model/catalogue';
import { describeOrigins, formatNumber } from '../../../model/figure';
import { FigureButton } from '../../widgets/FigureButton';
import { useLoaded } from '../../widgets/use-loaded';
import { useShell } from '../shell-hooks';

const SHOWN = ['throughput', 'clock', 'area', 'energy'] as const;

/** What the sliders buy and cost. A full bar is the most that any point of the family reaches. */
export function CoreFigures({ subject: { family, point, algorithm } }: { readonly subject: Subject }): ReactNode {
  const { catalogue } = useShell().frontDoor;
  const load = useMemo(
    () => async () => {
      const pairs = await loadFigures(filterPairs(catalogue.pairs, { family: family.id, algorithm: algorithm.id }));
      return new Map(pairs.map((pair) => [pair.point.id, evaluate(pair, { ...DEFAULT_BASIS, source: 'synthesis' })]));
    },
    [catalogue, family, algorithm],
  );
  const { value: evaluations, failure } = useLoaded(load);
  const here = evaluations?.get(point.id);
  if (!evaluations || !here) return failure && <p className="muted">No figures: {failure}.</p>;
  return SHOWN.map((metric) => {
    const reading = here[metric];
    const name = metric === 'energy' ? 'Energy' : METRICS[metric].name;
    if (!isFigure(reading)) return <p key={metric} className="muted">{`${name}: ${reading}`}</p>;
    const most = Math.max(...[...evaluations.values()].map((other) => numberOf(other[metric]) ?? 0));
    const glitches = metric === 'energy' ? numberOf(here.glitches) : undefined;
    return (
      <FigureButton key={metric} figure={reading} className="core-figure">
        <strong>{name}</strong> <span className="badge">{describeOrigins(reading)}</span>{' '}
        {glitches !== undefined && <span className="gauge-key">{Math.round(glitches)}% glitches</span>}{' '}
        <span className="amount">
          <strong>{formatNumber(reading.value)}</strong> <span className="muted">{reading.unit}</span>
        </span>
        <span className="gauge">
          <span style={{ width: `${(100 * reading.value) / most}%` }}>
            {glitches !== undefined && <span className="glitches" style={{ width: `${glitches}%` }} />}
          </span>
        </span>
      </FigureButton>
    );
  });
}
