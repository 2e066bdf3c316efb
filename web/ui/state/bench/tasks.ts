// The bench's long work, each piece in a worker of its own.

import type { Plan, Trial } from '../../../analysis/campaign/campaign-result';
import { isEndless } from '../../../analysis/exports/expected-run';
import { bundleName } from '../../../analysis/exports/testbench-files';
import type { VcdRequest } from '../../../analysis/exports/vcd';
import { type Followed, withBlock } from '../../../analysis/follow/marks';
import type { VectorSubject, VectorTally } from '../../../analysis/vectors/check';
import { plural } from '../../../base/wording';
import type { Slice } from '../../../engine/signals';
import { openJob } from '../../../jobs/run-job';
import type { RemoteRun } from '../../platform/workers/remote-run';
import { runTask } from '../../platform/workers/run-task';
import { type BackgroundTask, createBackgroundTask } from '../common/background-task';
import type { Services } from '../common/services';
import type { TabMemory } from '../storage/tab-memory';
import type { BenchDocument } from './document';

export interface ExportFindings {
  /** From 0 to 1; undefined if the end is not known. */
  readonly fraction?: number;
  /** What was saved. */
  readonly note?: string;
}

export interface CampaignFindings extends Pick<RemoteRun, 'table' | 'view'> {
  readonly plan: Plan;
  readonly trials: readonly Trial[];
}

export interface BenchTasks {
  readonly campaign: BackgroundTask<NonNullable<BenchDocument['campaign']>, CampaignFindings>;
  /** After a reload its results are still there, and of its `file` only the name. */
  readonly vectorCheck: BackgroundTask<
    { readonly name: string; readonly file?: File; readonly subject: VectorSubject },
    VectorTally
  >;
  readonly trail: BackgroundTask<
    { readonly run: RemoteRun; readonly slice: Slice; readonly cycle: number; readonly focus?: string },
    Followed
  >;
  readonly vcd: BackgroundTask<VcdRequest & { readonly run: RemoteRun }, ExportFindings>;
  readonly testbench: BackgroundTask<{ readonly run: RemoteRun; readonly cursor: number }, ExportFindings>;
}

function createVectorCheck({ platform }: Services, tab?: TabMemory): BenchTasks['vectorCheck'] {
  type State = ReturnType<BenchTasks['vectorCheck']['getState']>;
  const check: BenchTasks['vectorCheck'] = createBackgroundTask(
    async ({ file, subject }, signal, report) =>
      file && report(await runTask(platform.connectTasks(), 'check', { file, subject }, signal, report)),
    tab?.recall('vector-check', (state) => state as State),
  );
  tab?.keep('vector-check', (isBrief): State | undefined => {
    const { request, stage, ...results } = check.getState();
    if (!request || isBrief) return undefined;
    return { ...results, request: { ...request, file: undefined }, stage: stage === 'running' ? 'cancelled' : stage };
  });
  return check;
}

/** Without `tab`, nothing is remembered across a reload. */
export const createBenchTasks = (services: Services, tab?: TabMemory): BenchTasks => ({
  ...createRunTasks(services),
  vectorCheck: createVectorCheck(services, tab),
});

const createRunTasks = ({
  catalogue,
  platform: { connectTasks, saveFile },
}: Services): Omit<BenchTasks, 'vectorCheck'> => ({
  campaign: createBackgroundTask(async ({ job: input, settings, flips }, signal, report) => {
    const {
      job,
      core: { table },
    } = await openJob(catalogue, input, { endless: true });
    const view = (await job.family.loadView())(job);
    let plan: Plan;
    let trials: readonly Trial[] = [];
    await runTask(connectTasks(), 'campaign', { input, settings, flips }, signal, (progress) => {
      if ('plan' in progress) ({ plan } = progress);
      else trials = trials.concat(progress.newTrials);
      report({ table, view, plan, trials });
    });
  }),

  trail: createBackgroundTask(({ run: { input, view, table }, slice, cycle, focus }, signal, report) =>
    runTask(connectTasks(), 'trail', { input, slice, cycle }, signal, (trail) =>
      report(withBlock(trail, view, table, focus)),
    ),
  ),

  vcd: createBackgroundTask(async ({ run: { input, job }, ...range }, signal, report) => {
    const { from, to } = range;
    const { file, lastCycle } = await runTask(connectTasks(), 'vcd', { input, ...range }, signal, (cycle) =>
      report({ fraction: cycle / (to + 1) }),
    );
    saveFile(`${bundleName(job)}-${from}-${lastCycle}.vcd`, file);
    report({ note: `Saved cycles ${from} to ${lastCycle}${lastCycle < to ? ', where the job ends' : ''}.` });
  }),

  testbench: createBackgroundTask(async ({ run: { input, job }, cursor }, signal, report) => {
    const { zip, cycles, checkedBytes, warnings } = await runTask(
      connectTasks(),
      'testbench',
      { input, cursor },
      signal,
      (cycle) => report({ fraction: isEndless(job) ? cycle / (cursor + 1) : undefined }),
    );
    saveFile(`${bundleName(job)}.zip`, new Blob([zip], { type: 'application/zip' }));
    const checks = `Saved. Its testbench checks ${plural(checkedBytes, 'byte')} over ${plural(cycles, 'cycle')}.`;
    report({ note: [checks, ...warnings.map((warning) => `Note: ${warning}.`)].join(' ') });
  }),
});
