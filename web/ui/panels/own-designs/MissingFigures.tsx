import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { messageOf } from '../../../base/errors';
import { type DesignPoint, plainNameOf } from '../../../model/point';
import { unestimatedOf } from '../../state/common/own-pairs';
import { Button } from '../../widgets/controls';
import { useWorkspace } from '../hooks';
import { useRoute } from '../shell-hooks';

interface Props {
  /** Of any designs. Only the user's count. */
  readonly ids: readonly string[];
}

interface Lack {
  readonly points: readonly DesignPoint[];
  /** Whether all of them have a clock and an area. */
  readonly isOnlyEnergy: boolean;
}

/** None while the bar above the screen shows work on them. */
function useLack(ids: readonly string[]): Lack {
  const { store } = useWorkspace().catalogue;
  const [own, isBusy] = [useStore(store, (state) => state.own), useStore(store, ({ work }) => work !== undefined)];
  const named = isBusy ? [] : own.filter(({ design }) => ids.includes(design.point.id));
  // One whose known answers have been run is being measured, or cannot be.
  const bare = named.filter(
    ({ design, synthesis }) => !synthesis || (design.measurements.length === 0 && !design.failedAlgorithms),
  );
  const lacking = bare.length > 0 ? bare : named.filter((entry) => unestimatedOf(entry).length > 0);
  return { points: lacking.map(({ design }) => design.point), isOnlyEnergy: bare.length === 0 };
}

function CompleteButton({ points, isOnlyEnergy }: Lack): ReactNode {
  const { loadOwnDesigns, notices } = useWorkspace();
  const verb = isOnlyEnergy ? 'Estimate' : 'Synthesise';
  const complete = (): unknown =>
    loadOwnDesigns()
      .then(({ completeFigures }) => completeFigures(points.map(({ id }) => id)))
      .catch((error: unknown) => notices.notify(`Could not ${verb.toLowerCase()}: ${messageOf(error)}.`));
  // The Workshop has its own progress, Cancel and Synthesise.
  const isInWorkshop = useRoute(({ screen }) => screen === 'workshop');
  return (
    points.length > 0 &&
    !isInWorkshop && (
      <Button className="small" onClick={complete}>
        {verb} {points.length === 1 ? 'it' : 'them'}
      </Button>
    )
  );
}

export function SynthesiseButton({ ids }: Props): ReactNode {
  const lack = useLack(ids);
  return !lack.isOnlyEnergy && <CompleteButton {...lack} />;
}

/** Says which of the designs have no clock and area yet, or no energy, and offers to get them. */
export function MissingFigures({ ids }: Props): ReactNode {
  const lack = useLack(ids);
  const { points, isOnlyEnergy } = lack;
  if (points.length === 0) return null;
  const subject = points.length === 1 ? `${plainNameOf(points[0])} has` : `${points.length} of your designs have`;
  return (
    <section className="visit-bar" aria-label="Figures of your designs">
      <span>
        {subject} no {isOnlyEnergy ? 'estimate of energy' : 'clock, area or throughput'} yet.
      </span>
      <CompleteButton {...lack} />
    </section>
  );
}
