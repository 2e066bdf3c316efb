// Ties the names in the RTL's text to the signal table. One file may have many instances and one generate loop many
// passes, so a name means something only at a place.
import type { Signal, SignalTable, Slice } from '../../engine/signals';
import {
  bracketed,
  byModule,
  type GenerateScope,
  type Instantiation,
  type SourceFile,
  type VerilogToken,
} from './verilog';

export interface Instance {
  /** Below the top module, ending in a dot; empty for the top module. */
  readonly prefix: string;
  readonly file: SourceFile;
  /** Where it is instantiated. */
  readonly parent?: InstancePlace & { readonly instantiation: Instantiation };
}

export interface InstancePlace {
  readonly instance: Instance;
  /** Which pass of each generate loop is meant, by the loop's label. One that is left out is the first. */
  readonly passes: Readonly<Record<string, number>>;
}

export interface SignalMention {
  readonly slice: Slice;
  /** The name, or the bracket that closes its index. */
  readonly last: VerilogToken;
}

/** In `input word_t cells_i[6]` the number is a size, not an index. */
const isPortDeclaration = ({ instance }: InstancePlace, { line }: VerilogToken): boolean =>
  instance.file.lines[line - 1].some(({ text }) => text === 'input' || text === 'output');

export const lineOf = ({ source }: Signal): number => Number(source.split(':')[1]);

/** The name that a generate block with no label is given. */
const isUnlabelled = (segment: string): boolean => /^genblk\d+(\[|$)/.test(segment);

const holdsLine = (file: SourceFile, path: string, line: number): boolean =>
  file.path === path && line >= file.firstLine && line <= file.lastLine;

const labelIn = (segment: string): string => segment.replace(/\[\d+\]$/, '');

function passesIn(segments: readonly string[]): InstancePlace['passes'] {
  const matches = segments.map((segment) => /^(.+)\[(\d+)\]$/.exec(segment));
  return Object.fromEntries(matches.flatMap((match) => (match ? [[match[1], Number(match[2])]] : [])));
}

export class Hierarchy {
  /** Those with an exposed signal somewhere inside, by prefix. */
  readonly instances = new Map<string, Instance>();
  readonly top: InstancePlace;
  /** One for each module, and for each file with none. */
  readonly files: readonly SourceFile[];
  /** Signals of generate blocks with no label, by their instance's prefix and their own name. */
  private readonly unlabelled = new Map<string, Signal>();
  private readonly homes = new Map<string, InstancePlace>();
  /** The passes of each generate loop that expose something, by its path. */
  private readonly loops = new Map<string, Set<number>>();

  constructor(
    readonly table: SignalTable,
    files: readonly SourceFile[],
    topModule: string,
  ) {
    this.files = files.flatMap(byModule);
    const file = this.files.find(({ module }) => module === topModule);
    if (!file) throw new Error(`no file holds the module ${topModule}`);
    this.top = { instance: { prefix: '', file }, passes: {} };
    this.instances.set('', this.top.instance);
    for (const signal of table.signals) {
      const { name, source } = signal;
      const home = this.descend(this.top.instance, name.split('.').slice(0, -1), source.split(':')[0]);
      for (let instance = home?.instance; instance; instance = instance.parent?.instance)
        this.instances.set(instance.prefix, instance);
      if (home) this.homes.set(name, home);
      const [key, scopes] = [
        `${home?.instance.prefix}${name.split('.').at(-1)}`,
        name.slice(home?.instance.prefix.length),
      ];
      if (home && scopes.split('.').some(isUnlabelled) && !this.unlabelled.has(key)) this.unlabelled.set(key, signal);
      for (const { index, 1: pass } of name.matchAll(/\[(\d+)\]/g)) {
        const loop = name.slice(0, index);
        this.loops.set(loop, (this.loops.get(loop) ?? new Set<number>()).add(Number(pass)));
      }
    }
  }

  /** The place where a signal is declared. */
  homeOf(signal: string): InstancePlace | undefined {
    return this.homes.get(signal);
  }

  /** The place that a line is read in: `near` if it lies in that module, or else the first instance that it does. */
  placeOfLine(path: string, line: number, near?: InstancePlace): InstancePlace | undefined {
    if (near && holdsLine(near.instance.file, path, line)) return near;
    const holders = [...this.instances.values()].filter(({ file }) => holdsLine(file, path, line));
    const instance = holders.find(({ prefix }) => near?.instance.prefix.startsWith(prefix)) ?? holders[0];
    return instance && { instance, passes: {} };
  }

  /** The passes that the innermost block of `scope` can be shown in, and the one that it is. */
  loopAt(place: InstancePlace, scope: readonly GenerateScope[]): { choices: number[]; pass?: number } {
    const { label } = scope[scope.length - 1];
    const choices = [...(this.loops.get(this.prefixOf(place, scope.slice(0, -1)) + label) ?? [])];
    return { choices, pass: choices.includes(place.passes[label]) ? place.passes[label] : choices[0] };
  }

  /** The instance that an instantiation makes here, unless it is not built or exposes nothing. */
  childAt(place: InstancePlace, instantiation: Instantiation): Instance | undefined {
    const child = this.instances.get(`${this.prefixOf(place, instantiation.scope)}${instantiation.name}.`);
    if (child?.parent?.instantiation === instantiation) return child;
    // An array of instances, or one in a block with no label, has a name that the text does not give.
    const isUnwritten = ({ prefix }: Instance): boolean =>
      prefix.endsWith('].') || prefix.slice(place.instance.prefix.length).split('.').some(isUnlabelled);
    return [...this.instances.values()].find(
      (each) =>
        each.parent?.instance === place.instance && each.parent.instantiation === instantiation && isUnwritten(each),
    );
  }

  /** What a name stands for. An array gets an `index` only where a number or a loop's variable picks the element. */
  resolve(place: InstancePlace, token: VerilogToken): SignalMention | undefined {
    if (token.kind !== 'name') return undefined;
    if (token.role !== 'port' || !token.instantiation) return token.role ? undefined : this.lookUp(place, token);
    const child = this.childAt(place, token.instantiation);
    const port = child && this.table.find(child.prefix + token.text);
    if (port) return { slice: { signal: port.name }, last: token };
    const isImplicit = token.next?.text !== '(';
    return isImplicit ? this.lookUp(place, token) : undefined;
  }

  private lookUp(place: InstancePlace, token: VerilogToken): SignalMention | undefined {
    const whole = this.declaredFor(place, token) ?? this.connectedTo(place, token);
    if (!whole) return undefined;
    const signal = this.table.get(whole.signal);
    const isArray = signal.depth > 1 && whole.index === undefined;
    const select = isArray && token.next?.text === '[' ? bracketed(token.next) : [];
    const isDeclaration = signal.source === `${place.instance.file.path}:${token.line}`;
    const index =
      select.length === 3 && !isDeclaration && !isPortDeclaration(place, token)
        ? this.numberFor(place, select[1])
        : undefined;
    return index !== undefined && index < signal.depth && this.countsFromZero(signal)
      ? { slice: { signal: signal.name, index }, last: select[2] }
      : { slice: whole, last: token };
  }

  private declaredFor(place: InstancePlace, { text, scope }: VerilogToken): Slice | undefined {
    for (let depth = scope.length; depth >= 0; depth--) {
      const signal = this.table.find(this.prefixOf(place, scope.slice(0, depth)) + text);
      // Both branches of a generate `if` may have one label, and only one of them is built.
      const { firstLine = 0, lastLine = Infinity } = scope[depth - 1] ?? {};
      if (signal && lineOf(signal) >= firstLine && lineOf(signal) <= lastLine) return { signal: signal.name };
    }
    const unlabelled = this.unlabelled.get(place.instance.prefix + text);
    return unlabelled && { signal: unlabelled.name };
  }

  /** A port that is not exposed has the value of what it is connected to. */
  private connectedTo({ instance: { parent } }: InstancePlace, { text }: VerilogToken): Slice | undefined {
    const connected = parent?.instantiation.connections.get(text);
    const found = parent && connected && this.lookUp(parent, connected);
    // A select that is left over means that the port takes only a part, and which part is not known.
    return found?.last.next?.text === '[' ? undefined : found?.slice;
  }

  private numberFor(place: InstancePlace, { text, scope }: VerilogToken): number | undefined {
    if (/^\d+$/.test(text)) return Number(text);
    const depth = scope.findLastIndex(({ genvar }) => genvar === text);
    return depth < 0 ? undefined : this.loopAt(place, scope.slice(0, depth + 1)).pass;
  }

  /** Whether an array is declared as `name[N]`. With a range or more dimensions, its indices are not the table's. */
  private countsFromZero(signal: Signal): boolean {
    const line = this.homeOf(signal.name)?.instance.file.lines[lineOf(signal) - 1];
    const opening = line?.find(({ text }) => text === signal.name.split('.').at(-1))?.next;
    const size = opening?.text === '[' ? bracketed(opening) : [];
    return size.length > 0 && size.every(({ text }) => text !== ':') && size.at(-1)?.next?.text !== '[';
  }

  private prefixOf(place: InstancePlace, scope: readonly GenerateScope[]): string {
    if (scope.length === 0) return place.instance.prefix;
    const { pass } = this.loopAt(place, scope);
    const { label } = scope[scope.length - 1];
    return `${this.prefixOf(place, scope.slice(0, -1))}${label}${pass === undefined ? '' : `[${pass}]`}.`;
  }

  /** Follows a path down from an instance, to a place in the file at `path`. */
  private descend(instance: Instance, segments: readonly string[], path: string): InstancePlace | undefined {
    for (const instantiation of instance.file.instantiations) {
      const names = [...instantiation.scope.map(({ label }) => label), instantiation.name];
      const file = this.files.find(({ module }) => module === instantiation.module);
      const written = [...segments.keys()].filter((i) => !isUnlabelled(segments[i])).slice(0, names.length);
      if (!file || written.map((i) => labelIn(segments[i])).join('.') !== names.join('.')) continue;
      const taken = segments.slice(0, written[written.length - 1] + 1);
      const prefix = `${instance.prefix}${taken.join('.')}.`;
      const child = this.instances.get(prefix) ?? {
        prefix,
        file,
        parent: { instance, passes: passesIn(taken), instantiation },
      };
      const home = this.descend(child, segments.slice(taken.length), path);
      if (home) return home;
    }
    return instance.file.path === path ? { instance, passes: passesIn(segments) } : undefined;
  }
}
