import * as v from 'valibot';
import { jobInputSchema } from '../../../cores/job-schema';
import { requireAlgorithm, requireDesign } from '../../../cores/parse-job';
import { benchAddress } from '../../app/route';
import { readState, type ScreenState } from '../../share/screen-state';
import { RADIXES } from '../../widgets/radix';
import { offerDraft } from './draft-offer';
import { loadJob } from './job-actions';
import { useBench } from './store';

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const schema = v.object({
  job: jobInputSchema,
  cycle: v.optional(whole),
  selection: v.optional(
    v.object({ signal: v.string(), index: v.optional(whole), lsb: v.optional(whole), width: v.optional(whole) }),
  ),
  focus: v.optional(v.string()),
  radix: v.optional(v.picklist(RADIXES), 'hex'),
  tabs: v.optional(v.record(v.string(), v.string()), {}),
});

export const benchState: ScreenState = {
  capture() {
    const { input, frame, selection, focus, radix, tabs } = useBench.getState();
    const state: v.InferInput<typeof schema> = {
      job: input,
      cycle: frame?.status.cycle,
      selection,
      focus,
      radix,
      tabs,
    };
    return { address: benchAddress(input.design, input.algorithm), state };
  },

  restore(state) {
    const { job, cycle, selection, focus, radix, tabs } = readState(schema, state, 'bench');
    requireAlgorithm(requireDesign(job.design).point, job.algorithm);
    void loadJob(job, cycle);
    useBench.setState({ selection, focus, radix, tabs });
    offerDraft();
  },
};
