import type { Family } from '../../model/design';
import { compile } from './driver';
import { hipaccPaper } from './paper';
import { POINTS } from './points';

const MODULES = [
  'pkg',
  'sbox_pkg',
  'control',
  'key_load',
  'table',
  'lookahead',
  'step',
  'sbox_macro',
  'sbox_ram',
  'fsm',
  'shadow',
  'lte',
];

export const hipacc: Family = {
  id: 'hipacc',
  name: 'HiPAcc-LTE',
  topic: 'Pipelining a feedback loop',
  paper: hipaccPaper,
  rtl: {
    top: 'hipacc_lte',
    keyRegisters: ({ algorithms }) => ['key_q', 'iv_q', ...(algorithms.length > 1 ? ['gen_both.zuc_q'] : [])],
    displayRegisters: ['u_control.tag_q'],
    files: [
      'rtl/common/socket_pkg.sv',
      'rtl/common/rijndael_pkg.sv',
      ...MODULES.map((module) => `rtl/hipacc/hipacc_${module}.sv`),
      'rtl/common/sync_ram.sv',
      'rtl/hipacc/signals.vlt',
    ],
  },
  points: POINTS,
  compile,
  loadView: async () => (await import('./view')).createView,
};
