// A scratch variable that an `always_comb` sets on only some paths is a latch, though nothing reads its old value.
// Yosys builds it as multiplexers that pass their own output on, which would be refused as a loop.

import type { Circuit } from './checks';
import type { Bit, Cell, Netlist } from './netlist';

/** The netlist with 0 fed back in each such latch, and the bits that were fed back. */
export function cutIdleLatches({ wiring, live }: Circuit): { netlist: Netlist; cut: Bit[] } {
  const { origin, netlist } = wiring;
  const isIdleMux = ({ type, output }: Cell): boolean => /^\$p?mux$/.test(type) && !output.some(live.has);
  const choices = new Map<Bit, Bit[]>();
  for (const { inputs, output } of netlist.cells.filter(isIdleMux)) {
    for (const bit of output) choices.set(bit, []);
    for (const [i, bit] of [...inputs.A, ...inputs.B].entries())
      choices.get(output[i % output.length])?.push(origin(bit));
  }
  function passesOn(target: Bit, from: Bit): boolean {
    const reached = new Set([from]);
    for (const bit of reached) for (const choice of choices.get(bit) ?? []) reached.add(choice);
    return reached.has(target);
  }
  const cut: Bit[] = [];
  const cells = netlist.cells.map((cell) => {
    if (!isIdleMux(cell)) return cell;
    const { inputs, output } = cell;
    // The ring is opened at the variable itself, which is a copy: its multiplexers feed each other directly.
    const open = (bits: readonly Bit[]): Bit[] =>
      bits.map((bit, i) => {
        if (bit === origin(bit) || !passesOn(output[i % output.length], origin(bit))) return bit;
        cut.push(bit);
        return 0;
      });
    return { ...cell, inputs: { ...inputs, A: open(inputs.A), B: open(inputs.B) } };
  });
  return { netlist: { ...netlist, cells }, cut };
}
