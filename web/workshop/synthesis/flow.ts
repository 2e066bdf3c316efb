// What a synthesis is made with. Figures are comparable only if their flows are equal.

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '../../formats/hex';
import type { SynthesisFlow } from '../../model/synthesis';
import type { CellLibrary } from './library/cell-library';
import { OUR_CELLS } from './library/cells.generated';
import { writeLiberty } from './library/write-liberty';
import type { Mapping } from './script';

/** As the package's Yosys calls itself. */
const YOSYS = 'Yosys 0.69+62';

/** The times are assumed. The areas are those of the 2 KB tables in Table 2 of "Three Snakes in One Hole", rounded. */
export const DEFAULT_RAM: SynthesisFlow['ram'] = {
  accessNs: 1,
  setupNs: 0.3,
  singlePortGePerBit: 1,
  dualPortGePerBit: 1.8,
};

/** A library, with the cells that the flow gives a part. */
export interface Technology extends Omit<Mapping, 'shuffle'> {
  readonly library: CellLibrary;
  /** The smallest two-input NAND. */
  readonly gateCell: string;
  /** The flip-flop that stands at each port while a design is timed. */
  readonly portCell: string;
}

export interface Flow extends Technology, Mapping {
  readonly description: SynthesisFlow;
}

export const ourTechnology = (): Technology => ({
  library: OUR_CELLS,
  liberty: writeLiberty(OUR_CELLS),
  gateCell: 'NAND2',
  inverterCell: 'INV1',
  portCell: 'DFF',
});

export const sha256Of = (text: string): string => bytesToHex(sha256(new TextEncoder().encode(text)));

/** With no arguments, the flow of the committed figures and of the Workshop. */
export function flowOf(technology = ourTechnology(), ram = DEFAULT_RAM, shuffle?: number): Flow {
  const { library, liberty, gateCell } = technology;
  const description: SynthesisFlow = {
    library: { name: library.name, sha256: sha256Of(liberty), gateCell, gateArea: library.cells[gateCell].area },
    tools: [YOSYS, 'the Cipherscope timer'],
    constraints: [
      'mapped for least delay',
      'ideal clock and no wire load',
      'ports timed as if registered',
      'paths from a held key timed apart',
      `RAM access ${ram.accessNs} ns and set-up ${ram.setupNs} ns`,
    ],
    ram,
    ...(shuffle !== undefined && { shuffle }),
  };
  return { ...technology, shuffle, description };
}
