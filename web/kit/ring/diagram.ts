import { plural } from '../../base/wording';
import type { Ref, Values } from '../../engine/signals';
import type { Scene } from '../../model/bench-view';
import type { Drawing, Shape } from '../../model/drawing';
import { itemPen } from '../overview';
import { box, Pen, PLAIN, penFor } from '../pen';
import { wordIn } from '../slices';
import {
  centreOf,
  LANE,
  MUX_WIDTH,
  PANEL,
  PORT,
  portBox,
  RING_CANVAS,
  type RingLayout,
  type RingUnit,
  WORD_BOX_WIDTH,
} from './layout';
import {
  enteringItem,
  firstWordOf,
  foldOf,
  lapCount,
  leavingItem,
  type Occupant,
  occupantsOf,
  partInWork,
  type Ring,
  resultAt,
  roundsDone,
} from './ring';
import { returnPen } from './ring-overview';
import { bankBar, foldCells } from './shared-shapes';

/** What the cipher adds to the lane of rounds. */
export interface Ports {
  readonly inputLabel: string;
  readonly input: Ref;
  readonly outputLabel: string;
  /** The word that the output's box shows; the lowest of `out_data_o` unless set. */
  readonly output?: Ref;
  /** Patterns for what a round's box stands for on a critical path. The parts of a round that is cut have their own. */
  readonly roundCovers: (position: number) => readonly string[];
}

interface Lane {
  readonly ring: Ring;
  readonly layout: RingLayout;
  readonly values: Values;
  readonly occupants: readonly (Occupant | null)[];
  readonly ports: Ports;
}

/** The row of cells under the stages, which name their blocks. */
const TAGS = { top: LANE.bandBottom + 3, height: 19 };
/** The row of cells at the foot of a folded round's box, one for each fold. */
const FOLDS = { top: LANE.boxBottom - 5, height: 9 };
const MUX_PORT_OFFSET = 11;

/** The height at which a new block comes in. */
export const inputY = (ring: Ring): number => LANE.wire - (ring.laps > 1 ? MUX_PORT_OFFSET : 0);

export const roundFocus = (position: number): string => `round-${position}`;

/** The background and title of the opened round. */
export const drawPanel = (title: string): Shape[] => [
  PLAIN.band(PANEL),
  PLAIN.heading([PANEL.x + 8, PANEL.y + 16], title),
];

/** The title of a round's box, and any line between that and its value. */
function unitLabels({ ring, values, occupants }: Lane, { stage, position = 0, part = 0 }: RingUnit): string[] {
  const done = roundsDone(ring, values, position, part);
  // An empty place in a ring is not any one round.
  const round = occupants[stage] || ring.laps === 1 ? [`round ${ring.roundNumber(done)}`] : [];
  if (ring.parts) return [ring.parts[part].label, ...round];
  if (!ring.folding) return [round[0] ?? 'round'];
  return occupants[stage] ? [ring.folding.partName(foldOf(ring, values), done), ...round] : [`1/${ring.folds} round`];
}

function unitBox(lane: Lane, unit: RingUnit, opened: number): Shape {
  const { ring, values, occupants, ports } = lane;
  const { x, width, stage, position, part = 0 } = unit;
  const occupant = occupants[stage];
  const pen = itemPen(occupant?.item);
  const place = box(x, LANE.boxTop, width, (ring.folding ? FOLDS.top - 3 : LANE.boxBottom) - LANE.boxTop);
  const vertical = width < WORD_BOX_WIDTH;
  if (position === undefined) {
    const plain = stage === 0 ? ring.leadStage : ring.trailStage;
    return pen.block(plain?.label ?? '', [], place, { hint: plain?.hint, value: plain?.value, vertical });
  }
  const [label, ...lines] = unitLabels(lane, unit);
  const result = firstWordOf(ring, values, resultAt(ring, { position, part }));
  const subject = (lines.length > 0 && partInWork(ring, values, stage)) || label;
  return pen.block(label, vertical ? [] : [...lines, ...(occupant ? [values.hex(result)] : [])], place, {
    vertical,
    value: result,
    covers: ring.parts ? ring.parts[part].covers?.(position) : ports.roundCovers(position),
    opens: roundFocus(position),
    // An empty part would look busy, beside the others of its round.
    mark: position === opened && (occupant || !(ring.parts || ring.folding)) ? 'lit' : undefined,
    hint: `Open ${subject}, in stage ${stage + 1}${occupant ? `, working on block ${occupant.item.label}` : ', idle'}`,
  });
}

function foldStrip({ ring, layout, values, occupants }: Lane): Shape[] {
  const unit = layout.units.find(({ position }) => position === 0);
  if (!ring.folding || !unit) return [];
  const first = box(unit.x, FOLDS.top, unit.width / ring.folds, FOLDS.height);
  return [PLAIN.grid(first, ring.folds, foldCells(ring, values, occupants[unit.stage]?.item))];
}

/** As much about a stage's block as its width holds. */
function tagText(ring: Ring, { item, lap }: Occupant, width: number): string {
  const laps =
    ring.laps > 1 ? [`${item.label} lap ${lap + 1} of ${lapCount(ring)}`, `${item.label} lap ${lap + 1}`] : [];
  const characters = Math.floor((width - 2) / (tagFontSize(width) * 0.6));
  return [...laps, item.label].find((text) => text.length <= characters) ?? `…${item.label.slice(1 - characters)}`;
}

const tagFontSize = (width: number): number => (width < 30 ? 10 : 11);

function stageTags({ ring, layout, occupants }: Lane): Shape {
  const [first] = layout.stages;
  const width = first.width + first.bar.width;
  const cells = occupants.map((occupant, stage) => ({
    ...itemPen(occupant?.item).style,
    text: occupant ? tagText(ring, occupant, width) : width > 50 ? 'empty' : '',
    hint: `Stage ${stage + 1}: ${occupant ? `block ${occupant.item.label}` : 'empty'}`,
  }));
  const firstCell = box(first.x - first.bar.width / 2, TAGS.top, width, TAGS.height);
  return PLAIN.grid(firstCell, cells.length, cells, { fontSize: tagFontSize(width) });
}

function stageShapes({ ring, layout, values, occupants }: Lane): Shape[] {
  const band = { y: LANE.bandTop, height: LANE.bandBottom - LANE.bandTop };
  const logic = layout.stages.flatMap(({ x, width, bar }, stage) => {
    const pen = itemPen(occupants[stage]?.item);
    return [pen.band({ ...band, x, width }), pen.line([x, LANE.wire], `H${bar.x}`)];
  });
  const banks = layout.stages.map(({ bar }, stage) => bankBar(ring, values, stage, { ...band, ...bar }));
  return ring.clocked ? [...logic, ...banks] : logic;
}

function entry({ ring, layout, values, occupants, ports }: Lane): Shape[] {
  const { inputX, muxX, tapX, endX, stages } = layout;
  const entering = itemPen(enteringItem(ring, values));
  const y = inputY(ring);
  const input = [
    entering.arrow([inputX + PORT.width, y], `H${ring.laps > 1 ? muxX : stages[0].x}`),
    entering.register(ports.inputLabel, ports.input, portBox(inputX, y)),
  ];
  if (ring.laps === 1) return input;

  const first = itemPen(occupants[0]?.item);
  const returning = returnPen(ring, values, occupants[0]);
  const returnY = LANE.wire + MUX_PORT_OFFSET;
  return [
    ...input,
    returning.arrow([endX, LANE.wire], `H${tapX} V${LANE.feedback} H${muxX - 16} V${returnY} H${muxX}`),
    first.line([muxX + MUX_WIDTH, LANE.wire], `H${stages[0].x}`),
    first.mux('right', box(muxX, LANE.wire - 22, MUX_WIDTH, 44), {
      value: ring.control.recirculate,
      hint: 'Takes a new block only when no unfinished one comes round',
    }),
  ];
}

function exit({ ring, layout, values, ports }: Lane): Shape[] {
  const { endX, tapX, outputX } = layout;
  const circles = ring.laps > 1;
  const item = leavingItem(ring, values);
  return [
    itemPen(item).arrow([circles ? tapX : endX, LANE.wire], `H${outputX}`),
    ...(circles && item ? [penFor(item).line([endX, LANE.wire], `H${tapX}`)] : []),
    ...(circles ? [PLAIN.junction([tapX, LANE.wire])] : []),
    itemPen(item).register(ports.outputLabel, ports.output ?? wordIn('out_data_o', 0), portBox(outputX, LANE.wire)),
    ...(item ? [penFor(item).pill([outputX + PORT.width / 2, LANE.wire + 30])] : []),
  ];
}

/** Points out the round that is open below. A pipeline of cut rounds has no other room for their numbers. */
function roundMarkers({ ring, layout }: Lane, opened: number): Shape[] {
  const areNumbered = ring.parts !== undefined && ring.laps === 1;
  const y = TAGS.top + TAGS.height + (areNumbered ? 9 : 4);
  return layout.units.flatMap(({ position, part, x }, index) => {
    if (position === undefined || part !== 0 || ring.hardwareRounds === 1) return [];
    const last = layout.units[index + ring.roundStages - 1];
    const middle = centreOf(ring.parts ? { x, width: last.x + last.width - x } : last);
    const name = areNumbered ? `round ${ring.roundNumber(position)}` : '';
    if (position === opened) return [new Pen({ mark: 'lit' }).text([middle, y], `▲ ${name}`.trim(), 'middle')];
    return name ? [PLAIN.note([middle, y], name, 'middle')] : [];
  });
}

function caption(ring: Ring, stages: number): string {
  if (!ring.clocked) return `${ring.rounds} rounds with no register between them.`;
  if (ring.folding) {
    const laps = `A round takes ${ring.folds} laps, and a block ${lapCount(ring)}.`;
    return `One ${ring.folding.unit} in hardware; the bar is the register bank. ${laps}`;
  }
  const bars = ring.parts
    ? 'each bar is a register bank, and short ones are inside a round'
    : 'each bar is a register bank';
  const built = `${plural(ring.hardwareRounds, 'round')} in ${plural(stages, 'stage')}; ${bars}.`;
  return ring.laps > 1 ? `${built} A block makes ${ring.laps} laps.` : built;
}

/** The round that the user opened. Until then, the first busy one, which follows a lone block along. */
function openedRound({ ring, layout, occupants }: Lane, focus = ''): number {
  const chosen = Number(/^round-(\d+)/.exec(focus)?.[1]);
  if (chosen < ring.hardwareRounds) return chosen;
  return layout.units.find(({ stage, position }) => position !== undefined && occupants[stage])?.position ?? 0;
}

/** The rounds, register banks and feedback of any design point, with each block in flight, and then the cipher's own. */
export function drawRing(
  ring: Ring,
  layout: RingLayout,
  ports: Ports,
  { now, focus }: Scene,
  drawCipher: (opened: number) => Shape[],
): Drawing {
  const lane = { ring, layout, ports, values: now, occupants: occupantsOf(ring, now) };
  const opened = openedRound(lane, focus);
  const captionY = PANEL.y - 9;
  const isAlwaysOpen = ring.hardwareRounds === 1 && (ring.parts || ring.folding);
  const invitation = isAlwaysOpen ? '' : ' Click a round to open it.';
  const shapes = [
    ...stageShapes(lane),
    ...layout.units.map((unit) => unitBox(lane, unit, opened)),
    ...foldStrip(lane),
    stageTags(lane),
    ...roundMarkers(lane, opened),
    ...entry(lane),
    ...exit(lane),
    PLAIN.note([PANEL.x + 2, captionY], caption(ring, layout.stages.length)),
    PLAIN.note([PANEL.x + PANEL.width - 2, captionY], `Values above are first words.${invitation}`, 'end'),
    ...drawCipher(opened),
  ];
  return { ...RING_CANVAS, shapes, inside: PANEL };
}
