// A function with its registers placed, as SystemVerilog that a student can read and go on from.

import { plural } from '../../base/wording';
import { ANY_FUNCTION } from '../../model/algorithm';
import type { DesignSource } from '../source/source';
import { type Dataflow, type FlowNode, portsOf, SIGNAL_MARK } from './dataflow';
import { type Estimate, estimate } from './estimate';
import { Names, stemOf, typeOf } from './names';
import type { Placement } from './placement';

export const PIPELINE_INSTANCE = 'u_pipeline';

const MAX_COLUMNS = 116;

/** Breaks a long line after its commas. */
function wrapped(line: string): string[] {
  const lines = [''];
  for (const piece of line.split(/(?<=, )/)) {
    if (lines[lines.length - 1].length + piece.length > MAX_COLUMNS && lines[lines.length - 1]) lines.push('    ');
    lines[lines.length - 1] += piece;
  }
  return lines.map((each) => each.trimEnd());
}

const indented = (lines: readonly string[]): string[] => lines.flatMap(wrapped).map((line) => line && `  ${line}`);

const clocked = (assignments: readonly string[]): string[] => [
  'always_ff @(posedge clk_i) begin',
  ...assignments.map((line) => `  ${line}`),
  'end',
];

function headerOf(
  module: string,
  ports: readonly (readonly [direction: string, width: number, name: string])[],
): string[] {
  const typeWidth = Math.max(...ports.map(([, width]) => typeOf(width).length));
  const lines = ports.map(
    ([direction, width, name]) => `    ${direction.padEnd(6)} ${typeOf(width).padEnd(typeWidth)} ${name}`,
  );
  return [`module ${module} (`, lines.join(',\n'), ');'];
}

function stagesOf({ nodes, signals }: Dataflow, { counts, levels, stages }: Estimate): string[] {
  const names = new Names([...nodes, ...signals].map(({ name }) => name));
  /** For each signal: itself, and then the registers that delay it by one cycle more each. */
  const chains = signals.map(({ name }) => [name]);
  const textOf = (reader: number): string[] =>
    nodes[reader].verilog.map((line) =>
      line.replace(SIGNAL_MARK, (_, index: string) => {
        const [chain, { name, node }] = [chains[Number(index)], signals[Number(index)]];
        const delay = counts[reader].get(node) ?? 0;
        while (chain.length <= delay) chain.push(names.take(`${stemOf(name)}_s${levels[node] + chain.length + 1}_q`));
        return chain[delay];
      }),
    );
  const texts = nodes.map((_, i) => textOf(i));
  const registers = signals.flatMap(({ width, node }, i) =>
    chains[i].slice(1).map((name, delay) => ({ name, width, source: chains[i][delay], stage: levels[node] + delay })),
  );

  const declared = registers.map(({ width, name }) => `${typeOf(width)} ${name};`);
  const lines = declared.length > 0 ? ['// x_s2_q is x as stage 2 sees it.', ...declared, ''] : [];
  for (let stage = 0; stage < stages; stage++) {
    const logic = nodes.flatMap(({ kind }, i) => (kind === 'operation' && levels[i] === stage ? texts[i] : []));
    const assignments = [
      ...registers.filter((each) => each.stage === stage).map(({ name, source }) => `${name} <= ${source};`),
      ...nodes.flatMap(({ kind, name }, i) =>
        kind === 'output' && stage === stages - 1 ? `${name} <= ${texts[i][0]};` : [],
      ),
    ];
    lines.push(`// Stage ${stage + 1}`, ...logic, ...(logic.length > 0 ? [''] : []), ...clocked(assignments), '');
  }
  return lines;
}

function pipelineText(flow: Dataflow, result: Estimate, name: string): string {
  const { stages, imbalance } = result;
  const ports = (kind: 'input' | 'output'): [string, number, string][] =>
    portsOf(flow, kind).map((port) => [kind, port.width, port.name]);
  const control = (direction: string, ...names: string[]): [string, number, string][] =>
    names.map((each) => [direction, 1, each]);
  const valid = [
    '// A valid bit travels beside the data, which therefore needs no reset.',
    `logic [${stages - 1}:0] valid_q;`,
    `always_ff @(posedge clk_i) valid_q <= rst_ni ? ${stages > 1 ? `{valid_q[${stages - 2}:0], valid_i}` : 'valid_i'} : '0;`,
    `assign valid_o = valid_q[${stages - 1}];`,
  ];
  return [
    `// ${flow.module} in ${plural(stages, 'stage')}.`,
    `// It takes an input in every cycle, and gives its result ${plural(stages, 'cycle')} later.`,
    ...(imbalance ? ['// Its paths hold unequal numbers of registers, so a result mixes different inputs.'] : []),
    ...headerOf(name, [
      ...control('input', 'clk_i', 'rst_ni', 'valid_i'),
      ...ports('input'),
      ...control('output', 'valid_o'),
      ...ports('output'),
    ]),
    ...indented([...stagesOf(flow, result), ...valid]),
    'endmodule\n',
  ].join('\n');
}

/** Each port's lowest bit in an item, where they lie side by side. */
export function offsetsOf(ports: readonly FlowNode[]): number[] {
  const offsets = [0];
  for (const { width } of ports) offsets.push(offsets[offsets.length - 1] + width);
  return offsets;
}

function socketText(flow: Dataflow, pipeline: string, name: string): string {
  const [inputBits, bits] = [8 * flow.samples.inputBytes, 8 * flow.samples.outputBytes];
  const connect = (kind: 'input' | 'output', item: string): string[] => {
    const [ports, offsets] = [portsOf(flow, kind), offsetsOf(portsOf(flow, kind))];
    return ports.map((port, i) => `.${port.name}(${item}[${offsets[i + 1] - 1}:${offsets[i]}])`);
  };
  const connections = [
    ...['.clk_i', '.rst_ni', '.valid_i(in_valid_i)', ...connect('input', 'in_data_i')],
    ...['.valid_o(out_valid_o)', ...connect('output', 'out_data_o')],
  ];
  const used = offsetsOf(portsOf(flow, 'output')).at(-1) ?? 0;
  return [
    `// Puts ${pipeline} on the simple socket. It adds only wires.`,
    ...headerOf(name, [
      ...['clk_i', 'rst_ni', 'start_i', 'in_valid_i'].map((port) => ['input', 1, port] as const),
      ['output', 1, 'in_ready_o'],
      ['input', inputBits, 'in_data_i'],
      ['output', 1, 'out_valid_o'],
      ['output', bits, 'out_data_o'],
    ]),
    `  ${pipeline} ${PIPELINE_INSTANCE} (`,
    connections.map((each) => `      ${each}`).join(',\n'),
    '  );\n',
    "  assign in_ready_o = 1'b1;",
    ...(used < bits ? [`  assign out_data_o[${bits - 1}:${used}] = '0;`] : []),
    'endmodule\n',
  ].join('\n');
}

export interface WrittenPipeline {
  /** The file that holds the pipeline itself. */
  readonly file: string;
  /** A design for the Workshop. It has the function's files only if it uses their modules. */
  readonly source: DesignSource;
}

export function writePipeline(flow: Dataflow, placement: Placement): WrittenPipeline {
  const kept = flow.nodes.some(({ verilog }) => verilog.includes(');')) ? flow.source.files : {};
  const names = new Names(Object.entries(kept).flatMap((entry) => entry.join(' ').match(/\w+/g) ?? []));
  const [pipeline, top] = ['pipelined', 'socket'].map((part) => names.take(`${flow.module}_${part}`));
  const files = {
    [`${pipeline}.sv`]: pipelineText(flow, estimate(flow, placement), pipeline),
    [`${top}.sv`]: socketText(flow, pipeline, top),
    ...kept,
  };
  return { file: `${pipeline}.sv`, source: { files, top, parameters: {}, algorithm: ANY_FUNCTION } };
}
