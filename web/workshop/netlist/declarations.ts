// What flattening loses: the shapes of arrays, and how and where each name was declared. It comes from slang's tree.

import type { Place } from '../source/diagnostic';
import { assignmentsIn, declarationIn, type ModuleText, type Token } from '../source/outline';

/** A node of `read_slang --dump-ast`. A reference to a symbol is its address, a space and its name. */
export interface AstNode {
  readonly kind?: string;
  readonly name?: string;
  readonly addr?: number;
  readonly type?: string;
  readonly target?: string;
  readonly value?: AstNode | string;
  readonly symbol?: string;
  readonly members?: readonly AstNode[];
  readonly body?: AstNode | string;
  readonly left?: AstNode;
  readonly initializer?: AstNode;
  readonly operands?: readonly AstNode[];
  readonly direction?: string;
  readonly internalSymbol?: string;
  readonly isLocal?: boolean;
  readonly isNonBlocking?: boolean;
  readonly isUninstantiated?: boolean;
}

export interface Dimension {
  readonly size: number;
  /** As in `[0:7]` and `[8]`. The leftmost element lies at the top of the flattened vector. */
  readonly ascends: boolean;
}

export interface Declaration {
  /** Without its path. */
  readonly name: string;
  readonly place: Place;
  /** The unpacked ones, outermost first. */
  readonly dimensions: readonly Dimension[];
  /** The indices of an element's highest and lowest bits, if it is a plain vector. */
  readonly range?: readonly [left: number, right: number];
  /** Of a port. */
  readonly direction?: 'input' | 'output';
  /** An `integer` or an `int`, as the counter of a loop is. */
  readonly isInteger: boolean;
  /** It is assigned with `=` somewhere. */
  readonly isBlocking: boolean;
  /** It is declared with a value, as in `logic a = b`. */
  readonly hasInitialiser: boolean;
  readonly assignments: () => readonly Token[];
}

interface Found {
  readonly node: AstNode;
  readonly module: ModuleText;
  readonly label?: string;
}

const addressIn = (reference = ''): number => Number.parseInt(reference, 10);
export const withoutIndices = (path: string): string => path.replace(/\[-?\d+\]/g, '');

function targetsOf({ symbol, operands, value }: AstNode): number[] {
  if (operands) return operands.flatMap(targetsOf);
  if (symbol) return [addressIn(symbol)];
  return typeof value === 'object' ? targetsOf(value) : [];
}

/** `3`, `-3` or `4'd3`. */
function integerIn(value: AstNode['value']): number {
  const [, minus, base = 'd', digits] = /^(-?)(?:\d+'s?([bdho]))?([\da-f]+)$/i.exec(String(value)) ?? [];
  return (minus ? -1 : 1) * Number.parseInt(digits, { b: 2, o: 8, h: 16 }[base] ?? 10);
}

export class Declarations {
  /** Those of the top module that may be set, with the values that they took. NaN for one that is no integer. */
  readonly parameters: Readonly<Record<string, number>>;
  /** The module of each instance, by its path. The instances of an array have one entry, without an index. */
  readonly instances = new Map<string, string>();
  /** The tree of each instance that is not in an array, by its path, each before those inside it. */
  readonly bodies = new Map<string, AstNode>();
  /** Some function or task has a `ref` argument. */
  hasReferences = false;
  private readonly directions = new Map<number, Declaration['direction']>();
  private readonly byPath = new Map<string, Found>();
  private readonly byAddress = new Map<number, AstNode>();
  private readonly blocking = new Set<number>();
  private readonly places = new Map<string, Place>();

  constructor(
    root: AstNode,
    private readonly modules: readonly ModuleText[],
    readonly top: ModuleText,
  ) {
    this.index(root);
    const body = this.bodyOf(root.members?.find(({ kind }) => kind === 'Instance'));
    const settable = body?.members?.filter(({ kind, isLocal }) => kind === 'Parameter' && !isLocal) ?? [];
    this.parameters = Object.fromEntries(settable.map(({ name, value }) => [name, integerIn(value)]));
    this.visit(body, '', top);
  }

  /** Undefined for a name that Yosys made up. */
  find(path: string): Declaration | undefined {
    // The tree does not number the instances of an array, but they are all alike.
    const found = this.byPath.get(path) ?? this.byPath.get(withoutIndices(path));
    if (!found) return undefined;
    const { node, module, label } = found;
    const { name = '', type = '', addr = 0 } = node;
    const key = `${module.name} ${label} ${name}`;
    const place = this.places.get(key) ?? declarationIn(module, name, label);
    this.places.set(key, place);
    const [, left, right] = /^[a-z ]+\[(-?\d+):(-?\d+)\](?:\$|$)/.exec(type) ?? [];
    return {
      name,
      place,
      dimensions: this.dimensionsOf(type),
      range: left === undefined ? undefined : [Number(left), Number(right)],
      direction: this.directions.get(addr),
      isInteger: /^(integer|int)( unsigned)?$/.test(type),
      isBlocking: this.blocking.has(addr),
      hasInitialiser: node.kind === 'Variable' && node.initializer !== undefined,
      assignments: () => assignmentsIn(module, name),
    };
  }

  placeOf(path: string): Place {
    return this.find(path)?.place ?? this.top.place;
  }

  /** The type that a `typedef` stands for. */
  withoutAliases(type: string): string {
    const alias = type.includes('$[') ? undefined : this.byAddress.get(addressIn(type))?.target;
    return alias ? this.withoutAliases(alias) : type;
  }

  /** Where an array of several dimensions is given to $readmemh or $readmemb. */
  tablesFilledFromFiles(): Token[] {
    return [...this.byPath.values()].flatMap(({ node: { name, type = '' }, module: { tokens } }) =>
      this.dimensionsOf(type).length > 1
        ? tokens.filter(
            ({ text }, i) => text === name && tokens[i - 4]?.text.startsWith('$readmem') && tokens[i + 1]?.text !== '[',
          )
        : [],
    );
  }

  private index(root: AstNode): void {
    const waiting: object[] = [root];
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const node: AstNode = next;
      if (node.addr && (node.kind === 'TypeAlias' || node.kind === 'InstanceBody')) this.byAddress.set(node.addr, node);
      if (node.kind === 'FormalArgument' && node.direction === 'Ref') this.hasReferences = true;
      if (node.isNonBlocking === false && node.left) for (const each of targetsOf(node.left)) this.blocking.add(each);
      for (const child of Object.values(node)) if (typeof child === 'object' && child) waiting.push(child);
    }
  }

  private bodyOf(instance?: AstNode): AstNode | undefined {
    return typeof instance?.body === 'string' ? this.byAddress.get(addressIn(instance.body)) : instance?.body;
  }

  private visit(scope: AstNode | undefined, prefix: string, module: ModuleText, label?: string): void {
    const enter = (instance: AstNode, path: string): void => {
      if (instance.kind === 'InstanceArray') for (const each of instance.members ?? []) enter(each, path);
      const body = this.bodyOf(instance);
      if (body?.name) this.instances.set(path, body.name);
      if (body && instance.name) this.bodies.set(path, body);
      this.visit(body, `${path}.`, this.modules.find(({ name }) => name === body?.name) ?? module);
    };
    for (const node of scope?.members ?? []) {
      const { kind, name = '', members = [] } = node;
      const path = prefix + name;
      if (kind === 'Net' || kind === 'Variable') {
        for (const key of [path, withoutIndices(path)]) this.byPath.set(key, { node, module, label });
      } else if (kind === 'Port') {
        this.directions.set(addressIn(node.internalSymbol), node.direction === 'In' ? 'input' : 'output');
      } else if (kind === 'Instance' || kind === 'InstanceArray') {
        enter(node, path);
      } else if (kind === 'GenerateBlockArray') {
        for (const pass of members.filter((member) => member.kind === 'GenerateBlock')) {
          this.visit(pass, `${path}[${integerIn(pass.members?.[0].value)}].`, module, name);
        }
      } else if ((kind === 'GenerateBlock' || kind === 'StatementBlock') && !node.isUninstantiated) {
        this.visit(node, name ? `${path}.` : prefix, module, name || label);
      }
    }
  }

  /** From a type such as `logic[7:0]$[0:15][3:0]`, whose element may be the name of another array's type. */
  private dimensionsOf(type: string): Dimension[] {
    const [, element = type, ranges = ''] = /^(.*)\$((?:\[-?\d+:-?\d+\])+)$/s.exec(type) ?? [];
    const own = [...ranges.matchAll(/(-?\d+):(-?\d+)/g)].map(([, left, right]) => ({
      size: Math.abs(Number(left) - Number(right)) + 1,
      ascends: Number(left) <= Number(right),
    }));
    const alias = this.byAddress.get(addressIn(element))?.target;
    return alias ? [...own, ...this.dimensionsOf(alias)] : own;
  }
}

/** For each element, lowest index first: how many elements lie below it in the flattened vector. */
export const elementOrder = (dimensions: readonly Dimension[]): number[] =>
  dimensions.reduce(
    (outer, { size, ascends }) =>
      outer.flatMap((place) => Array.from({ length: size }, (_, i) => place * size + (ascends ? size - 1 - i : i))),
    [0],
  );
