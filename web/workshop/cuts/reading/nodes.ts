// From operations to the graph's nodes: their names, what joins them, and their Verilog.

import { plural } from '../../../base/wording';
import type { Bit, Bits, Port } from '../../netlist/netlist';
import { isConstant } from '../../netlist/netlist';
import { type Bundle, type Dataflow, type FlowEdge, type FlowNode, type FlowSignal, markOf } from '../dataflow';
import { Names, stemOf, typeOf } from '../names';
import type { Cost } from './costs';
import type { Operation } from './operations';
import { BINARY, type Locate, operandOf, statementsOf } from './statements';
import { numberIn, type Step, withoutHighZeros } from './steps';

const OPERATORS: Readonly<Record<string, string | undefined>> = {
  ...{ $sub: 'subtract', $neg: 'negate', $mul: 'multiply', $div: 'divide', $mod: 'remainder', $pow: 'power' },
  ...{ $mux: 'choose', $pmux: 'choose', $bwmux: 'choose', $bmux: 'pick', $shiftx: 'pick', $demux: 'place' },
  ...{ $shl: 'shift', $sshl: 'shift', $shr: 'shift', $sshr: 'shift', $reduce_xor: 'parity', $reduce_xnor: 'parity' },
  ...{ $reduce_bool: 'or', instance: 'module' },
};

function operatorOf({ type, inputs }: Step): string {
  if (/^(case|\$bmux|\$shiftx)$/.test(type) && [...inputs.A, ...(type === 'case' ? inputs.B : [])].every(isConstant))
    return 'table';
  if (/^\$(eqx?|nex?|lt|le|gt|ge)$/.test(type)) return 'compare';
  return OPERATORS[type] ?? type.replace(/^\$(logic_|reduce_)?/, '');
}

const FREE: Cost = { delayNs: 0, areaGe: 0 };

class GraphBuilder {
  readonly nodes: Omit<FlowNode, 'bundles'>[] = [];
  readonly signals: FlowSignal[] = [];
  private readonly places = new Map<Bit, { readonly signal: number; readonly position: number }>();
  private readonly readers = new Map<Bit, number[]>();

  readonly locate: Locate = (bit) => {
    const { signal, position } = this.placeOf(bit);
    return { name: markOf(signal), width: this.signals[signal].width, position };
  };

  /** As a result of the next node to be added. */
  addSignal(name: string, bits: Bits): void {
    for (const [position, bit] of bits.entries()) this.places.set(bit, { signal: this.signals.length, position });
    this.signals.push({ name, width: bits.length, node: this.nodes.length });
  }

  addNode(node: Omit<FlowNode, 'bundles' | 'reads'>, operands: readonly Bits[]): void {
    const index = this.nodes.length;
    const edges = new Map<number, FlowEdge>();
    for (const bit of new Set(operands.flat())) {
      const from = isConstant(bit) ? index : this.nodeOf(bit);
      if (from === index) continue;
      edges.set(from, { from, width: (edges.get(from)?.width ?? 0) + 1 });
      this.readers.set(bit, [...(this.readers.get(bit) ?? []), index]);
    }
    const reads = [...edges.values()].map((edge) => {
      const [only, another] = operands.filter((bits) =>
        bits.some((bit) => !isConstant(bit) && this.nodeOf(bit) === edge.from),
      );
      const note = another ? undefined : this.rotationIn(only);
      return note ? { ...edge, note } : edge;
    });
    this.nodes.push({ ...node, reads });
  }

  /** Part of one signal, or a small number. Undefined for anything that takes longer to say. */
  describe(operand: Bits, showsRotation: boolean): string | undefined {
    const bits = withoutHighZeros(operand);
    if (bits.every(isConstant)) return bits.length > 16 ? undefined : String(numberIn(bits));
    const named: Locate = (bit) => ({ ...this.locate(bit), name: stemOf(this.signals[this.placeOf(bit).signal].name) });
    const rotation = this.rotationIn(bits);
    if (rotation) return showsRotation ? `(${named(bits[0]).name} ${rotation})` : named(bits[0]).name;
    const text = operandOf(bits, named);
    return text.startsWith('{') ? undefined : text;
  }

  finish(): Pick<Dataflow, 'nodes' | 'signals'> {
    const bundles = this.nodes.map(() => new Map<string, Bundle>());
    for (const [bit, readers] of this.readers) {
      const own = bundles[this.nodeOf(bit)];
      own.set(`${readers}`, { readers, width: (own.get(`${readers}`)?.width ?? 0) + 1 });
    }
    return {
      nodes: this.nodes.map((node, i) => ({ ...node, bundles: [...bundles[i].values()] })),
      signals: this.signals,
    };
  }

  private placeOf(bit: Bit): { readonly signal: number; readonly position: number } {
    const place = this.places.get(bit);
    if (!place) throw new Error('an operation reads a bit that nothing before it gives');
    return place;
  }

  private nodeOf(bit: Bit): number {
    return this.signals[this.placeOf(bit).signal].node;
  }

  private rotationIn(operand: Bits): string | undefined {
    const bits = withoutHighZeros(operand);
    if (bits.some(isConstant)) return undefined;
    const { signal, position: first } = this.placeOf(bits[0]);
    const { width } = this.signals[signal];
    const isNext = (bit: Bit, i: number): boolean =>
      this.placeOf(bit).signal === signal && this.placeOf(bit).position === (first + i) % width;
    return first > 0 && bits.length === width && bits.every(isNext) ? `<<< ${width - first}` : undefined;
  }
}

function labelOf(operation: Operation, name: string, graph: GraphBuilder): string {
  const [{ type, inputs, instance }] = operation;
  if (operation.length > 1) return name;
  // Two operands from one signal share a wire, whose note cannot tell them apart.
  const isOneWire = inputs.A?.some((bit) => !isConstant(bit) && inputs.B?.includes(bit));
  const operands = BINARY[type] ? [inputs.A, inputs.B].map((bits) => graph.describe(bits, isOneWire)) : [undefined];
  return instance?.module ?? (operands.includes(undefined) ? name : operands.join(` ${BINARY[type]} `));
}

/** The ports' bits are as the steps name them. */
export function nodesOf(
  ports: ReadonlyMap<string, Port>,
  operations: readonly Operation[],
  costs: readonly Cost[],
  nameOf: (result: Bits) => string | undefined,
): Pick<Dataflow, 'nodes' | 'signals'> {
  const graph = new GraphBuilder();
  const names = new Names(['clk_i', 'rst_ni', 'valid_i', 'valid_o', 'valid_q']);
  const named = [...ports].map(([label, port]) => ({ ...port, label, name: names.take(label) }));
  for (const { name, label, bits } of named.filter(({ direction }) => direction === 'input')) {
    graph.addSignal(name, bits);
    graph.addNode({ kind: 'input', name, label, width: bits.length, verilog: [], ...FREE }, []);
  }

  let unnamed = 0;
  for (const [i, operation] of operations.entries()) {
    const verilog: string[] = [];
    let name = '';
    for (const step of operation) {
      const results = Object.entries(step.outputs).map(([port, bits]) => {
        const given =
          nameOf(bits) ?? (step.instance ? `${step.instance.path}_${port}` : `${operatorOf(step)}${++unnamed}`);
        // An output's own name goes to its register.
        const result = names.take(ports.has(given) && stemOf(given) === given ? `${given}_d` : stemOf(given));
        graph.addSignal(result, bits);
        verilog.push(`${typeOf(bits.length)} ${result};`);
        return [port, result];
      });
      const own = step.instance?.path ?? (step.type === '$bmux' ? `${results[0][1]}_choices` : undefined);
      const ownName = own === undefined ? '' : names.take(own);
      verilog.push(...statementsOf(step, Object.fromEntries(results), ownName, graph.locate));
      name = step.instance ? ownName : results[0][1];
    }
    const operator = operation.length > 1 ? plural(operation.length, 'step') : operatorOf(operation[0]);
    const width = Object.values(operation[operation.length - 1].outputs).flat().length;
    graph.addNode(
      { kind: 'operation', name, label: labelOf(operation, name, graph), operator, width, verilog, ...costs[i] },
      operation.flatMap(({ inputs }) => Object.values(inputs)),
    );
  }

  for (const { name, label, bits } of named.filter(({ direction }) => direction === 'output')) {
    const verilog = [operandOf(bits, graph.locate)];
    graph.addNode({ kind: 'output', name, label, width: bits.length, verilog, ...FREE }, [bits]);
  }
  return graph.finish();
}
