// The page's side of the compiler: which worker does what, when it is stopped, and what is kept.

import { proxy, type Remote } from 'comlink';
import { createStore } from 'zustand/vanilla';
import { InputError, messageOf } from '../../../base/errors';
import { RTL_LIMITS } from '../../../base/limits';
import { once } from '../../../base/tasks';
import type { Measurement } from '../../../model/measurement';
import type { Synthesis } from '../../../model/synthesis';
import type { Build } from '../../../workshop/design';
import { refuseOverrun } from '../../../workshop/netlist/elaborate';
import { type Place, refuse } from '../../../workshop/source/diagnostic';
import { checkSource, type DesignSource, hashOf } from '../../../workshop/source/source';
import type { Connection } from '../workers/connection';
import type { BoundedStore } from './bounded-store';
import type { Compiler, CompilerStatus } from './compiler';
import type { CompilerApi } from './compiler-api';
import { type Outcome, resultOf } from './outcome';
import { untilAborted, WorkerPool } from './worker-pool';

export interface CompilerHost<Runtime> {
  readonly connect: () => Connection<CompilerApi<Runtime>>;
  readonly loadYosys: (report: (status: CompilerStatus) => void) => Promise<Runtime>;
  /** Holds only what this release made. */
  readonly cache: BoundedStore;
  /** Aborts once a build has had its time. */
  readonly startTimeLimit?: () => AbortSignal;
}

/** An id ends in the first digits of its source's hash. */
const buildKey = (idOrDigits: string): string => `build ${idOrDigits.slice(-8)}`;

export function createCompiler<Runtime>(host: CompilerHost<Runtime>): Compiler {
  type Api = Remote<CompilerApi<Runtime>>;
  const { startTimeLimit = () => AbortSignal.timeout(1000 * RTL_LIMITS.buildSeconds) } = host;
  const status = createStore<CompilerStatus>(() => ({ stage: 'idle' }));
  const report = (next: CompilerStatus): void => status.setState(next, true);
  const workers = new WorkerPool(host.connect);

  const read = <Value>(key: string): Promise<Value | undefined> =>
    host.cache.read(key).catch(() => undefined) as Promise<Value | undefined>;

  function keep<Value>(key: string, value: Value): Value {
    host.cache.write(key, value).catch(() => undefined);
    return value;
  }

  const call = async <Result>(signal: AbortSignal, request: (api: Api) => Promise<unknown>): Promise<Result> =>
    resultOf((await workers.call(signal, request)) as Outcome<Result>);

  const startYosys = (api: Api, runtime: Runtime): Promise<void> => api.startYosys(runtime as never);

  const loadYosys = once(
    async () => {
      try {
        const runtime = await host.loadYosys(report);
        report({ stage: 'starting' });
        await workers.call(new AbortController().signal, (api) => startYosys(api, runtime));
        report({ stage: 'ready' });
        return runtime;
      } catch (error) {
        report({ stage: 'failed', problem: messageOf(error) });
        throw error;
      }
    },
    { retry: true },
  );

  async function buildAnew(source: DesignSource, signal: AbortSignal): Promise<Build> {
    const place = await call<Place>(AbortSignal.any([signal, startTimeLimit()]), (api) => api.locate(source));
    const runtime = await untilAborted(loadYosys(), signal);
    const timeLimit = startTimeLimit();
    try {
      return await call(AbortSignal.any([signal, timeLimit]), async (api) => {
        await startYosys(api, runtime);
        return api.build(source);
      });
    } catch (error) {
      if (signal.aborted || error instanceof InputError) throw error;
      if (timeLimit.aborted) refuseOverrun(place);
      const remedy = 'split any very long expression, and look for a very large array or loop';
      return refuse(place, `the compiler crashed (${messageOf(error)})`, remedy);
    }
  }

  /** A core that gives a byte now and then never counts as stuck. */
  async function simulate<Result>(signal: AbortSignal, request: (api: Api) => Promise<unknown>): Promise<Result> {
    const timeLimit = startTimeLimit();
    try {
      return await call(AbortSignal.any([signal, timeLimit]), request);
    } catch (error) {
      if (signal.aborted || !timeLimit.aborted) throw error;
      throw new InputError('design', `it was stopped after ${RTL_LIMITS.buildSeconds} s; its output comes too slowly`);
    }
  }

  const cachedSynthesis = ({ manifest }: Build) => read<Synthesis>(`synthesis ${manifest.stamp}`);

  return {
    status,
    warmUp: () => void loadYosys().catch(() => undefined),
    async build(source, signal) {
      checkSource(source);
      const hash = await hashOf(source);
      const key = buildKey(hash.slice(0, 8));
      const cached = await read<Build>(key);
      signal.throwIfAborted();
      // The hash ignores the order of the files, so the caller's own source goes back to it.
      return cached?.manifest.stamp.startsWith(hash)
        ? { ...cached, source }
        : keep(key, await buildAnew(source, signal));
    },
    async cachedBuild(id) {
      const build = await read<Build>(buildKey(id));
      return build?.manifest.design === id ? build : undefined;
    },
    check: (build, signal) => simulate(signal, (api) => api.check(build)),
    async measure(build, signal) {
      const key = `measurements ${build.manifest.stamp}`;
      return (await read<Measurement[]>(key)) ?? keep(key, await simulate(signal, (api) => api.measure(build)));
    },
    async synthesise(build, signal, onProgress) {
      const cached = await cachedSynthesis(build);
      if (cached) return cached;
      const runtime = await untilAborted(loadYosys(), signal);
      const synthesis = await call<Synthesis>(signal, async (api) => {
        await startYosys(api, runtime);
        return api.synthesise(
          build,
          proxy((progress) => signal.aborted || onProgress(progress)),
        );
      });
      return keep(`synthesis ${build.manifest.stamp}`, synthesis);
    },
    cachedSynthesis,
  };
}
