import { on } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import type { Yosys } from '../../workshop/netlist/elaborate';
import { PACKAGE_ROOT } from './package-files';
import { prepareYosys } from './prepare-yosys';

/** Slang recurses over expressions, and a long chain of XORs is a deep one. */
const STACK_MB = 64;

/** Prepares Yosys if this is its first use. A thread is kept between runs, since loading takes longer than most. */
export async function openYosys(): Promise<Yosys> {
  const workerData = pathToFileURL(join(await prepareYosys(), 'bundle.js')).href;
  const options = { workerData, execArgv: [], resourceLimits: { stackSizeMb: STACK_MB } };
  const idle: Worker[] = [];
  return async (request, signal, onLine) => {
    const worker = idle.pop() ?? new Worker(join(PACKAGE_ROOT, 'bin/yosys-thread.js'), options);
    worker.ref();
    worker.postMessage({ ...request, postsLines: onLine !== undefined });
    try {
      for await (const [message] of on(worker, 'message', { signal })) {
        if ('line' in message) {
          onLine?.(message.line);
          continue;
        }
        worker.unref();
        idle.push(worker);
        return message;
      }
    } catch (error) {
      await worker.terminate();
      throw error;
    }
  };
}
