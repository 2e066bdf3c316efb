// Yosys as published uses exception instructions that Node 20 cannot compile. This strips them, once, into the cache.
// A C++ throw then traps, but mistakes in a design are still reported, because Yosys logs those and exits.

import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { dependencies } from '../../../package.json';
import { once } from '../../base/tasks';
import { CACHE_DIR, cached } from './cache';
import { PACKAGE_ROOT } from './package-files';
import { fileProblem } from './terminal';

const STRIP = [
  // Binaryen's validator rejects the input with the features that it declares, so the engine checks the output.
  ...['--no-validation', '--strip-dwarf', '--strip-debug', '--strip-eh'],
  // --strip-eh alone leaves types behind that Node 20 still refuses.
  ...['--dce', '--remove-unused-names', '--vacuum', '--reorder-locals'],
];

// The package copies a whole file at each write, so that a large netlist takes quadratic time. This keeps spare room.
const SLOW_WRITE = /const newData = new Uint8Array\((Math\.max\(.*\))\);\s+newData\.set\(this\.file\.data\);/;
const QUICK_WRITE = `const size = $1;
    if (this.file.data.buffer !== this.room?.buffer || this.room.length < size) {
      this.room = new Uint8Array(2 * size);
      this.room.set(this.file.data);
    }
    const newData = this.room.subarray(0, size);`;

// ABC reads the clock in its inner loops, only to report its times, and the package's clock is so slow that this
// was half of a synthesis. A stopped clock also keeps results apart from the machine's speed.
const SLOW_CLOCK = 'clock_time_get: exports0["4"],';
const STOPPED_CLOCK = 'clock_time_get: (_, __, at) => (new DataView(memory0.buffer).setBigUint64(at >>> 0, 0n), 0),';

/** Changes whenever the prepared files would. */
export const YOSYS_STAMP = createHash('sha256')
  .update(JSON.stringify([dependencies, STRIP, QUICK_WRITE, STOPPED_CLOCK]))
  .digest('hex')
  .slice(0, 24);

const folderOf = (name: keyof typeof dependencies): string =>
  dirname(createRequire(join(PACKAGE_ROOT, 'package.json')).resolve(name));

async function prepare(folder: string): Promise<void> {
  // A script's standard error stays free for the one line that says what is wrong.
  if (process.stderr.isTTY) console.error('Preparing the compiler, once only. This takes about a minute.');
  cpSync(folderOf('@yowasp/yosys'), folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }\n');
  const bundle = readFileSync(join(folder, 'bundle.js'), 'utf8');
  if (!SLOW_WRITE.test(bundle) || !bundle.includes(SLOW_CLOCK))
    throw new Error('this is not the version of Yosys that package.json names');
  writeFileSync(join(folder, 'bundle.js'), bundle.replace(SLOW_WRITE, QUICK_WRITE).replace(SLOW_CLOCK, STOPPED_CLOCK));
  const core = join(folder, 'yosys.core.wasm');
  await promisify(execFile)(process.execPath, [join(folderOf('binaryen'), 'bin/wasm-opt'), core, ...STRIP, '-o', core]);
  if (!WebAssembly.validate(readFileSync(core))) throw new Error('the stripped Yosys is not valid WebAssembly');
}

/** The folder of `bundle.js` and its files, which a browser could load as they are. */
export const prepareYosys = once(
  async (): Promise<string> => {
    try {
      return await cached('yosys', YOSYS_STAMP, prepare);
    } catch (cause) {
      const remedy = 'CIPHERSCOPE_CACHE names another folder';
      throw new Error(`cannot prepare the compiler in ${CACHE_DIR}: ${fileProblem(cause)}; ${remedy}`, { cause });
    }
  },
  { retry: true },
);
