import { matchesPattern, type SignalTable, toSlice } from '../../engine/signals';
import type { Box, Drawing, Shape, Styled } from '../../model/drawing';
import { type CriticalPath, describeStop, type PathStop } from '../../model/synthesis';
import { type Part, Wiring } from './wiring';

/** A shape or a grid's cell. */
interface Piece extends Part {
  readonly styled: Styled;
}

const PILL = { width: 30, height: 16 };

function piecesOf(shape: Shape, table: SignalTable): Piece[] {
  const piece = (styled: Styled, box: Box): Piece => {
    const isRegister = styled.value !== undefined && table.get(toSlice(styled.value).signal).kind !== 'wire';
    return {
      styled,
      box,
      holdsState: shape.kind === 'bar' || (isRegister && shape.kind !== 'pill' && shape.kind !== 'mux'),
    };
  };
  const centred = ([x, y]: readonly number[], width: number, height = width): Piece[] => [
    piece(shape, { x: x - width / 2, y: y - height / 2, width, height }),
  ];
  switch (shape.kind) {
    case 'bar':
    case 'register':
    case 'block':
    case 'mux':
      return [piece(shape, shape)];
    case 'operator':
      return centred(shape.at, 2 * (shape.radius ?? 11));
    case 'pill':
      return centred(shape.at, PILL.width, PILL.height);
    case 'grid': {
      const { at, columns, cellWidth: width, cellHeight: height } = shape;
      return shape.cells.map((cell, i) =>
        piece(cell, { x: at[0] + (i % columns) * width, y: at[1] + Math.floor(i / columns) * height, width, height }),
      );
    }
    default:
      return [];
  }
}

/** For each piece, the places along the path that it shows or covers, in rising order. */
function placePieces(pieces: readonly Piece[], stops: readonly PathStop[], table: SignalTable): number[][] {
  const places = pieces.map((): number[] => []);
  const named = pieces.flatMap(({ styled: { value, covers = [] } }, piece) =>
    value === undefined && covers.length === 0 ? [] : [{ piece, slice: value && toSlice(value), covers }],
  );
  stops.forEach((stop, place) => {
    const { signal, index = 0, bit } = stop;
    // A path passes a RAM's ports, and no one word of it.
    const candidates = table.find(signal)?.kind === 'memory' ? [] : named;
    const showing = candidates.filter(({ slice }) => slice && slice.signal === signal && (slice.index ?? 0) === index);
    const showingBit = showing.filter(({ slice }) => {
      const { lsb = 0, width = Infinity } = slice || {};
      return bit !== undefined && bit >= lsb && bit < lsb + width;
    });
    const names = [signal, describeStop(stop)];
    const covering = named.filter(({ covers }) =>
      covers.some((pattern) => names.some((name) => matchesPattern(name, pattern))),
    );
    // Where the very bit is not drawn, one word may stand for a wide register.
    for (const { piece } of [...(showingBit.length > 0 ? showingBit : showing), ...covering]) places[piece].push(place);
  });
  return places;
}

/** Takes the colours of items and of changes out, so that what is laid over a drawing has the only one. */
export const withoutColour = <T extends Styled>(styled: T): T => ({
  ...styled,
  item: styled.item && { ...styled.item, hue: null },
  alwaysChanges: true,
});

const plain = <T extends Styled>(styled: T, isOnPath: boolean): T => ({
  ...withoutColour(styled),
  mark: isOnPath ? 'critical' : undefined,
  idle: styled.idle && !isOnPath,
});

/**
 * The drawing with the path marked: the shapes that name its signals, each joined to the one before it along the
 * drawn wires. Undefined if no part of the path is drawn.
 */
export function traceCriticalPath(drawing: Drawing, path: CriticalPath, table: SignalTable): Drawing | undefined {
  const everyPiece = drawing.shapes.flatMap((shape) => piecesOf(shape, table));
  const everyPlace = placePieces(everyPiece, [path.from, ...path.through, path.to], table);
  // A memory map has a thousand cells, and no wire leads through any of them.
  const kept = everyPiece.flatMap((piece, i) =>
    'kind' in piece.styled || everyPlace[i].length > 0 ? [{ ...piece, places: everyPlace[i] }] : [],
  );
  const marked = new Set(kept.filter(({ places }) => places.length > 0).map(({ styled }) => styled));
  if (marked.size === 0) return undefined;

  const wires = drawing.shapes.filter((shape) => shape.kind === 'wire');
  const wiring = new Wiring(
    wires.map(({ points }) => points),
    kept,
  );
  const links = kept.flatMap(({ places }, target) => {
    if (places.length === 0) return [];
    const placeBefore = (part: number): number => kept[part].places.findLast((p) => p < Math.max(...places)) ?? -1;
    const candidates = wiring.linksInto(target, (part) => placeBefore(part) >= 0);
    return candidates.sort((a, b) => placeBefore(b.source) - placeBefore(a.source)).slice(0, 1);
  });
  for (const part of links.flatMap(({ parts }) => parts)) marked.add(kept[part].styled);
  const stretches = links.flatMap((link) => link.stretches);

  const shapes = drawing.shapes.flatMap((shape): Shape[] => {
    if (shape.kind === 'grid') {
      return [{ ...plain(shape, false), cells: shape.cells.map((cell) => plain(cell, marked.has(cell))) }];
    }
    if (shape.kind !== 'wire') return [plain(shape, marked.has(shape))];
    // Straight after its wire, so that whatever hides the wire hides this too.
    const overlays = stretches
      .filter(({ wire }) => wires[wire] === shape)
      .map(({ points }): Shape => {
        const arrow = shape.arrow && points.at(-1) === shape.points.at(-1);
        return { kind: 'wire', points, arrow, mark: 'critical' };
      });
    return [plain(shape, false), ...overlays];
  });
  return { ...drawing, shapes };
}
