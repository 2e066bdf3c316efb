// Our cell library, fitted to osu018. Its licence is unclear, so we ship a few figures for each cell and none of its tables.

import {
  type ByEdge,
  byEdge,
  type CellLibrary,
  type LibraryCell,
  type Plane,
  type Surface,
  valueAt,
} from '../../web/workshop/synthesis/library/cell-library';

/** From Debian's qflow-tech-osu018: Oklahoma State University's open cells for a 180 nm process. */
export const OSU018_PATH = '/usr/share/qflow/tech/osu018/osu018_stdcells.lib';

/**
 * Each of our cells, the one that it is fitted to, and its drive. There is no three-input NOR: ABC maps by counting
 * cells, and builds counters from chains of them that take longer than a Salsa20 round.
 */
const CELLS: readonly (readonly [string, string, number])[] = [
  ['INV1', 'INVX1', 1],
  ['INV2', 'INVX2', 2],
  ['INV4', 'INVX4', 4],
  ['BUF2', 'BUFX2', 2],
  ['BUF4', 'BUFX4', 4],
  ['NAND2', 'NAND2X1', 1],
  ['NAND3', 'NAND3X1', 1],
  ['NOR2', 'NOR2X1', 1],
  ['AND2', 'AND2X2', 2],
  ['OR2', 'OR2X2', 2],
  ['AOI21', 'AOI21X1', 1],
  ['AOI22', 'AOI22X1', 1],
  ['OAI21', 'OAI21X1', 1],
  ['OAI22', 'OAI22X1', 1],
  ['XOR2', 'XOR2X1', 1],
  ['XNOR2', 'XNOR2X1', 1],
  ['MUXI2', 'MUX2X1', 1],
  ['DFF', 'DFFPOSX1', 2],
  ['DFFSR', 'DFFSR', 2],
];

// What a cell meets in our netlists, where no net drives more than five pins. The loads are for a drive of 1.
const LOADS_PF = [0.01, 0.025, 0.04, 0.055, 0.07];
const SLEWS_NS = [0.04, 0.08, 0.12, 0.16, 0.2];

const rounded = (value: number): number => Number(value.toPrecision(3));
const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Least squares. On a whole grid the two slopes do not depend on each other. */
export function fitPlane(surface: Surface, xs: readonly number[], ys: readonly number[]): Plane {
  const samples = xs.flatMap((x) =>
    ys.map((y) => ({ x: x - mean(xs), y: y - mean(ys), value: valueAt(surface, x, y) })),
  );
  const slope = (axis: 'x' | 'y'): number => {
    const spread = mean(samples.map((sample) => sample[axis] ** 2));
    return spread === 0 ? 0 : rounded(mean(samples.map((sample) => sample[axis] * sample.value)) / spread);
  };
  const base = mean(samples.map(({ value }) => value)) - slope('x') * mean(xs) - slope('y') * mean(ys);
  return [rounded(base), slope('x'), slope('y')];
}

function fitCell(cell: LibraryCell, drive: number): LibraryCell {
  const planes = (surfaces: ByEdge<Surface>, xs: readonly number[], ys: readonly number[]): ByEdge<Plane> =>
    byEdge((edge) => fitPlane(surfaces[edge], xs, ys));
  const figures = (values: ByEdge<number>): ByEdge<number> => byEdge((edge) => rounded(values[edge]));
  const loads = LOADS_PF.map((load) => load * Math.sqrt(drive));
  // The clock is ideal, so its slew is 0.
  const inputs = Object.entries(cell.inputs).map(([name, { capacitancePf, setupNs, energyPj }]) => [
    name,
    {
      capacitancePf: figures(capacitancePf),
      ...(setupNs && { setupNs: planes(setupNs, [0], SLEWS_NS) }),
      ...(energyPj && { energyPj: figures(energyPj) }),
    },
  ]);
  const arcs = cell.arcs.map(({ delayNs, slewNs, energyPj, ...arc }) => ({
    ...arc,
    delayNs: planes(delayNs, loads, arc.sense === 'clock' ? [0] : SLEWS_NS),
    slewNs: planes(slewNs, loads, arc.sense === 'clock' ? [0] : SLEWS_NS),
    ...(energyPj && { energyPj: figures(energyPj) }),
  }));
  return { ...cell, inputs: Object.fromEntries(inputs), arcs };
}

export const fitLibrary = ({ supplyVolts, cells }: CellLibrary): CellLibrary => ({
  name: 'cipherscope180',
  supplyVolts,
  cells: Object.fromEntries(CELLS.map(([name, model, drive]) => [name, fitCell(cells[model], drive)])),
});
