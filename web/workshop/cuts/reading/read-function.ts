// From the text of a module with no clock to its dataflow graph.

import type { Declarations } from '../../netlist/declarations';
import { elaborate, type Yosys } from '../../netlist/elaborate';
import { cutIdleLatches } from '../../netlist/idle-latches';
import { type Bit, isFlipFlop, isMemoryWrite, type Netlist } from '../../netlist/netlist';
import { orderLogic } from '../../netlist/order';
import { Wiring } from '../../netlist/wiring';
import { refuse } from '../../source/diagnostic';
import type { Dataflow, FunctionSource } from '../dataflow';
import { costsOf } from './costs';
import { nodesOf } from './nodes';
import { type Operation, operationsOf } from './operations';
import { resultNamer } from './result-names';
import { sample } from './samples';
import { inputBits, outputBits, type Step, Steps, stepsBehind } from './steps';
import { submodulesOf } from './submodules';

const MAX_OPERATIONS = 400;

function checkIsFunction({ cells, ports }: Netlist, declarations: Declarations): void {
  const { name, place } = declarations.top;
  const clocked = cells.find((cell) => isFlipFlop(cell) || isMemoryWrite(cell));
  if (clocked)
    refuse(clocked.place ?? place, `${name} has registers already`, 'choose a module of it that has no clock');
  for (const [port, { direction }] of ports)
    if (direction === 'inout')
      refuse(declarations.placeOf(port), `${port} is an inout`, 'make it an input or an output');
  for (const wanted of ['input', 'output'])
    if (![...ports.values()].some(({ direction }) => direction === wanted))
      refuse(place, `${name} has no ${wanted}`, 'give it one');
}

function stepsOf(netlist: Netlist, declarations: Declarations): Steps {
  const wiring = new Wiring(netlist);
  const { logic, loop } = orderLogic(wiring);
  if (!loop) return new Steps(wiring, logic, declarations.top.place);
  // Sampling has refused every other kind of loop.
  const results = [...netlist.ports.values()].flatMap(({ direction, bits }) => (direction === 'output' ? bits : []));
  return stepsOf(cutIdleLatches({ wiring, declarations, live: wiring.coneOf(results) }).netlist, declarations);
}

function readOutside(operations: readonly Operation[], results: readonly Bit[]): Set<Bit> {
  const readBy = (operation: Operation): Bit[] => {
    const own = new Set(operation.flatMap(outputBits));
    return operation.flatMap(inputBits).filter((bit) => !own.has(bit));
  };
  return new Set([...results, ...operations.flatMap(readBy)]);
}

/** Throws InputError, which is an RtlError if the fault lies at a line. */
export async function readFunction(
  { source, opensModules }: FunctionSource,
  yosys: Yosys,
  signal = new AbortController().signal,
): Promise<Dataflow> {
  const { netlist, declarations } = await elaborate(source, yosys, signal);
  const { name: module, place } = declarations.top;
  checkIsFunction(netlist, declarations);
  const samples = await sample(netlist, declarations);

  const steps = stepsOf(netlist, declarations);
  const ports = new Map([...netlist.ports].map(([name, port]) => [name, { ...port, bits: steps.resolve(port.bits) }]));
  const results = [...ports.values()].flatMap(({ direction, bits }) => (direction === 'output' ? bits : []));
  // Listed last, a submodule stands for the steps inside it. Two that feed each other have no order, and are opened.
  const boxed = stepsBehind(results, [...steps.all, ...submodulesOf(netlist, declarations, steps)]);
  const needed = (opensModules ? undefined : boxed) ?? stepsBehind(results, steps.all) ?? [];
  const nameOf = resultNamer(netlist, declarations, steps);
  const isNamed = ({ instance, outputs }: Step): boolean => instance !== undefined || nameOf(outputs.Y) !== undefined;
  const operations = operationsOf(needed, results, isNamed);
  if (operations.length > MAX_OPERATIONS) {
    const remedy = 'put groups of them in submodules, which are drawn as one box each';
    refuse(
      place,
      `${module} has ${operations.length} operations in a row, over the limit of ${MAX_OPERATIONS}`,
      remedy,
    );
  }

  const read = readOutside(operations, results);
  const { costs, ...registers } = await costsOf(operations, (bit) => read.has(bit), source, yosys, signal);
  const hasSubmodules = boxed?.some(({ instance }) => instance) ?? false;
  return { source, module, ...nodesOf(ports, operations, costs, nameOf), hasSubmodules, ...registers, samples };
}
