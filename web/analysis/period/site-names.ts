import type { Slice } from '../../engine/signals';
import type { Site } from '../../workshop/energy/sites';

/** A wire has a name in every module that reads it. These are a register's own, or else those nearest to the gates. */
export function ownNames({ scope, signals }: Site): readonly Slice[] {
  const registers = signals.filter(({ signal }) => signal.endsWith('_q'));
  if (registers.length > 0) return registers;
  const home = scope.split('.');
  const distances = signals.map(({ signal }) => {
    const path = signal.split('.').slice(0, -1);
    const shared = [...path, undefined].findIndex((name, i) => name === undefined || name !== home[i]);
    return home.length + path.length - 2 * shared;
  });
  const least = Math.min(...distances);
  return signals.filter((_, i) => distances[i] === least);
}
