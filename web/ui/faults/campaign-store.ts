// The campaign under way or last run. It goes on while its tab is not in front.
import { create } from 'zustand';
import type { CampaignSettings, Plan, Trial } from '../../cores/debug/campaign-result';
import { messageOf } from '../../engine/input-error';
import { Connection } from '../worker/connection';
import type { RemoteRun } from '../worker/remote-run';
import type { CampaignApi } from './campaign.worker';

const REPORT_EVERY_MS = 200;

interface CampaignState {
  readonly settings: CampaignSettings;
  readonly isRunning: boolean;
  /** The run that was on the bench when the campaign began. */
  readonly subject?: RemoteRun;
  readonly plan?: Plan;
  readonly trials: readonly Trial[];
  readonly chosen?: Trial;
  readonly problem?: string;
}

export const useCampaign = create<CampaignState>(() => ({ settings: {}, isRunning: false, trials: [] }));

let current: Connection<CampaignApi> | undefined;

/** What has been found so far stays. */
export function cancelCampaign(): void {
  current?.close();
  current = undefined;
  useCampaign.setState({ isRunning: false });
}

export async function startCampaign(subject: RemoteRun, settings: CampaignSettings): Promise<void> {
  cancelCampaign();
  const worker = new Connection<CampaignApi>(
    new Worker(new URL('./campaign.worker.ts', import.meta.url), { type: 'module' }),
  );
  current = worker;
  useCampaign.setState({
    settings,
    subject,
    isRunning: true,
    trials: [],
    plan: undefined,
    chosen: undefined,
    problem: undefined,
  });
  try {
    const plan = await worker.call((api) => api.prepare(subject.input, settings));
    useCampaign.setState({ plan });
    for (let trials: Trial[] = []; trials.length < plan.flips.length; ) {
      trials = trials.concat(await worker.call((api) => api.run(trials.length, REPORT_EVERY_MS)));
      useCampaign.setState({ trials });
    }
  } catch (error) {
    if (current === worker) useCampaign.setState({ problem: messageOf(error) });
  }
  if (current === worker) cancelCampaign();
}
