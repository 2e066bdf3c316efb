import type { Point, Shape, Styled } from '../drawing';

export const wire = (style: Styled, ...points: Point[]): Shape => ({ ...style, kind: 'wire', points });

export const arrow = (style: Styled, ...points: Point[]): Shape => ({ ...style, kind: 'wire', points, arrow: true });

export const thinArrow = (style: Styled, ...points: Point[]): Shape => ({
  ...style,
  kind: 'wire',
  points,
  arrow: true,
  thin: true,
});

export const note = (at: Point, text: string, anchor: 'start' | 'middle' | 'end' = 'middle'): Shape => ({
  kind: 'text',
  at,
  text,
  anchor,
  style: 'note',
});

/** In a block's colour, or dimmed when there is none. */
export const carrying = (item: Styled['item']): Styled => ({
  alwaysChanges: true,
  ...(item ? { item } : { idle: true }),
});
