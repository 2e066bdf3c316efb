// Whether the mapped netlist does what the RTL does.

import type { Values } from '../../engine/signals';
import type { Simulation } from '../../engine/simulation';
import type { Bits } from '../netlist/netlist';
import type { Ram } from '../synthesis/gate-netlist';
import { levelAt } from './gate-cycle';
import type { GateModel } from './gate-model';
import { evaluate, newLevels } from './logic';

/** `where` is such as "out_data_o in cycle 7". */
export const describeDisagreement = (where: string): string =>
  `its netlist and its RTL differ in ${where}; look for an x, an index past an array’s end or a register with no reset, which synthesis treats as it likes`;

/** These mean something only while the other port is high. */
const QUALIFIERS: Readonly<Record<string, string | undefined>> = {
  ...{ out_data_o: 'out_valid_o', out_bytes_o: 'out_valid_o' },
  ...{ result_addr_o: 'result_we_o', result_data_o: 'result_we_o' },
};

/** The name of the first output that differs from the RTL's. */
export function wrongOutput({ outputs }: GateModel, levelOf: (bit: number) => number, now: Values): string | undefined {
  for (const [name, bits] of outputs) {
    const [signal, qualifier] = [now.table.find(name), QUALIFIERS[name]];
    if (!signal || (qualifier && !now.flag(qualifier))) continue;
    if (bits.some((bit, i) => levelOf(bit) !== levelAt(now.bytes, 8 * signal.offset + i))) return name;
  }
  return undefined;
}

/** What rtl/common/sync_ram.sv does at an edge. Returns the new levels of its read data. */
function clockRam(
  { inputs, readData, width, depth, ports }: Ram,
  words: Map<number, number[]>,
  levels: Uint8Array,
): [number, number][] {
  const part = (bits: Bits, port: number): Bits =>
    bits.slice((port * bits.length) / ports, ((port + 1) * bits.length) / ports);
  const accesses = [...inputs.en_i.keys()]
    .filter((port) => levels[inputs.en_i[port]])
    .map((port) => ({
      port,
      isWrite: levels[inputs.we_i[port]] === 1,
      address: part(inputs.addr_i, port).reduceRight((sum, bit) => 2 * sum + levels[bit], 0),
    }));
  const read = accesses.flatMap(({ port, isWrite, address }) =>
    isWrite ? [] : part(readData, port).map((bit, i): [number, number] => [bit, words.get(address)?.[i] ?? 0]),
  );
  // Port 0 lies at the top, so the port that the RTL lets win comes last.
  for (const { port, isWrite, address } of accesses.toReversed())
    if (isWrite && address < depth)
      words.set(
        address,
        part(inputs.wdata_i, port)
          .slice(0, width)
          .map((bit) => levels[bit]),
      );
  return read;
}

interface Scope {
  /** A register may differ where the RTL gives it an x, with no harm to the output. */
  readonly outputsOnly?: boolean;
  readonly maxCycles?: number;
}

/**
 * Runs the netlist beside the RTL to the end of a job, on its own flip-flops and RAMs: after reset it takes only the
 * inputs from the RTL. Says where they first differ.
 */
export function firstDisagreement(
  model: GateModel,
  simulation: Simulation,
  { outputsOnly = false, maxCycles = Infinity }: Scope = {},
): string | undefined {
  const { logic, sources, rams } = model;
  const { bits, addresses, nexts } = sources;
  const levels = newLevels(logic);
  const readData = new Set(rams.flatMap((ram) => ram.readData));
  const inputs = [...bits.keys()].filter((i) => i >= nexts.length && !readData.has(bits[i]));
  const contents = rams.map(() => new Map<number, number[]>());
  for (let taken = [...bits.keys()]; ; taken = inputs) {
    const { values, status } = simulation;
    for (const i of taken) if (addresses[i] >= 0) levels[bits[i]] = levelAt(values.bytes, addresses[i]);
    evaluate(logic, levels);
    const stray = outputsOnly
      ? -1
      : nexts.findIndex((_, i) => addresses[i] < 0 || levels[bits[i]] !== levelAt(values.bytes, addresses[i]));
    const wrong = wrongOutput(model, (bit) => levels[bit], values);
    if (wrong || stray >= 0)
      return `${wrong ?? model.sites[model.siteOf[bits[stray]]].signals[0]?.signal ?? 'a flip-flop with no name'} in cycle ${status.cycle}`;
    if (status.finished || status.cycle >= maxCycles) return undefined;
    const read = rams.flatMap((ram, i) => clockRam(ram, contents[i], levels));
    for (const [i, level] of nexts.map((bit) => levels[bit]).entries()) levels[bits[i]] = level;
    for (const [bit, level] of read) levels[bit] = level;
    simulation.advance(1);
  }
}
