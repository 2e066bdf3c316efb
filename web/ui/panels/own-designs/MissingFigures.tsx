import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { messageOf } from '../../../base/errors';
import { plainNameOf } from '../../../model/point';
import type { OwnEntry } from '../../state/common/page-catalogue';
import { Button } from '../../widgets/controls';
import { useWorkspace } from '../hooks';

/** Offers to synthesise those of these designs that are the user's and have no clock or area yet. */
export function MissingFigures({ ids }: { readonly ids: readonly string[] }): ReactNode {
  const { catalogue, loadOwnDesigns, notices } = useWorkspace();
  const own = useStore(catalogue.store, (state) => state.own);
  const isBusy = useStore(catalogue.store, ({ work }) => work !== undefined);
  // One whose known answers have been run is being measured, or cannot be.
  const isLacking = ({ design, synthesis }: OwnEntry): boolean =>
    ids.includes(design.point.id) && (!synthesis || (design.measurements.length === 0 && !design.failedAlgorithms));
  const lacking = own.filter(isLacking).map(({ design }) => design.point);
  if (lacking.length === 0 || isBusy) return null;
  const isOne = lacking.length === 1;
  const complete = (): unknown =>
    loadOwnDesigns()
      .then(({ completeFigures }) => completeFigures(lacking.map(({ id }) => id)))
      .catch((error: unknown) => notices.notify(`Could not synthesise: ${messageOf(error)}.`));
  return (
    <section className="visit-bar" aria-label="Figures of your designs">
      <span>
        {isOne ? `${plainNameOf(lacking[0])} has` : `${lacking.length} of your designs have`} no clock, area or
        throughput yet.
      </span>
      <Button className="small" onClick={complete}>
        Synthesise {isOne ? 'it' : 'them'}
      </Button>
    </section>
  );
}
