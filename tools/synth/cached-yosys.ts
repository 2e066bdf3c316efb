import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { cached } from '../../web/cli/io/cache';
import type { Yosys, YosysRun } from '../../web/workshop/netlist/elaborate';

/** Keeps the files of a run under its design's stamp, so that an edit of the timer or of a comment maps nothing twice. */
export const withCache =
  (yosys: Yosys, stamp: string): Yosys =>
  async (request, signal, onLine) => {
    let failed: YosysRun | undefined;
    try {
      const folder = await cached('mapped', stamp, async (directory) => {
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
