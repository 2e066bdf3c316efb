// The submodules that the cut design can instance again as they are. Any other is taken apart into its operations.

import type { AstNode, Declarations } from '../../netlist/declarations';
import type { Bit, Netlist } from '../../netlist/netlist';
import { isConstant } from '../../netlist/netlist';
import { isPlainName } from '../names';
import type { Step, Steps } from './steps';

/** Stands for a bit of a submodule's output that is only wiring, and that is therefore taken from its source. */
export const UNREAD: Bit = -1;

const NUMBER = /^-?(\d+'s?[bdho])?[\da-f]+$/i;

function asStep(path: string, body: AstNode, netlist: Netlist, declarations: Declarations, steps: Steps): Step[] {
  const { name: module = '', members = [] } = body;
  const isVector = ({ name = '', type = '' }: AstNode): boolean =>
    isPlainName(name) && !/^enum|\$\[/.test(declarations.withoutAliases(type));
  const parameters = members.filter(({ kind, isLocal }) => kind?.endsWith('Parameter') && !isLocal);
  const ports = members.filter(({ kind }) => kind?.endsWith('Port'));
  const bitsOf = ({ name }: AstNode): Bit[] =>
    steps.resolve(netlist.nets.find((net) => net.name === `${path}.${name}`)?.bits ?? []);
  const fits =
    isPlainName(module) &&
    parameters.every((each) => each.kind === 'Parameter' && isVector(each) && NUMBER.test(String(each.value))) &&
    ports.every((each) => isVector(each) && /^(In|Out)$/.test(each.direction ?? '') && bitsOf(each).length > 0);
  if (!fits) return [];

  const inputs = ports.filter(({ direction }) => direction === 'In').map((port) => [port.name, bitsOf(port)] as const);
  const seen = new Set(inputs.flatMap(([, bits]) => bits));
  const ownBit = (bit: Bit): Bit => (isConstant(bit) || seen.has(bit) || !seen.add(bit) ? UNREAD : bit);
  const outputs = ports
    .filter(({ direction }) => direction === 'Out')
    .map((port) => [port.name, bitsOf(port).map(ownBit)]);
  const settings = parameters.map(({ name, value }) => `.${name}(${value})`);
  return [
    {
      ...{ type: 'instance', parameters: {}, instance: { path, module, settings } },
      inputs: Object.fromEntries(inputs),
      outputs: Object.fromEntries(outputs),
    },
  ];
}

/** The outermost ones, each as one step. */
export function submodulesOf(netlist: Netlist, declarations: Declarations, steps: Steps): Step[] {
  const found: Step[] = [];
  for (const [path, body] of declarations.bodies) {
    if (!found.some(({ instance }) => path.startsWith(`${instance?.path}.`)))
      found.push(...asStep(path, body, netlist, declarations, steps));
  }
  return found;
}
