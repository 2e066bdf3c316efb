// Which socket a top module has, and whether that suits its algorithm.

import { orList, plural } from '../../base/wording';
import { type Algorithm, ANY_FUNCTION, allowsLength, describeLengths } from '../../model/algorithm';
import { MAX_IN_BYTES, MAX_OUT_BYTES } from '../compiler/socket-layout';
import type { Declarations } from '../netlist/declarations';
import { isFlipFlop, type Netlist } from '../netlist/netlist';
import { type Diagnostic, errorAt, refuse, withoutErrors } from '../source/diagnostic';

export const KEYING = ['key', 'iv', 'tweak'] as const;
export type Keying = (typeof KEYING)[number];

/** The driver writes each in 64-bit words from its address. */
export const KEYING_ADDRESSES: Readonly<Record<Keying, number>> = { key: 0x000, iv: 0x100, tweak: 0x200 };

export interface Socket {
  readonly kind: 'simple' | 'full';
  /** In bits, for each port that the module has. */
  readonly widths: Readonly<Record<string, number | undefined>>;
}

/** So many bits, or any whole number of bytes up to a limit. */
type Width = number | { readonly maxBytes: number };

const SHARED: Readonly<Record<string, Width>> = {
  ...{ clk_i: 1, rst_ni: 1, start_i: 1 },
  ...{ in_valid_i: 1, in_ready_o: 1, in_data_i: { maxBytes: MAX_IN_BYTES } },
  ...{ out_valid_o: 1, out_ready_i: 1, out_data_o: { maxBytes: MAX_OUT_BYTES } },
};

const KEYING_WIDTH = { maxBytes: 256 };

/** rtl/common/socket_pkg.sv describes the full one. */
export const SOCKET_PORTS: Readonly<Record<Socket['kind'], Readonly<Record<string, Width>>>> = {
  simple: { ...SHARED, key_i: KEYING_WIDTH, iv_i: KEYING_WIDTH, tweak_i: KEYING_WIDTH },
  full: {
    ...SHARED,
    ...{ host_we_i: 1, host_re_i: 1, host_addr_i: 16, host_wdata_i: 64, host_rdata_o: 64 },
    ...{ out_bytes_o: 7, done_o: 1, fault_o: 1, result_we_o: 1, result_addr_o: 16, result_data_o: 64 },
  },
};

const ALWAYS = ['clk_i', 'rst_ni', 'start_i', 'out_valid_o', 'out_data_o'];
const INPUT_STREAM = ['in_valid_i', 'in_ready_o', 'in_data_i'];

export const directionOf = (port: string): 'input' | 'output' => (port.endsWith('_o') ? 'output' : 'input');

function portsFor(kind: Socket['kind'], algorithm?: Algorithm): { needed: string[]; allowed: string[] } {
  const all = Object.keys(SOCKET_PORTS[kind]);
  if (kind === 'full' || !algorithm) return { needed: kind === 'full' ? all : ALWAYS, allowed: all };
  const needed = [
    ...ALWAYS,
    ...KEYING.filter((field) => algorithm[`${field}Bytes`]).map((field) => `${field}_i`),
    ...(algorithm.kind === 'block' ? INPUT_STREAM : []),
  ];
  return { needed, allowed: [...needed, 'out_ready_i'] };
}

/** What the port's width should be, if it is something else. */
function widthWanted(kind: Socket['kind'], port: string, bits: number, algorithm?: Algorithm): string | undefined {
  const width = SOCKET_PORTS[kind][port];
  if (typeof width === 'number') return bits === width ? undefined : plural(width, 'bit');
  const field = KEYING.find((each) => port === `${each}_i`);
  const lengths = field && algorithm?.[`${field}Bytes`];
  if (lengths && !(bits % 8 === 0 && allowsLength(lengths, bits / 8))) {
    const inBits = 'min' in lengths ? '' : ` (${orList(lengths.map((bytes) => 8 * bytes))} bits)`;
    return `${describeLengths(lengths)}${inBits} for ${algorithm.name}`;
  }
  if (
    kind === 'simple' &&
    port === 'in_data_i' &&
    algorithm &&
    algorithm.id !== ANY_FUNCTION &&
    bits % (8 * algorithm.blockBytes) !== 0
  ) {
    return `a whole number of ${algorithm.name}’s blocks of ${8 * algorithm.blockBytes} bits`;
  }
  return bits % 8 === 0 && bits <= 8 * width.maxBytes ? undefined : `a whole number of bytes, up to ${width.maxBytes}`;
}

/** The same for `rst_ni`, `reset_n` and `i_RST`. */
const stemOf = (port: string): string =>
  port
    .toLowerCase()
    .replace(/^[io]_|_(n?i|o|n|in|out)$/g, '')
    .replace(/^clock$/, 'clk')
    .replace(/^(reset|rst)n?$/, 'rst');

/** Throws RtlError. */
export function readSocket({ ports, cells }: Netlist, declarations: Declarations, algorithm?: Algorithm): Socket {
  const kind = ports.has('host_we_i') || ports.has('host_addr_i') ? 'full' : 'simple';
  const { needed, allowed } = portsFor(kind, algorithm);
  const owner = `the ${kind} socket${kind === 'simple' && algorithm ? ` for ${algorithm.name}` : ''}`;
  const listed = `${owner} has ${allowed.map((name) => (needed.includes(name) ? name : `${name} (optional)`)).join(', ')}`;

  const { top } = declarations;
  const missing = needed.filter((name) => !ports.has(name));
  if (ports.size > 0 && missing.length === needed.length && !cells.some(isFlipFlop)) {
    const remedy = `to pipeline it, choose “Place the registers” in the Workshop; to run it, add ports: ${listed}`;
    refuse(top.place, `${top.name} is a function, with no clock and no socket`, remedy);
  }
  function remedyFor(name: string): string {
    const meant = allowed.find((port) => !ports.has(port) && stemOf(port) === stemOf(name));
    if (meant) return `rename it ${meant}${meant === 'rst_ni' ? ', which resets while it is low' : ''}`;
    const isOfAnother = kind === 'simple' && Object.hasOwn(SOCKET_PORTS.simple, name);
    return `${isOfAnother ? 'remove it, or choose another algorithm' : 'rename or remove it'}: ${listed}`;
  }

  const wrong = [...ports].flatMap(([name, { direction, bits }]): Diagnostic[] => {
    const fail = (message: string, remedy: string): Diagnostic[] => [
      errorAt(declarations.placeOf(name), message, remedy),
    ];
    if (!allowed.includes(name)) return fail(`${name} is not a port of the socket`, remedyFor(name));
    if (direction !== directionOf(name)) return fail(`${name} is an ${direction}`, `make it an ${directionOf(name)}`);
    const wanted = widthWanted(kind, name, bits.length, algorithm);
    return wanted ? fail(`${name} has ${plural(bits.length, 'bit')}`, `make it ${wanted}`) : [];
  });
  if (missing.length > 0)
    wrong.push(errorAt(top.place, `${top.name} has no ${orList(missing)}`, `add what is missing: ${listed}`));
  withoutErrors(wrong);
  return { kind, widths: Object.fromEntries([...ports].map(([name, { bits }]) => [name, bits.length])) };
}
