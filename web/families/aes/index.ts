import { keyingOptions } from '../../kit/keying';
import { FOLD_FILES, RING_AXES, RING_FILES, RING_WORDS } from '../../kit/ring/shape';
import { modeOptions } from '../../model/block-modes';
import type { Family } from '../../model/design';
import { compile } from './driver';
import { expectedOutput } from './expected';
import { POINTS } from './points';

const MODULES = ['pkg', 'cuts_pkg', 'cut', 'sboxes', 'key_step', 'round', 'ring', 'folded', 'top'];

export const aesFamily: Family = {
  id: 'aes',
  name: 'AES',
  topic: 'From one byte to forty stages',
  showcase: 'aes-h10-u1',
  rtl: {
    top: 'aes_top',
    files: [
      'rtl/common/socket_pkg.sv',
      'rtl/common/socket_checks.sv',
      ...MODULES.map((name) => `rtl/aes/aes_${name}.sv`),
      ...RING_FILES,
      ...FOLD_FILES,
      'rtl/aes/signals.vlt',
    ],
    displayRegisters: ['*tag_q'],
  },
  points: POINTS,
  parameterDefaults: { RoundStages: 1, Folds: 1 },
  parameterWords: RING_WORDS,
  axes: RING_AXES,
  // No key change can harm a block in flight, so there is no call to drain first.
  options: (point, algorithm) =>
    [...modeOptions(point, algorithm), ...keyingOptions(algorithm)].filter(({ id }) => id !== 'drain'),
  takesStream: () => true,
  compile,
  reference: expectedOutput,
  loadView: async () => (await import('./view')).aesView,
};
