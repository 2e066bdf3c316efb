// The examples' text. Only a bundler can load this file, so what plain Node also runs imports it on demand.

import aesRound from '../../../examples/functions/aes_one_round.sv?raw';
import zucSum from '../../../examples/functions/zuc_feedback_sum.sv?raw';
import trivium from '../../../examples/trivium.sv?raw';
import aesPackage from '../../../rtl/aes/aes_pkg.sv?raw';
import salsaPackage from '../../../rtl/salsa20/salsa20_pkg.sv?raw';
import quarterRound from '../../../rtl/salsa20/salsa20_quarter_round.sv?raw';
import type { DesignSource } from '../source/source';
import { sourceOfExample } from './examples';

export const EXAMPLE_TEXTS: Readonly<Record<string, string>> = {
  'trivium.sv': trivium,
  'salsa20_pkg.sv': salsaPackage,
  'salsa20_quarter_round.sv': quarterRound,
  'aes_pkg.sv': aesPackage,
  'aes_one_round.sv': aesRound,
  'zuc_feedback_sum.sv': zucSum,
};

export const exampleSource = (id: string): DesignSource => sourceOfExample(id, EXAMPLE_TEXTS);

export const TRIVIUM = exampleSource('trivium');
