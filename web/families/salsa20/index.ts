import { FOLD_FILES, RING_AXES, RING_FILES, RING_WORDS } from '../../kit/ring/shape';
import type { Family } from '../../model/design';
import { compile } from './driver';
import { OPTIONS } from './options';
import { salsa20Paper } from './paper';
import { POINTS } from './points';

const MODULES = ['pkg', 'quarter_round', 'round', 'fold_move', 'top'];

export const salsa20Family: Family = {
  id: 'salsa20',
  name: 'Salsa20',
  topic: 'Pipelining and unrolling',
  showcase: 'salsa20-h4-u1',
  paper: salsa20Paper,
  rtl: {
    top: 'salsa20_top',
    files: [
      'rtl/common/socket_pkg.sv',
      ...MODULES.map((name) => `rtl/salsa20/salsa20_${name}.sv`),
      ...RING_FILES,
      ...FOLD_FILES,
      'rtl/common/socket_checks.sv',
      'rtl/salsa20/signals.vlt',
    ],
    keyRegisters: () => ['key_q', 'long_key_q', 'nonce_q'],
    // The counter is written last.
    keyLeadCycles: () => 1,
    displayRegisters: ['*tag_q'],
  },
  points: POINTS,
  parameterDefaults: { RoundStages: 1, Folds: 1 },
  parameterWords: RING_WORDS,
  axes: RING_AXES,
  options: () => OPTIONS,
  takesStream: () => true,
  compile,
  loadView: async () => (await import('./view')).salsa20View,
};
