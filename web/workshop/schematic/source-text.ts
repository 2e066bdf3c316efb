// What the schematic reads from the text itself: where modules, functions, instances and assignments lie.

import type { Place } from '../source/diagnostic';
import { type ModuleText, outlineOf, type Token, tokenise } from '../source/outline';
import { type DesignSource, isHeader, isVerilog } from '../source/source';

export interface FunctionText extends Place {
  readonly name: string;
  readonly lastLine: number;
  readonly words: ReadonlySet<string>;
}

export const lineOnly = ({ file, line }: Place): Place => ({ file, line });
export const isSameLine = (a: Place | undefined, b: Place | undefined): boolean =>
  a !== undefined && a.line === b?.line && a.file === b.file;

/** The index after the brackets that open at `start`, or `start` if none do. */
function afterBrackets(tokens: readonly Token[], start: number): number {
  let next = start;
  for (let depth = 0; next < tokens.length && (depth > 0 || tokens[next].text === '['); next++) {
    depth += Number(tokens[next].text === '[') - Number(tokens[next].text === ']');
  }
  return next;
}

function functionsIn(tokens: readonly Token[]): FunctionText[] {
  const functions: FunctionText[] = [];
  let start = 0;
  for (const [end, { text, line }] of tokens.entries()) {
    if (text === 'function' || text === 'task') start = end;
    if (text !== 'endfunction' && text !== 'endtask') continue;
    let at = start + 1;
    while (at < end && tokens[at].text !== '(' && tokens[at].text !== ';') at = afterBrackets(tokens, at + 1);
    const words = new Set(tokens.slice(at, end).map((token) => token.text));
    functions.push({ ...lineOnly(tokens[start]), name: tokens[at - 1].text, lastLine: line, words });
  }
  return functions;
}

/** Each name that starts a statement and is assigned in it, with where. */
function assignmentsIn({ tokens }: ModuleText): Map<string, Place[]> {
  const found = new Map<string, Place[]>();
  let depth = 0;
  for (const [i, token] of tokens.entries()) {
    depth += Number(token.text === '(') - Number(token.text === ')');
    if (depth > 0 || !/^[a-z_]/i.test(token.text) || tokens[i - 1]?.text === '.') continue;
    let next = afterBrackets(tokens, i + 1);
    while (tokens[next]?.text === '.') next = afterBrackets(tokens, next + 2);
    // As in `{carry, sum} = …` and `x ^= …`.
    while (tokens[next]?.text === ',' && tokens[next + 1]) next = afterBrackets(tokens, next + 2);
    if (/^[}^|&+-]$/.test(tokens[next]?.text)) next++;
    if (!/^<?=$/.test(tokens[next]?.text) || /^([=&|?]|<=)$/.test(tokens[i - 1]?.text)) continue;
    if (!found.get(token.text)?.push(lineOnly(token))) found.set(token.text, [lineOnly(token)]);
  }
  return found;
}

export class SourceText {
  readonly modules: ReadonlyMap<string, ModuleText>;
  private readonly functions: readonly FunctionText[];
  private readonly assigned = new Map<string, Map<string, Place[]>>();

  constructor(source: DesignSource) {
    this.modules = new Map(outlineOf(source).map((module) => [module.name, module]));
    this.functions = Object.entries(source.files)
      .filter(([name]) => isVerilog(name) || isHeader(name))
      .flatMap(([name, text]) => functionsIn(tokenise(name, text)));
  }

  functionAt(place: Place | undefined): FunctionText | undefined {
    return (
      place &&
      this.functions.find(
        ({ file, line, lastLine }) => file === place.file && line <= place.line && place.line <= lastLine,
      )
    );
  }

  moduleAt({ file, line }: Place): string | undefined {
    return [...this.modules.values()].findLast(({ place }) => place.file === file && place.line <= line)?.name;
  }

  assignments(module: string, name: string): readonly Place[] {
    const text = this.modules.get(module);
    if (text && !this.assigned.has(module)) this.assigned.set(module, assignmentsIn(text));
    return this.assigned.get(module)?.get(name) ?? [];
  }

  /** The statement that makes an instance, from its module's name to its semicolon. */
  instantiation(parent: string, module: string, name: string): readonly Token[] {
    const tokens = this.modules.get(parent)?.tokens ?? [];
    for (const [start, { text }] of tokens.entries()) {
      if (text !== module) continue;
      let end = start;
      while (end < tokens.length && tokens[end].text !== ';') end++;
      const statement = tokens.slice(start, end + 1);
      if (statement.some((token, i) => i > 0 && token.text === name)) return statement;
    }
    return [];
  }
}
