import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cached } from '../../web/cli/io/cache';
import { type Design, verilogFiles } from '../../web/model/design';
import { includeSources, VERILATOR_INCLUDES } from '../build/build-core';
import { codeOf, modelStamp, parameterFlags, verilatorInputs } from '../build/stamps';
import { COMPILE_FLAGS, VERILATE_FLAGS } from '../build/tool-flags';
import { digest, PINNED_TOOLS, runTool } from '../build/toolchain';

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

const includeFlags = (...folders: string[]): string[] =>
  [...folders, 'wasm/harness', ...VERILATOR_INCLUDES].map((folder) => `-I${folder}`);

export const compilerVersion = async (): Promise<string> => (await runTool('g++', ['--version'])).split('\n')[0];

/** Verilator's runtime, which is the same for every design point. */
async function buildRuntime(): Promise<string[]> {
  const objects = RUNTIME_SOURCES.map((name) => `${name}.o`);
  const folder = await cached(
    'native',
    digest(objects, STOCK_FLAGS, PINNED_TOOLS, await compilerVersion()),
    async (directory) => {
      const sources = RUNTIME_SOURCES.map((name) => join(VERILATOR_INCLUDES[0], `${name}.cpp`));
      await runTool('g++', [...STOCK_FLAGS, ...includeFlags(), '-c', ...sources], directory);
    },
  );
  return objects.map((name) => join(folder, name));
}

/** What to give g++, besides the main program, for Verilator's output in `generated`. */
async function inputsOf(build: NativeBuild, generated: string): Promise<string[]> {
  if (build !== 'stock') {
    includeSources(generated, []);
    // Verilator's constructor code is never called, and would need the runtime.
    return [...COMPILE_FLAGS, 'wasm/harness/core.cpp', '-ffunction-sections', '-Wl,--gc-sections'];
  }
  const sources = readdirSync(generated).filter((name) => name.endsWith('.cpp'));
  const whole = join(generated, 'whole.cpp');
  writeFileSync(whole, [...sources, STOCK_MODEL].map((name) => `#include "${name}"\n`).join(''));
  return [...STOCK_FLAGS, '-I.', whole, 'wasm/harness/harness.cpp', ...(await buildRuntime()), '-pthread'];
}

/** Builds wasm/native/main.cpp around a design point, through the cache, and returns the program's path. */
export async function buildNative(design: Design, build: NativeBuild): Promise<string> {
  const recipe = [MAIN, STOCK_MODEL].map(codeOf).concat(STOCK_FLAGS, STOCK_VERILATE_FLAGS, await compilerVersion());
  const folder = await cached('native', digest(build, modelStamp(design), recipe), async (directory) => {
    const generated = join(directory, 'generated');
    await runTool('verilator', [
      ...(build === 'stock' ? STOCK_VERILATE_FLAGS : VERILATE_FLAGS),
      ...['--cc', '--top-module', design.family.rtl.top, '--Mdir', generated],
      ...parameterFlags(design),
      ...(build === 'visible' ? verilatorInputs(design) : verilogFiles(design.family)),
    ]);
    const inputs = await inputsOf(build, generated);
    await runTool('g++', [...includeFlags(generated), ...inputs, MAIN, '-s', '-o', join(directory, 'core')]);
    rmSync(generated, { recursive: true });
  });
  return join(folder, 'core');
}
