import type { Signal, SignalTable, Values } from './signals';

/** An instance of rtl/common/sync_ram.sv, with the names of its port signals. Each is an array over the ports. */
export interface Ram {
  readonly contents: Signal;
  readonly ports: number;
  readonly enable: string;
  readonly writeEnable: string;
  readonly address: string;
  readonly writeData: string;
  readonly readData: string;
}

export interface RamAccess {
  readonly port: number;
  readonly kind: 'read' | 'write';
  readonly address: number;
}

/** `memory` is the name of a signal of kind `memory`, such as `u_p.mem_q`. */
export function ramOf(table: SignalTable, memory: string): Ram {
  const sibling = (name: string): string => memory.replace(/mem_q$/, name);
  return {
    contents: table.get(memory),
    ports: table.get(sibling('en_i')).depth,
    enable: sibling('en_i'),
    writeEnable: sibling('we_i'),
    address: sibling('addr_i'),
    writeData: sibling('wdata_i'),
    readData: sibling('rdata_q'),
  };
}

export const ramsOf = (table: SignalTable): Ram[] =>
  table.signals.filter(({ kind }) => kind === 'memory').map(({ name }) => ramOf(table, name));

/** The accesses that the coming clock edge carries out. */
export function accessesOf(ram: Ram, values: Values): RamAccess[] {
  return Array.from({ length: ram.ports }, (_, port) => port)
    .filter((port) => values.flag(ram.enable, port))
    .map((port) => ({
      port,
      kind: values.flag(ram.writeEnable, port) ? 'write' : 'read',
      address: values.number(ram.address, port),
    }));
}
