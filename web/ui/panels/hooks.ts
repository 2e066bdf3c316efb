// How a panel reaches the state of its tab.
import { use, useMemo } from 'react';
import { useStore } from 'zustand';
import type { Frame } from '../../jobs/session/frame';
import { type Catalogue, requireDesign, type Subject } from '../../model/catalogue';
import { requireAlgorithm } from '../../model/point';
import type { RemoteRun } from '../platform/workers/remote-run';
import type { Bench } from '../state/bench/bench';
import { type Area, type BenchDocument, shownAreas } from '../state/bench/document';
import type { BenchState } from '../state/bench/runner';
import type { OwnEntry } from '../state/common/page-catalogue';
import { isEmbedded } from '../state/common/router';
import type { Explorer } from '../state/explorer/explorer';
import type { Lessons } from '../state/lessons/lessons';
import type { Race } from '../state/race/race';
import type { Workshop } from '../state/workshop/workshop';
import type { Workspace } from '../state/workspace';
import { useRoute, WorkspaceContext } from './shell-hooks';

export function useWorkspace(): Workspace {
  const workspace = use(WorkspaceContext);
  if (!workspace) throw new Error('a panel needs a WorkspaceContext');
  return workspace;
}

/** It changes as the user's designs come and go. */
export const useCatalogue = (): Catalogue => useStore(useWorkspace().catalogue.store, ({ catalogue }) => catalogue);

/** A design of the user's with its figures as they are now, which may be later than those in a run's job. */
export const useOwnEntry = (id: string | undefined): OwnEntry | undefined =>
  useStore(useWorkspace().catalogue.store, ({ own }) => own.find(({ design }) => design.point.id === id));

export const useBench = (): Bench => useWorkspace().bench;
export const useBenchState = <T>(select: (state: BenchState) => T): T => useStore(useBench(), select);
export const useBenchDocument = <T>(select: (document: BenchDocument) => T): T =>
  useBenchState(({ document }) => select(document));

/** What the bench's job is for, even while it is refused or its core downloads. */
export function useSubject(): Subject {
  const [id, algorithm] = [useBenchDocument(({ job }) => job.design), useBenchDocument(({ job }) => job.algorithm)];
  const design = useStore(useWorkspace().catalogue.store, ({ catalogue }) => requireDesign(catalogue, id));
  return useMemo(() => ({ ...design, algorithm: requireAlgorithm(design.point, algorithm) }), [design, algorithm]);
}

export function useShownAreas(): Record<Area, boolean> {
  const projector = useStore(useWorkspace().preferences, (settings) => settings.projector);
  return shownAreas(
    useBenchDocument(({ areas }) => areas),
    projector,
    useRoute(isEmbedded),
  );
}

// These suspend until their screen's state has been downloaded.
export const useRace = (): Race => use(useWorkspace().loadRace());
export const useExplorer = (): Explorer => use(useWorkspace().loadExplorer());
export const useWorkshop = (): Workshop => use(useWorkspace().loadWorkshop());
export const useLessons = (): Lessons => use(useWorkspace().loadLessons());

/** What every tab that shows a run is given. */
export interface RunProps {
  readonly run: RemoteRun;
  readonly frame: Frame;
}
