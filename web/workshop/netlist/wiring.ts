// What is joined to what.

import { type Bit, type Bits, type Cell, isMemoryWrite, type Net, type Netlist } from './netlist';

export class Wiring {
  /** The cell behind each bit. */
  readonly drivers: (Cell | undefined)[];
  /** Bits with more than one driver. An input port counts as one. */
  readonly clashes = new Set<Bit>();
  /** Bits that are copies of themselves, as after `assign a = b, b = a`. */
  readonly circular = new Set<Bit>();
  readonly inputs: ReadonlySet<Bit>;
  private readonly origins: Int32Array;
  /** What each bit is a direct copy of, or else itself. */
  private readonly copied: Int32Array;
  private readonly nets: (Net | undefined)[];

  constructor(readonly netlist: Netlist) {
    const { ports, cells, nets, bitCount } = netlist;
    this.inputs = new Set([...ports.values()].flatMap(({ direction, bits }) => (direction === 'input' ? bits : [])));
    this.drivers = new Array(bitCount);
    this.nets = new Array(bitCount);
    this.origins = new Int32Array(bitCount).map((_, bit) => bit);
    for (const cell of cells) {
      for (let i = 0; i < cell.output.length; i++) {
        const bit = cell.output[i];
        if (this.drivers[bit] || this.inputs.has(bit)) this.clashes.add(bit);
        this.drivers[bit] = cell;
        if (cell.type === '$buf') this.origins[bit] = cell.inputs.A[i];
        if (cell.type === '$buf' && this.origins[bit] === bit) this.circular.add(bit);
      }
    }
    for (const net of nets) for (const bit of net.bits) if (bit > 1) this.nets[bit] ??= net;
    this.copied = this.origins.slice();
    this.shortenCopies();
    for (const net of nets) for (const bit of net.bits) if (this.origin(bit) > 1) this.nets[this.origin(bit)] ??= net;
  }

  /** The bit that this one is a copy of, through any number of ports and plain assignments. */
  readonly origin = (bit: Bit): Bit => this.origins[bit];

  /** The net that holds this bit, or else one that copies it. */
  netOf(bit: Bit): Net | undefined {
    return this.nets[bit];
  }

  /** Every bit that these depend on, in this cycle or through registers and memories. Clocks do not count. */
  coneOf(bits: Bits): Pick<ReadonlySet<Bit>, 'has'> {
    const writes = this.netlist.cells.filter(isMemoryWrite);
    // A large design has a million bits, which a Set is slow to hold.
    const isInCone = new Uint8Array(this.netlist.bitCount);
    const seen = new Set<Cell>();
    const memories = new Set<string>();
    const reach = (reached: Bits): void => {
      let last: Cell | undefined;
      for (const first of reached) {
        // One buffer carries all that a block assigns, so copies are followed bit by bit.
        for (let bit = first; !isInCone[bit]; bit = this.copied[bit]) {
          isInCone[bit] = 1;
          const cell = this.drivers[bit];
          if (cell && cell !== last && cell.type !== '$buf') seen.add(cell);
          last = cell;
        }
      }
    };
    reach(bits);
    for (const { inputs, memory } of seen) {
      for (const port in inputs) if (port !== 'CLK') reach(inputs[port]);
      if (memory === undefined || memories.has(memory)) continue;
      memories.add(memory);
      for (const write of writes) if (write.memory === memory) seen.add(write);
    }
    return { has: (bit) => isInCone[bit] === 1 };
  }

  private shortenCopies(): void {
    const { origins } = this;
    for (let bit = 2; bit < origins.length; bit++) {
      if (origins[origins[bit]] === origins[bit]) continue;
      const chain = new Set<Bit>();
      let end = bit;
      for (; origins[end] !== end && !chain.has(end); end = origins[end]) chain.add(end);
      if (chain.has(end)) this.circular.add(end);
      for (const copy of chain) origins[copy] = end;
    }
  }
}
