import { plural } from '../../base/wording';
import { toSlice, type Values } from '../../engine/signals';
import { type Box, type Drawing, type GridCell, OVERVIEW, type Shape } from '../../model/drawing';
import { fitting, itemPen, overviewOf, shadeOf, tag } from '../overview';
import { box, type Pen, PLAIN } from '../pen';
import {
  enteringItem,
  foldOf,
  hasInputEnded,
  lapCount,
  leavingItem,
  type Occupant,
  occupantsOf,
  placesIn,
  type Ring,
  type RoundPlace,
  resultAt,
  roundsDone,
  stageCount,
} from './ring';
import { bankBar, foldCells } from './shared-shapes';

const PORT = { width: 36, height: 22 };
const MUX = { width: 9, height: 40, portOffset: 11 };

/** The narrowest stage that holds a label such as #12, with its register. */
const MIN_STAGE_PITCH = 29;
/** A small ring stays small, so that more hardware looks like more. */
const MAX_ROUND_PITCH = 140;
const MAX_PART_PITCH = 90;
const ROW_GAP = 10;
const FEEDBACK_Y = OVERVIEW.height - 2;

/** A stage's logic. Its register follows, and the wire runs at `wireY`. */
interface Place extends Box {
  readonly wireY: number;
}

interface Layout {
  readonly places: readonly Place[];
  readonly columns: number;
  readonly barWidth: number;
  /** Where the stages of a full row begin and end. */
  readonly left: number;
  readonly right: number;
  readonly inputX: number;
  readonly outputX: number;
}

/** Stages run left to right, and go on in further rows like a text when one row cannot hold their labels. */
function layOut(ring: Ring, width: number): Layout {
  const stages = stageCount(ring);
  const circles = ring.laps > 1;
  const entryWidth = PORT.width + (circles ? 28 : 11);
  const exitWidth = PORT.width + (circles ? 17 : 11);
  const room = width - 2 - entryWidth - exitWidth;
  // The stages of one round stay in one row.
  const groups = Math.ceil(stages / ring.roundStages);
  const rows = Math.ceil(groups / Math.floor(room / MIN_STAGE_PITCH / ring.roundStages));
  const columns = Math.ceil(groups / rows) * ring.roundStages;
  const pitch = Math.min(ring.parts ? MAX_PART_PITCH : MAX_ROUND_PITCH * ring.stageRounds, room / columns);
  const barWidth = !ring.clocked ? 0 : pitch > 80 ? 8 : pitch > 40 ? 5 : 3;
  const inputX = 1 + (room - pitch * columns) / 2;
  const left = inputX + entryWidth;
  const top = rows > 1 ? 8 : 5;
  const height = ((circles ? FEEDBACK_Y - 19 : OVERVIEW.height - top) - top + ROW_GAP) / rows - ROW_GAP;
  const places = Array.from({ length: stages }, (_, stage) => {
    const y = top + Math.floor(stage / columns) * (height + ROW_GAP);
    return { ...box(left + (stage % columns) * pitch, y, pitch - barWidth, height), wireY: y + height * 0.6 };
  });
  const right = left + pitch * columns;
  return { places, columns, barWidth, left, right, inputX, outputX: right + exitWidth - PORT.width };
}

/** The state as a square of its folds, with the one in work lit. */
function foldTile(ring: Ring, values: Values, occupant: Occupant | null, place: Box): Shape {
  const cells = foldCells(ring, values, occupant?.item);
  const side = Math.min(4, ring.folds);
  const runsDown = ring.folding?.runsDown?.(roundsDone(ring, values, 0));
  const columns = runsDown ? ring.folds / side : side;
  const first = box(place.x, place.y, place.width / columns, (place.height * columns) / ring.folds);
  return PLAIN.grid(
    first,
    columns,
    runsDown ? cells.map((_, i) => cells[(i % columns) * side + Math.floor(i / columns)]) : cells,
  );
}

/** What one round in hardware puts out, as shades: a square of 16 where there is room, else a strip. */
function roundTile(ring: Ring, values: Values, round: RoundPlace, occupant: Occupant | null, place: Box): Shape {
  if (ring.folding) return foldTile(ring, values, occupant, place);
  const result = toSlice(resultAt(ring, round));
  const columns = place.width >= 30 && place.height >= 22 ? 4 : 1;
  const count = place.height >= 22 ? 4 * columns : 1;
  const bytes = Math.floor(values.table.widthOf(result) / 8);
  const cells = Array.from({ length: count }, (_, cell): GridCell => {
    if (!occupant) return {};
    const byte = Math.floor((cell * bytes) / count);
    const lsb = (result.lsb ?? 0) + 8 * (ring.firstWordHigh ? bytes - 1 - byte : byte);
    return { item: occupant.item, shade: shadeOf(values, { ...result, lsb }) };
  });
  const first = box(place.x, place.y, place.width / columns, (place.height * columns) / count);
  return PLAIN.grid(first, columns, cells);
}

function roundsCaption(ring: Ring, values: Values, rounds: readonly RoundPlace[], width: number): string {
  const [first, last] = [rounds[0], rounds[rounds.length - 1]].map(({ position, part }) =>
    ring.roundNumber(roundsDone(ring, values, position, part)),
  );
  const fold = ring.folding?.partName(foldOf(ring, values), roundsDone(ring, values, 0));
  if (fold) return fitting(width, `Round ${first}, ${fold}`, `R${first}, ${fold}`);
  const [numbers, widest] = first === last ? [`${first}`, '00'] : [`${first}–${last}`, '00–00'];
  // Chosen for the widest numbers, so that the wording stays the same from stage to stage and from lap to lap.
  return fitting(width, `${first === last ? 'Round' : 'Rounds'} ${widest}`, `R${widest}`, widest).replace(
    widest,
    numbers,
  );
}

function stageShapes(ring: Ring, values: Values, place: Place, stage: number, occupant: Occupant | null): Shape[] {
  const { x, y, width, height, wireY } = place;
  const pen = itemPen(occupant?.item);
  const rounds = placesIn(ring, stage);
  const captioned = height > 100;
  const margin = width > 70 ? 10 : width > 36 ? 4 : 1.5;
  const cardWidth = Math.min(width - 2 * margin, 62 * ring.stageRounds);
  const cardX = x + (width - cardWidth) / 2;
  const cardY = y + (captioned ? 22 : 2);
  const tagHeight = height > 50 ? 21 : 16;
  const tilesY = cardY + tagHeight + 2;
  const tilesHeight = y + height - (captioned ? 22 : 2) - tilesY;
  const gap = Math.min(5, cardWidth / ring.stageRounds / 4);
  const tilePitch = (cardWidth + gap) / ring.stageRounds;
  const hint = `Stage ${stage + 1}: ${occupant ? `block ${occupant.item.label}` : 'empty'}`;
  const shapes = [
    ...(margin > 2 ? [pen.band(box(x + 1.5, y, width - 3, height))] : []),
    ...(height > 50 ? [pen.line([x, wireY], `H${x + width}`)] : []),
    tag(occupant?.item, box(cardX, cardY, cardWidth, tagHeight), { hint }),
    ...(tilesHeight > 0 ? rounds : []).map((round, i) =>
      roundTile(ring, values, round, occupant, box(cardX + i * tilePitch, tilesY, tilePitch - gap, tilesHeight)),
    ),
  ];
  if (!captioned || rounds.length === 0) return shapes;
  const middle = x + width / 2;
  const footnote = (...wordings: string[]): Shape =>
    pen.text([middle, y + height - 11], fitting(width - 2, ...wordings), 'middle');
  // Without its name, a part would pass for a whole round.
  if (ring.parts) shapes.push(footnote(ring.parts[rounds[0].part].label, `${rounds[0].part + 1}/${ring.roundStages}`));
  // An empty place in a ring is not any one round.
  if (!occupant && ring.laps > 1) return shapes;
  shapes.push(pen.text([middle, y + 11], roundsCaption(ring, values, rounds, width - 5), 'middle'));
  if (occupant && ring.laps > 1 && !ring.parts) {
    const lap = `lap ${occupant.lap + 1}`;
    shapes.push(footnote(`${lap} of ${lapCount(ring)}`, lap));
  }
  return shapes;
}

function rowTurns({ places, columns, left, right }: Layout, occupants: readonly (Occupant | null)[]): Shape[] {
  return places.flatMap(({ y, wireY }, stage) => {
    if (stage === 0 || stage % columns > 0) return [];
    const turns = `H${right + 5} V${y - ROW_GAP / 2} H${left - 11} V${wireY} H${left}`;
    const pen = itemPen(occupants[stage]?.item).thin();
    return [pen.arrow([right, places[stage - 1].wireY], turns)];
  });
}

/** For the feedback wire, along which the first stage's block has come to begin another lap. */
export const returnPen = (ring: Ring, values: Values, first: Occupant | null): Pen =>
  first && values.flag(ring.control.recirculate)
    ? itemPen(first.item).with({ carries: `${first.block} ${first.lap}` })
    : itemPen(null);

function ends(ring: Ring, values: Values, layout: Layout, first: Occupant | null): Shape[] {
  const { places, barWidth, left, right, inputX, outputX } = layout;
  const [head, tail] = [places[0], places[places.length - 1]];
  const endX = tail.x + tail.width + barWidth;
  const circles = ring.laps > 1;
  const muxX = left - MUX.width - 7;
  const inputY = head.wireY - (circles ? MUX.portOffset : 0);
  const [entering, leaving] = [enteringItem(ring, values), leavingItem(ring, values)];
  const isFull = values.flag(ring.control.recirculate) && !hasInputEnded(ring, values);
  const port = (x: number, y: number): Box => box(x, y - PORT.height / 2, PORT.width, PORT.height);
  const ports = [
    itemPen(entering).arrow([inputX + PORT.width, inputY], `H${circles ? muxX : left}`),
    tag(entering, port(inputX, inputY), { hint: 'The block that enters' }),
    PLAIN.note([inputX + PORT.width / 2, inputY + (inputY > 26 ? -20 : 20)], 'in', 'middle'),
    itemPen(leaving).arrow([endX, tail.wireY], `H${outputX}`),
    tag(leaving, port(outputX, tail.wireY), { hint: 'The block that leaves' }),
    PLAIN.note([outputX + PORT.width / 2, tail.wireY - 20], 'out', 'middle'),
    ...(entering ? [] : [PLAIN.note([inputX + PORT.width / 2, inputY], isFull ? 'waits' : 'none', 'middle')]),
    ...(leaving ? [] : [PLAIN.note([outputX + PORT.width / 2, tail.wireY], 'none', 'middle')]),
  ];
  if (!circles) return ports;

  const pen = itemPen(first?.item);
  const returning = returnPen(ring, values, first);
  const tapX = right + 6;
  const [returnX, returnY] = [muxX - 11, head.wireY + MUX.portOffset];
  const lapTotal = `${lapCount(ring)} laps`;
  const cut = ring.parts ? [`${plural(ring.hardwareRounds, 'round')} in ${places.length} stages, ${lapTotal}`] : [];
  const laps = fitting(right - left - 24, ...cut, `${lapTotal} make ${ring.rounds} rounds`, lapTotal);
  return [
    ...ports,
    returning.arrow([endX, tail.wireY], `H${tapX} V${FEEDBACK_Y} H${returnX} V${returnY} H${muxX}`),
    PLAIN.note([(left + right) / 2, FEEDBACK_Y - 9], laps, 'middle'),
    pen.line([muxX + MUX.width, head.wireY], `H${left}`),
    pen.mux('right', box(muxX, head.wireY - MUX.height / 2, MUX.width, MUX.height), {
      value: ring.control.recirculate,
    }),
  ];
}

/** Each block in its stage, with one tile for every round in hardware and one bar for every register bank. */
export function ringOverview(ring: Ring, values: Values, offeredWidth = 0): Drawing {
  const width = Math.max(OVERVIEW.width, offeredWidth);
  const layout = layOut(ring, width);
  const occupants = occupantsOf(ring, values);
  const banks = layout.places.map(({ x, y, width, height }, stage) =>
    bankBar(ring, values, stage, box(x + width, y - 2, layout.barWidth, height + 4)),
  );
  const shapes = [
    ...layout.places.flatMap((place, stage) => stageShapes(ring, values, place, stage, occupants[stage])),
    ...rowTurns(layout, occupants),
    ...ends(ring, values, layout, occupants[0]),
    ...(ring.clocked ? banks : []),
  ];
  return overviewOf(shapes, width);
}
