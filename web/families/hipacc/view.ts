import type { BenchView } from '../../model/bench-view';
import { type Job, rtlOf } from '../../model/design';
import { deepView } from './deep-view';
import { lteView } from './lte-view';
import { plainView } from './plain-view';
import { DEEP_ZUC_RTL, LTE_RTL } from './rtl';

/** Chosen by the top module, which an edited copy of a point keeps. */
export function createView(job: Job): BenchView {
  const { top } = rtlOf(job);
  if (top === LTE_RTL.top) return lteView(job);
  return top === DEEP_ZUC_RTL.top ? deepView(job) : plainView(job);
}
