import type { Scene } from '../../bench-view';
import { CANVAS, type Drawing } from '../../drawing';
import { cell, type Variant } from './variant';

export function draw(variant: Variant, _scene: Scene): Drawing {
  const cells = Array.from({ length: 16 }, (_, index) => ({ label: `s${index}`, value: cell(variant, index) }));
  return { ...CANVAS, shapes: [{ kind: 'grid', at: [6, 18], columns: 16, cellWidth: 58, cellHeight: 34, cells }] };
}
