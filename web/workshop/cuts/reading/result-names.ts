// What the author called each step's result.

import type { Declarations } from '../../netlist/declarations';
import type { Bit, Bits, Netlist } from '../../netlist/netlist';
import { depthOf } from '../../netlist/paths';
import type { Steps } from './steps';

interface Holder {
  readonly name: string;
  readonly bits: Bits;
  readonly position: number;
}

/** The name of a signal that is these bits, or else that has them as one of its equal parts: `state_3`. */
export function resultNamer(
  { nets }: Netlist,
  declarations: Declarations,
  steps: Steps,
): (result: Bits) => string | undefined {
  const holders = new Map<Bit, Holder[]>();
  const declared = nets.filter(({ name }) => declarations.find(name));
  for (const { name, bits: copies } of declared.toSorted((a, b) => depthOf(a.name) - depthOf(b.name))) {
    const bits = steps.resolve(copies);
    for (const [position, bit] of bits.entries())
      if (!holders.get(bit)?.push({ name, bits, position })) holders.set(bit, [{ name, bits, position }]);
  }
  return (result) => {
    const holding = (holders.get(result[0]) ?? []).filter(
      ({ bits, position }) => position % result.length === 0 && result.every((bit, i) => bits[position + i] === bit),
    );
    const outermost = holding.filter(({ name }) => depthOf(name) === depthOf(holding[0].name));
    const whole = outermost.find(({ bits }) => bits.length === result.length);
    if (whole || outermost.length === 0) return whole?.name;
    const [{ name, bits, position }] = outermost;
    const fromBottom = position / result.length;
    const [dimension] = declarations.find(name)?.dimensions ?? [];
    const index = dimension?.ascends ? Math.ceil(bits.length / result.length) - 1 - fromBottom : fromBottom;
    return `${name.replace(/_[io]$/, '')}_${index}`;
  };
}
