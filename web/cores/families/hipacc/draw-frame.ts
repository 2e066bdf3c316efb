import type { Ref, Values } from '../../../engine/signals';
import type { Box, Shape } from '../../drawing';
import { box, Pen } from './pen';
import { earlyWire, type Stage, type Variant } from './variant';

const [LEFT, RIGHT, BAR_WIDTH, FEEDBACK_BOTTOM] = [6, 934, 10, 198];

/** Where the FSM's word rises to the feedback. */
export const FSM_WORD_X = 850;

/** The upper half: a band for each stage of the feedback, with a pipeline register at each x of `bars`. */
export function drawStages(variant: Variant, now: Values, top: number, bars: readonly number[]): Shape[] {
  const height = FEEDBACK_BOTTOM - top;
  const registerAfter = (stage: Stage): string => (stage === 1 ? 'gen_zuc.sum_q' : 'partial_q');
  return variant.stages.flatMap((stage, i): Shape[] => {
    const x = i === 0 ? LEFT : bars[i - 1] + BAR_WIDTH;
    const pen = stage === 1 && !variant.zuc ? new Pen({ idle: true }) : Pen.of(now, stage);
    const band = pen.band(`Stage ${stage}`, box(x, top, (bars[i] ?? RIGHT) - x, height));
    if (stage === 3) return [band];
    const bar: Shape = {
      kind: 'bar',
      ...box(bars[i], top, BAR_WIDTH, height),
      idle: stage === 1 && !variant.zuc,
      value: earlyWire(registerAfter(stage)),
      covers: [`*.${registerAfter(stage)}`],
      hint: `Pipeline register between stages ${stage} and ${stage + 1}`,
    };
    return [band, bar];
  });
}

/** The lower half, which is all stage 3. */
export const drawFsmBand = (now: Values): Shape =>
  Pen.of(now, 3).band('Stage 3, FSM', box(LEFT, 204, RIGHT - LEFT, 174));

/** The output port, with the words on it or the reason why there are none. */
export function drawOutput(now: Values, pen: Pen, place: Box, label: string, value: Ref): Shape {
  const text = now.flag('fault_o') ? 'withheld' : 'none yet';
  return now.flag('out_valid_o')
    ? pen.with({ mark: 'lit' }).register(label, value, place, 'The keystream on the output port')
    : {
        kind: 'register',
        label: 'keystream',
        text,
        ...place,
        value: 'out_valid_o',
        ...(now.flag('fault_o') ? { mark: 'alarm' } : { idle: true }),
      };
}
