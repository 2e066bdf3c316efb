// The symbol that stands for each block, and the room that it takes.

import { plural } from '../../base/wording';
import type { Ref } from '../../engine/signals';
import { wordsEms } from '../../model/lettering';
import { leafOf } from '../netlist/paths';
import type { Place } from '../source/diagnostic';
import type { Circuit, Net } from './circuit';
import { type Block, isPort, leavesOf, type Neighbours } from './graph';
import {
  copiesOf,
  describeOperations,
  listOf,
  nameOf,
  namesIn,
  operationsOf,
  placeOf,
  shortened,
  sizeOf,
  titleOfFold,
} from './wording';

/** A signal's name and the lowest digits of its value. */
export interface Reading {
  readonly label: string;
  readonly value: Ref;
  /** Of its text, which is the same in every cycle. */
  readonly digits: number;
  /** In two lines. */
  readonly isNarrow?: boolean;
}

export interface BlockSymbol {
  readonly block: Block;
  /** A `name` is a capsule alone, on a wire. */
  readonly form: 'tag' | 'bar' | 'operator' | 'mux' | 'box' | 'name';
  readonly width: number;
  readonly height: number;
  readonly title: string;
  readonly lines: readonly string[];
  readonly reading?: Reading;
  /** How many times a loop lays it down. */
  readonly copies: number;
  readonly hint: string;
  readonly line?: Place;
}

const MOST_DIGITS = 8;
/** A wider register has a tall bar, and its size over it. */
const LARGE_BITS = { usual: 15, compact: 256 };
const NAME_LETTERS = 16;
export const PORT_SPACING = 18;

export const wordsWidth = (text: string): number => Math.ceil(11.8 * wordsEms(text));
export const digitsWidth = (count: number): number => Math.ceil(6.9 * count);
export const pillWidth = ({ label, digits, isNarrow }: Omit<Reading, 'value'>): number =>
  isNarrow ? Math.max(wordsWidth(label), digitsWidth(digits)) + 8 : Math.ceil(6.9 * digits + 6.2 * label.length + 14);
export const pillHeight = (reading?: Reading): number => (reading?.isNarrow ? 30 : 18);

/** What stands over a register's bar: its name, its size and its value, or for a small one just one line. */
export function labelRoom({ reading, lines }: BlockSymbol): { width: number; height: number } {
  const [name, digits] = [wordsWidth(reading?.label ?? ''), digitsWidth(reading?.digits ?? 0)];
  if (lines.length === 0) return { width: name + digits + 16, height: 18 };
  return { width: Math.max(name + 6, wordsWidth(lines.join(', ')), digits + 10), height: 45 };
}

export function readingOf({ name, signal: { width, depth } }: Net): Reading {
  return {
    label: shortened(leafOf(name), NAME_LETTERS) + (depth > 1 ? '[0]' : ''),
    value: depth > 1 ? { signal: name, index: 0 } : name,
    digits: Math.min(MOST_DIGITS, Math.ceil(width / 4)),
  };
}

export const describeCopies = (copies: number, isChained = false): string =>
  `× ${copies}${isChained ? ', chained' : ''}`;

/** An instance has its count inside it. */
export const isCounted = ({ copies, form, block }: BlockSymbol): boolean =>
  copies > 1 && form !== 'name' && block.kind !== 'instance';

export function symbolOf(
  circuit: Circuit,
  block: Block,
  { into, outOf }: Neighbours,
  { isCompact, shifts }: { readonly isCompact: boolean; readonly shifts: boolean },
): BlockSymbol {
  const {
    kind,
    nets: [net],
    instances: [instance],
    members,
  } = block;
  const inputs = into(block).filter(({ isControl }) => !isControl);
  const [name, copies, line] = [nameOf(block), copiesOf(block), placeOf(circuit, block)];
  // An output port shows the value already.
  const isShownAtPort =
    !isPort(block) && kind !== 'register' && kind !== 'fold' && outOf(block).some(({ to }) => to.nets[0] === net);
  const given = kind === 'fold' ? new Set(outOf(block).map((link) => link.net)) : undefined;
  const shown = given ? (given.size === 1 && !block.label ? [...given][0] : undefined) : net;
  const reading = shown && !isShownAtPort && kind !== 'memory' ? readingOf(shown) : undefined;
  const symbol = (
    form: BlockSymbol['form'],
    width: number,
    height: number,
    title: string,
    does: string,
    lines: string[] = [],
  ): BlockSymbol => ({
    ...{ block, form, width, height, title, lines, reading, copies, line },
    hint: `${[name, does].filter(Boolean).join(': ')}${copies > 1 ? ` ${describeCopies(copies, block.isChained)}` : ''}${line ? `, line ${line.line}` : ''}`,
  });
  function box(title: string, does: string, lines: string[] = []): BlockSymbol {
    const width = Math.max(28, ...[title, ...lines].map((text) => wordsWidth(text) + 12));
    const ports = Math.max(inputs.length, reading ? 1 : new Set(outOf(block).map((link) => link.net)).size);
    return symbol('box', width, Math.max(22 + 14 * lines.length, PORT_SPACING * (ports - 1) + 14), title, does, lines);
  }

  if (isPort(block)) {
    const does = members ? `${kind}s ${namesIn(block).join(', ')}` : kind;
    if (!reading) {
      const title = listOf(
        namesIn(block).length > 0 ? namesIn(block) : [describeOperations(operationsOf(circuit, leavesOf(block)[0]))],
      );
      return symbol('tag', wordsWidth(title) + 18, 20, title, does);
    }
    const [label, digits] = [wordsWidth(reading.label), digitsWidth(reading.digits)];
    return reading.digits > 2
      ? symbol('tag', Math.max(label, digits) + 18, 32, reading.label, does)
      : symbol('tag', label + digits + 22, 20, reading.label, does);
  }
  if (members) {
    const [title, names] = [titleOfFold(circuit, block), namesIn(block)];
    const does = `${plural(leavesOf(block).length, 'block')} folded together${names.length > 0 ? `: ${listOf(names, 120)}` : ''}`;
    return box(title, does, names.length > 0 && !reading ? [listOf(names, 18)] : []);
  }
  if (instance) {
    const times = copies > 1 ? [describeCopies(copies, block.isChained)] : [];
    const drawn = box(shortened(name ?? ''), `an instance of ${instance.module}`, [
      shortened(instance.module),
      ...times,
    ]);
    return { ...drawn, height: Math.max(drawn.height, 48) };
  }
  if (kind === 'memory')
    return { ...box(shortened(name ?? ''), `a memory of ${sizeOf(block)}`, ['memory', sizeOf(block)]), copies: 1 };
  if (kind === 'register') {
    const isLarge =
      net.signal.width * net.signal.depth * block.nets.length > (isCompact ? LARGE_BITS.compact : LARGE_BITS.usual);
    const height = Math.max(isLarge ? 56 : 26, PORT_SPACING * inputs.length + 4);
    const lines = [...(isLarge ? [sizeOf(block)] : []), ...(shifts ? ['shifts'] : [])];
    return { ...symbol('bar', 12, height, name ?? '', `a register of ${sizeOf(block)}`, lines), copies: 1 };
  }
  if (kind === 'wire') {
    if (inputs.length <= 1)
      return { ...symbol('name', pillWidth(readingOf(net)), 17, '', 'a wire'), reading: readingOf(net) };
    const isShift = inputs.some(
      ({ from, width }) =>
        from.kind === 'register' && from.nets[0].bits.length === net.bits.length && width < net.bits.length,
    );
    return box(isShift ? 'shift' : 'join', 'only wiring');
  }
  if (kind === 'mux')
    return symbol('mux', 16, Math.max(40, PORT_SPACING * (inputs.length - 1) + 22), '', 'a multiplexer');

  const operations = operationsOf(circuit, block);
  const title = describeOperations(operations);
  const operator = { XOR: 'xor', '+': 'add' }[title];
  const isRound =
    inputs.length === into(block).length &&
    inputs.length > 0 &&
    inputs.length <= 2 &&
    inputs.filter(({ taps }) => taps).length <= 1;
  return operator && isRound ? symbol('operator', 22, 22, operator, title) : box(title, operations.join(', ') || title);
}
