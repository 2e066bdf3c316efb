// A schematic in one cycle, as a Drawing.

import type { Ref, Values } from '../../engine/signals';
import { box, type Pen, PLAIN, translate } from '../../kit/pen';
import type { Drawing, Mark, Point, Shape } from '../../model/drawing';
import type { Net } from './circuit';
import { bandsOf, extentOf, placeForCaption } from './free-space';
import { type Block, type Link, leavesOf } from './graph';
import { type PlacedLink, type PlacedSymbol, ROW } from './layout';
import { insideOfBlock, type Lit } from './lit';
import { excessOf, overlap } from './packing';
import { READABLE, type Schematic } from './schematic';
import {
  describeCopies,
  digitsWidth,
  isCounted,
  labelRoom,
  pillHeight,
  pillWidth,
  type Reading,
  readingOf,
  wordsWidth,
} from './symbols';

export interface Marking {
  readonly critical?: Lit;
  /** Such as "critical path: 1.22 ns, 820 MHz". */
  readonly caption?: string;
  readonly selected?: Lit;
  /** For a pane too small for the values: each capsule's room goes to its name. */
  readonly isOverview?: boolean;
  /** Each symbol `covers` all the signals that it stands for: every copy's, and those inside it. */
  readonly hasCovers?: boolean;
}

/** A small module is set in the middle of this much, so that it is not blown up. */
const LEAST = { width: 700, height: 280 };
/** For a caption on the topmost wire. */
const HEADROOM = 6;

function textOf(now: Values, { value, digits }: Reading): string {
  const hex = now.hex(value);
  return hex.length > digits ? `…${hex.slice(1 - digits)}` : hex;
}

/** An overview's text grows as the drawing shrinks, and a name that then had no room would be left out altogether. */
function fitted(name: string, room: number, schematic: Schematic): string {
  const growth = Math.max(1.3, 1.15 * excessOf(schematic, READABLE));
  const fits = (text: string): boolean => growth * wordsWidth(text) <= room;
  const bare = name.replace(/\[0\]$/, '');
  const cuts = Array.from(bare, (_, cut) => `${bare.slice(0, -1 - cut)}…`);
  return [name, bare, bare.replace(/_[ioq]$/, ''), ...cuts].find(fits) ?? name;
}

/** From one copy to a later one the critical path has no wire to light, so its order is written out. */
function withTurns(label: string, members: readonly PlacedSymbol[], room: number, critical: Lit = new Set()): string {
  const passed = [...critical].flatMap((part) => members.find(({ block }) => block === part) ?? []);
  if (passed.length < 2 || !passed.some(({ block }) => block.isChained)) return label;
  const names = passed.map(({ reading, title }) => reading?.label ?? title);
  const wordings = names.map(
    (_, cut) => `${label}: ${names.slice(0, names.length - cut).join(', then ')}${cut > 0 ? '…' : ''}`,
  );
  return wordings.slice(0, -1).find((text) => 1.2 * wordsWidth(text) < room) ?? label;
}

function bitOf(now: Values, { name, signal: { width } }: Net, position: number): boolean {
  return now.read({ signal: name, index: Math.floor(position / width), lsb: position % width, width: 1 }) === 1n;
}

const isIdle = (now: Values, { when }: Link): boolean =>
  when !== undefined && bitOf(now, when.net, when.position) !== when.level;

const carriedBy = ({ net }: Link): Ref | undefined => net && readingOf(net).value;

const coversOf = (block: Block): string[] =>
  leavesOf(block).flatMap(({ nets, hidden, instances }) => [
    ...[...nets, ...hidden].flatMap((part) => ('signal' in part ? part.name : [])),
    ...instances.map(({ path }) => `${path}.*`),
  ]);

function drawSymbol(
  schematic: Schematic,
  symbol: PlacedSymbol,
  pen: Pen,
  now: Values,
  { critical, isOverview, hasCovers }: Marking,
): Shape[] {
  const { block, form, box: place, title, lines, reading, readingAt, hint, line } = symbol;
  const middle: Point = [place.x + place.width / 2, place.y + place.height / 2];
  const [net] = block.nets;
  const value = net && block.kind !== 'memory' ? readingOf(net).value : undefined;
  const plain = pen.with({ value, line });
  const enters = insideOfBlock(schematic, block, critical);
  const body = plain.with({
    hint: enters ? `${hint}. Double-click or Enter goes inside.` : hint,
    enters,
    isStop: true,
    covers: block.kind === 'memory' ? [net.name] : hasCovers ? coversOf(block) : undefined,
  });
  const text = reading && !isOverview ? textOf(now, reading) : '';
  const labelIn = (room: number, label: string): string => (isOverview ? fitted(label, room, schematic) : label);
  function capsule(at: Point, pen: Pen): Shape[] {
    if (!reading) return [];
    const [width, height] = [pillWidth(reading), pillHeight(reading)];
    const label = labelIn(width, reading.label);
    if (reading.isNarrow)
      return [pen.readout(label, reading.value, box(at[0] - width / 2, at[1] + 9 - height, width, height), { text })];
    return [
      isOverview
        ? pen.readout(label, reading.value, box(at[0] - width / 2, at[1] - 10, width, 20), {
            text,
          })
        : pen.pill(at, reading.value, reading.label, text),
    ];
  }
  const beside = readingAt ? capsule(readingAt, plain) : [];
  switch (form) {
    case 'tag':
      return [
        body.register(labelIn(place.width - 4, title), value, place, { text, isPort: true, alwaysChanges: true }),
      ];
    case 'name':
      return capsule(middle, body);
    case 'operator':
      return [body.operator(title, middle, value), ...beside];
    case 'mux':
      return [body.mux('right', place), ...beside];
    case 'box':
      return [
        body.block(
          labelIn(place.width, title),
          isOverview && block.instances.length > 1 ? [describeCopies(symbol.copies)] : lines,
          place,
          { isModule: enters !== undefined },
        ),
        ...beside,
      ];
    case 'bar': {
      const [x, y] = readingAt ?? middle;
      const width = digitsWidth(reading?.digits ?? 0) + 10;
      const name = reading?.label ?? title;
      const room = isOverview ? { ...labelRoom(symbol), width: labelRoom(symbol).width + 16 } : labelRoom(symbol);
      const over = box(x - room.width / 2, y + 9 - Math.min(26, room.height), room.width, Math.min(26, room.height));
      const labels =
        isOverview || lines.length === 0
          ? [plain.with({ mark: undefined }).register(labelIn(over.width, name), value, over, { text })]
          : [
              plain.heading([x, y - 30], name, 'middle'),
              PLAIN.note([x, y - 17], lines.join(', '), 'middle'),
              plain.with({ mark: undefined }).register('', value, box(x - width / 2, y - 9, width, 18), { text }),
            ];
      return [body.bar(place, value ?? title, hint), ...labels];
    }
  }
}

export function drawSchematic(schematic: Schematic, now: Values, marking: Marking = {}): Drawing {
  const { critical, selected, caption, isOverview = false } = marking;
  // A register on the path keeps that colour, since its value's box shows a selection.
  const markOf = (part: Block | Link): Mark | undefined => {
    const isSelected = selected?.has(part) && !(critical?.has(part) && 'kind' in part && part.kind === 'register');
    return isSelected ? 'lit' : critical?.has(part) ? 'critical' : undefined;
  };
  const penFor = (part: Block | Link): Pen => PLAIN.with({ mark: markOf(part) });
  const lines = new Map(schematic.symbols.map(({ block, line }) => [block, line]));

  function drawLink(link: PlacedLink): Shape[] {
    const {
      points: [start, ...turns],
      junctions,
      taps,
      tapsAt,
      width,
      from,
      to,
    } = link;
    const isCritical = critical?.has(link) === true;
    const pen = penFor(link)
      .idleUnless(isCritical || !isIdle(now, link))
      .thin(width === 1 || link.isControl);
    const wire = pen.with({ value: carriedBy(link), line: lines.get(from) });
    const endsInCapsule = schematic.symbols.some(({ block, form }) => block === to && form === 'name');
    return [
      endsInCapsule ? wire.line(start, turns) : wire.arrow(start, turns),
      ...junctions.map((at) => PLAIN.junction(at)),
      ...(taps && tapsAt && !isOverview ? [pen.text(tapsAt, taps)] : []),
    ];
  }
  // Wires from one port share their first stretch, and the one that matters most goes on top.
  const weight = (link: PlacedLink): number => (critical?.has(link) ? 2 : Number(!isIdle(now, link)));
  const wires = schematic.links.toSorted((a, b) => weight(a) - weight(b)).flatMap(drawLink);

  const bands = bandsOf(schematic);
  const symbols = schematic.symbols.flatMap((symbol): Shape[] => {
    const { block, box: place, controls, copies, readingAt, reading } = symbol;
    const pen = penFor(block);
    const shapes = drawSymbol(schematic, symbol, pen, now, marking);
    const isLoose =
      reading &&
      readingAt &&
      readingAt[0] > place.x + place.width &&
      !schematic.links.some(({ from }) => from === block);
    if (isLoose)
      shapes.unshift(pen.thin(reading.digits === 1).line([place.x + place.width, readingAt[1]], [readingAt]));
    if (controls) {
      const [
        {
          nets: [net],
          from,
        },
      ] = controls.links;
      const mark = controls.links.some((link) => critical?.has(link)) ? 'critical' : undefined;
      const written = PLAIN.with({ mark, value: net && readingOf(net).value, line: lines.get(from) });
      shapes.push(
        ...controls.lines.map((text, row) =>
          written.text([controls.at[0], controls.at[1] + ROW * row], text, 'middle'),
        ),
      );
    }
    if (isCounted(symbol) && !bands.some(({ members }) => members.includes(symbol))) {
      const isWiredBelow = schematic.links.some(
        ({ to, points }) => to === block && points[points.length - 1][1] >= place.y + place.height,
      );
      const [x, y] = [place.x + place.width / 2, place.y + place.height + 8 + ROW * (controls?.lines.length ?? 0)];
      const [text, middle] = [describeCopies(copies), isWiredBelow ? x + 20 : x];
      // No room was kept for it where a band was expected. The tooltip has it too.
      const room = box(middle - wordsWidth(text) / 2, y - 5, wordsWidth(text), 10);
      if (!schematic.symbols.some((other) => other !== symbol && overlap(extentOf(other), room)))
        shapes.push(PLAIN.note([middle, y], text, 'middle'));
    }
    return shapes;
  });

  const bottom = Math.max(schematic.height, ...bands.map(({ place }) => place.y + place.height));
  const [width, height] = [Math.max(LEAST.width, schematic.width), Math.max(LEAST.height, bottom + HEADROOM)];
  const shift: Point = [Math.round((width - schematic.width) / 2), Math.round((height - bottom + HEADROOM) / 2)];
  const captionAt =
    critical?.size &&
    caption &&
    placeForCaption(schematic, critical, caption, box(-shift[0], -shift[1], width, height));
  const shapes = [
    ...bands.map(({ place, label, members }) => PLAIN.band(place, withTurns(label, members, place.width, critical))),
    ...wires,
    ...symbols,
    ...(captionAt ? [PLAIN.with({ mark: 'critical' }).pill(captionAt, undefined, caption, '')] : []),
  ].map((shape) => translate(shape, shift));
  if (schematic.symbols.length === 0)
    shapes.push(PLAIN.note([width / 2, height / 2], 'This module holds no logic yet.', 'middle'));
  return { width, height, shapes };
}
