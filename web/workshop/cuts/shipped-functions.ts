// The functions that ship, for cutting.

import aesRound from '../../../examples/functions/aes_one_round.sv?raw';
import zucSum from '../../../examples/functions/zuc_feedback_sum.sv?raw';
import aesPackage from '../../../rtl/aes/aes_pkg.sv?raw';
import salsaPackage from '../../../rtl/salsa20/salsa20_pkg.sv?raw';
import quarterRound from '../../../rtl/salsa20/salsa20_quarter_round.sv?raw';
import type { DesignSource } from '../../model/design-source';

export interface ShippedFunction {
  readonly id: string;
  readonly name: string;
  /** What to look out for. */
  readonly hint: string;
  readonly source: DesignSource;
}

export const SHIPPED_FUNCTIONS: readonly ShippedFunction[] = [
  {
    id: 'salsa20-quarter-round',
    name: 'Salsa20 quarter round',
    hint: 'A rotation is only wiring, and takes no time.',
    source: {
      files: { 'salsa20_pkg.sv': salsaPackage, 'salsa20_quarter_round.sv': quarterRound },
      top: 'salsa20_quarter_round',
      parameters: {},
    },
  },
  {
    id: 'aes-round',
    name: 'AES round',
    hint: 'The first five boxes are SubBytes. ShiftRows is only wiring.',
    source: { files: { 'aes_pkg.sv': aesPackage, 'aes_one_round.sv': aesRound }, top: 'aes_one_round', parameters: {} },
  },
  {
    id: 'zuc-feedback-sum',
    name: 'ZUC feedback sum',
    hint: 'In ZUC the sum is the next step’s s15, so a real core cannot wait for this pipeline.',
    source: { files: { 'zuc_feedback_sum.sv': zucSum }, top: 'zuc_feedback_sum', parameters: {} },
  },
];
