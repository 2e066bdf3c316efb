// How a panel reaches the bench's gates. The bench itself imports this, so it holds none of their code.
import { useEffect, useSyncExternalStore } from 'react';
import type { RemoteRun } from '../../platform/workers/remote-run';
import type { Probe, Sight } from '../../state/bench/probe';
import { type Loaded, useLoaded } from '../../widgets/use-loaded';
import { useBenchDocument, useWorkspace } from '../hooks';

/** Loads it, and keeps it at work, while it is wanted. */
export function useProbe(isWanted = true): Loaded<Probe> {
  const { probeOf, bench } = useWorkspace();
  const loaded = useLoaded(isWanted ? probeOf(bench) : undefined);
  const { value: probe } = loaded;
  useEffect(() => probe?.watch(), [probe]);
  return loaded;
}

export const useWantsSight = (): boolean =>
  useBenchDocument(({ showsEnergy, momentNs }) => showsEnergy === true || momentNs !== undefined);

const NO_CHANGES = () => (): void => undefined;

/** Undefined while the datapath shows the settled cycle as it is. */
export function useSight({ stamp }: RemoteRun): Sight | undefined {
  const { value: probe } = useProbe(useWantsSight());
  const sight = useSyncExternalStore(probe?.subscribe ?? NO_CHANGES, () => probe?.getState().sight);
  return sight?.run.stamp === stamp ? sight : undefined;
}

/** For a `Datapath`. What a step moved belongs to the clock's edge, and not to a moment after it. */
export const propsFor = ({ shown, withKey, moment }: Sight) => ({
  frame: shown,
  withKey,
  isStill: moment !== undefined,
});
