// The four things that a designer does to a cipher's rounds, as steps between the points of a family.
import { groups, pairs } from 'd3';
import { distinctPositions, type PlacedPoint, stateBitsOf } from './axes';
import type { Family } from './design';
import type { AxisId, Position } from './point';

interface MoveKind {
  readonly name: string;
  /** It takes this parameter to its next value, up or down. */
  readonly axis: AxisId;
  readonly direction: 1 | -1;
  /** What the points on one chain of such moves share. Undefined for a point that is on none. */
  readonly chain: (position: Position, stateBits: number) => number | undefined;
  /** Its chains are many and alike, so the longest can stand for them all. */
  readonly isRepeated?: boolean;
}

export const MOVES = {
  fold: { name: 'Fold', axis: 'w', direction: -1, chain: ({ h, c }) => (h === 1 && c === 1 ? 0 : undefined) },
  unroll: {
    name: 'Unroll',
    axis: 'h',
    direction: 1,
    chain: ({ h, u, c, w }, stateBits) => (h === u && c === 1 && w === stateBits ? 0 : undefined),
  },
  outer: {
    name: 'Pipeline between rounds',
    axis: 'u',
    direction: -1,
    chain: ({ h, c, w }, stateBits) => (c === 1 && w === stateBits ? h : undefined),
    isRepeated: true,
  },
  inner: {
    name: 'Pipeline inside a round',
    axis: 'c',
    direction: 1,
    chain: ({ h, u, w }, stateBits) => (u === 1 && w === stateBits ? h : undefined),
  },
} as const satisfies Record<string, MoveKind>;

export type MoveId = keyof typeof MOVES;
export const MOVE_IDS = Object.keys(MOVES) as MoveId[];

export interface FamilyMove {
  readonly kind: MoveId;
  readonly from: PlacedPoint;
  readonly to: PlacedPoint;
}

/**
 * With `everyStep`, one move leads to each position but the basic iterative: a tree that grows from that one.
 * Without, each goes the whole way, as in a textbook's figure.
 */
export function movesOf(family: Family, everyStep: boolean): FamilyMove[] {
  const points = distinctPositions(family);
  const stateBits = stateBitsOf(points);
  return MOVE_IDS.flatMap((kind) => {
    const { axis, direction, chain, isRepeated }: MoveKind = MOVES[kind];
    const chains = groups(points, ({ position }) => chain(position, stateBits))
      .filter(([shared, members]) => shared !== undefined && members.length > 1)
      .map(([, members]) => members.toSorted((a, b) => direction * (a.position[axis] - b.position[axis])));
    const shown = isRepeated && !everyStep ? chains.toSorted((a, b) => a.length - b.length).slice(-1) : chains;
    return shown
      .flatMap((stops) => (everyStep ? pairs(stops) : [[stops[0], stops[stops.length - 1]]]))
      .map(([from, to]) => ({ kind, from, to }));
  });
}
