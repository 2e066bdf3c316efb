import { notify } from '../../app/notices';
import { hasOtherDraft } from './drafts';
import { chooseDesign } from './job-actions';
import { useBench } from './store';

/** After a job from elsewhere has taken the bench, shows the way back to what the user had typed. */
export function offerDraft(): void {
  const { input } = useBench.getState();
  if (!hasOtherDraft(input)) return;
  notify('This view has inputs of its own. Your draft is kept.', {
    label: 'Return to my draft',
    act: () => chooseDesign(input.design, input.algorithm),
  });
}
