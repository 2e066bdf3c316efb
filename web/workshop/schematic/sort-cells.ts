// Sorts one module's cells into blocks. Those that one stretch of text made share a block, so a loop is drawn once.

import { withoutIndices } from '../netlist/declarations';
import type { Bit } from '../netlist/netlist';
import { isConstant } from '../netlist/netlist';
import { type Cell, type Circuit, columnOf, holdsState, type Instance, type Net, writesMemory } from './circuit';
import { type Block, blockOf, groupBy, Partition } from './graph';
import type { Span } from './packed-circuit';

export interface Sorted {
  readonly blocks: readonly Block[];
  readonly ofCell: ReadonlyMap<Cell, Block>;
  readonly ofNet: ReadonlyMap<Net, Block>;
  /** The multiplexers by which a register keeps its value: the register, and the bits that come back from it. */
  readonly holds: ReadonlyMap<Cell, { readonly register: Block; readonly bits: Set<Bit> }>;
}

export const isMux = ({ type }: Cell): boolean => type === '$mux' || type === '$pmux';

/** Where a net's bit gets its value: a constant, a bit of another net, or a cell's output. */
export const sourceOf = (circuit: Circuit, bit: Bit): Bit =>
  circuit.copies[bit] === bit ? bit : circuit.nearest(circuit.copies[bit]);

export const inputsOf = (instance: Instance): Net[] => instance.nets.filter(({ direction }) => direction === 'input');

class Sorter implements Sorted {
  readonly blocks: Block[] = [];
  readonly ofCell = new Map<Cell, Block>();
  readonly ofNet = new Map<Net, Block>();
  readonly holds = new Map<Cell, { register: Block; bits: Set<Bit> }>();

  constructor(
    private readonly circuit: Circuit,
    instance: Instance,
  ) {
    const signals = [...groupBy(instance.nets, ({ local }) => withoutIndices(local)).values()];
    const named = this.nameCells(signals.filter(([first]) => first.direction !== 'input' && !this.isStored(first)));
    for (const nets of signals) this.addSignal(nets, named.get(nets) ?? []);
    for (const block of this.blocks.filter(({ kind }) => kind === 'register' || kind === 'memory'))
      this.addEnables(block);

    const unnamed = signals.filter((nets) => !named.has(nets) && nets[0].direction !== 'input');
    const targets = [...unnamed, ...instance.children.map(inputsOf)];
    this.addUnnamed(
      new Map(targets.flatMap((nets, target) => this.cellsBehind(nets).cells.map((cell) => [cell, target]))),
    );
  }

  private isStored(net: Net): boolean {
    return this.circuit.accesses.has(net) || this.cellsBehind([net]).cells.some(holdsState);
  }

  private cellsBehind(nets: readonly Net[]): { cells: Cell[]; copiesNets: boolean } {
    const { circuit } = this;
    const cells = new Set<Cell>();
    let copiesNets = false;
    for (const { bits } of nets) {
      for (const bit of bits) {
        const source = sourceOf(circuit, bit);
        const driver = circuit.drivers[source];
        if (source !== bit && circuit.owners[source]) copiesNets = true;
        else if (driver) cells.add(driver);
      }
    }
    return { cells: [...cells], copiesNets };
  }

  /** Inside an `always` block one cell may give bits to several signals. It goes by the simplest of them. */
  private nameCells(signals: readonly Net[][]): Map<readonly Net[], Cell[]> {
    const isAccess = ({ memory }: Cell): boolean => memory !== undefined && memory.signal.kind !== 'wire';
    const candidates = signals
      .map((nets) => ({ nets, ...this.cellsBehind(nets) }))
      .filter(({ cells, copiesNets }) => cells.length > 0 && !copiesNets && !cells.some(isAccess))
      .map((each) => ({ ...each, spans: new Set(each.cells.map(({ span }) => span)).size }))
      .sort(
        (a, b) => a.spans - b.spans || a.cells.length - b.cells.length || b.nets[0].bits.length - a.nets[0].bits.length,
      );
    const taken = new Set<Cell>();
    const named = new Map<readonly Net[], Cell[]>();
    for (const { nets, cells } of candidates) {
      if (cells.some((cell) => taken.has(cell))) continue;
      named.set(nets, cells);
      for (const cell of cells) taken.add(cell);
    }
    return named;
  }

  private add(kind: Block['kind'], nets: Net[] = []): Block {
    const block = blockOf(kind, nets);
    this.blocks.push(block);
    for (const net of nets) this.ofNet.set(net, block);
    return block;
  }

  private put(cell: Cell, block: Block): void {
    if (this.ofCell.has(cell)) return;
    this.ofCell.set(cell, block);
    block.cells.push(cell);
  }

  private addSignal(nets: Net[], named: readonly Cell[]): void {
    const { circuit } = this;
    const [first] = nets;
    const isArray = circuit.accesses.has(first);
    // A table that nothing writes is drawn wherever it is read.
    if (isArray && first.signal.kind === 'wire') return;
    const accesses = nets.flatMap((net) => circuit.accesses.get(net) ?? []);
    const isAddressed = accesses.some(
      (cell) => !writesMemory(cell) && cell.inputs.ADDR.some((bit) => circuit.matters(bit)),
    );
    const state = isArray
      ? accesses
      : first.direction === 'input'
        ? []
        : this.cellsBehind(nets).cells.filter(holdsState);
    let kind: Block['kind'] =
      named.length === 0
        ? 'wire'
        : named.every((cell) => isMux(cell) && !circuit.text.functionAt(cell.span))
          ? 'mux'
          : 'logic';
    if (first.direction === 'input') kind = 'input';
    else if (isArray || state.length > 0) kind = isAddressed ? 'memory' : 'register';
    const block = this.add(kind, nets);
    for (const cell of [...state, ...named]) this.put(cell, block);
  }

  /** The cell behind a bit, if no name lies between. */
  private feederOf(bit: Bit): Cell | undefined {
    const source = this.circuit.nearest(bit);
    return this.circuit.owners[source] ? undefined : this.circuit.drivers[source];
  }

  /** A multiplexer that only holds, resets or sets a register is part of it. */
  private addEnables(register: Block): void {
    const { circuit } = this;
    const choicesAt = (mux: Cell, position: number): Bit[] =>
      [mux.inputs.A[position], ...columnOf(mux.inputs.B, mux, position)].map((bit) => circuit.nearest(bit));
    const muxAt = (bit: Bit): Cell | undefined => {
      const cell = this.feederOf(bit);
      return cell && isMux(cell) && !this.ofCell.has(cell) ? cell : undefined;
    };
    const written = ({ inputs: { D, DATA = [], ADDR = [], EN = [] } }: Cell): readonly Bit[] =>
      D ?? [...DATA, ...ADDR, ...EN];

    const choosing = new Set<Span | undefined>();
    const seen = new Set<Bit>();
    for (const cell of register.cells.filter((each) => holdsState(each) || writesMemory(each))) {
      for (const [i, input] of written(cell).entries()) {
        const held = cell.output[i];
        for (const pending = [circuit.nearest(input)]; pending.length > 0; ) {
          const bit = pending.pop() ?? 0;
          const mux = seen.has(bit) ? undefined : muxAt(bit);
          seen.add(bit);
          if (!mux) continue;
          const choices = choicesAt(mux, circuit.positions[bit]);
          if (choices.includes(held)) {
            this.holds.set(mux, { register, bits: (this.holds.get(mux)?.bits ?? new Set<Bit>()).add(held) });
          }
          const live = choices.filter((choice) => choice !== held && !isConstant(choice));
          if (live.length > 1 || (mux.type === '$pmux' && !choices.includes(held))) choosing.add(mux.span);
          for (const choice of live) pending.push(choice);
        }
      }
    }
    // The list grows as it is read.
    for (const cell of register.cells) {
      const bits = isMux(cell) ? [...cell.inputs.A, ...cell.inputs.B] : written(cell);
      for (const mux of bits.map(muxAt)) if (mux && !choosing.has(mux.span)) this.put(mux, register);
    }
  }

  /**
   * A function's cells have the same text in every call, so they go by what they are wired to as well. `loose` has those
   * that drive a part of a signal or an instance's input, with a number for that signal.
   */
  private addUnnamed(loose: ReadonlyMap<Cell, number>): void {
    const { text } = this.circuit;
    const reached = new Set([...this.ofCell.keys(), ...loose.keys()]);
    const wired = new Partition<Cell>();
    const firstReader = new Map<Cell, Cell>();
    for (const { cells } of this.blocks) for (const cell of cells) wired.merge(cell, cells[0]);
    for (const cell of reached) {
      for (const bits of Object.values(cell.inputs)) {
        for (const bit of bits) {
          const feeder = this.feederOf(bit);
          if (!feeder) continue;
          wired.merge(feeder, cell);
          if (!reached.has(feeder)) firstReader.set(feeder, cell);
          reached.add(feeder);
        }
      }
    }

    const spans = [...new Set([...reached].map(({ span }) => span))];
    const inFunctions = new Set(spans.filter((span) => text.functionAt(span)));
    const numbers = new Map(spans.map((span, i) => [span, i]));
    const blockNumbers = new Map<Block | undefined, number>();
    const numberOf = (block: Block | undefined): number =>
      blockNumbers.get(block) ?? blockNumbers.set(block, blockNumbers.size).size - 1;
    // An `if` makes multiplexers for each signal that it assigns, all from the same text, and a few cells have no text.
    const keyOf = (cell: Cell): string => {
      const home = this.ofCell.get(firstReader.get(cell) ?? cell);
      const target = cell.span?.isBranch === false ? '' : home ? numberOf(home) : `loose ${loose.get(cell)}`;
      return `${numbers.get(cell.span)} ${cell.type} ${inFunctions.has(cell.span) ? wired.find(cell).index : target}`;
    };
    const sites = new Map<string, Block>();
    for (const [cell, block] of this.ofCell)
      if (block.kind === 'logic' || block.kind === 'mux') sites.set(keyOf(cell), block);
    for (const cell of reached) {
      if (this.ofCell.has(cell)) continue;
      const reader = firstReader.get(cell);
      const readerBlock = reader && this.ofCell.get(reader);
      const isInner = !cell.span || (inFunctions.has(cell.span) && inFunctions.has(reader?.span));
      const isComputed = readerBlock?.kind === 'logic' || readerBlock?.kind === 'mux';
      const key = keyOf(cell);
      // One call may give its result in several pieces.
      const call =
        inFunctions.has(cell.span) && readerBlock
          ? `${text.functionAt(cell.span)?.name} ${numberOf(readerBlock)}`
          : key;
      const known = sites.get(key) ?? (isInner && isComputed ? readerBlock : sites.get(call));
      const block = known ?? this.add(isMux(cell) && !inFunctions.has(cell.span) ? 'mux' : 'logic');
      if (!known) sites.set(key, block).set(call, block);
      this.put(cell, block);
    }
  }
}

export const sortCells = (circuit: Circuit, instance: Instance): Sorted => new Sorter(circuit, instance);
