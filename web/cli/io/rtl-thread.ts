// The compiler in a thread of its own, which is the only way to stop a simulation, or to outlive a full memory.

import { once as nextEvent } from 'node:events';
import { realpathSync } from 'node:fs';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { once } from '../../base/tasks';
import type { Library } from '../../workshop/design';
import { type Outcome, outcomeOf, resultOf } from '../../workshop/outcome';
import type { RtlCalls } from '../../workshop/rtl-tools';
import { prepareYosys } from './prepare-yosys';
import { rtlCalls } from './rtl-calls';
import { openYosys } from './yosys';

const ROLE = 'cipherscope-rtl';
const STACK_MB = 8;

type Name = Exclude<keyof RtlCalls, 'stop'>;

/** The thread runs the same program as the command, and so has its catalogue. */
export const isRtlThread = (): boolean => !isMainThread && workerData === ROLE;

export function serveRtlCalls(library: Library): void {
  const calls = rtlCalls(library, once(openYosys));
  parentPort?.on('message', async ({ name, operands }: { name: Name; operands: unknown[] }) =>
    parentPort?.postMessage(await outcomeOf(() => Reflect.apply(calls[name], calls, operands))),
  );
}

/** For one call at a time. */
export function threadedRtlCalls(): RtlCalls {
  const prepare = once(prepareYosys);
  let current: { readonly worker: Worker; readonly stopping: AbortController } | undefined;

  async function stop(): Promise<void> {
    const { worker, stopping } = current ?? {};
    current = undefined;
    stopping?.abort();
    await worker?.terminate();
  }

  async function call<Result>(name: Name, ...operands: unknown[]): Promise<Result> {
    await prepare();
    const options = { workerData: ROLE, resourceLimits: { stackSizeMb: STACK_MB } };
    current ??= { worker: new Worker(realpathSync(process.argv[1]), options), stopping: new AbortController() };
    const { worker, stopping } = current;
    worker.ref();
    worker.postMessage({ name, operands });
    const [outcome] = await nextEvent(worker, 'message', { signal: stopping.signal }).catch(async (error: unknown) => {
      if (current?.worker === worker) await stop();
      throw error;
    });
    worker.unref();
    return resultOf(outcome as Outcome<Result>);
  }

  return {
    build: (source) => call('build', source),
    figures: (build, withEnergy) => call('figures', build, withEnergy),
    readFunction: (wanted) => call('readFunction', wanted),
    stop,
  };
}
