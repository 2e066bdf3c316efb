import type { Ref } from '../engine/signals';
import type { Box, GridCell, Item, Point, Shape, Styled } from '../model/drawing';

type ShapeOf<Kind extends Shape['kind']> = Extract<Shape, { kind: Kind }>;

/** What one shape may set over its pen's style, with any optional fields of its own kind. */
type More<Kind extends Shape['kind'], Field extends keyof ShapeOf<Kind> = never> = Styled & Pick<ShapeOf<Kind>, Field>;

type Anchor = ShapeOf<'text'>['anchor'];
type Stroke = Pick<ShapeOf<'wire'>, 'thin' | 'dashed'>;

/** Where a wire goes from its start: turns written as in SVG, such as 'V120 H40', or else its further corners. */
type Turns = string | readonly Point[];

const OPERATOR_RADIUS = 11;

export const box = (x: number, y: number, width: number, height: number): Box => ({ x, y, width, height });

function cornersOf(start: Point, turns: Turns): Point[] {
  if (typeof turns !== 'string') return [start, ...turns];
  const points = [start];
  for (const turn of turns.split(' ')) {
    const [x, y] = points[points.length - 1];
    points.push(turn[0] === 'H' ? [Number(turn.slice(1)), y] : [x, Number(turn.slice(1))]);
  }
  return points;
}

/** Makes shapes in one style, such as that of the step that a stage holds. A pen never changes. */
export class Pen {
  constructor(
    readonly style: Styled = {},
    private readonly stroke: Stroke = {},
  ) {}

  with(style: Styled): Pen {
    return new Pen({ ...this.style, ...style }, this.stroke);
  }

  idleUnless(active: boolean): Pen {
    return active ? this : this.with({ idle: true });
  }

  thin(thin = true): Pen {
    return new Pen(this.style, { ...this.stroke, thin });
  }

  dashed(dashed = true): Pen {
    return new Pen(this.style, { ...this.stroke, dashed });
  }

  line(start: Point, turns: Turns, value = this.style.value): Shape {
    return { ...this.style, ...this.stroke, kind: 'wire', points: cornersOf(start, turns), value };
  }

  arrow(start: Point, turns: Turns, value = this.style.value): Shape {
    return { ...this.style, ...this.stroke, kind: 'wire', points: cornersOf(start, turns), arrow: true, value };
  }

  /** An arrow whose turns end at the centre of an operator of the usual size, and which stops at its rim. */
  into(start: Point, turns: Turns, value = this.style.value): Shape {
    const points = cornersOf(start, turns);
    const [[x0, y0], [x1, y1]] = points.slice(-2);
    const rim: Point = [x1 - OPERATOR_RADIUS * Math.sign(x1 - x0), y1 - OPERATOR_RADIUS * Math.sign(y1 - y0)];
    return this.arrow(start, [...points.slice(1, -1), rim], value);
  }

  junction(at: Point): Shape {
    return { ...this.style, kind: 'junction', at };
  }

  pill(at: Point, value = this.style.value, label?: string, text?: string): Shape {
    return { ...this.style, kind: 'pill', at, value, label, text };
  }

  operator(symbol: string, at: Point, value: Ref | undefined, more?: More<'operator', 'radius'>): Shape {
    return { ...this.style, kind: 'operator', symbol, at, value, ...more };
  }

  register(label: string, value: Ref | undefined, place: Box, more?: More<'register', 'text' | 'isPort'>): Shape {
    return { ...this.style, kind: 'register', label, value, ...place, ...more };
  }

  /** A value in a box that takes no change mark: a wire's, or a register's that changes in every cycle. */
  readout(label: string, value: Ref, place: Box, more?: More<'register', 'text'>): Shape {
    return this.register(label, value, place, { alwaysChanges: true, ...more });
  }

  block(label: string, lines: readonly string[], place: Box, more?: More<'block', 'vertical' | 'isModule'>): Shape {
    return { ...this.style, kind: 'block', label, lines, ...place, ...more };
  }

  /** A block that sets the scene's focus to `opens`, and is lit while it is the one chosen. */
  button(label: string, opens: string, place: Box, hint: string, chosen = false): Shape {
    return this.block(label, [], place, { opens, hint, mark: chosen ? 'lit' : undefined });
  }

  mux(facing: ShapeOf<'mux'>['facing'], place: Box, more?: More<'mux', 'label'>): Shape {
    return { ...this.style, kind: 'mux', facing, ...place, ...more };
  }

  bar(place: Box, value: Ref, hint: string): Shape {
    return { ...this.style, kind: 'bar', ...place, value, hint };
  }

  band(place: Box, label?: string): Shape {
    return { ...this.style, kind: 'band', label, ...place };
  }

  /** `first` is the top left cell. The pen styles each cell, and `more` the grid as a whole. */
  grid(first: Box, columns: number, cells: readonly GridCell[], more?: More<'grid', 'fontSize'>): Shape {
    const { x, y, width: cellWidth, height: cellHeight } = first;
    const styled = cells.map((cell) => ({ ...this.style, ...cell }));
    return { kind: 'grid', at: [x, y], columns, cellWidth, cellHeight, cells: styled, ...more };
  }

  text(at: Point, text: string, anchor?: Anchor): Shape {
    return { ...this.style, kind: 'text', at, text, anchor };
  }

  /** Text that dims with the pen, but never takes its colour. */
  note(at: Point, text: string, anchor?: Anchor): Shape {
    return { idle: this.style.idle, kind: 'text', at, text, anchor };
  }

  heading(at: Point, text: string, anchor?: Anchor): Shape {
    return { ...this.style, kind: 'text', style: 'heading', at, text, anchor };
  }

  code(at: Point, text: string, anchor?: Anchor): Shape {
    return { ...this.style, kind: 'text', style: 'code', at, text, anchor };
  }
}

export const PLAIN = new Pen();
export const DIMMED = new Pen({ idle: true });

/** In an item's colour, or dimmed when there is none. */
export const penFor = (item: Item | null | undefined): Pen => (item ? new Pen({ item }) : DIMMED);

export function translate(shape: Shape, [dx, dy]: Point): Shape {
  const moved = ([x, y]: Point): Point => [x + dx, y + dy];
  if ('points' in shape) return { ...shape, points: shape.points.map(moved) };
  return 'at' in shape ? { ...shape, at: moved(shape.at) } : { ...shape, x: shape.x + dx, y: shape.y + dy };
}
