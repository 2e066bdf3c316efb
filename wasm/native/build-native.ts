import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cached } from '../../web/cli/io/cache';
import { type Design, rtlOf, verilogFiles } from '../../web/model/design';
import { includeSources, VERILATOR_INCLUDES } from '../build/build-core';
import { codeOf, modelStamp, parameterFlags, verilatorInputs } from '../build/stamps';
import { COMPILE_FLAGS, VERILATE_FLAGS } from '../build/tool-flags';
import { digest, PINNED_TOOLS, PROJECT_ROOT, runTool } from '../build/toolchain';

/**
 * `visible` is the shipped core in all but its compiler. `hidden` is that with no signal exposed. `stock` is
 * Verilator's own model class, unflattened and with every signal writable.
 */
export type NativeBuild = 'visible' | 'hidden' | 'stock';

// The stock build runs for a few thousand cycles, so it is compiled quickly rather than well.
const STOCK_FLAGS = ['-std=c++20', '-O0', '-fno-strict-aliasing', '-w'];
const STOCK_VERILATE_FLAGS = [
  ...['--public-flat-rw', '--no-timing', '-DSYNTHESIS', '--x-assign', '0', '--x-initial', '0'],
  ...['-Wno-fatal', '-Wno-lint', '-Wno-style', '--prefix', 'Vcore'],
];
const RUNTIME_SOURCES = ['verilated', 'verilated_dpi', 'verilated_threads'];
const [MAIN, STOCK_MODEL] = ['wasm/native/main.cpp', 'wasm/native/stock-model.cpp'];
const HARNESS = 'wasm/harness/harness.cpp';
const SHARED_SOURCES = [
  MAIN,
  'wasm/native/job-file.h',
  HARNESS,
  ...['harness', 'host', 'model'].map((name) => `wasm/harness/${name}.h`),
];
const RUNTIME_HEADER = '#include "verilated.h"\n#include "verilated_dpi.h"\n#include "verilated_syms.h"\n';

const includeFlags = (...folders: string[]): string[] =>
  [...folders, 'wasm/harness', ...VERILATOR_INCLUDES].map((folder) => `-I${folder}`);

export const compilerVersion = async (): Promise<string> => (await runTool('g++', ['--version'])).split('\n')[0];

/** Verilator's runtime, and its headers precompiled: reading those is most of a small point's build. */
async function buildRuntime(): Promise<string> {
  const stamp = digest(RUNTIME_SOURCES, RUNTIME_HEADER, STOCK_FLAGS, PINNED_TOOLS, await compilerVersion());
  return cached('native', stamp, async (directory) => {
    writeFileSync(join(directory, 'runtime.h'), RUNTIME_HEADER);
    const sources = RUNTIME_SOURCES.map((name) => join(VERILATOR_INCLUDES[0], `${name}.cpp`));
    await runTool('g++', [...STOCK_FLAGS, ...includeFlags(), '-c', ...sources, 'runtime.h'], directory);
  });
}

async function buildHost(): Promise<string> {
  const stamp = digest(SHARED_SOURCES.map(codeOf), STOCK_FLAGS, await compilerVersion());
  return cached('native', stamp, async (directory) => {
    const sources = [MAIN, HARNESS].map((path) => join(PROJECT_ROOT, path));
    await runTool('g++', [...STOCK_FLAGS, `-I${join(PROJECT_ROOT, 'wasm/harness')}`, '-c', ...sources], directory);
  });
}

/** What is the same for every design point. Builds that run side by side wait for one copy. */
let sharedParts: Promise<string[]> | undefined;

/** Makes a program of Verilator's own model class in `generated`. The `extra` sources come before it. */
export async function compileStock(generated: string, program: string, extra: readonly string[] = []): Promise<void> {
  sharedParts ??= Promise.all([buildRuntime(), buildHost()]);
  const folders = await sharedParts;
  const inFolder = (folder: string, ending: string): string[] =>
    readdirSync(folder).flatMap((name) => (name.endsWith(ending) ? [join(folder, name)] : []));
  const sources = [...extra, ...inFolder(generated, '.cpp'), STOCK_MODEL];
  const whole = join(generated, 'whole.cpp');
  writeFileSync(whole, sources.map((path) => `#include "${path}"\n`).join(''));
  await runTool('g++', [
    ...[...STOCK_FLAGS, ...includeFlags('.', generated), '-include', join(folders[0], 'runtime.h')],
    ...[whole, ...folders.flatMap((folder) => inFolder(folder, '.o')), '-pthread', '-s', '-o', program],
  ]);
}

async function compileBare(generated: string, program: string): Promise<void> {
  includeSources(generated, []);
  await runTool('g++', [
    ...[...COMPILE_FLAGS, ...includeFlags(generated), 'wasm/harness/core.cpp', MAIN],
    // Verilator's constructor code is never called, and would need the runtime.
    ...['-ffunction-sections', '-Wl,--gc-sections', '-s', '-o', program],
  ]);
}

/** All but the RTL and Verilator's flags that decides a native program. */
export const nativeRecipe = async (): Promise<string> =>
  digest([...SHARED_SOURCES, STOCK_MODEL].map(codeOf), STOCK_FLAGS, PINNED_TOOLS, await compilerVersion());

/** Builds wasm/native/main.cpp around a design point, through the cache, and returns the program's path. */
export async function buildNative(design: Design, build: NativeBuild): Promise<string> {
  const recipe = [await nativeRecipe(), STOCK_VERILATE_FLAGS];
  const folder = await cached('native', digest(build, modelStamp(design), recipe), async (directory) => {
    const generated = join(directory, 'generated');
    await runTool('verilator', [
      ...(build === 'stock' ? STOCK_VERILATE_FLAGS : VERILATE_FLAGS),
      ...['--cc', '--top-module', rtlOf(design).top, '--Mdir', generated],
      ...parameterFlags(design),
      ...(build === 'visible' ? verilatorInputs(design) : verilogFiles(design)),
    ]);
    await (build === 'stock' ? compileStock : compileBare)(generated, join(directory, 'core'));
    rmSync(generated, { recursive: true });
  });
  return join(folder, 'core');
}
