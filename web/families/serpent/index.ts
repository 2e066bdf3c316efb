import { keyingOptions } from '../../kit/keying';
import { RING_AXES, RING_FILES, RING_WORDS } from '../../kit/ring/shape';
import { modeOptions } from '../../model/block-modes';
import type { Family } from '../../model/design';
import { NO_OR_YES } from '../../model/point';
import { compile } from './driver';
import { expectedOutput } from './expected';
import { serpentPaper } from './paper';
import { keyScheduleOf, POINTS } from './points';

const MODULES = [
  ...['pkg', 'sbox', 'sbox_choice', 'round', 'inverse_round', 'data_path'],
  ...['key_step', 'key_schedule', 'key_port', 'top'],
];

export const serpentFamily: Family = {
  id: 'serpent',
  name: 'Serpent',
  topic: 'Deep pipelines and their keys',
  showcase: 'serpent-pipe',
  paper: serpentPaper,
  rtl: {
    top: 'serpent_top',
    files: [
      'rtl/common/socket_pkg.sv',
      ...MODULES.map((name) => `rtl/serpent/serpent_${name}.sv`),
      ...RING_FILES,
      'rtl/common/socket_checks.sv',
      'rtl/serpent/signals.vlt',
    ],
    // Where keys travel, a new one is used in the very next cycle, so its paths count like any other.
    keyRegisters: (point) => (keyScheduleOf(point) === 'held' ? ['u_key.key_q', 'u_key.key_size_q'] : []),
    displayRegisters: ['*tag_q', '*spoiled_q'],
  },
  points: POINTS,
  parameterDefaults: { Decrypt: 0, PipelinedKeys: 0 },
  parameterWords: { ...RING_WORDS, Decrypt: ['Deciphers', NO_OR_YES], PipelinedKeys: ['A key per block', NO_OR_YES] },
  axes: RING_AXES,
  options: (point, algorithm) => [...modeOptions(point, algorithm), ...keyingOptions(algorithm)],
  takesStream: () => true,
  compile,
  reference: expectedOutput,
  loadView: async () => (await import('./view')).serpentView,
};
