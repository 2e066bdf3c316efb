// From source text to a netlist, through Yosys.

import { InputError } from '../../base/errors';
import { RTL_LIMITS } from '../../base/limits';
import { orList } from '../../base/wording';
import { type Diagnostic, type Place, refuse, withoutErrors } from '../source/diagnostic';
import { type ModuleText, outlineOf } from '../source/outline';
import { checkFilesRead } from '../source/own-files';
import { checkSource, type DesignSource } from '../source/source';
import { chooseTop } from '../source/top';
import { Declarations } from './declarations';
import { explainAll, WARNING_FLAGS } from './messages';
import { checkMisread } from './misread';
import { type JsonModule, type Netlist, readNetlist } from './netlist';
import { filesToRead, readCommand } from './read-command';

export interface YosysRun {
  readonly ending: 'finished' | 'failed' | 'crashed';
  readonly stdout: string;
  readonly stderr: string;
  /** The text of each file that `read` names; empty if it was not written. */
  readonly written: Readonly<Record<string, string>>;
}

/**
 * Runs Yosys once, on these files and no others. Only ending its worker stops it, so each platform supplies its own:
 * it rejects once `signal` is aborted. `onLine` hears each line of standard output as it is written.
 */
export type Yosys = (
  request: {
    readonly args: readonly string[];
    readonly files: Record<string, string>;
    readonly read: readonly string[];
  },
  signal: AbortSignal,
  onLine?: (line: string) => void,
) => Promise<YosysRun>;

export interface Elaborated {
  readonly netlist: Netlist;
  readonly declarations: Declarations;
  readonly warnings: readonly Diagnostic[];
}

// No file of a design has a colon in its name.
const MESSAGES = 'yosys:messages';
const NETLIST = 'yosys:netlist';

/** Four times our largest design's. A worker that runs out of memory takes the browser's tab with it. */
const MAX_JSON_CHARACTERS = 250e6;

function scriptFor(source: DesignSource, top: ModuleText): string {
  const read = [readCommand(source, top.name), ...WARNING_FLAGS, `--dump-ast --diag-json ${MESSAGES}`];
  // No `opt`, so that the designer's names survive.
  return `${read.join(' ')}; write_json ${NETLIST}`;
}

function checkParameters({ parameters }: DesignSource, { parameters: known, top }: Declarations): void {
  const unknown = Object.keys(parameters).find((name) => !Object.hasOwn(known, name));
  if (unknown === undefined) return;
  const remedy = Object.keys(known).length > 0 ? `choose ${orList(Object.keys(known))}` : 'it has none';
  throw new InputError('parameters', `${top.name} has no parameter ${unknown} that can be set; ${remedy}`);
}

/** Without its colours. A failed assertion names only Yosys's own source, which tells a designer nothing. */
export function causeIn(stderr: string): string | undefined {
  const [, cause] = /ERROR: (.*)/.exec(stderr.replace(/\p{Cc}\[[\d;]*m/gu, '')) ?? [];
  return cause && !/^(Assert|Abort)/.test(cause) ? cause : undefined;
}

/** Yosys crashes on these, and names no line. */
function refuseKnownCrash(modules: readonly ModuleText[]): void {
  for (const { tokens } of modules) {
    for (const [i, { text, file, line }] of tokens.entries()) {
      if (text === 'specify') refuse({ file, line }, 'a "specify" block cannot be built', 'delete it');
      if (/^(short)?real$/.test(text) && tokens[i - 1]?.text === ';') {
        refuse({ file, line }, `a "${text}" variable cannot be built`, 'keep a scaled whole number in a vector');
      }
    }
  }
}

export function refuseOverrun(top: Place): never {
  const message = `the build was stopped at its limit of ${RTL_LIMITS.buildSeconds} s`;
  refuse(top, message, 'look for a very long loop or a very large array');
}

async function runInTime(yosys: Yosys, source: DesignSource, top: ModuleText, signal?: AbortSignal): Promise<YosysRun> {
  const files = filesToRead(source);
  const timeout = AbortSignal.timeout(1000 * RTL_LIMITS.buildSeconds);
  try {
    const request = { args: ['-q', '-p', scriptFor(source, top)], files, read: [MESSAGES, NETLIST] };
    return await yosys(request, signal ? AbortSignal.any([signal, timeout]) : timeout);
  } catch (error) {
    if (!timeout.aborted) throw error;
    return refuseOverrun(top.place);
  }
}

/** All that can be checked without Yosys. Throws InputError. */
export function topOf(source: DesignSource): { modules: ReturnType<typeof outlineOf>; top: ModuleText } {
  checkSource(source);
  const modules = outlineOf(source);
  const top = chooseTop(source, modules);
  if (!/^[a-z_][\w$]*$/i.test(top.name)) refuse(top.place, 'the module has no plain name', 'write one after "module"');
  withoutErrors(checkFilesRead(source));
  return { modules, top };
}

/** Throws InputError, which is an RtlError if the fault lies at a line. */
export async function elaborate(source: DesignSource, yosys: Yosys, signal?: AbortSignal): Promise<Elaborated> {
  const { modules, top } = topOf(source);
  const { ending, stdout, stderr, written } = await runInTime(yosys, source, top, signal);
  const warnings = withoutErrors(explainAll(JSON.parse(written[MESSAGES] || '[]'), source, top.place));
  if (ending !== 'finished') {
    refuseKnownCrash(modules);
    const remedy = 'look for a very long expression, a very large array, or a module or function that uses itself';
    refuse(top.place, `Yosys could not read ${top.name} (${causeIn(stderr) ?? 'it crashed'})`, remedy);
  }
  if (stdout.length + written[NETLIST].length > MAX_JSON_CHARACTERS) {
    refuse(top.place, `${top.name} is too large to build`, 'look for a very long loop or a very wide signal');
  }
  const tree = stdout.slice(stdout.indexOf('{'), stdout.lastIndexOf('\n}') + 2);
  const declarations = new Declarations(JSON.parse(tree), modules, top);
  checkParameters(source, declarations);
  withoutErrors(checkMisread(source, declarations));
  const flattened: Record<string, JsonModule> = JSON.parse(written[NETLIST]).modules;
  return { netlist: readNetlist(flattened[top.name]), declarations, warnings };
}
