import { useMemo } from 'react';
import { measuredRates } from '../../../figures/entries';
import type { FactTable } from '../../../model/bench-view';
import { useLoaded } from '../../widgets/use-loaded';
import { type RunProps, useOwnEntry } from '../hooks';

/** A run's tables. They quote measurements, which a design of the user's may gain after the run has opened. */
export function useFactTables(run: RunProps['run'] | undefined): readonly FactTable[] {
  const design = useOwnEntry(run?.job.point.id)?.design;
  const load = useMemo(() => {
    if (!run?.view.tables || !design || design.measurements === run.job.measurements) return undefined;
    const { job } = run;
    return async () => (await job.family.loadView(job))(job, measuredRates(design, job.algorithm)).tables;
  }, [run, design]);
  return useLoaded(load).value ?? run?.view.tables ?? [];
}
