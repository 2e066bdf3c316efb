import { translate } from '../../kit/pen';
import type { Scene } from '../../model/bench-view';
import { CANVAS, type Drawing } from '../../model/drawing';
import { inLayers } from './draw-frame';
import { drawLfsr, SHADOW_HEIGHT } from './draw-lfsr';
import { drawSnow3g } from './draw-snow3g';
import { drawUnrolled } from './draw-unrolled';
import { drawZuc } from './draw-zuc';
import type { Variant } from './variant';

export function draw(variant: Variant, { now }: Scene): Drawing {
  const datapath = variant.steps > 1 ? drawUnrolled : variant.zuc ? drawZuc : drawSnow3g;
  const headroom = variant.shadow ? SHADOW_HEIGHT : 0;
  const shapes = inLayers([...drawLfsr(variant, now), ...datapath(variant, now)]).map((shape) =>
    translate(shape, [0, headroom]),
  );
  return { width: CANVAS.width, height: CANVAS.height + headroom, shapes };
}
