// What is placed after the layout, in room that it happens to leave: bands, counts and the critical path's caption.

import { box } from '../../kit/pen';
import type { Box, Point } from '../../model/drawing';
import { groupBy } from './graph';
import { type PlacedSymbol, ROW } from './layout';
import type { Lit } from './lit';
import { overlap } from './packing';
import type { Schematic } from './schematic';
import { describeCopies, isCounted, labelRoom, pillHeight, pillWidth, wordsWidth } from './symbols';

const BAND_MARGIN = 5;
const SEARCH_STEP = 12;

/** With its capsule and its labels. */
export function extentOf(symbol: PlacedSymbol): Box {
  const { box: place, form, reading, readingAt, controls } = symbol;
  const boxes = [place];
  const { width, height } =
    form === 'bar' ? labelRoom(symbol) : { width: reading ? pillWidth(reading) : 0, height: pillHeight(reading) };
  if (readingAt) boxes.push(box(readingAt[0] - width / 2, readingAt[1] + 9 - height, width, height));
  if (controls) {
    const widest = Math.max(...controls.lines.map(wordsWidth));
    boxes.push(box(controls.at[0] - widest / 2, controls.at[1] - 6, widest, ROW * controls.lines.length));
  }
  return around(boxes, 0);
}

function around(boxes: readonly Box[], margin: number): Box {
  const [x, y] = [Math.min(...boxes.map((each) => each.x)) - margin, Math.min(...boxes.map((each) => each.y)) - margin];
  const right = Math.max(...boxes.map((each) => each.x + each.width));
  const bottom = Math.max(...boxes.map((each) => each.y + each.height));
  return box(x, y, right + margin - x, bottom + margin - y);
}

/** The blocks of one loop share a band and its count, where no other block lies among them. */
export function bandsOf({ symbols }: Schematic): { place: Box; label: string; members: PlacedSymbol[] }[] {
  return [...groupBy(symbols.filter(isCounted), ({ copies }) => copies)].flatMap(([copies, members]) => {
    const inner = around(members.map(extentOf), BAND_MARGIN);
    const place = { ...inner, height: inner.height + 16 };
    const caption = box(place.x + 6, place.y + place.height - 17, 36, 10);
    const isClear =
      members.length > 1 &&
      !symbols.some((other) => overlap(extentOf(other), caption)) &&
      !symbols.some((other) => other.copies !== copies && overlap(other.box, place));
    return isClear
      ? [
          {
            place,
            members,
            label: describeCopies(
              copies,
              members.some(({ block }) => block.isChained),
            ),
          },
        ]
      : [];
  });
}

function searchForCaption(
  { links, symbols }: Schematic,
  critical: Lit,
  caption: string,
  within: Box,
): Point | undefined {
  const width = pillWidth({ label: caption, digits: 0 }) + 14;
  const stretches = links.flatMap((link) =>
    link.points.slice(1).map(([x, y], i) => ({ link, ...around([box(x, y, 0, 0), box(...link.points[i], 0, 0)], 1) })),
  );
  const taps = links.flatMap(({ taps = '', tapsAt }) =>
    tapsAt ? [box(tapsAt[0], tapsAt[1] - 6, wordsWidth(taps), 12)] : [],
  );
  const counts = symbols.filter(isCounted).map(({ box: { x, y, height } }) => box(x, y + height, 90, 22));
  const fixed = [...symbols.map(extentOf), ...taps, ...counts];
  const isFree = ([x, y]: Point, wires: readonly Box[]): boolean =>
    ![fixed, wires].some((boxes) => boxes.some((other) => overlap(other, box(x - width / 2, y - 10, width, 20))));

  const lit = stretches.filter(({ link }) => critical.has(link)).sort((a, b) => b.width - a.width);
  for (const stretch of lit.filter((each) => each.width >= width)) {
    const crossing = stretches.filter(({ y, height }) => y !== stretch.y || height > 2);
    const places = [0.5, 0.75, 0.25, 1, 0].map(
      (share): Point => [Math.round(stretch.x + width / 2 + share * (stretch.width - width)), stretch.y + 1],
    );
    const found = places.find((place) => isFree(place, crossing));
    if (found) return found;
  }
  const marked = [...lit, ...symbols.filter(({ block }) => critical.has(block)).map((symbol) => symbol.box)];
  const distanceOf = ([x, y]: Point): number =>
    Math.min(...marked.map((each) => Math.hypot(each.x + each.width / 2 - x, 3 * (each.y + each.height / 2 - y))));
  const free: Point[] = [];
  for (let y = within.y + 11; y <= within.y + within.height - 11; y += SEARCH_STEP / 2) {
    for (let x = within.x + width / 2; x <= within.x + within.width - width / 2; x += SEARCH_STEP) {
      if (isFree([x, y], stretches)) free.push([Math.round(x), y]);
    }
  }
  return free.map((place) => ({ place, distance: distanceOf(place) })).sort((a, b) => a.distance - b.distance)[0]
    ?.place;
}

const captionPlaces = new WeakMap<Lit, Point | undefined>();

/** On a level stretch of the path where it hides nothing, or else in the nearest free place. The drawing never grows for it. */
export function placeForCaption(schematic: Schematic, critical: Lit, caption: string, within: Box): Point | undefined {
  if (!captionPlaces.has(critical)) captionPlaces.set(critical, searchForCaption(schematic, critical, caption, within));
  return captionPlaces.get(critical);
}
