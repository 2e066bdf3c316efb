// The geometry of each kind of shape. Colours and marks come from diagram.css, through the enclosing group's classes.
import type { ReactNode } from 'react';
import { isSameData } from '../../../base/same-data';
import type { Box, GridCell, Point, Shape } from '../../../model/drawing';
import { digitsEms } from '../../../model/lettering';
import { FREE_GROWTH, LABEL_SIZE, type Lettering, VALUE_SIZE } from './lettering';

type ShapeOf<Kind extends Shape['kind']> = Extract<Shape, { kind: Kind }>;

const DIGIT_WIDTH = 6.9;
const LETTER_WIDTH = 6.2;
const LINE_HEIGHT = 13;
/** A capsule grows with its text, over the wire that it sits on. */
const PILL_GROWTH = 1.25;
const ARROW = { length: 7, halfWidth: 4 };

const pathOf = (points: readonly Point[]): string => `M${points.map(([x, y]) => `${x} ${y}`).join('L')}`;

const outline = ({ x, y, width, height }: Box, radius: number): ReactNode => (
  <rect className="body" x={x} y={y} width={width} height={height} rx={radius} />
);

const pointedOutline = ({ x, y, width, height }: Box): ReactNode => (
  <path className="body" d={`M${x} ${y}h${width - 6}l6 ${height / 2}l-6 ${height / 2}H${x}Z`} />
);

export const centreOf = ({ x, y, width, height }: Box): Point => [x + width / 2, y + height / 2];

function write([x, y]: Point, text: ReactNode, className: string, vertical = false): ReactNode {
  return (
    <text x={x} y={y} className={className} transform={vertical ? `rotate(-90 ${x} ${y})` : undefined}>
      {text}
    </text>
  );
}

function drawBand(band: ShapeOf<'band'>, lettering: Lettering): ReactNode {
  const fitted = (text?: string): string | undefined =>
    lettering.words(text, band.width - 12, Math.min(band.height, 18));
  const caption = (
    <>
      <tspan className="heading">{band.label}</tspan> {fitted(`${band.label} ${band.item?.label}`) && band.item?.label}
    </>
  );
  return (
    <>
      {outline(band, 9)}
      {fitted(band.label) && write([band.x + 9, band.y + band.height - 12], caption, 'caption start')}
    </>
  );
}

function drawRegister(register: ShapeOf<'register'>, hex: string | undefined, lettering: Lettering): ReactNode {
  const [x, y] = centreOf(register);
  const { width, height } = register;
  const isStacked = height >= 28;
  // Where only one of the two has room, it is the value.
  const value = lettering.digits(register.text ?? hex, width - 2, height);
  const beside = value && !isStacked ? digitsEms(value) * VALUE_SIZE * lettering.growth(VALUE_SIZE) + 10 : 2;
  const label = lettering.words(register.label, width - beside, value && isStacked ? height / 2 : height);
  const lift = 7 * lettering.growth(14);
  return (
    <>
      {register.isPort ? pointedOutline(register) : outline(register, 4)}
      {label && value ? (
        <>
          {isStacked ? write([x, y - lift], label, 'label') : write([register.x + 5, y], label, 'label start')}
          {isStacked
            ? write([x, y + lift], value, 'value')
            : write([register.x + width - (register.isPort ? 8 : 5), y], value, 'value end')}
        </>
      ) : (
        write([x, y], label || value, label ? 'label' : 'value')
      )}
    </>
  );
}

function drawBlock(block: ShapeOf<'block'>, lettering: Lettering): ReactNode {
  const [x, y] = centreOf(block);
  const [along, across] = block.vertical ? [block.height, block.width] : [block.width, block.height];
  const lineHeight = LINE_HEIGHT * lettering.growth(LINE_HEIGHT - 1);
  const all = [block.label, ...(block.lines ?? [])];
  const hasRoom = (line: string, row: number): boolean =>
    !line || lettering.words(line, along - 2, across / (row + 1), row ? LABEL_SIZE : VALUE_SIZE) !== undefined;
  // The smaller lines may be one sentence, so they go together.
  const lines = all.every(hasRoom) ? all : all.slice(0, 1).filter(hasRoom);
  const middleOf = (row: number): number => y + (row - (lines.length - 1) / 2) * lineHeight;
  return (
    <>
      {block.isModule && outline({ ...block, x: block.x + 3, y: block.y - 3 }, 5)}
      {outline(block, 5)}
      <text transform={block.vertical ? `rotate(-90 ${x} ${y})` : undefined}>
        {[...lines.entries()].map(([row, line]) => (
          <tspan key={row} x={x} y={middleOf(row)} className={row === 0 ? 'title' : 'label'}>
            {line}
          </tspan>
        ))}
      </text>
    </>
  );
}

function drawMux(mux: ShapeOf<'mux'>, lettering: Lettering): ReactNode {
  const { x, y, width, height, facing } = mux;
  const sideways = facing === 'left' || facing === 'right';
  const inset = (side: typeof facing): number => (side === facing ? Math.min(8, (sideways ? height : width) / 4) : 0);
  const corners: Point[] = [
    [x + inset('up'), y + inset('left')],
    [x + width - inset('up'), y + inset('right')],
    [x + width - inset('down'), y + height - inset('right')],
    [x + inset('down'), y + height - inset('left')],
  ];
  const isVertical = sideways && (mux.label?.length ?? 0) > 2;
  const label = isVertical ? lettering.words(mux.label, height, width) : lettering.words(mux.label, width, height);
  return (
    <>
      <path className="body" d={`${pathOf(corners)}Z`} />
      {label && write(centreOf(mux), label, 'label', isVertical)}
    </>
  );
}

function drawOperator({ at: [x, y], symbol, radius = 11 }: ShapeOf<'operator'>, lettering: Lettering): ReactNode {
  const reach = symbol === 'add' ? radius - 1 : radius;
  return (
    <>
      {symbol === 'add' ? (
        outline({ x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach }, 2)
      ) : (
        <circle className="body" cx={x} cy={y} r={radius} />
      )}
      {symbol === 'add' || symbol === 'xor' ? (
        <path className="cross" d={`M${x - reach} ${y}h${2 * reach}M${x} ${y - reach}v${2 * reach}`} />
      ) : (
        lettering.words(symbol, 2 * radius, 2 * radius, VALUE_SIZE) && write([x, y], symbol, 'title')
      )}
    </>
  );
}

function drawWire({ points, arrow, thin, dashed }: ShapeOf<'wire'>): ReactNode {
  const [[fromX, fromY], [tipX, tipY]] = points.slice(-2);
  const length = Math.hypot(tipX - fromX, tipY - fromY) || 1;
  const [alongX, alongY] = [(tipX - fromX) / length, (tipY - fromY) / length];
  const behindTip = (distance: number, aside = 0): Point => [
    tipX - alongX * distance - alongY * aside,
    tipY - alongY * distance + alongX * aside,
  ];
  const path = pathOf(arrow ? [...points.slice(0, -1), behindTip(Math.min(length, ARROW.length - 1))] : points);
  const head = [behindTip(0), behindTip(ARROW.length, ARROW.halfWidth), behindTip(ARROW.length, -ARROW.halfWidth)];
  return (
    <>
      <path className="line" d={path} strokeWidth={thin ? 1.1 : 2.2} strokeDasharray={dashed ? '4 3' : undefined} />
      {arrow && <path className="solid" d={`${pathOf(head)}Z`} />}
    </>
  );
}

function drawPill(pill: ShapeOf<'pill'>, hex: string | undefined, lettering: Lettering): ReactNode {
  const { at, label } = pill;
  const [x, y] = at;
  const value = pill.text ?? (pill.value === undefined ? pill.item?.label : hex) ?? '';
  const growth = lettering.growth(VALUE_SIZE);
  if ((!value && !label) || growth > PILL_GROWTH) return null;
  const width = (value.length * DIGIT_WIDTH + (label ? label.length * LETTER_WIDTH + 4 : 0)) * growth + 10;
  const content = (
    <>
      {label && <tspan className="label">{label} </tspan>}
      <tspan className="value">{value}</tspan>
    </>
  );
  return (
    <>
      {outline({ x: x - width / 2, y: y - 8.5, width, height: 17 }, 8.5)}
      {write(at, content, '')}
    </>
  );
}

/** Later cells would otherwise paint over half of a marked cell's heavy outline. */
const clearOfNeighbours = (box: Box): Box => ({ ...box, width: box.width - 1.2, height: box.height - 1.2 });

/** One cell of a grid, as a shape of its own. */
export type PlacedCell = GridCell & { readonly kind: 'cell'; readonly box: Box; readonly fontSize?: number };

export function placeCell(grid: ShapeOf<'grid'>, index: number): PlacedCell {
  const { at, columns, cellWidth: width, cellHeight: height, fontSize, item } = grid;
  const box = { x: at[0] + (index % columns) * width, y: at[1] + Math.floor(index / columns) * height, width, height };
  return { kind: 'cell', box, fontSize, item, ...grid.cells[index] };
}

/** A monospaced font sets these far apart, so that z₂₆ reads as z ₂ ₆. */
const hasSubscripts = (text: string): boolean => /[₀-₉]/.test(text);

function drawCell(cell: PlacedCell, hex: string | undefined, lettering: Lettering): ReactNode {
  const { box, fontSize, text, shade, mark } = cell;
  const { width, height } = box;
  const [x, y] = centreOf(box);
  const value = lettering.digits(text ?? (shade === undefined ? hex : undefined), width - 1, height, fontSize);
  const label = lettering.words(cell.label, width - 1, value ? height / 2 : height);
  const lift = label && value ? Math.min(7 * lettering.growth(14), height / 4) : 0;
  const style = fontSize ? { fontSize: Math.max(fontSize, lettering.least) } : undefined;
  return (
    <>
      {outline(mark ? clearOfNeighbours(box) : box, height > 12 ? 2 : 0)}
      {shade !== undefined && <rect className="shade" {...box} fillOpacity={0.05 + 0.5 * shade} />}
      {label && write([x, y - lift], label, 'label')}
      {value && (
        <text x={x} y={y + lift} className={hasSubscripts(value) ? 'title' : 'value'} style={style}>
          {value}
        </text>
      )}
    </>
  );
}

function drawText(
  { at, text, style = 'note', anchor = 'start', vertical }: ShapeOf<'text'>,
  lettering: Lettering,
): ReactNode {
  const growth = lettering.growth(style === 'note' ? LABEL_SIZE : VALUE_SIZE);
  return growth <= FREE_GROWTH && write(at, text, `${style} ${anchor}`, vertical);
}

export type SingleShape = Exclude<Shape, { kind: 'grid' }> | PlacedCell;

export const singleShapes = (shapes: readonly Shape[]): SingleShape[] =>
  shapes.flatMap((shape): SingleShape | SingleShape[] =>
    shape.kind === 'grid' ? shape.cells.map((_, index) => placeCell(shape, index)) : shape,
  );

/** Empty for a shape that is placed by one point, and the first corner of a wire. */
export function boxOf(shape: Shape | PlacedCell): Box {
  if ('box' in shape) return shape.box;
  if ('width' in shape) return shape;
  const [x, y] = 'at' in shape ? shape.at : shape.points[0];
  return { x, y, width: 0, height: 0 };
}

export const showsValue = ({ kind }: SingleShape): boolean => kind === 'register' || kind === 'cell' || kind === 'pill';

/** What reaches only the enclosing group. */
const STYLE_FIELDS = new Set([
  'item',
  'idle',
  'heat',
  'alwaysChanges',
  'value',
  'opens',
  'enters',
  'line',
  'isStop',
  'hint',
  'covers',
  'addresses',
  'carries',
]);

/** Whether `drawShape` gives the same for both. */
export function isSameGeometry(a: SingleShape, b: SingleShape): boolean {
  const namesItem = a.kind === 'pill' || (a.kind === 'band' && a.label);
  if (namesItem && (a.item?.label !== b.item?.label || (a.value === undefined) !== (b.value === undefined)))
    return false;
  const isSameIn = (field: keyof SingleShape): boolean => STYLE_FIELDS.has(field) || isSameData(a[field], b[field]);
  for (const field in a) if (!isSameIn(field as keyof SingleShape)) return false;
  for (const field in b) if (!(field in a || isSameIn(field as keyof SingleShape))) return false;
  return true;
}

/** `hex` is the shape's value, unless it has none or values are hidden. */
export function drawShape(shape: SingleShape, hex: string | undefined, lettering: Lettering): ReactNode {
  switch (shape.kind) {
    case 'band':
      return drawBand(shape, lettering);
    case 'bar':
      return outline(shape, 3);
    case 'register':
      return drawRegister(shape, hex, lettering);
    case 'cell':
      return drawCell(shape, hex, lettering);
    case 'block':
      return drawBlock(shape, lettering);
    case 'mux':
      return drawMux(shape, lettering);
    case 'operator':
      return drawOperator(shape, lettering);
    case 'wire':
      return drawWire(shape);
    case 'junction':
      return <circle className="solid" cx={shape.at[0]} cy={shape.at[1]} r={3} />;
    case 'pill':
      return drawPill(shape, hex, lettering);
    case 'text':
      return drawText(shape, lettering);
  }
}
