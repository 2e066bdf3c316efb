import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { dependencies } from '../../package.json';
import { digest } from '../../wasm/build/toolchain';
import { cached } from '../../web/cli/io/cache';
import type { Yosys, YosysRun } from '../../web/workshop/netlist/elaborate';

/** Keeps the files of each run that finishes, so that a change to the timer, or a sweep that was stopped, maps nothing twice. */
export const withCache =
  (yosys: Yosys): Yosys =>
  async (request, signal, onLine) => {
    let failed: YosysRun | undefined;
    try {
      const folder = await cached('mapped', digest(request, dependencies['@yowasp/yosys']), async (directory) => {
        const run = await yosys(request, signal, onLine);
        if (run.ending !== 'finished') {
          failed = run;
          throw new Error('there is nothing to keep');
        }
        for (const [i, name] of request.read.entries()) {
          writeFileSync(join(directory, `${i}.gz`), gzipSync(run.written[name], { level: 1 }));
        }
      });
      const written = request.read.map((name, i) => [
        name,
        gunzipSync(readFileSync(join(folder, `${i}.gz`))).toString(),
      ]);
      return { ending: 'finished', stdout: '', stderr: '', written: Object.fromEntries(written) };
    } catch (error) {
      if (failed) return failed;
      throw error;
    }
  };
