import { color, gray, lab } from 'd3';
import { embeddedFonts } from './embedded-fonts';

const SVG = 'http://www.w3.org/2000/svg';

/** Copied only where they differ from the parent's, which keeps the file small. */
const INHERITED = [
  'fill',
  'fill-opacity',
  'fill-rule',
  'stroke',
  'stroke-width',
  'stroke-opacity',
  'stroke-dasharray',
  'stroke-linecap',
  'stroke-linejoin',
  'paint-order',
  'color',
  'font-family',
  'font-size',
  'font-weight',
  'font-style',
  'font-variant-numeric',
  'letter-spacing',
  'text-anchor',
  'dominant-baseline',
  'visibility',
  'marker-start',
  'marker-end',
];

/** Copied where they differ from these initial values. */
const NOT_INHERITED: Readonly<Record<string, string>> = {
  opacity: '1',
  'vector-effect': 'none',
  'baseline-shift': '0px',
  'stop-color': 'rgb(0, 0, 0)',
};

const COLOURS = ['fill', 'stroke', 'color', 'stop-color'];

/** What SVG has no attribute for. */
const TEXT_STYLE = 'text { white-space: pre; font-variant-ligatures: none; }';

const CAPTION = { size: 11, lineHeight: 15, margin: 8, characterWidth: 5.9 };

export interface SvgExportOptions {
  /** Names the picture for screen readers. */
  readonly title: string;
  /** Paragraphs set below the picture: version, sources, constraints. */
  readonly caption?: readonly string[];
  /** Black and grey on white, as print.css has it, in place of the theme. */
  readonly forPrint?: boolean;
}

export interface StandaloneSvg {
  /** Every look is an attribute, and one unit is a pixel throughout. */
  readonly root: SVGElement;
  readonly width: number;
  readonly height: number;
}

let colourProbe: CanvasRenderingContext2D | null | undefined;

/** Drawing programs read rgb() but not oklch() or color(), so such colours are painted and read back. */
function portable(value: string): string {
  if (!/^(ok)?(lab|lch)\(|^color\(/.test(value)) return value;
  colourProbe ??= document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!colourProbe) return value;
  colourProbe.clearRect(0, 0, 1, 1);
  colourProbe.fillStyle = value;
  colourProbe.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = colourProbe.getImageData(0, 0, 1, 1).data;
  return alpha === 255
    ? `rgb(${red}, ${green}, ${blue})`
    : `rgba(${red}, ${green}, ${blue}, ${(alpha / 255).toFixed(3)})`;
}

const isPageOnly = (name: string): boolean => /^(class|style|role|tabindex|aria-.*|data-.*)$/.test(name);

/** Copies a node with its computed looks as attributes. Elements marked `data-export="omit"` are left out. */
function copyStyled(node: Node, inherited?: CSSStyleDeclaration): Node | undefined {
  if (!(node instanceof Element)) return node.nodeType === Node.TEXT_NODE ? node.cloneNode() : undefined;
  // The glossary's marks belong to the page.
  if (node.classList.contains('gloss')) return document.createTextNode(node.textContent);
  const style = getComputedStyle(node);
  const hidden = style.display === 'none' && node instanceof SVGGraphicsElement && node.tagName !== 'defs';
  if (hidden || node.getAttribute('data-export') === 'omit' || node.tagName === 'foreignObject') return undefined;

  // A link into the app leads nowhere from a file.
  const isLink = node.tagName === 'a';
  const copy = document.createElementNS(SVG, isLink ? 'g' : node.tagName);
  for (const { name, value } of node.attributes) {
    const restated = INHERITED.includes(name) || name in NOT_INHERITED;
    if (!isPageOnly(name) && !restated && !(isLink && name === 'href')) copy.setAttribute(name, value);
  }
  const defaults = [
    ...INHERITED.map((name) => [name, inherited?.getPropertyValue(name)] as const),
    ...Object.entries(NOT_INHERITED),
  ];
  for (const [name, unchanged] of defaults) {
    const value = style.getPropertyValue(name);
    if (value && value !== unchanged) copy.setAttribute(name, portable(value));
  }
  // Only the shorthand is an attribute in SVG.
  if (style.textDecorationLine !== 'none') copy.setAttribute('text-decoration', style.textDecorationLine);
  if (inherited && style.transform !== 'none' && !node.hasAttribute('transform'))
    copy.setAttribute('transform', style.transform);
  for (const child of node.childNodes) {
    const childCopy = copyStyled(child, style);
    if (childCopy) copy.append(childCopy);
  }
  if (node.tagName === 'text') copy.normalize();
  return copy;
}

function backgroundOf(element: Element | null): string {
  if (!element) return 'white';
  const { backgroundColor } = getComputedStyle(element);
  return backgroundColor === 'rgba(0, 0, 0, 0)' ? backgroundOf(element.parentElement) : portable(backgroundColor);
}

function create(tag: string, attributes: Readonly<Record<string, string | number>>, text?: string): SVGElement {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  if (text !== undefined) element.textContent = text;
  return element;
}

const wrap = (paragraph: string, columns: number): string[] =>
  paragraph.match(new RegExp(`\\S.{0,${columns - 1}}(?=\\s|$)|\\S+`, 'g')) ?? [];

/** Characters that XML forbids even when escaped; a user's file name may hold them. */
const NOT_IN_XML = /(?![\t\n\r])\p{Cc}|[\ufffe\uffff]/gu;

/** For colours that no style sheet reaches, such as a heat map's. */
function turnGrey(root: Element): void {
  for (const name of COLOURS) {
    for (const element of root.querySelectorAll(`[${name}]`)) {
      const colour = color(element.getAttribute(name) ?? '');
      if (colour?.opacity) element.setAttribute(name, gray(lab(colour).l, colour.opacity).formatRgb());
    }
  }
}

/** What the marks in use mean. The rule that draws a mark explains it in `--key`, which is not inherited. */
function keyTo(svg: SVGSVGElement): string[] {
  const keys = [...svg.querySelectorAll('[class]')].map((part) => getComputedStyle(part).getPropertyValue('--key'));
  const sentences = [...new Set(keys)].filter(Boolean).map((quoted) => quoted.trim().slice(1, -1));
  return [sentences.sort().join(' ')];
}

/** A drawing's own size, whatever room its pane gives it. */
function sizeOf(svg: SVGSVGElement): { width: number; height: number } {
  return svg.hasAttribute('viewBox') ? svg.viewBox.baseVal : svg.getBoundingClientRect();
}

function assemble(svg: SVGSVGElement, title: string, caption: readonly string[]): StandaloneSvg {
  const size = sizeOf(svg);
  // A chart of few rows leaves its pane's lower part empty. A picture that is not displayed has no box to go by.
  const drawn = svg.getBBox();
  const usedHeight = drawn.height > 0 ? drawn.y + drawn.height + CAPTION.margin : size.height;
  const [width, pictureHeight] = [Math.ceil(size.width), Math.ceil(Math.min(size.height, usedHeight))];
  const columns = Math.max(20, Math.floor((width - 2 * CAPTION.margin) / CAPTION.characterWidth));
  const lines = caption.flatMap((paragraph) => wrap(paragraph, columns));
  const height = pictureHeight + (lines.length > 0 ? lines.length * CAPTION.lineHeight + 2 * CAPTION.margin : 0);

  const root = create('svg', { width, height, viewBox: `0 0 ${width} ${height}`, role: 'img' });
  root.append(create('title', {}, title), create('rect', { width, height, fill: backgroundOf(svg) }));
  const picture = copyStyled(svg);
  if (picture instanceof Element) {
    picture.setAttribute('width', String(size.width));
    picture.setAttribute('height', String(size.height));
    root.append(picture);
  }
  const style = getComputedStyle(svg);
  const captionGroup = create('g', {
    fill: portable(style.color),
    'font-family': style.fontFamily,
    'font-size': CAPTION.size,
    opacity: 0.8,
  });
  for (const [index, line] of lines.entries()) {
    const y = pictureHeight + CAPTION.margin + (index + 0.75) * CAPTION.lineHeight;
    captionGroup.append(create('text', { x: CAPTION.margin, y }, line));
  }
  root.append(captionGroup);
  return { root, width, height };
}

/** A copy of an on-screen SVG that needs none of the page's styles. */
export function standaloneSvg(svg: SVGSVGElement, { title, caption = [], forPrint }: SvgExportOptions): StandaloneSvg {
  // It comes off again before the browser paints, so the page never shows it.
  svg.toggleAttribute('data-print', Boolean(forPrint));
  try {
    const standalone = assemble(svg, title, [...caption, ...keyTo(svg)]);
    if (forPrint) turnGrey(standalone.root);
    return standalone;
  } finally {
    svg.removeAttribute('data-print');
  }
}

/** As a file, with the fonts that `original` uses. */
export async function svgText({ root }: StandaloneSvg, original: SVGSVGElement): Promise<string> {
  const file = root.cloneNode(true);
  file.appendChild(create('style', {}, `${TEXT_STYLE}\n${await embeddedFonts(original)}`));
  return new XMLSerializer().serializeToString(file).replace(NOT_IN_XML, '');
}
