// A step as SystemVerilog. The operators are those that define Yosys's cells.

import type { Bit, Bits } from '../../netlist/netlist';
import { isConstant } from '../../netlist/netlist';
import { piecesOf, type Step } from './steps';

/** Where a bit stands in the text. */
export type Locate = (bit: Bit) => { readonly name: string; readonly width: number; readonly position: number };

function literalOf(bits: Bits): string {
  const value = BigInt(`0b${bits.toReversed().join('')}`).toString(16);
  return bits.length === 1 ? `1'b${value}` : `${bits.length}'h${value}`;
}

/** Runs of constants, of neighbouring bits of one signal, and of copies of one bit; the lowest first. */
function runsOf(bits: Bits, locate: Locate): Bit[][] {
  const runs: Bit[][] = [];
  const continues = (run: Bits, bit: Bit): boolean => {
    const [first, last] = [run[0], run[run.length - 1]];
    if (isConstant(bit) || isConstant(last)) return isConstant(bit) && isConstant(last);
    if (bit === last) return first === last;
    const [here, before] = [locate(bit), locate(last)];
    return here.name === before.name && here.position === before.position + 1 && (run.length === 1 || first !== last);
  };
  for (const bit of bits) {
    const run = runs.at(-1);
    if (run && continues(run, bit)) run.push(bit);
    else runs.push([bit]);
  }
  return runs;
}

export function operandOf(bits: Bits, locate: Locate): string {
  const parts = runsOf(bits, locate).map((run) => {
    if (isConstant(run[0])) return literalOf(run);
    const { name, width, position } = locate(run[0]);
    const one = width === 1 ? name : `${name}[${position}]`;
    if (run.length === 1) return one;
    if (run[0] === run[1]) return `{${run.length}{${one}}}`;
    return run.length === width ? name : `${name}[${position + run.length - 1}:${position}]`;
  });
  return parts.length === 1 ? parts[0] : `{${parts.reverse().join(', ')}}`;
}

const UNARY: Readonly<Record<string, string | undefined>> = {
  ...{ $neg: '-', $not: '~', $logic_not: '!', $reduce_bool: '|' },
  ...{ $reduce_and: '&', $reduce_or: '|', $reduce_xor: '^', $reduce_xnor: '~^' },
};

export const BINARY: Readonly<Record<string, string | undefined>> = {
  ...{ $add: '+', $sub: '-', $mul: '*', $div: '/', $mod: '%', $pow: '**' },
  ...{ $and: '&', $or: '|', $xor: '^', $xnor: '~^', $logic_and: '&&', $logic_or: '||' },
  ...{ $eq: '==', $eqx: '==', $ne: '!=', $nex: '!=', $lt: '<', $le: '<=', $gt: '>', $ge: '>=' },
  ...{ $shl: '<<', $sshl: '<<<', $shr: '>>', $sshr: '>>>' },
};

function expressionOf({ type, inputs, outputs, parameters }: Step, locate: Locate): string {
  const plain = (port: string): string => operandOf(inputs[port], locate);
  const signed = (port: string): string => (parameters[`${port}_SIGNED`] ? `$signed(${plain(port)})` : plain(port));
  if (UNARY[type]) return `${UNARY[type]}${signed('A')}`;
  if (BINARY[type]) return `${signed('A')} ${BINARY[type]} ${signed('B')}`;
  if (type === '$mux') return `${plain('S')} ? ${plain('B')} : ${plain('A')}`;
  if (type === '$bwmux') return `${plain('S')} & ${plain('B')} | ~${plain('S')} & ${plain('A')}`;
  if (type === '$demux') return `${outputs.Y.length}'(${plain('A')}) << ${inputs.A.length} * ${plain('S')}`;
  if (type !== '$shift' && type !== '$shiftx') throw new Error(`a ${type} cell has no operator`);
  const [word, amount] = [type === '$shift' ? signed('A') : plain('A'), plain('B')];
  const right = `${word} >> ${amount}`;
  return parameters.B_SIGNED ? `${signed('B')} < 0 ? ${word} << -${amount} : ${right}` : right;
}

/** `results` names the signal for each output, which the caller declares. `name` is free for the step's own use. */
export function statementsOf(
  step: Step,
  results: Readonly<Record<string, string>>,
  name: string,
  locate: Locate,
): string[] {
  const { type, inputs, outputs, instance, labels } = step;
  const operand = (bits: Bits): string => operandOf(bits, locate);
  if (instance) {
    const ports = [...Object.entries(inputs).map(([port, bits]) => [port, operand(bits)]), ...Object.entries(results)];
    const settings = instance.settings.length > 0 ? ` #(${instance.settings.join(', ')})` : '';
    const connections = ports.map(([port, value], i) => `    .${port}(${value})${i < ports.length - 1 ? ',' : ''}`);
    return [`${instance.module}${settings} ${name} (`, ...connections, ');'];
  }
  const width = outputs.Y.length;
  if (type === '$bmux') {
    const choices = piecesOf(inputs.A, width).map(operand).reverse();
    return [
      `logic [${choices.length - 1}:0][${width - 1}:0] ${name};`,
      `assign ${name} = {${choices.join(', ')}};`,
      `assign ${results.Y} = ${name}[${operand(inputs.S)}];`,
    ];
  }
  if (type !== 'case' && type !== '$pmux') return [`assign ${results.Y} = ${expressionOf(step, locate)};`];
  const branches = piecesOf(inputs.B, width).map(
    (choice, i) =>
      `    ${labels?.[i].map(literalOf).join(', ') ?? operand([inputs.S[i]])}: ${results.Y} = ${operand(choice)};`,
  );
  return [
    'always_comb',
    `  case (${labels ? operand(inputs.S) : "1'b1"})`,
    ...branches.reverse(),
    `    default: ${results.Y} = ${operand(inputs.A)};`,
    '  endcase',
  ];
}
