import type { CSSProperties } from 'react';
import type { Item } from '../../cores/drawing';

const HUES = 8;

export function inkOf({ hue, spoiled }: Item): string {
  if (spoiled) return 'var(--alarm)';
  return hue === null ? 'var(--muted)' : `var(--hue-${((hue % HUES) + HUES) % HUES})`;
}

/** Together with the class `item`, gives an element the item's --ink and --tint. */
export const itemStyle = (item: Item | null | undefined): CSSProperties | undefined =>
  item ? ({ '--ink': inkOf(item) } as CSSProperties) : undefined;

export const classes = (...names: readonly (string | false | null | undefined)[]): string =>
  names.filter(Boolean).join(' ');
