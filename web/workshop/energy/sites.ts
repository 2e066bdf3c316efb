// Where in the RTL each gate belongs: its module, and the named signal that it works towards.

import type { Slice } from '../../engine/signals';
import type { Bit, Net } from '../netlist/netlist';
import { depthOf, scopeOf } from '../netlist/paths';
import { type Naming, nameBit } from '../synthesis/name-path';
import { type Logic, PINS } from './logic';

export interface Site {
  /** The path of an instance or a generate block. Empty for the top module. */
  readonly scope: string;
  /** The signal table's names for the nearest signal that it feeds, each with its element if it is an array. */
  readonly signals: readonly Slice[];
  readonly isRegister: boolean;
}

/** All the names of a bit. Bits with the same ones share this. */
interface Names {
  readonly scopes: readonly string[];
  readonly signals: readonly Slice[];
  readonly registerScope?: string;
  /** The scopes that have it as an input, as far as a name that ends in `_i` tells. */
  readonly readers: readonly string[];
}

export interface PlainNames {
  /** By bit. */
  readonly names: readonly (Names | undefined)[];
  /** By bit: where a core's state holds it, in bits from the start, or -1. A register's own place comes first. */
  readonly addresses: Int32Array;
  /** Every place in that state that shows a bit, as pairs of the bit and its address. */
  readonly shown: Int32Array;
}

const NAMELESS: Names = { scopes: [], signals: [], readers: [] };

const isWithin = (inner: string, outer: string): boolean => inner === outer || inner.startsWith(`${outer}.`) || !outer;

export function namesOf(nets: readonly Net[], bitCount: number, naming: Naming): PlainNames {
  const names = new Array<Names | undefined>(bitCount);
  const addresses = new Int32Array(bitCount).fill(-1);
  const shown: number[] = [];
  for (const net of nets) {
    const scope = scopeOf(net.name);
    let [longer, element] = [new Map<Names, Names>(), -1];
    for (const [position, bit] of net.bits.entries()) {
      if (bit < 2) continue;
      const named = nameBit(naming, net, position);
      const { signal = '', index, bit: place = 0 } = named?.stop ?? {};
      const isRegister = named !== undefined && named.kind !== 'wire';
      if (named) {
        const { offset, stride } = naming.table.get(signal);
        const address = 8 * (offset + (index ?? 0) * stride) + place;
        shown.push(bit, address);
        if (isRegister || addresses[bit] < 0) addresses[bit] = address;
      }
      if ((index ?? 0) !== element) [longer, element] = [new Map(), index ?? 0];
      const before = names[bit] ?? NAMELESS;
      const after = longer.get(before) ?? {
        scopes: before.scopes.includes(scope) ? before.scopes : [...before.scopes, scope],
        signals: named ? [...before.signals, { signal, ...(index !== undefined && { index }) }] : before.signals,
        readers: scope && net.name.endsWith('_i') ? [...before.readers, scope] : before.readers,
        registerScope: before.registerScope ?? (isRegister ? scope : undefined),
      };
      longer.set(before, after);
      names[bit] = after;
    }
  }
  return { names, addresses, shown: Int32Array.from(shown) };
}

/** A wire has a name in each module that reads it too. The one that drives it also has names for what it is made from. */
function drivingScope({ scopes, readers }: Names, operands: readonly Names[]): string {
  const outside = scopes.filter((scope) => !readers.some((reader) => isWithin(scope, reader)));
  const byDepth = outside.sort((a, b) => depthOf(b) - depthOf(a));
  const isHome = (scope: string): boolean =>
    operands.every((each) => each.scopes.some((other) => isWithin(other, scope)));
  return byDepth.find(isHome) ?? byDepth.at(-1) ?? scopeOf(readers[0]);
}

/** Gives each bit that has no value yet that of a gate which reads it. */
export function spreadBack<T>({ inputs, outputs }: Logic, values: (T | undefined)[]): void {
  for (let gate = outputs.length - 1; gate >= 0; gate--)
    for (let pin = 0; pin < PINS; pin++) values[inputs[PINS * gate + pin]] ??= values[outputs[gate]];
}

export const TOP_SITE: Site = { scope: '', signals: [], isRegister: false };

/** For each bit of the netlist before mapping. `feeds` pairs each flip-flop's input with its output. */
export function sitesOf(logic: Logic, { names }: PlainNames, feeds: readonly (readonly [Bit, Bit])[]): Site[] {
  const { inputs, outputs, bitCount } = logic;
  const scopes = names.map((each) => each?.registerScope);
  /** For each bit, two of the nearest named bits that it is made from: itself, if it has a name. */
  const [firsts, lasts] = [[...names], [...names]];
  for (const [gate, bit] of outputs.entries()) {
    const operands = [...inputs.subarray(PINS * gate, PINS * (gate + 1))].filter((each) => firsts[each]);
    const [first, last] = [firsts[operands[0]], lasts[operands[operands.length - 1]]];
    const own = names[bit];
    if (own) scopes[bit] = drivingScope(own, first && last ? [first, last] : []);
    else [firsts[bit], lasts[bit]] = [first, last];
  }
  const targets = names.map((each) => (each?.signals.length ? each.signals : undefined));
  for (const [input, output] of feeds) {
    scopes[input] ??= scopes[output];
    targets[input] ??= targets[output];
  }
  spreadBack(logic, scopes);
  spreadBack(logic, targets);

  const registers = new Set(feeds.map(([, output]) => output));
  const known = new Map<readonly Slice[], Site[]>();
  return Array.from({ length: bitCount }, (_, bit) => {
    const [scope, signals, isRegister] = [scopes[bit] ?? '', targets[bit] ?? TOP_SITE.signals, registers.has(bit)];
    const alike = known.get(signals) ?? [];
    known.set(signals, alike);
    const found = alike.find((site) => site.scope === scope && site.isRegister === isRegister);
    return found ?? alike[alike.push({ scope, signals, isRegister }) - 1];
  });
}
