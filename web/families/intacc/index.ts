import { hc128 } from '../../algorithms/hc128';
import { rc4 } from '../../algorithms/rc4';
import type { Family } from '../../model/design';
import { type DesignPoint, NO_OR_YES } from '../../model/point';
import { compile } from './driver';
import { RC4_OPTIONS } from './options';
import { intaccPaper } from './paper';

const POINTS: readonly DesignPoint[] = [
  {
    id: 'intacc',
    title: 'RC4 and HC-128',
    summary: 'Both ciphers on one sequencer, one pipeline register and HC-128’s 9 KB of RAM.',
    parameters: { HasRc4: 1, HasHc128: 1 },
    algorithms: [rc4, hc128],
  },
  {
    id: 'intacc-rc4',
    title: 'RC4 alone',
    summary: 'The same schedule without HC-128: 8-bit logic and three RAMs of 256 bytes.',
    parameters: { HasRc4: 1, HasHc128: 0 },
    algorithms: [rc4],
  },
  {
    id: 'intacc-hc128',
    title: 'HC-128 alone',
    summary: 'The same schedule without RC4’s adders, comparators and forwarding paths.',
    parameters: { HasRc4: 0, HasHc128: 1 },
    algorithms: [hc128],
  },
];

export const intacc: Family = {
  id: 'intacc',
  name: 'IntAcc-RCHC',
  topic: 'Memory ports and hazards',
  paper: intaccPaper,
  rtl: {
    top: 'intacc_top',
    files: [
      'rtl/common/socket_pkg.sv',
      'rtl/intacc/intacc_pkg.sv',
      'rtl/common/sync_ram.sv',
      'rtl/intacc/intacc_ram.sv',
      'rtl/intacc/intacc_control.sv',
      'rtl/intacc/intacc_rc4.sv',
      'rtl/intacc/intacc_hc128_expand.sv',
      'rtl/intacc/intacc_hc128_step.sv',
      'rtl/intacc/intacc_top.sv',
      'rtl/common/socket_checks.sv',
      'rtl/common/signals.vlt',
      'rtl/intacc/signals.vlt',
    ],
    keyRegisters: ({ algorithms }) => (algorithms.includes(rc4) ? ['control_q', 'gen_rc4.last_key_byte_q'] : []),
    displayRegisters: ['*_tag_q', '*.hazard_q', '*.spoiled*_q', '*.corrupt_q', '*.lookup_q'],
  },
  points: POINTS,
  parameterWords: { HasRc4: ['Runs RC4', NO_OR_YES], HasHc128: ['Runs HC-128', NO_OR_YES] },
  options: (_point, algorithm) => (algorithm === rc4 ? RC4_OPTIONS : []),
  compile,
  loadView: async () => (await import('./view')).viewOf,
};
