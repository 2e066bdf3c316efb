import { use, useMemo } from 'react';
import { useStore } from 'zustand';
import { isSameData } from '../../../base/same-data';
import type { Dataflow } from '../../../workshop/cuts/dataflow';
import { type Estimate, estimate } from '../../../workshop/cuts/estimate';
import type { Placement } from '../../../workshop/cuts/placement';
import type { Cuts } from '../../state/cuts/cuts';
import type { CutsDocument } from '../../state/cuts/document';
import type { Proof } from '../../state/cuts/proving';
import { useWorkspace } from '../hooks';

export const useCuts = (): Cuts => use(useWorkspace().loadCuts());

export const useCutsDocument = <T>(select: (document: CutsDocument) => T): T =>
  useStore(useCuts(), ({ document }) => select(document));

export interface Estimated {
  readonly placement: Placement;
  readonly result: Estimate;
}

/** What every pane is given, once the function has been read. */
export interface CutsProps {
  readonly flow: Dataflow;
  readonly yours: Estimated;
  /** While a cut is being dragged. */
  readonly onDrop?: Estimated;
  /** As far as it has come, for `yours`. */
  readonly proof: Proof;
}

export function useCutsProps(flow: Dataflow): CutsProps {
  const cuts = useCuts();
  const [placement, drag] = [useCutsDocument((document) => document.placement), useStore(cuts, (state) => state.drag)];
  const { request, findings = {} } = useStore(cuts.proving);
  const yours = useMemo(() => ({ placement, result: estimate(flow, placement) }), [flow, placement]);
  const onDrop = useMemo(() => {
    const dropped = drag && { ...placement, cuts: placement.cuts.with(drag.index, drag.cut) };
    return dropped && { placement: dropped, result: estimate(flow, dropped) };
  }, [flow, placement, drag]);
  const isCurrent = request?.flow === flow && isSameData(request.placement, placement);
  return { flow, yours, onDrop, proof: isCurrent ? findings : {} };
}
