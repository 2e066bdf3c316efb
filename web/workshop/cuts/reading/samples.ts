// What the uncut function gives, from its own netlist. Nothing that draws or rewrites it has a part in this.

import { sha256 } from '@noble/hashes/sha2.js';
import { compileNetlist } from '../../compiler/compile';
import { MAX_IN_BYTES, MAX_OUT_BYTES } from '../../compiler/socket-layout';
import { coreOf } from '../../design';
import type { Declarations } from '../../netlist/declarations';
import { type Bit, type Bits, constantBits, type Netlist, type Port } from '../../netlist/netlist';
import { withAdapter } from '../../socket/adapter';
import { refuse } from '../../source/diagnostic';
import type { Samples } from '../dataflow';
import { streamThrough } from '../stream';

const SAMPLE_COUNT = 256;
/** The first ones, which the screen lists, are all noise. */
const FIRST_CORNER = 128;

/** The same on every run. Some bytes are all zeros or all ones, which makes carries ripple and operands equal. */
function inputsOf(itemBytes: number, inputBits: number): Uint8Array {
  const noise = (...seed: number[]): Uint8Array => sha256(Uint8Array.from(seed));
  const inputs = new Uint8Array(SAMPLE_COUNT * itemBytes);
  for (let sample = 0; sample < SAMPLE_COUNT; sample++) {
    const bytes = Array.from({ length: Math.ceil(itemBytes / 32) }, (_, part) => [...noise(sample, part)]).flat();
    const kinds = noise(sample);
    for (let i = 0; 8 * i < inputBits; i++) {
      const corner = sample < FIRST_CORNER ? undefined : [0, 255][kinds[(i >> (sample % 4)) % 32] % 3];
      inputs[sample * itemBytes + i] = (corner ?? bytes[i]) & (2 ** Math.min(8, inputBits - 8 * i) - 1);
    }
  }
  return inputs;
}

/** Throws RtlError, for all that a build would refuse too. */
export async function sample(netlist: Netlist, declarations: Declarations): Promise<Samples> {
  const bitsOf = (direction: Port['direction']): Bit[] =>
    [...netlist.ports.values()].flatMap((port) => (port.direction === direction ? port.bits : []));
  const [inputBits, outputBits] = [bitsOf('input'), bitsOf('output')];
  const { name, place } = declarations.top;
  function bytesFor(side: string, { length }: Bits, most: number): number {
    if (length > 8 * most)
      refuse(place, `the ${side} of ${name} have ${length} bits`, `cut a part of it with at most ${8 * most}`);
    return Math.ceil(length / 8);
  }
  const inputBytes = bytesFor('inputs', inputBits, MAX_IN_BYTES);
  const outputBytes = bytesFor('outputs', outputBits, MAX_OUT_BYTES);
  let { bitCount } = netlist;
  const fresh = (width: number): Bit[] => Array.from({ length: width }, () => bitCount++);
  const input = (bits: Bits): Port => ({ direction: 'input', bits });
  const output = (bits: Bits): Port => ({ direction: 'output', bits });
  const valid = fresh(1);
  const ports = new Map([
    ['in_valid_i', input(valid)],
    ['in_ready_o', output([1])],
    ['in_data_i', input([...inputBits, ...fresh(8 * inputBytes - inputBits.length)])],
    ['out_valid_o', output(valid)],
    ['out_data_o', output([...outputBits, ...constantBits(0, 8 * outputBytes - outputBits.length)])],
  ]);
  const { wasm, signals } = compileNetlist(withAdapter({ ...netlist, ports, bitCount }), declarations);
  const manifest = { design: name, stamp: '', tools: [], signals };
  const core = await coreOf({ manifest, wasm });
  const given = { inputBytes, outputBytes, inputs: inputsOf(inputBytes, inputBits.length) };
  return { ...given, outputs: streamThrough(core, given).outputs };
}
