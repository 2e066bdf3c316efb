import { type Family, rtlOf } from '../../model/design';
import { NO_OR_YES } from '../../model/point';
import { compile } from './driver';
import { hipaccPaper } from './paper';
import { POINTS } from './points';
import { LTE_RTL } from './rtl';

export const hipacc: Family = {
  id: 'hipacc',
  name: 'HiPAcc-LTE',
  topic: 'Pipelining a feedback loop',
  paper: hipaccPaper,
  rtl: {
    ...LTE_RTL,
    keyRegisters: ({ algorithms }) => ['key_q', 'iv_q', ...(algorithms.length > 1 ? ['gen_both.zuc_q'] : [])],
    displayRegisters: ['u_control.tag_q'],
  },
  points: POINTS,
  parameterWords: {
    Snow3g: ['Runs SNOW 3G', NO_OR_YES],
    Zuc: ['Runs ZUC', NO_OR_YES],
    Storage: ['Tables', ['10 KB', '3 KB', 'logic']],
    Steps: ['Steps a cycle'],
    Shadow: ['Detects faults', NO_OR_YES],
    Stages: ['Pipeline stages'],
  },
  compile,
  // The bench opens on the paper's core, which has no use for the ladder's drawings.
  loadView: async (only) =>
    only && rtlOf(only).top === LTE_RTL.top
      ? (await import('./lte-view')).lteView
      : (await import('./view')).createView,
};
