import type { ReactNode } from 'react';
import type { RemoteRun } from '../worker/remote-run';
import { chooseDesign } from './state/job-actions';

/** One slider for each of the family's axes. Moving one opens the nearest design point that exists. */
export function AxisSliders({ run }: { readonly run: RemoteRun }): ReactNode {
  const { family, point } = run.job;
  const here = point.position;
  if (!family.axes || !here) return null;
  const positions = family.points.flatMap(({ id, position }) => (position ? [{ id, position }] : []));
  const distance = (position: typeof here): number =>
    Object.keys(here).reduce((sum, axis) => sum + Math.abs(position[axis] - here[axis]), 0);
  return (
    <div className="toolbar">
      {family.axes.map(({ id, label }) => {
        const stops = [...new Set(positions.map(({ position }) => position[id]))].sort((a, b) => a - b);
        const moveTo = (stop: number): void => {
          const candidates = positions.filter(({ position }) => position[id] === stop);
          void chooseDesign(
            candidates.sort((a, b) => distance(a.position) - distance(b.position))[0].id,
            undefined,
            'stay',
          );
        };
        return (
          <label key={id} className="check">
            {label}
            <input
              type="range"
              max={stops.length - 1}
              value={stops.indexOf(here[id])}
              onChange={(event) => moveTo(stops[Number(event.target.value)])}
            />
            {here[id]}
          </label>
        );
      })}
    </div>
  );
}
