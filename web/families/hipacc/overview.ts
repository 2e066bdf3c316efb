import type { Values } from '../../engine/signals';
import { itemPen, overviewOf, shadeOf } from '../../kit/overview';
import { box, PLAIN } from '../../kit/pen';
import type { Drawing, GridCell, Item, Shape } from '../../model/drawing';
import { lfsrCell } from './draw-lfsr';
import { feedbackStages, fsmBand, fsmPlaces, LFSR, lfsrRow } from './overview-parts';
import { heldItem, itemIn } from './pipeline';
import {
  earlyWire,
  lanesOf,
  SHADOWED_CELLS,
  type Stage,
  sboxNames,
  sboxRam,
  shadowWire,
  stepWire,
  type Variant,
} from './variant';

/** Standalone SNOW 3G has no stage 1, and beside ZUC it leaves that stage idle. */
const itemsIn = (variant: Variant, now: Values, at: Stage): (Item | null)[] =>
  lanesOf(variant).map((lane) => (at === 1 && !variant.zuc ? null : itemIn(now, at, lane)));

function lfsr(variant: Variant, now: Values): Shape[] {
  const cells = Array.from({ length: 16 }, (_, index) => lfsrCell(variant, now, index));
  const shadows = (variant.shadow ? SHADOWED_CELLS : []).map(
    (index): GridCell => ({
      shade: shadeOf(now, { signal: shadowWire('shadow_q'), index }),
      mark: now.flag(shadowWire('differs'), index) ? 'alarm' : undefined,
      hint: `Shadow of cell ${index}`,
    }),
  );
  return [
    ...lfsrRow(now, cells),
    ...(variant.shadow ? [PLAIN.grid(box(LFSR.x, 1, LFSR.cellWidth, 7), shadows.length, shadows)] : []),
  ];
}

const REGISTERS = { 1: earlyWire('gen_zuc.sum_q'), 2: earlyWire('partial_q'), 3: undefined };

const feedback = (variant: Variant, now: Values): Shape[] =>
  feedbackStages(
    variant.stages.map((at) => ({ name: `Stage ${at}`, items: itemsIn(variant, now, at), register: REGISTERS[at] })),
  );

/** One box for each S-box RAM, or for each step's constant logic. */
function tables(variant: Variant, item: Item | null): Shape[] {
  const pen = itemPen(item);
  if (variant.macro)
    return fsmPlaces(variant.steps, 4).map((place, lane) =>
      pen.block('logic', [], place, { value: stepWire('r2', lane) }),
    );
  return fsmPlaces(sboxNames(variant).length, 2).map((place, ram) =>
    pen.block('', [], place, { covers: [sboxRam(variant, ram, 'mem_q')] }),
  );
}

function fsm(variant: Variant, now: Values): Shape[] {
  const item = itemIn(now, 3);
  return fsmBand(now, {
    caption: variant.macro ? 'FSM, no RAM' : `FSM, ${sboxNames(variant).length} RAMs`,
    item,
    parts: tables(variant, item),
    words: variant.steps > 1 ? [heldItem(now), item] : [item],
  });
}

/** The LFSR, the step in each stage of its feedback, and the FSM that turns the last into keystream. */
export const drawOverview = (variant: Variant, now: Values): Drawing =>
  overviewOf([...lfsr(variant, now), ...feedback(variant, now), ...fsm(variant, now)]);
