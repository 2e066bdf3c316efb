import {
  type SymbolType,
  symbol,
  symbolCircle,
  symbolCross,
  symbolDiamond2,
  symbolSquare,
  symbolStar,
  symbolTriangle,
  symbolWye,
} from 'd3';
import { familiesOf, type Pair } from '../../../model/catalogue';
import { OWN_FAMILY, OWN_HUE } from '../../../model/design';
import { inkClass } from '../../widgets/item-style';

/** D3's triangle, point down. */
const symbolWedge: SymbolType = {
  draw(context, size) {
    const half = Math.sqrt(size / Math.sqrt(3));
    const third = half / Math.sqrt(3);
    context.moveTo(0, 2 * third);
    context.lineTo(-half, -third);
    context.lineTo(half, -third);
    context.closePath();
  },
};

const SHAPES = [symbolCircle, symbolSquare, symbolTriangle, symbolCross, symbolWye, symbolDiamond2, symbolWedge];

export const nthShape = (index: number): SymbolType => SHAPES[index % SHAPES.length];

/** An SVG path round the origin. */
export const shapePath = (type: SymbolType, radius: number): string => symbol(type, 2.9 * radius * radius)() ?? '';

export interface FamilyLook {
  readonly shape: SymbolType;
  /** The class that sets `--ink`. */
  readonly ink: string;
}

/** A star, as for the user's own rows. */
const OWN_LOOK: FamilyLook = { shape: symbolStar, ink: inkClass({ label: '', hue: OWN_HUE }) };

/** By family id. Each follows from its place among all the pairs, so that a filter changes no family's look. */
export const familyLooks = (pairs: readonly Pair[]): Map<string, FamilyLook> =>
  new Map(
    familiesOf(pairs).map(({ id }, hue) => [
      id,
      id === OWN_FAMILY ? OWN_LOOK : { shape: nthShape(hue), ink: inkClass({ label: '', hue }) },
    ]),
  );
