import { modeOptions } from '../../model/block-modes';
import type { Family } from '../../model/design';
import { compile } from './driver';
import { CUSTOM_OPTIONS } from './machine/options';
import { coarxPaper } from './machine/paper';
import { POINTS } from './machine/points';
import { clusterSignal } from './machine/signals';
import { CLUSTERS, RAM_WORDS } from './machine/word';
import { assembler } from './programs/assembler';

export const coarx: Family = {
  id: 'coarx',
  name: 'CoARX',
  topic: 'A programmable array',
  showcase: 'coarx-pe2',
  paper: coarxPaper,
  rtl: {
    top: 'coarx_top',
    files: [
      'rtl/common/socket_pkg.sv',
      'rtl/coarx/coarx_pkg.sv',
      'rtl/common/sync_ram.sv',
      'rtl/coarx/coarx_units.sv',
      'rtl/coarx/coarx_port.sv',
      'rtl/coarx/coarx_cluster.sv',
      'rtl/coarx/coarx_fetch.sv',
      'rtl/coarx/coarx_schedule.sv',
      'rtl/coarx/coarx_meter.sv',
      'rtl/coarx/coarx_top.sv',
      'rtl/common/socket_checks.sv',
      'rtl/common/signals.vlt',
      'rtl/coarx/signals.vlt',
    ],
    displayRegisters: ['u_meter.*'],
  },
  points: POINTS,
  parameterWords: { Pe: ['Kind of PE'], Words: ['Program words'] },
  options: (point, algorithm) => (algorithm.kind === 'program' ? CUSTOM_OPTIONS : modeOptions(point, algorithm)),
  hostMemories: CLUSTERS.map((cluster) => ({
    ram: `c${cluster}`,
    signal: clusterSignal(cluster, 'u_ram.mem_q'),
    depth: RAM_WORDS,
    width: 64,
  })),
  assembler,
  compile,
  loadView: async () => (await import('./view')).viewOf,
};
