// The delay and area of each operation, from synthesising it alone between registers.

import { InputError } from '../../../base/errors';
import { causeIn, type Yosys } from '../../netlist/elaborate';
import type { Bit } from '../../netlist/netlist';
import { isConstant } from '../../netlist/netlist';
import type { DesignSource } from '../../source/source';
import { areaOf } from '../../synthesis/area';
import { flowOf } from '../../synthesis/flow';
import { readGateNetlists } from '../../synthesis/gate-netlist';
import { MAPPED_FILE, separateMappingRequest } from '../../synthesis/script';
import { BARE_PORTS, periodOf } from '../../synthesis/summarise';
import type { Dataflow, FlowNode } from '../dataflow';
import { typeOf } from '../names';
import type { Operation } from './operations';
import { type Locate, operandOf, statementsOf } from './statements';
import { inputBits, outputBits } from './steps';

export type Cost = Pick<FlowNode, 'delayNs' | 'areaGe'>;

const FILE = 'cipherscope_operations.sv';
/** So that an operation which synthesis finds to be wiring still has a place of its own on the ruler. */
const LEAST_DELAY_NS = 0.001;

/** Its bits are numbered as it first uses them, so that like operations have the same text wherever they stand. */
function bodyOf(operation: Operation, isRead: (bit: Bit) => boolean): string {
  const places = new Map<Bit, ReturnType<Locate>>();
  const place = (name: string, bits: readonly Bit[]): string => {
    for (const [position, bit] of bits.entries()) places.set(bit, { name, width: bits.length, position });
    return `${typeOf(bits.length)} ${name}`;
  };
  const locate: Locate = (bit) => places.get(bit) as ReturnType<Locate>;
  const made = new Set(operation.flatMap(outputBits));
  const operands = [...new Set(operation.flatMap(inputBits))].filter((bit) => !isConstant(bit) && !made.has(bit));
  const results = [...made].filter(isRead);
  const ports = `(input ${place('operands_i', operands.length > 0 ? operands : [0])}, output ${typeOf(results.length)} results_o);`;
  const lines = operation.flatMap((step, i) => {
    const names = Object.fromEntries(Object.keys(step.outputs).map((port) => [port, `result${i}_${port}`]));
    const declared = Object.entries(step.outputs).map(([port, bits]) => `${place(names[port], bits)};`);
    return [...declared, ...statementsOf(step, names, `step${i}`, locate)];
  });
  return [ports, ...lines, `assign results_o = ${operandOf(results, locate)};`, 'endmodule\n'].join('\n');
}

/** `isRead` tells whether anything outside its own operation reads a bit. Throws InputError. */
export async function costsOf(
  operations: readonly Operation[],
  isRead: (bit: Bit) => boolean,
  source: DesignSource,
  yosys: Yosys,
  signal: AbortSignal,
): Promise<Pick<Dataflow, 'overheadNs' | 'flipFlopGe'> & { costs: Cost[] }> {
  const flow = flowOf();
  const { library, description, portCell } = flow;
  const overheadNs = periodOf(BARE_PORTS, flow);
  const shared = { overheadNs, flipFlopGe: library.cells[portCell].area / description.library.gateArea };
  if (operations.length === 0) return { ...shared, costs: [] };

  const bodies = operations.map((operation) => bodyOf(operation, isRead));
  const modules = new Map([...new Set(bodies)].map((body, i) => [body, `cipherscope_operation${i}`]));
  const text = [...modules].map(([body, name]) => `module ${name} ${body}`).join('');
  const files = { ...source.files, [FILE]: text };
  const request = separateMappingRequest({ files, parameters: {} }, [...modules.values()], flow);
  const { ending, stderr, written } = await yosys(request, signal);
  if (ending !== 'finished')
    throw new InputError('design', `its operations cannot be synthesised (${causeIn(stderr) ?? 'Yosys crashed'})`);
  const mapped = readGateNetlists(written[MAPPED_FILE], library);
  const costs = new Map(
    [...modules].map(([body, name]): [string, Cost] => {
      const delayNs = Math.max(LEAST_DELAY_NS, Number((periodOf(mapped[name], flow) - overheadNs).toFixed(3)));
      return [body, { delayNs, areaGe: areaOf(mapped[name], library, description).combinationalGe }];
    }),
  );
  return { ...shared, costs: bodies.flatMap((body) => costs.get(body) ?? []) };
}
