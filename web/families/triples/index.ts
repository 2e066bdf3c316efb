import { modeOptions } from '../../model/block-modes';
import type { Family } from '../../model/design';
import { NO_OR_YES } from '../../model/point';
import { assembler } from './assembler';
import { compile } from './driver';
import { triplesPaper } from './paper';
import { POINTS } from './points';
import { variantOf } from './variant';

const MODULES = [
  'fetch',
  'decode',
  'sbox',
  'linear',
  'select',
  'state',
  'scratch',
  'subkeys',
  'serpent',
  'table',
  'snow_sbox',
  'step',
  'shadow',
  'stream',
  'tags',
];

export const triples: Family = {
  id: 'triples',
  name: 'TripleS',
  topic: 'A processor for three ciphers',
  showcase: 'triples-eno2',
  paper: triplesPaper,
  rtl: {
    top: 'triples',
    files: [
      'rtl/common/socket_pkg.sv',
      'rtl/common/rijndael_pkg.sv',
      'rtl/triples/triples_pkg.sv',
      'rtl/common/sync_ram.sv',
      ...MODULES.map((name) => `rtl/triples/triples_${name}.sv`),
      'rtl/triples/triples.sv',
      'rtl/common/socket_checks.sv',
      'rtl/common/signals.vlt',
      'rtl/triples/signals.vlt',
    ],
    keyRegisters: (point) => [
      ...(variantOf(point).basic ? ['*.amounts_q'] : []),
      ...(variantOf(point).snowSteps ? ['*.long_key_q'] : []),
    ],
    // The basic core's rotations are followed by the four words of its key.
    keyLeadCycles: (point) => (variantOf(point).basic ? 4 : 0),
    displayRegisters: ['u_tags.*'],
    // Measured as docs/synthesis.md describes, and rounded up.
    mapperNoise: { area: 0.035, clock: 0.1 },
  },
  points: POINTS,
  parameterWords: {
    SerpentStages: ['Serpent stages'],
    SnowSteps: ['SNOW 2.0 steps'],
    SosemanukSteps: ['SOSEMANUK steps'],
    FaultShadow: ['Detects faults', NO_OR_YES],
    Basic: ['Unoptimised', NO_OR_YES],
  },
  options: modeOptions,
  takesStream: ({ kind }) => kind === 'block',
  assembler,
  compile,
  loadView: async () => (await import('./view')).viewOf,
};
