import { type Campaign, prepareCampaign } from '../../cores/debug/campaign';
import type { CampaignSettings, Plan, Trial } from '../../cores/debug/campaign-result';
import type { JobInput } from '../../cores/job';
import { parseJob } from '../../cores/parse-job';
import { loadCore } from '../worker/load-core';
import { serve } from '../worker/serve';

let campaign: Campaign;

/** One campaign to a worker, so that ending the worker cancels it at once. */
const api = {
  async prepare(input: JobInput, settings: CampaignSettings): Promise<Plan> {
    const job = parseJob(input, { endless: true });
    campaign = prepareCampaign(await loadCore(job.point.id), job, settings);
    return campaign.plan;
  },

  /** Runs the plan's flips from number `first`, for about `budgetMs`. */
  run(first: number, budgetMs: number): Trial[] {
    const deadline = performance.now() + budgetMs;
    const trials: Trial[] = [];
    for (const flip of campaign.plan.flips.slice(first)) {
      trials.push(campaign.run(flip));
      if (performance.now() > deadline) break;
    }
    return trials;
  },
};

export type CampaignApi = typeof api;

serve(api);
