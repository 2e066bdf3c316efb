// The explorer's question: which point is best within an area, by its speed or by its energy.

import { greatest, least } from 'd3';
import { formatNumber } from '../../model/figure';
import { numberOf } from '../reading';
import { isWrong, type SimulatedPoint, shownName, type UserPoint } from './points';
import { escapesChain, readOnAxis, type Space } from './space';

export interface Answer {
  /** Of our points and the user's. Of two that tie, the smaller. */
  readonly best?: SimulatedPoint | UserPoint;
  /** How many have a throughput, but no area to hold against the budget. */
  readonly unsized: number;
  /** How many are fast and small enough, but have no energy to rank them by. */
  readonly unranked: number;
  /** Where there is no `best`: why not, and then what comes nearest. */
  readonly refusal: readonly string[];
}

/** The throughput to reach, which only the question of energy has. */
export const floorOf = ({ choices: { goal, leastGbps } }: Space): number | undefined =>
  goal === 'energy' ? leastGbps : undefined;

/** Whether the plot marks the answer. */
export const isAsked = ({ budget, basis, choices }: Space): boolean =>
  budget !== null || basis.messageBytes !== null || choices.goal === 'energy';

/** Such as "least energy at 10 Gbit/s or more within 50 kGE". */
export function describeQuestion(space: Space): string {
  const floor = floorOf(space);
  return [
    space.choices.goal === 'energy' ? 'least energy' : 'fastest',
    floor && `at ${formatNumber(floor)} Gbit/s or more`,
    space.budget && `within ${formatNumber(space.budget)} ${space.areaUnit}`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function bestWithinBudget(space: Space): Answer {
  const { simulated, yours, budget, areaUnit, choices } = space;
  const floor = floorOf(space) ?? 0;
  const rivals = [...simulated, ...yours].filter((point) => !escapesChain(point, choices) && !isWrong(point));
  const rated = rivals.flatMap((point) => {
    const [gbps, area = Infinity, pj] = (['throughput', 'area', 'energy'] as const).map((metric) =>
      numberOf(readOnAxis(point, metric, space)),
    );
    return gbps === undefined ? [] : [{ point, gbps, area, cost: choices.goal === 'energy' ? pj : -gbps }];
  });
  const small = rated.filter(({ area }) => budget === null || area <= budget);
  // A throughput that is typed as the table shows it must be reached, though the table rounds it up.
  const fast = rated.filter(({ gbps }) => Math.max(gbps, Number(gbps.toPrecision(4))) >= floor);
  const fitting = small.filter((rival) => fast.includes(rival));
  const ranked = fitting.flatMap(({ cost, ...rival }) => (cost === undefined ? [] : { ...rival, cost }));
  const best = least(ranked, (a, b) => a.cost - b.cost || a.area - b.area || 0)?.point;

  function explain(): string[] {
    if (rated.length === 0) return ['No point in view has a clock.'];
    if (fitting.length > 0) return ['No point that fits has an energy from this source.'];
    const fastest = greatest(small, ({ gbps }) => gbps);
    const smallest = least(
      fast.filter(({ area }) => area < Infinity),
      ({ area }) => area,
    );
    return [
      'No point in view fits.',
      fastest &&
        `The fastest${budget === null ? '' : ' within the area'} reaches ${formatNumber(fastest.gbps)} Gbit/s (${shownName(fastest.point)}).`,
      smallest &&
        `The smallest${floor ? ' that is fast enough' : ''} takes ${formatNumber(smallest.area)} ${areaUnit} (${shownName(smallest.point)}).`,
    ].flatMap((sentence) => sentence ?? []);
  }

  return {
    best,
    unsized: budget === null ? 0 : fast.filter(({ area }) => area === Infinity).length,
    unranked: fitting.length - ranked.length,
    refusal: best ? [] : explain(),
  };
}
