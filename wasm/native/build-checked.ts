import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cached } from '../../web/cli/io/cache';
import type { Signal, SignalTable } from '../../web/engine/signals';
import { type Design, rtlOf, verilogFiles } from '../../web/model/design';
import { codeOf, parameterFlags } from '../build/stamps';
import { digest, readSource, runTool } from '../build/toolchain';
import { compileStock, nativeRecipe } from './build-native';
import { nativeSignals } from './run-native';
import { markSites, type Site } from './sites';

const CHECK = 'wasm/native/check.cpp';
const VERILATE_FLAGS = [
  ...['--cc', '--assert', '--no-timing', '--x-assign', 'unique', '--x-initial', 'unique'],
  ...['-Wno-fatal', '-Wno-lint', '-Wno-style', '--prefix', 'Vcore'],
];

/** A design point as a native program with its assertions on. */
export interface CheckedCore {
  readonly program: string;
  readonly sites: readonly Site[];
  /** Where the program keeps the registers that may be flipped. */
  readonly table: SignalTable;
}

export interface CheckedOptions {
  readonly flippable?: readonly Signal[];
  /** Gives a file's text. A test of the checks themselves passes one that breaks the RTL. */
  readonly read?: (path: string) => string;
}

/** Builds through the cache. */
export async function buildChecked(
  design: Design,
  { flippable = [], read = readSource }: CheckedOptions = {},
): Promise<CheckedCore> {
  const writable = flippable.map(({ name }) => `public_flat_rw -module "*" -var "${name.split('.').at(-1)}"\n`);
  const files = new Map([['flips.vlt', `\`verilator_config\n${writable.join('')}`]]);
  const sites: Site[] = [];
  for (const path of verilogFiles(design)) {
    const found = markSites(path, read(path), sites.length);
    sites.push(...found.sites);
    files.set(path, found.marked);
  }

  const { top } = rtlOf(design);
  const flags = [...VERILATE_FLAGS, '--top-module', top, ...parameterFlags(design)];
  const stamp = digest([...files], flags, codeOf(CHECK), await nativeRecipe());
  const folder = await cached('native', stamp, async (directory) => {
    const [sources, generated] = [join(directory, 'sources'), join(directory, 'generated')];
    for (const [path, text] of files) {
      mkdirSync(dirname(join(sources, path)), { recursive: true });
      writeFileSync(join(sources, path), text);
    }
    await runTool('verilator', [...flags, '--Mdir', generated, ...files.keys()], sources);
    const count = join(generated, 'sites.h');
    writeFileSync(count, `#define SITES ${sites.length}\n`);
    await compileStock(generated, join(directory, 'core'), [count, CHECK]);
    for (const spent of [sources, generated]) rmSync(spent, { recursive: true });
  });
  const program = join(folder, 'core');
  return { program, sites, table: nativeSignals(program, top, flippable) };
}
