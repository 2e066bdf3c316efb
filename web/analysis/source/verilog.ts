// Reads as much of Verilog and SystemVerilog as it takes to highlight it and to tell which signal a name stands for.

export interface GenerateScope {
  readonly label: string;
  readonly firstLine: number;
  lastLine: number;
  /** The variable of a generate loop. */
  readonly genvar?: string;
}

export interface VerilogToken {
  readonly text: string;
  readonly kind: 'space' | 'comment' | 'string' | 'number' | 'keyword' | 'name' | 'symbol';
  /** From 1. */
  readonly line: number;
  /** The named blocks around it, outermost first. */
  scope: readonly GenerateScope[];
  /** What a name is, other than a signal of this module. `local` covers functions and the fields of structs. */
  role?: 'local' | 'label' | 'instance' | 'port';
  /** The instantiation that an `instance` or a `port` belongs to. */
  instantiation?: Instantiation;
  /** Its neighbours, comments and spaces aside. */
  previous?: VerilogToken;
  next?: VerilogToken;
}

export interface Instantiation {
  readonly module: string;
  readonly name: string;
  readonly line: number;
  readonly scope: readonly GenerateScope[];
  /** For each port that is connected to a name or to `name[index]`, that name. */
  readonly connections: Map<string, VerilogToken>;
}

export interface SourceFile {
  readonly path: string;
  /** The first one, unless this came from `byModule`. */
  readonly module?: string;
  /** The lines that belong to that module. */
  readonly firstLine: number;
  readonly lastLine: number;
  readonly lines: readonly (readonly VerilogToken[])[];
  readonly instantiations: readonly Instantiation[];
}

const KEYWORDS = new Set(
  `always always_comb always_ff and assert assign automatic begin bit break byte case casex casez continue default
  disable else end endcase endfunction endgenerate endinterface endmodule endpackage endtask enum for foreach function
  generate genvar if iff import initial inout input inside int integer interface localparam logic longint module
  negedge or output package packed parameter posedge priority property reg repeat return signed struct task typedef
  union unique unsigned void while wire`.split(/\s+/),
);

const LEXEMES = {
  space: /\s+/,
  comment: /\/\/.*|\/\*[\s\S]*?\*\//,
  string: /"(?:\\.|[^"\\])*"/,
  number: /\d*'s?[bdho][\da-fA-FxzXZ_?]+|'[01xz]\b|\d[\d_]*/,
  name: /[A-Za-z_$][\w$]*/,
  symbol: /::|[\s\S]/,
} as const;

const LEXER = new RegExp(
  Object.entries(LEXEMES)
    .map(([kind, { source }]) => `(?<${kind}>${source})`)
    .join('|'),
  'g',
);

function tokenise(text: string): VerilogToken[][] {
  const lines: VerilogToken[][] = [[]];
  for (const match of text.replace(/\r/g, '').trimEnd().matchAll(LEXER)) {
    const lexeme = Object.keys(LEXEMES).find((kind) => match.groups?.[kind]) as keyof typeof LEXEMES;
    const kind = KEYWORDS.has(match[0]) || match[0].startsWith('$') ? 'keyword' : lexeme;
    for (const [i, piece] of match[0].split('\n').entries()) {
      if (i > 0) lines.push([]);
      if (piece) lines[lines.length - 1].push({ text: piece, kind, line: lines.length, scope: [] });
    }
  }
  return lines;
}

function markScopes(code: readonly VerilogToken[]): void {
  const open: (GenerateScope | undefined)[] = [];
  let [scope, genvar, isInFunction] = [[] as GenerateScope[], undefined as string | undefined, false];
  for (const token of code) {
    const { text, line, previous, next } = token;
    token.scope = scope;
    if (text === 'genvar') genvar = next?.text;
    if (text === 'function' || text === 'endfunction') isInFunction = text === 'function';
    if (token.kind === 'name' && (isInFunction || previous?.text === '.' || previous?.text === '::'))
      token.role = 'local';
    if (text === 'begin') {
      const label = next?.text === ':' ? next.next : undefined;
      if (label) label.role = 'label';
      open.push(label && { label: label.text, firstLine: line, lastLine: line, genvar });
      genvar = undefined;
    }
    const closed = text === 'end' ? open.pop() : undefined;
    if (closed) closed.lastLine = line;
    if (text === 'begin' || text === 'end') scope = open.filter((block) => block !== undefined);
  }
}

const BRACKETS: Readonly<Record<string, number>> = { '(': 1, '[': 1, '{': 1, ')': -1, ']': -1, '}': -1 };

/** The tokens from an opening bracket to the one that closes it. */
export function bracketed(opening: VerilogToken): VerilogToken[] {
  const tokens: VerilogToken[] = [];
  for (let token: VerilogToken | undefined = opening, depth = 0; token; token = token.next) {
    tokens.push(token);
    depth += token.kind === 'symbol' ? (BRACKETS[token.text] ?? 0) : 0;
    if (depth === 0) break;
  }
  return tokens;
}

/** `module_name #(…) u_name (…)`, if one starts here. */
function readInstantiation(module: VerilogToken): Instantiation | undefined {
  if (module.kind !== 'name' || module.role) return undefined;
  const parameters = module.next?.text === '#' ? module.next.next : undefined;
  const name = parameters ? bracketed(parameters).at(-1)?.next : module.next;
  // An array of instances has its range before its ports.
  const ports = name?.next?.text === '[' ? bracketed(name.next).at(-1)?.next : name?.next;
  if (name?.kind !== 'name' || ports?.text !== '(') return undefined;
  const instantiation = {
    module: module.text,
    name: name.text,
    line: module.line,
    scope: name.scope,
    connections: new Map(),
  };
  Object.assign(name, { role: 'instance', instantiation });
  for (const port of bracketed(ports)) {
    if (port.previous?.text !== '.' || !'(,'.includes(port.previous.previous?.text ?? '.')) continue;
    Object.assign(port, { role: 'port', instantiation });
    const given = port.next?.text === '(' ? bracketed(port.next).slice(1, -1) : [port];
    const isReference = given.length === 1 || (given.length === 4 && given[1].text === '[');
    if (isReference && given[0].kind === 'name') instantiation.connections.set(port.text, given[0]);
  }
  return instantiation;
}

const moduleNamesIn = (lines: SourceFile['lines']): VerilogToken[] =>
  lines
    .flat()
    .filter(({ text, kind }) => kind === 'keyword' && (text === 'module' || text === 'interface'))
    .flatMap(({ next }) => (next?.text === 'automatic' ? next.next : next) ?? []);

export function parseVerilog(path: string, text: string): SourceFile {
  const lines = tokenise(text);
  const code = lines.flat().filter(({ kind }) => kind !== 'space' && kind !== 'comment');
  for (const [i, token] of code.entries()) Object.assign(token, { previous: code[i - 1], next: code[i + 1] });
  markScopes(code);
  const instantiations = code.flatMap((token) => readInstantiation(token) ?? []);
  return { path, module: moduleNamesIn(lines)[0]?.text, firstLine: 1, lastLine: lines.length, lines, instantiations };
}

/** A file as each of its modules sees it. The comments over a module go with the one before. */
export function byModule(file: SourceFile): SourceFile[] {
  const names = moduleNamesIn(file.lines);
  if (names.length < 2) return [file];
  return names.map(({ text: module, line }, i) => {
    const [firstLine, lastLine] = [
      i > 0 ? line : 1,
      names[i + 1] ? Math.max(line, names[i + 1].line - 1) : file.lastLine,
    ];
    const instantiations = file.instantiations.filter((each) => each.line >= firstLine && each.line <= lastLine);
    return { ...file, module, firstLine, lastLine, instantiations };
  });
}
