import { distinctPositions, stateBitsOf } from '../../model/axes';
import { familiesOf, filterPairs } from '../../model/catalogue';
import type { Family } from '../../model/design';
import type { Basis } from '../basis';
import type { PairFigures } from '../entries';
import { type SimulatedPoint, simulatedPoint } from './points';
import type { Space } from './space';

export interface Grid {
  readonly family: Family;
  /** Rounds in hardware run across, and rounds per clock stage down. */
  readonly axes: readonly { readonly label: string; readonly values: readonly string[] }[];
  /** Where more changes from one cell to the next than the axes say. */
  readonly notes: readonly string[];
  readonly cells: readonly { readonly column: number; readonly row: number; readonly point: SimulatedPoint }[];
}

const FRACTIONS = 'A fraction of a round per stage is a round cut into stages; a fraction in hardware is a folded one.';

const describeRounds = (rounds: number): string => (rounds < 1 ? `1/${Math.round(1 / rounds)}` : String(rounds));

/** Counted in fractions of a round, cut and folded points stand on the same two axes as the rest. */
function gridOf(family: Family, pairs: readonly PairFigures[], basis: Basis): Grid {
  const points = distinctPositions(family);
  const stateBits = stateBitsOf(points);
  const placed = points.flatMap(({ id, position: { h, u, c, w } }) =>
    filterPairs(pairs, { design: id })
      .slice(0, 1)
      .map((pair) => ({ pair, at: [(h * w) / stateBits, (u * w) / stateBits / c] })),
  );
  const stops = [0, 1].map((axis) => [...new Set(placed.map(({ at }) => at[axis]))].sort((a, b) => a - b));
  const axes = stops.map((values, axis) => ({
    label: family.axes?.[axis].label ?? '',
    values: values.map(describeRounds),
  }));
  const cells = placed.map(({ pair, at }) => {
    const [column, row] = stops.map((values, axis) => values.indexOf(at[axis]));
    return { column, row, point: simulatedPoint(pair, basis) };
  });
  const caveats = [...new Set(placed.flatMap(({ pair }) => pair.point.positionNote ?? []))];
  const notes = [
    ...(stops[1][0] < 1 ? [FRACTIONS] : []),
    ...(caveats.length > 0 ? [`${family.name}: ${caveats.join(' ')}`] : []),
  ];
  return { family, axes, notes, cells };
}

export interface GridsInView {
  readonly grids: readonly Grid[];
  readonly points: readonly SimulatedPoint[];
}

/** Those of the families in view, or else all. */
export function gridsInView(space: Space): GridsInView {
  // The papers built only a few corners of each grid.
  const basis: Basis = space.basis.source === 'papers' ? { ...space.basis, source: 'synthesis' } : space.basis;
  const all = familiesOf(space.pairs)
    .filter(({ axes }) => axes)
    .map((family) => gridOf(family, space.pairs, basis));
  const inView = all.filter(({ family }) => space.simulated.some(({ entry }) => entry.family === family));
  const grids = inView.length > 0 ? inView : all;
  return { grids, points: grids.flatMap(({ cells }) => cells.map(({ point }) => point)) };
}
