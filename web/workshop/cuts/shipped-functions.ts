// The functions that ship, for cutting.

import type { DesignSource } from '../../model/design-source';
import { exampleSource } from '../files/example-sources';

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
  },
  {
    id: 'aes-round',
    name: 'AES round',
    hint: 'The first five boxes are SubBytes. ShiftRows is only wiring.',
  },
  {
    id: 'zuc-feedback-sum',
    name: 'ZUC feedback sum',
    hint: 'In ZUC the sum is the next step’s s15, so a real core cannot wait for this pipeline.',
  },
].map((each) => ({ ...each, source: exampleSource(each.id) }));
