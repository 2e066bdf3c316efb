// The simple socket for an algorithm, with a stand-in where the cipher goes.

import type { Algorithm, Lengths } from '../../model/algorithm';
import { KEYING } from '../socket/ports';

type Port = readonly [name: string, bits: number, note?: string];

/** The size of the first published example, so that the design has known answers to meet. */
function bitsOf(lengths: Lengths, example = ''): number {
  const bytes = example.replace(/\s/g, '').length / 2;
  return 8 * (bytes || ('min' in lengths ? lengths.max : lengths[0]));
}

function portList(ports: readonly Port[]): string {
  const digits = Math.max(...ports.map(([, bits]) => String(bits - 1).length));
  const lines = ports.map(([name, bits, note], at) => {
    const range = bits === 1 ? ' '.repeat(digits + 4) : `[${String(bits - 1).padStart(digits)}:0]`;
    const direction = name.endsWith('_o') ? 'output' : 'input ';
    const named = at < ports.length - 1 ? `${name},` : name;
    return `  ${direction} logic ${range} ${note ? `${named.padEnd(12)}  // ${note}` : named}`;
  });
  return lines.join('\n');
}

const STREAM_BODY = `  logic running_q;
  logic [7:0] state_q;

  always_ff @(posedge clk_i) begin
    if (!rst_ni) running_q <= 1'b0;
    else if (start_i) running_q <= 1'b1;
  end

  // Your cipher goes here. This only counts up.
  always_ff @(posedge clk_i) begin
    if (start_i) state_q <= key_i[7:0];
    else if (out_ready_i) state_q <= state_q + 8'd1;
  end

  assign out_valid_o = running_q;
  assign out_data_o  = state_q;`;

const blockBody = (bits: number, hasKey: boolean): string => `  logic full_q;
  logic [${bits - 1}:0] state_q;

  assign in_ready_o = !full_q || out_ready_i;

  always_ff @(posedge clk_i) begin
    if (!rst_ni) full_q <= 1'b0;
    else if (in_ready_o) full_q <= in_valid_i;
  end

  // ${hasKey ? 'Your cipher goes here. This only adds the key.' : 'Your function goes here. This only adds one.'}
  always_ff @(posedge clk_i) begin
    if (in_ready_o) state_q <= in_data_i ${hasKey ? `^ ${bits}'(key_i)` : `+ ${bits}'d1`};
  end

  assign out_valid_o = full_q;
  assign out_data_o  = state_q;`;

export const fitsSimpleSocket = ({ kind }: Algorithm): boolean => kind === 'stream' || kind === 'block';

/** It builds and runs as it stands, and fails the known answers. */
export function blankSocket(algorithm: Algorithm): string {
  const [isBlock, blockBits] = [algorithm.kind === 'block', 8 * algorithm.blockBytes];
  const keying = KEYING.flatMap((field): Port[] => {
    const lengths = algorithm[`${field}Bytes`];
    return lengths ? [[`${field}_i`, bitsOf(lengths, algorithm.examples[0]?.inputs[field]), 'holds from start']] : [];
  });
  const input: Port[] = [
    ['in_valid_i', 1],
    ['in_ready_o', 1],
    ['in_data_i', blockBits, 'one block'],
  ];
  const ports: Port[] = [
    ['clk_i', 1],
    ['rst_ni', 1, 'low for one clock'],
    ['start_i', 1, 'high for one clock'],
    ...keying,
    ...(isBlock ? input : []),
    ['out_valid_o', 1],
    ['out_ready_i', 1],
    isBlock ? ['out_data_o', blockBits] : ['out_data_o', 8, 'whole bytes'],
  ];
  return `// The simple socket for ${algorithm.name}, with no cipher yet.
// Byte k of every port is bits 8k+7:8k. Data moves
// in a clock in which valid and ready are both high.
module blank (
${portList(ports)}
);
${isBlock ? blockBody(blockBits, keying.length > 0) : STREAM_BODY}
endmodule
`;
}
