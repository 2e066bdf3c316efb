import type { Ref, Values } from '../../engine/signals';
import { box, DIMMED, Pen, PLAIN } from '../../kit/pen';
import type { Box, Point, Shape, Styled } from '../../model/drawing';
import { isRunning, itemIn, modeOf } from './pipeline';
import { earlyWire, lanesOf, type Stage, type Variant, valueBits } from './variant';

export const [LEFT, RIGHT, BAR_WIDTH, FEEDBACK_BOTTOM] = [6, 934, 10, 198];

export const FSM_BAND = box(LEFT, 204, RIGHT - LEFT, 174);

/** Where the FSM's word rises to the feedback. */
export const FSM_WORD_X = 850;

/** An empty stage is dimmed, except before the start, when the whole datapath is there to be read. */
export function stagePen(now: Values, stage: number, lane = 0): Pen {
  const item = itemIn(now, stage, lane);
  return new Pen({ item, idle: !item && isRunning(now) });
}

/** For a path that carries the FSM's word into the LFSR. */
export const initPen = (pen: Pen, now: Values): Pen => pen.idleUnless(now.flag('initialising'));

/** Names a tap as the specification does, and says whose it is: the same cell means another term to each stage. */
export function drawTapLabel(pen: Pen, [x, y]: Point, term: string, anchor?: 'end'): Shape[] {
  const { item } = pen.style;
  return [pen.text([x, y], term, anchor), ...(item ? [pen.note([x, y + 13], `of ${item.label}`, anchor)] : [])];
}

/** An outline with a caption along its top, to hold other shapes. */
export const drawOutline = (pen: Pen, caption: string, place: Box, standsFor: Styled): Shape[] => [
  pen.block('', [], place, standsFor),
  pen.text([place.x + place.width / 2, place.y + 11], caption, 'middle'),
];

/** A band takes the colour of its first step, and names all of them. */
function bandPen(variant: Variant, now: Values, stage: Stage): Pen {
  if (stage === 1 && !variant.zuc) return DIMMED;
  const item = itemIn(now, stage);
  const steps = lanesOf(variant).map((lane) => itemIn(now, stage, lane)?.label);
  return stagePen(now, stage).with({ item: item && { ...item, label: `on ${steps.join(' and ')}` } });
}

/** Above, a band for each stage of the feedback, with a pipeline register at each x of `bars`. Below, the FSM's. */
export function drawStages(variant: Variant, now: Values, top: number, bars: readonly number[]): Shape[] {
  const height = FEEDBACK_BOTTOM - top;
  const feedback = variant.stages.flatMap((stage, i): Shape[] => {
    const x = i === 0 ? LEFT : bars[i - 1] + BAR_WIDTH;
    const band = bandPen(variant, now, stage).band(box(x, top, (bars[i] ?? RIGHT) - x, height), `Stage ${stage}`);
    if (stage === 3) return [band];
    const register = stage === 1 ? 'gen_zuc.sum_q' : 'partial_q';
    const pen = new Pen({ idle: stage === 1 && !variant.zuc, covers: [`*.${register}`] });
    const hint = `Pipeline register between stages ${stage} and ${stage + 1}`;
    return [band, pen.bar(box(bars[i], top, BAR_WIDTH, height), earlyWire(register), hint)];
  });
  return [...feedback, bandPen(variant, now, 3).band(FSM_BAND, 'Stage 3: FSM')];
}

/** The way from the FSM to the output port, dimmed during the silent steps. */
export const outputPen = (pen: Pen, now: Values): Pen => pen.idleUnless(now.flag('out_valid_o') || !isRunning(now));

/** What enters the top cell: the feedback, or the bottom cell while priming rotates the LFSR. */
export function drawEntering(variant: Variant, now: Values, lane: number, [x, y]: Point): Shape[] {
  const pen = stagePen(now, 3, lane);
  const rotating = modeOf(now) === 'prime';
  const name = rotating ? `old s${lane}` : variant.steps > 1 ? `s${16 + lane}` : 'new s15';
  const shown = pen.with({ idle: false });
  return [shown.pill([x, y], valueBits(variant, 'entering', lane)), shown.text([x + 12, y - 17], name, 'end')];
}

/** The output port, with the words on it or the reason why there are none. */
export function drawOutput(now: Values, pen: Pen, place: Box, label: string, value: Ref): Shape {
  const hint = 'The keystream on the output port';
  if (now.flag('out_valid_o')) return pen.register(label, value, place, { mark: 'lit', hint });
  return now.flag('fault_o')
    ? PLAIN.readout('keystream', 'out_valid_o', place, { text: 'withheld', mark: 'alarm' })
    : DIMMED.readout('keystream', 'out_valid_o', place, { text: 'none yet' });
}

const layerOf = ({ kind }: Shape): number => (kind === 'band' ? 0 : kind === 'wire' ? 1 : 2);

/** Wires run under the operators and pills that sit on them. */
export const inLayers = (shapes: readonly Shape[]): Shape[] => shapes.toSorted((a, b) => layerOf(a) - layerOf(b));
