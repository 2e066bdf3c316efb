// Sets the live screens as a lesson asks. What the user does there meanwhile never becomes one of their drafts.
import type { View } from '../../cores/lessons/play';
import { benchAddress, EMBED_PARAMETER, isEmbedded, navigate, useRoute } from '../app/route';
import { chooseDesign, loadJob } from '../bench/state/job-actions';
import { resetLayout, useShown } from '../bench/state/layout';
import { type Keeper, useBench } from '../bench/state/store';
import { restoreExplorer } from '../explore/store';
import { startCampaign } from '../faults/campaign-store';

const keepNothing: Keeper = () => undefined;

/** A lesson's pages leave nothing in the browser's history, so that Back leaves the lesson. */
export const goToScreen = (address: string): void =>
  navigate(isEmbedded(useRoute.getState()) ? `${address}?${EMBED_PARAMETER}` : address, { replace: true });

/** Throws InputError. */
export function stage(view: View, keeper = keepNothing): void {
  if (view.screen === 'explore') {
    restoreExplorer(view.state);
    goToScreen('#/explore');
  } else if (view.screen === 'compare') {
    goToScreen(`#/compare/${view.pairs.join('/')}`);
  } else {
    const { job, cycle, selection, tabs = {}, campaign } = view;
    const input = { ...job };
    void loadJob(input, cycle, keeper).then(() => {
      const { run } = useBench.getState();
      if (campaign && run?.input === input) void startCampaign(run, campaign);
    });
    useBench.setState({ selection, focus: undefined, tabs });
    // The lesson takes the side panes' room, unless it needs one of them.
    useShown.setState({ bottom: 'time' in tabs, side: 'inputs' in tabs || 'state' in tabs || 'storage' in tabs });
    goToScreen(benchAddress(job.design, job.algorithm));
  }
}

/** Gives the bench back with the user's own inputs. */
export function strike(): void {
  const { input, keeper } = useBench.getState();
  if (keeper) void chooseDesign(input.design, input.algorithm);
  useBench.setState({ tabs: {}, selection: undefined });
  resetLayout();
}
