import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { messageOf } from '../../../base/errors';
import { type DesignPoint, plainNameOf } from '../../../model/point';
import type { OwnEntry } from '../../state/common/page-catalogue';
import { Button } from '../../widgets/controls';
import { useWorkspace } from '../hooks';
import { useRoute } from '../shell-hooks';

interface Props {
  /** Of any designs. Only the user's count. */
  readonly ids: readonly string[];
}

/** None while the bar above the screen shows work on them. */
function useLacking(ids: readonly string[]): DesignPoint[] {
  const { store } = useWorkspace().catalogue;
  const [own, isBusy] = [useStore(store, (state) => state.own), useStore(store, ({ work }) => work !== undefined)];
  // One whose known answers have been run is being measured, or cannot be.
  const isLacking = ({ design, synthesis }: OwnEntry): boolean =>
    ids.includes(design.point.id) && (!synthesis || (design.measurements.length === 0 && !design.failedAlgorithms));
  return isBusy ? [] : own.filter(isLacking).map(({ design }) => design.point);
}

export function SynthesiseButton({ ids }: Props): ReactNode {
  const { loadOwnDesigns, notices } = useWorkspace();
  const lacking = useLacking(ids);
  const complete = (): unknown =>
    loadOwnDesigns()
      .then(({ completeFigures }) => completeFigures(lacking.map(({ id }) => id)))
      .catch((error: unknown) => notices.notify(`Could not synthesise: ${messageOf(error)}.`));
  // The Workshop has its own progress, Cancel and Synthesise.
  const isInWorkshop = useRoute(({ screen }) => screen === 'workshop');
  return (
    lacking.length > 0 &&
    !isInWorkshop && (
      <Button className="small" onClick={complete}>
        Synthesise {lacking.length === 1 ? 'it' : 'them'}
      </Button>
    )
  );
}

/** Says which of the designs have no clock or area yet, and offers to get them. */
export function MissingFigures({ ids }: Props): ReactNode {
  const lacking = useLacking(ids);
  if (lacking.length === 0) return null;
  const subject = lacking.length === 1 ? `${plainNameOf(lacking[0])} has` : `${lacking.length} of your designs have`;
  return (
    <section className="visit-bar" aria-label="Figures of your designs">
      <span>{subject} no clock, area or throughput yet.</span>
      <SynthesiseButton ids={ids} />
    </section>
  );
}
