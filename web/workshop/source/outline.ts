// Where things are in the text. Yosys says what a design means, but gives no line for a wire or an assignment to one.

import type { Place } from './diagnostic';
import { type DesignSource, isHeader, isVerilog } from './source';

export interface Token extends Place {
  readonly text: string;
}

export interface ModuleText {
  readonly name: string;
  readonly place: Place;
  /** From its name to its end, less its functions, its tasks and the fields of its structs. */
  readonly tokens: readonly Token[];
}

const LEXEME = /\n|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"|'s?[bdho]\w+|[`$\w]+|[<>=!]=+|\S/gi;

/** Leaves out comments. */
export function tokenise(file: string, source: string): Token[] {
  const tokens: Token[] = [];
  let line = 1;
  for (const [text] of source.matchAll(LEXEME)) {
    if (text === '\n' || text.startsWith('/*')) line += text.split('\n').length - 1;
    else if (!text.startsWith('//')) tokens.push({ text, file, line });
  }
  return tokens;
}

const placeOf = ({ file, line }: Place): Place => ({ file, line });

/** A field may have the name of a signal. */
function withoutFields(tokens: readonly Token[]): Token[] {
  let [isBeforeFields, depth] = [false, 0];
  return tokens.filter(({ text }) => {
    if (text === 'struct' || text === 'union') isBeforeFields = true;
    if (text === '{' && (isBeforeFields || depth > 0)) [isBeforeFields, depth] = [false, depth + 1];
    if (text === '}' && depth > 0) depth--;
    return depth === 0;
  });
}

function modulesIn(tokens: readonly Token[]): ModuleText[] {
  const modules: ModuleText[] = [];
  let open: Token[] | undefined;
  let isInFunction = false;
  for (const token of tokens) {
    const { text } = token;
    if (/^(end)?(function|task)$/.test(text)) isInFunction = !text.startsWith('end');
    else if (text === 'endmodule' || text === 'endinterface') [open, isInFunction] = [undefined, false];
    else if (!open && (text === 'module' || text === 'interface')) [open, isInFunction] = [[], false];
    else if (open && !isInFunction && text !== 'automatic' && open.push(token) === 1) {
      modules.push({ name: text, place: placeOf(token), tokens: open });
    }
  }
  return modules;
}

export const outlineOf = ({ files }: DesignSource): ModuleText[] =>
  Object.entries(files)
    .filter(([name]) => isVerilog(name) || isHeader(name))
    .flatMap(([name, text]) => modulesIn(withoutFields(tokenise(name, text))));

export const mentions = ({ tokens }: ModuleText, name: string): boolean => tokens.some(({ text }) => text === name);

/** A name is declared before it is used, so this is its first mention, after the `label` of its block if it has one. */
export function declarationIn({ tokens, place }: ModuleText, name: string, label?: string): Place {
  const afterLabel = tokens.findIndex(({ text }, i) => text === label && tokens[i - 1]?.text === ':');
  // A Verilog-1995 header only lists the ports, which are declared below it.
  const firstPort = tokens.findIndex(({ text }) => text === 'input' || text === 'output');
  const headerEnd = tokens.findIndex(({ text }, i) => text === ';' && tokens[i - 1].text === ')');
  const start = Math.max(afterLabel, headerEnd < firstPort ? headerEnd : 0, 0);
  return placeOf(tokens.find(({ text }, i) => i > start && text === name && tokens[i - 1].text !== '.') ?? place);
}

/** Each `name = …` or `name[…] <= …`, with the operator as its text. */
export function assignmentsIn({ tokens }: ModuleText, name: string): Token[] {
  return tokens.flatMap((token, i) => {
    if (token.text !== name || tokens[i - 1]?.text === '.') return [];
    let next = i + 1;
    for (let depth = 0; next < tokens.length && (depth > 0 || tokens[next].text === '['); next++) {
      depth += Number(tokens[next].text === '[') - Number(tokens[next].text === ']');
    }
    const text = tokens[next]?.text;
    return text === '=' || text === '<=' ? [{ ...token, text }] : [];
  });
}
