// What each block is called, what it does, and its line.

import { plural } from '../../base/wording';
import { withoutIndices } from '../netlist/declarations';
import { isConstant } from '../netlist/netlist';
import { leafOf } from '../netlist/paths';
import type { Place } from '../source/diagnostic';
import { type Cell, type Circuit, declaredAt, holdsState } from './circuit';
import { isControl } from './fold';
import { type Block, groupBy, isPort, isStorage, leavesOf } from './graph';
import { placeOfInstance, placeOfNet } from './source-links';
import { lineOnly } from './source-text';

const OPERATIONS: Readonly<Record<string, string>> = {
  ...{ not: 'NOT', and: 'AND', or: 'OR', xor: 'XOR', xnor: 'XNOR', logic_not: 'NOT', logic_and: 'AND', logic_or: 'OR' },
  ...{ reduce_and: 'all 1', reduce_or: '≠ 0', reduce_bool: '≠ 0', reduce_xor: 'parity', reduce_xnor: 'parity' },
  ...{ add: '+', sub: '−', neg: '−', mul: '*', div: '÷', divfloor: '÷', mod: 'mod', modfloor: 'mod', pow: 'power' },
  ...{ eq: '=', eqx: '=', ne: '≠', nex: '≠', lt: '<', le: '≤', gt: '>', ge: '≥' },
  ...{ shl: '<<', sshl: '<<', shr: '>>', sshr: '>>>', shift: 'shift', demux: 'place' },
  ...{ mux: 'choose', pmux: 'choose', bwmux: 'choose', bmux: 'pick', shiftx: 'pick' },
};
const MOST_OPERATIONS = 3;
const MOST_LETTERS = 22;

export const shortened = (text: string, most = MOST_LETTERS): string =>
  text.length > most ? `${text.slice(0, most - 1)}…` : text;

/** As many of the names as fit, and how many more there are. */
export function listOf(names: readonly string[], most = MOST_LETTERS): string {
  const distinct = [...new Set(names)];
  let count = 1;
  while (count < distinct.length && distinct.slice(0, count + 1).join(', ').length <= most) count++;
  return `${shortened(distinct.slice(0, count).join(', '), most)}${count < distinct.length ? ` +${distinct.length - count}` : ''}`;
}

function isTable({ type, inputs }: Cell): boolean {
  if (type === '$pmux') return inputs.B.every(isConstant) && inputs.A.every(isConstant);
  return type.startsWith('$memrd') || ((type === '$bmux' || type === '$shiftx') && inputs.A.every(isConstant));
}

function operationOf(cell: Cell, isAlone: boolean): string {
  const { type, inputs } = cell;
  if (isTable(cell)) return cell.memory ? leafOf(cell.memory.name) : 'table';
  if (type === '$logic_not' && inputs.A.length > 1) return '= 0';
  const operation = OPERATIONS[type.slice(1)] ?? type.slice(1);
  const isByNumber = isAlone && operation.length === 1 && inputs.B?.every(isConstant) && !inputs.B.includes(1, 16);
  if (!isByNumber) return operation;
  const number = inputs.B.reduce((sum, bit, i) => sum + (bit ? 2 ** i : 0), 0);
  const modulus = 2 ** cell.output.length;
  return operation === '+' && 2 * number > modulus && number < modulus
    ? `− ${modulus - number}`
    : `${operation} ${number}`;
}

/** The functions that a block of logic calls and the operations outside them, in the order in which they happen. */
export function operationsOf({ text }: Circuit, { cells }: Block): string[] {
  const firsts = [
    ...groupBy(
      cells.toSorted((a, b) => a.index - b.index),
      ({ span }) => span,
    ).values(),
  ].flatMap((same) => [...groupBy(same, ({ type }) => type).values()].map(([first]) => first));
  const called = new Set(firsts.flatMap(({ span }) => text.functionAt(span) ?? []));
  const cases = cells.filter(({ type }) => type === '$pmux');
  const isCase = cases.length > 0;
  if (isCase && called.size === 0 && !cases.every(isTable)) return ['case'];
  const named = firsts.flatMap((cell) => {
    const inside = text.functionAt(cell.span);
    if (inside)
      return [...called].some((other) => other !== inside && other.words.has(inside.name)) ? [] : [inside.name];
    // A `case` compares, and Yosys puts in a few inverters of its own.
    if ((isCase && /^\$(eq|logic_not|reduce_bool)$/.test(cell.type)) || (!cell.span && firsts.length > 1)) return [];
    return [operationOf(cell, cells.length === 1)];
  });
  return [...new Set(named)];
}

export function describeOperations(all: readonly string[]): string {
  const operations = all.length > 2 ? all.filter((operation) => operation !== 'NOT') : all;
  return operations.length > MOST_OPERATIONS || operations.length === 0 ? 'logic' : listOf(operations);
}

/** How many times a loop lays the block down. */
export function copiesOf({ kind, nets, cells, instances }: Block): number {
  if (kind === 'instance') return instances.length;
  const counted = cells.filter((cell) => cell.span && !cell.span.isBranch && !holdsState(cell) && !cell.memory);
  const counts = kind === 'logic' || kind === 'mux' ? [...groupBy(counted, ({ span }) => span).values()] : [];
  return Math.max(
    nets.length,
    counts.length > 0 ? counts.reduce((least, { length }) => Math.min(least, length), Infinity) : 1,
  );
}

/** Undefined for logic with no named signal. */
export function nameOf({ nets: [net], instances: [instance] }: Block): string | undefined {
  return net ? leafOf(net.name) : instance && withoutIndices(leafOf(instance.name));
}

/** What a reader would know a fold by comes first: its instances and memories, then its registers. */
export function namesIn(block: Block): string[] {
  const rank = (leaf: Block): number =>
    leaf.kind === 'instance' || leaf.kind === 'memory' ? 0 : isStorage(leaf) ? 1 : 2;
  const width = ({ nets }: Block): number => nets[0]?.bits.length ?? 0;
  const leaves = leavesOf(block).toSorted(
    (a, b) => rank(a) - rank(b) || (isPort(block) ? Number(width(b) > 1) - Number(width(a) > 1) : width(b) - width(a)),
  );
  return leaves.flatMap((leaf) => nameOf(leaf) ?? []);
}

export function titleOfFold(circuit: Circuit, fold: Block): string {
  if (fold.label) return shortened(fold.label);
  const leaves = leavesOf(fold);
  if (isControl(fold)) return 'control';
  if (leaves.every(({ kind }) => kind === 'register')) return plural(leaves.length, 'register');
  if (leaves.some(({ kind }) => kind === 'instance' || kind === 'memory')) return plural(leaves.length, 'block');
  if (leaves.some(isStorage)) return 'registers, logic';
  return describeOperations([...new Set(leaves.flatMap((leaf) => operationsOf(circuit, leaf)))]);
}

export function sizeOf({ nets }: Block): string {
  const { width, depth } = nets[0].signal;
  return depth * nets.length > 1 ? `${depth * nets.length} × ${plural(width, 'bit')}` : plural(width, 'bit');
}

export function placeOf(circuit: Circuit, block: Block): Place | undefined {
  const { nets, instances, cells, members } = block;
  if (members) return placeOf(circuit, members[0]);
  if (instances.length > 0) return placeOfInstance(circuit, instances[0]);
  if (nets.length > 0) return isPort(block) ? declaredAt(nets[0]) : placeOfNet(circuit, nets[0]);
  const span = cells.find((cell) => cell.span)?.span;
  return span && lineOnly(span);
}
