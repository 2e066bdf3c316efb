// A user's Liberty file, made ready for the flow.

import { existsSync, readFileSync, statSync } from 'node:fs';
import { InputError } from '../../web/base/errors';
import type { Technology } from '../../web/workshop/synthesis/flow';
import type { LibraryCell } from '../../web/workshop/synthesis/library/cell-library';
import { truthTable } from '../../web/workshop/synthesis/library/truth-table';
import { readLiberty } from './read-liberty';

const computes =
  (inputCount: number, table: number) =>
  ({ inputs, outputs }: LibraryCell): boolean => {
    const [pins, formulas] = [Object.keys(inputs), Object.values(outputs)];
    return pins.length === inputCount && formulas.length === 1 && truthTable(formulas[0], pins) === table;
  };

const isRisingFlipFlop = ({ flipFlop, inputs, arcs }: LibraryCell): boolean =>
  flipFlop !== undefined &&
  arcs.some(({ sense }) => sense === 'clock') &&
  Object.values(inputs).some(({ setupNs }) => setupNs);

/** Throws InputError. */
export function readTechnology(path: string): Technology {
  if (!existsSync(path) || !statSync(path).isFile()) throw new InputError('liberty', `there is no file ${path}`);
  const liberty = readFileSync(path, 'utf8');
  const library = readLiberty(liberty);
  if (!library) throw new InputError('liberty', `${path} has no library (NAME) group; expected Liberty text, unpacked`);

  const bySize = Object.entries(library.cells)
    .filter(([, { area, arcs }]) => area > 0 && arcs.length > 0)
    .sort(([, a], [, b]) => a.area - b.area);
  function smallest(what: string, fits: (cell: LibraryCell) => boolean): string {
    const [name] = bySize.find(([, cell]) => fits(cell)) ?? [];
    if (name === undefined) throw new InputError('liberty', `${path} has no ${what} with an area and tables of delay`);
    return name;
  }
  const gateCell = smallest('two-input NAND', computes(2, 0b0111));
  const inverterCell = smallest('inverter', computes(1, 0b01));
  // ABC crashes without one.
  smallest('buffer', computes(1, 0b10));
  return { library, liberty, gateCell, inverterCell, portCell: smallest('rising-edge flip-flop', isRisingFlipFlop) };
}
