import { useEffect, useMemo, useState } from 'react';
import { messageOf } from '../../base/errors';
import { type Basis, DEFAULT_BASIS } from '../../figures/basis';
import { storedMeasurement } from '../../figures/entries';
import { evaluate } from '../../figures/evaluate';
import type { Evaluation } from '../../figures/metrics';
import { isAsMeasured } from '../../jobs/measure';
import { pairKey } from '../../model/catalogue';
import type { Job } from '../../model/design';
import type { Counts } from '../../model/measurement';
import { modeOf } from '../../model/modes';
import type { Synthesis } from '../../model/synthesis';
import { runTask } from '../platform/workers/run-task';
import type { Tasks } from '../platform/workers/task-api';
import { useOwnEntry, useWorkspace } from './hooks';

/** Undefined where the stored counts hold. Otherwise the RTL runs the job's options and rounds, beside the page. */
function useOwnCounts(job: Job): Counts | string | undefined {
  const { connectTasks } = useWorkspace().platform;
  const { point, algorithm, options, rounds, program } = job;
  const wanted: Tasks['variant']['request'] = { design: point.id, algorithm: algorithm.id, options, rounds };
  const request = program === undefined && !isAsMeasured(job) ? JSON.stringify(wanted) : undefined;
  const [answer, setAnswer] = useState<{ request: string; counts: Counts | string }>();
  useEffect(() => {
    if (!request) return;
    const running = new AbortController();
    const keep = (counts: Counts | string): void => {
      if (!running.signal.aborted) setAnswer({ request, counts });
    };
    runTask(connectTasks(), 'variant', JSON.parse(request), running.signal, keep).catch((error: unknown) =>
      keep(messageOf(error)),
    );
    return () => running.abort();
  }, [request, connectTasks]);
  if (program !== undefined) return 'not measured for your program';
  if (!request) return undefined;
  return answer?.request === request ? answer.counts : 'being measured';
}

export const jobBasis = (job: Job): Basis => ({ ...DEFAULT_BASIS, source: 'synthesis', mode: modeOf(job) });

/** The steady state of the job as it is set, on our synthesis. */
export function useJobFigures(job: Job, synthesis?: Synthesis): Evaluation {
  const counts = useOwnCounts(job);
  const design = useOwnEntry(job.point.id)?.design ?? job;
  return useMemo(() => {
    const key = pairKey({ design: job.point.id, algorithm: job.algorithm.id });
    const pair = { ...job, key, synthesis, measurement: storedMeasurement(design, job.algorithm) };
    return evaluate(pair, jobBasis(job), counts);
  }, [job, design, synthesis, counts]);
}
