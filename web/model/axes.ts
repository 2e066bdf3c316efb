// Moving between the points of a family, by one parameter or by the name of an architecture.
import { andList } from '../base/wording';
import type { ArchitectureId } from './architectures';
import type { Design, Family } from './design';
import type { AxisId, DesignPoint, Position } from './point';

type Place = Pick<Design, 'family' | 'point'>;
export type PlacedPoint = DesignPoint & { readonly position: Position };

const isPlaced = (point: DesignPoint): point is PlacedPoint => point.position !== undefined;

const AXIS_IDS: readonly AxisId[] = ['h', 'u', 'c', 'w'];

const distanceBetween = (a: Position, b: Position): number =>
  AXIS_IDS.reduce((sum, axis) => sum + Math.abs(a[axis] - b[axis]), 0);

/** The points that a move can reach from this one. It never turns a cipher round, which would void the input. */
const reachableFrom = ({ family, point }: Place): PlacedPoint[] =>
  family.points.filter(isPlaced).filter(({ decrypts }) => decrypts === point.decrypts);

/** The values that a slider can take, ascending. */
export const stopsOf = (design: Place, axis: AxisId): number[] =>
  [...new Set(reachableFrom(design).map(({ position }) => position[axis]))].sort((a, b) => a - b);

/** The point at `wanted[axis]` that is closest to `wanted` on the other axes; of equals, the catalogue's first. */
export const nearestPoint = (design: Place, axis: AxisId, wanted: Position): PlacedPoint | undefined =>
  reachableFrom(design)
    .filter(({ position }) => position[axis] === wanted[axis])
    .sort((a, b) => distanceBetween(a.position, wanted) - distanceBetween(b.position, wanted))[0];

/** The closest of that architecture. The rounds in hardware count first, so that the same logic is seen laid out anew. */
export function nearestOf(design: Place, architecture: ArchitectureId, here: Position): PlacedPoint | undefined {
  const rounds = ({ position }: PlacedPoint): number => Math.abs(position.h - here.h);
  const distance = ({ position }: PlacedPoint): number => distanceBetween(position, here);
  return reachableFrom(design)
    .filter((point) => point.architecture === architecture)
    .sort((a, b) => rounds(a) - rounds(b) || distance(a) - distance(b))[0];
}

/** The points that no slider tells apart, such as a pipeline and the same with its key schedule pipelined. */
export const variantsAt = ({ family }: Place, here: Position): PlacedPoint[] =>
  family.points.filter(isPlaced).filter(({ position }) => distanceBetween(position, here) === 0);

/** One enciphering point for each position: where several share one, the catalogue's first. */
export const distinctPositions = ({ points }: Family): PlacedPoint[] =>
  points
    .filter(isPlaced)
    .filter(({ decrypts }) => !decrypts)
    .filter((point, _, all) => point === all.find(({ position }) => distanceBetween(position, point.position) === 0));

/** The width of a datapath that is not folded. */
export const stateBitsOf = (points: readonly PlacedPoint[]): number =>
  Math.max(...points.map(({ position }) => position.w));

/** Where a touch of the control leads. */
export interface Adjustment {
  readonly point: PlacedPoint;
  /** The slider that was moved, if one was, and where the others stood before it began to push them. */
  readonly axis?: AxisId;
  readonly wanted: Position;
  /** The axes that moved without being touched. */
  readonly pushed: readonly AxisId[];
  /** Says how they moved, and why. Empty if none did. */
  readonly words: string;
}

/** Why a slider cannot leave another where it was: by the nature of the two, or because no such point is built. */
function reasonFor({ family }: Place, moved: AxisId, pushed: readonly AxisId[]): string {
  const involves = (...axes: AxisId[]): boolean => axes.every((axis) => axis === moved || pushed.includes(axis));
  if (involves('w')) return 'a folded datapath is part of one round, in one stage';
  if (involves('h', 'c')) return `${family.name} has no cut point with that many rounds in hardware`;
  if (involves('u', 'c')) return 'a stage holds either several rounds or part of one';
  return 'the rounds in hardware must divide into equal stages';
}

function adjust(
  design: Place,
  here: Position,
  { point, axis, wanted }: Omit<Adjustment, 'pushed' | 'words'>,
): Adjustment {
  const changed = design.family.axes?.filter(({ id }) => id !== axis && point.position[id] !== here[id]) ?? [];
  const pushed = changed.map(({ id }) => id);
  const forced = pushed.filter((id) => point.position[id] !== wanted[id]);
  const changes = changed.map(({ id, label }) =>
    forced.includes(id)
      ? `${label} went from ${here[id]} to ${point.position[id]}`
      : `${label} is back at ${point.position[id]}`,
  );
  const reason = axis && forced.length > 0 ? `: ${reasonFor(design, axis, forced)}` : '';
  return { point, axis, wanted, pushed, words: changes.length > 0 ? `${andList(changes)}${reason}.` : '' };
}

/** While one slider goes on moving, those that it pushed aside come back when they can. */
export function slide(
  design: Place,
  here: Position,
  axis: AxisId,
  value: number,
  last?: Adjustment,
): Adjustment | undefined {
  const goesOn = last?.axis === axis && last.point.id === design.point.id;
  const wanted = { ...(goesOn ? last.wanted : here), [axis]: value };
  const point = nearestPoint(design, axis, wanted);
  return point && adjust(design, here, { point, axis, wanted });
}

export function chooseArchitecture(
  design: Place,
  here: Position,
  architecture: ArchitectureId,
): Adjustment | undefined {
  const point = nearestOf(design, architecture, here);
  return point && adjust(design, here, { point, wanted: here });
}
