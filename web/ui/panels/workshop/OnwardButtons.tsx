// From the Workshop to the other screens. `page` has the tab's own bench, where the context has the Workshop's.

import type { ReactNode } from 'react';
import { messageOf } from '../../../base/errors';
import { functionAtTop } from '../../../workshop/cuts/own-modules';
import { cutsAddress, FROM_WORKSHOP } from '../../state/common/router';
import { openOnBench, raceAgainstRival, showInExplorer } from '../../state/own/show';
import { pairOf } from '../../state/workshop/own-figures';
import type { Workspace } from '../../state/workspace';
import { Button } from '../../widgets/controls';
import { useWorkshop } from '../hooks';
import { useBuilt, useSwept } from './hooks';

interface Props {
  readonly page: Workspace;
}

async function attempt({ notices }: Workspace, go: () => Promise<void>): Promise<void> {
  try {
    await go();
  } catch (error) {
    notices.notify(`Could not go there: ${messageOf(error)}.`);
  }
}

export function OnwardButtons({ page }: Props): ReactNode {
  const { bench, getState } = useWorkshop();
  const built = useBuilt();
  const algorithm = built && pairOf(built)?.algorithm.id;
  async function open(id: string): Promise<void> {
    const { job, cycle, selection, selectedLine, focus, showsSchematic } = bench.getState().document;
    await openOnBench(
      page,
      id,
      job.design === id ? { job, cycle, selection, selectedLine, focus, showsSchematic } : {},
    );
  }
  function placeRegisters(): void {
    const isFunction = functionAtTop(getState().document.project.source) !== undefined;
    page.router.navigate(isFunction ? cutsAddress(FROM_WORKSHOP) : cutsAddress());
  }
  return (
    <>
      <Button
        disabled={!algorithm}
        title="With your own inputs, registers, waveforms, breakpoints and faults"
        onClick={() => built && attempt(page, () => open(built.id))}
      >
        Open on the bench
      </Button>
      <Button
        disabled={!algorithm}
        onClick={() => built && attempt(page, () => raceAgainstRival(page, built.id, algorithm))}
      >
        Race it
      </Button>
      <Button title="Pipeline a function by hand" onClick={placeRegisters}>
        Place the registers
      </Button>
    </>
  );
}

export function ExploreButton({ page }: Props): ReactNode {
  const [built, swept] = [useBuilt(), useSwept().flatMap(({ own }) => own?.id ?? [])];
  const algorithm = built && pairOf(built)?.algorithm.id;
  const ids = swept.length > 0 || !built ? swept : [built.id];
  return (
    <Button
      className="small"
      disabled={!built?.synthesis || !algorithm}
      onClick={() => attempt(page, () => showInExplorer(page, ids, algorithm))}
    >
      Open in Explore
    </Button>
  );
}
