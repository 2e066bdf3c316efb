import { standingOf } from '../../../jobs/session/standing';
import { failsKnownAnswers, type Pair } from '../../../model/catalogue';
import type { Lane } from './race';

/**
 * For each lane, how many finished before it. A design of the user's takes no place, and costs no other lane one, if
 * it fails its known answers or differs from the reference in this race.
 */
export function placesOf(lanes: readonly Lane[], pairs: readonly Pair[]): (number | 'wrong')[] {
  const isWrong = lanes.map(
    ({ run: { job }, frame }, lane) =>
      job.source && (failsKnownAnswers(pairs[lane]) || ['differs', 'endedEarly'].includes(standingOf(frame, job).kind)),
  );
  const times = lanes.flatMap(({ finishTime = Infinity }, lane) => (isWrong[lane] ? [] : finishTime));
  return lanes.map(({ finishTime = 0 }, lane) =>
    isWrong[lane] ? 'wrong' : times.filter((time) => time < finishTime).length,
  );
}
