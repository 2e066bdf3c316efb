// Every point's overview has the LFSR on top, the stages of its feedback below that, and the FSM at the bottom.
import type { Ref, Values } from '../../engine/signals';
import { itemPen, shadeOf, stage, tag } from '../../kit/overview';
import { box, PLAIN } from '../../kit/pen';
import type { Box, Item, Shape } from '../../model/drawing';
import type { LfsrCell } from './draw-lfsr';

export const LFSR = { x: 38, y: 10, cellWidth: 20, cellHeight: 18 };
const LFSR_BOTTOM = LFSR.y + LFSR.cellHeight;
const TOP_CELL_X = LFSR.x + 15.5 * LFSR.cellWidth;
const STAGES = { left: 2, right: 332, y: 42, height: 60, barWidth: 6 };
const FSM = box(2, 112, 246, 36);
const FSM_MIDDLE = FSM.y + FSM.height / 2;
const OUT = { x: 298, width: 60 };

/** Takes the cells of the full drawing, and shows their values as shades. */
export function lfsrRow(now: Values, cells: readonly LfsrCell[]): Shape[] {
  const shaded = cells.map((cell) => ({ ...cell, label: undefined, shade: shadeOf(now, cell.value) }));
  return [
    PLAIN.note([2, LFSR.y + LFSR.cellHeight / 2], 'LFSR'),
    PLAIN.grid(box(LFSR.x, LFSR.y, LFSR.cellWidth, LFSR.cellHeight), shaded.length, shaded),
  ];
}

export interface FeedbackStage {
  readonly name: string;
  readonly items: readonly (Item | null)[];
  /** The register after it. The last stage has none, since it writes the LFSR. */
  readonly register?: string;
  readonly readsNoCell?: boolean;
  readonly doing?: string;
}

/** `index` is from 0. */
export function stagePlace(index: number, count: number): Box {
  const { left, right, y, height, barWidth } = STAGES;
  const pitch = (right - left + barWidth) / count;
  return box(left + index * pitch, y, pitch - barWidth, height);
}

/** The stages that work out the next cell, from the LFSR above them. */
export const feedbackStages = (stages: readonly FeedbackStage[]): Shape[] =>
  stages.flatMap(({ name, items, register, readsNoCell, doing }, i): Shape[] => {
    const pen = itemPen(items[0]);
    const place = stagePlace(i, stages.length);
    const { x, y, width, height } = place;
    const tapX = Math.max(x + width / 2, LFSR.x + LFSR.cellWidth / 2);
    return [
      ...stage(name, items, place, doing),
      ...(readsNoCell ? [] : [pen.arrow([tapX, LFSR_BOTTOM], `V${y}`)]),
      register
        ? PLAIN.bar(
            box(x + width, y - 2, STAGES.barWidth, height + 4),
            register,
            `The register after ${name.toLowerCase()}`,
          )
        : pen.arrow([STAGES.right, y + height / 2], `H${TOP_CELL_X} V${LFSR_BOTTOM}`),
    ];
  });

/** From a stage straight to the top cell, over the stage after it. */
export const shortCut = (item: Item | null, from: Box): Shape =>
  itemPen(item).arrow([from.x + from.width - 8, from.y], `V${from.y - 5} H${TOP_CELL_X} V${LFSR_BOTTOM}`);

/** The places of this many boxes side by side in the FSM's band. */
export function fsmPlaces(count: number, gap: number): Box[] {
  const pitch = 144 / count;
  return Array.from({ length: count }, (_, i) => box(98 + i * pitch, FSM.y + 6, pitch - gap, FSM.height - 12));
}

export interface FsmOverview {
  readonly caption: string;
  readonly item: Item | null;
  readonly parts: readonly Shape[];
  /** Those on the output port, where that is more than the FSM's own. */
  readonly words?: readonly (Item | null)[];
  /** The stage that it belongs to, where that does not stand above its right end. */
  readonly stagePlace?: Box;
}

export function fsmBand(now: Values, { caption, item, parts, words = [item], stagePlace }: FsmOverview): Shape[] {
  const leaves = now.flag('out_valid_o');
  const height = words.length > 1 ? 18 : 24;
  const mark = now.flag('fault_o') ? 'alarm' : undefined;
  const [linkX, linkY] = [FSM.x + FSM.width - 10, STAGES.y + STAGES.height];
  return [
    itemPen(item).band(FSM),
    PLAIN.note([FSM.x + 8, FSM_MIDDLE], caption),
    ...parts,
    stagePlace && stagePlace.x > linkX
      ? itemPen(item).line([stagePlace.x + 12, linkY], `V${linkY + 5} H${linkX} V${FSM.y}`)
      : itemPen(item).line([linkX, linkY], `V${FSM.y}`),
    itemPen(leaves ? item : null).arrow([FSM.x + FSM.width, FSM_MIDDLE], `H${OUT.x}`),
    PLAIN.note([OUT.x - 26, FSM_MIDDLE - 10], 'out', 'middle'),
    ...words.map((word, row) =>
      tag(leaves ? word : null, box(OUT.x, FSM_MIDDLE + (row - words.length / 2) * height, OUT.width, height), {
        mark,
      }),
    ),
  ];
}

/** R1, R2 and so on, for an FSM that has no RAM. */
export const fsmRegisters = (item: Item | null, registers: readonly Ref[]): Shape[] =>
  fsmPlaces(registers.length, 4).map((place, i) =>
    itemPen(item).block(`R${i + 1}`, [], place, { value: registers[i] }),
  );
