// The page's side of the compiler: which worker does what, when it is stopped, and what is kept.

import { proxy, type Remote } from 'comlink';
import { createStore } from 'zustand/vanilla';
import { InputError, messageOf } from '../../../base/errors';
import { RTL_LIMITS } from '../../../base/limits';
import { once, untilAborted } from '../../../base/tasks';
import type { Energy } from '../../../model/energy';
import type { Measurement } from '../../../model/measurement';
import type { Synthesis } from '../../../model/synthesis';
import type { Dataflow } from '../../../workshop/cuts/dataflow';
import type { Build } from '../../../workshop/design';
import type { MappableCore } from '../../../workshop/energy/map-gates';
import type { TimedGates } from '../../../workshop/energy/timed-gates';
import { refuseOverrun } from '../../../workshop/netlist/elaborate';
import { type Outcome, resultOf } from '../../../workshop/outcome';
import { type Place, refuse } from '../../../workshop/source/diagnostic';
import { checkSource, type DesignSource, hashOf, isVerilog } from '../../../workshop/source/source';
import type { Connection } from '../workers/connection';
import type { BoundedStore } from './bounded-store';
import type { Compiler, CompilerStatus, SynthesisProgress } from './compiler';
import type { CompilerApi } from './compiler-api';
import { WorkerPool } from './worker-pool';

export interface CompilerHost {
  readonly connect: () => Connection<CompilerApi>;
  /** Resolves to what a worker's `startYosys` takes. */
  readonly loadYosys: (report: (status: CompilerStatus) => void) => Promise<unknown>;
  /** Holds only what this release made. */
  readonly cache: BoundedStore;
  /** For gates, which are large enough to push all else out. `cache` unless set. */
  readonly gateCache?: BoundedStore;
  /** Aborts once a build has had its time. */
  readonly startTimeLimit?: () => AbortSignal;
}

type Request<Result> = (api: Remote<CompilerApi>) => Promise<Outcome<Result>>;
type OnProgress = (progress: SynthesisProgress) => void;
type ReportingRequest<Result> = (api: Remote<CompilerApi>, tell: OnProgress) => Promise<Outcome<Result>>;

const NEVER = new AbortController().signal;

/** An id ends in the first digits of its source's hash. */
const ID_DIGITS = 8;
const buildKey = (digits: string): string => `build ${digits}`;
const synthesisKey = ({ manifest }: Build): string => `synthesis ${manifest.stamp}`;
const gatesKey = ({ manifest }: MappableCore): string => `gates ${manifest.stamp}`;

export function createCompiler({
  startTimeLimit = () => AbortSignal.timeout(1000 * RTL_LIMITS.buildSeconds),
  ...host
}: CompilerHost): Compiler {
  const status = createStore<CompilerStatus>(() => ({ stage: 'idle' }));
  const report = (next: CompilerStatus): void => status.setState(next, true);

  const wanting = new Set<object>();
  const isWanted = (): boolean => wanting.size > 0;

  // Apart, so that a build finds the worker whose code the last build made hot.
  const simulators = new WorkerPool(host.connect, isWanted);
  const synthesisers = new WorkerPool(host.connect, isWanted);
  const builders = new WorkerPool(() => {
    const worker = host.connect();
    // If this fails then so does the build, which reports it.
    if (loadYosys.loaded) worker.call((api) => api.startYosys(loadYosys.loaded)).catch(() => undefined);
    return worker;
  }, isWanted);

  const loadYosys = once(
    async () => {
      try {
        const runtime = await host.loadYosys(report);
        report({ stage: 'starting' });
        await builders.call(NEVER, (api) => api.startYosys(runtime));
        report({ stage: 'ready' });
        return runtime;
      } catch (error) {
        report({ stage: 'failed', problem: messageOf(error) });
        throw error;
      }
    },
    { retry: true },
  );

  function warmUp(): void {
    loadYosys().catch(() => undefined);
    simulators.warmUp();
  }

  const read = <Value>(key: string, cache = host.cache): Promise<Value | undefined> =>
    cache.read(key).catch(() => undefined) as Promise<Value | undefined>;

  function keep<Value>(key: string, value: Value, cache = host.cache): Value {
    cache.write(key, value).catch(() => undefined);
    return value;
  }

  async function callInTime<Result>(
    pool: WorkerPool<CompilerApi>,
    signal: AbortSignal,
    request: Request<Result>,
    onOverrun: () => never,
  ): Promise<Result> {
    const timeLimit = startTimeLimit();
    try {
      return resultOf(await pool.call(AbortSignal.any([signal, timeLimit]), request));
    } catch (error) {
      if (timeLimit.aborted && !signal.aborted) onOverrun();
      throw error;
    }
  }

  async function compile<Result>(source: DesignSource, signal: AbortSignal, work: Request<Result>): Promise<Result> {
    warmUp();
    // Stands until a worker has found the top module.
    let place: Place = { file: Object.keys(source.files).filter(isVerilog)[0], line: 1 };
    const inTime = <Answer>(request: Request<Answer>) =>
      callInTime(builders, signal, request, () => refuseOverrun(place));
    const loading = loadYosys();
    place = await inTime((api) => api.locate(source));
    const runtime = await untilAborted(loading, signal);
    try {
      return await inTime(async (api) => {
        await api.startYosys(runtime);
        return work(api);
      });
    } catch (error) {
      if (signal.aborted || error instanceof InputError) throw error;
      const remedy = 'split any very long expression, and look for a very large array or loop';
      return refuse(place, `the build crashed (${messageOf(error)})`, remedy);
    }
  }

  /** A core that gives a byte now and then never counts as stuck. */
  const simulate = <Result>(signal: AbortSignal, request: Request<Result>): Promise<Result> =>
    callInTime(simulators, signal, request, () => {
      throw new InputError('design', `it was stopped after ${RTL_LIMITS.buildSeconds} s; its output comes too slowly`);
    });

  /** With no time limit. */
  async function callWithProgress<Result>(
    pool: WorkerPool<CompilerApi>,
    signal: AbortSignal,
    onProgress: OnProgress,
    request: ReportingRequest<Result>,
  ): Promise<Result> {
    // Progress has a channel of its own, on which a message may arrive after the end.
    let isOver = false;
    const tell = proxy((progress: SynthesisProgress) => void (isOver || onProgress(progress)));
    try {
      return resultOf(await pool.call(signal, (api) => request(api, tell)));
    } finally {
      isOver = true;
    }
  }

  /** Work that maps a design. */
  async function runFlow<Result>(
    signal: AbortSignal,
    onProgress: OnProgress,
    request: ReportingRequest<Result>,
  ): Promise<Result> {
    const runtime = await untilAborted(loadYosys(), signal);
    return callWithProgress(synthesisers, signal, onProgress, async (api, tell) => {
      await api.startYosys(runtime);
      return request(api, tell);
    });
  }

  const gates: Compiler['gates'] = async (core, signal, onProgress) => {
    const cached = await read<TimedGates>(gatesKey(core), host.gateCache);
    signal.throwIfAborted();
    if (cached) return cached;
    return keep(
      gatesKey(core),
      await runFlow(signal, onProgress, (api, tell) => api.gates(core, tell)),
      host.gateCache,
    );
  };

  return {
    status,
    warmUp,
    keepWarm: (screen, isInFront) => void (isInFront ? wanting.add(screen) : wanting.delete(screen)),
    async build(source, signal) {
      checkSource(source);
      const hash = await hashOf(source);
      const key = buildKey(hash.slice(0, ID_DIGITS));
      const cached = await read<Build>(key);
      signal.throwIfAborted();
      // The hash ignores the order of the files, so the caller's own source goes back to it.
      if (cached?.manifest.stamp.startsWith(hash)) return { ...cached, source };
      return keep(key, await compile(source, signal, (api) => api.build(source)));
    },
    async readFunction(wanted, signal) {
      const { source, opensModules } = wanted;
      checkSource(source);
      const key = `function ${await hashOf(source)} ${opensModules}`;
      return (await read<Dataflow>(key)) ?? keep(key, await compile(source, signal, (api) => api.readFunction(wanted)));
    },
    async cachedBuild(id) {
      const build = await read<Build>(buildKey(id.slice(-ID_DIGITS)));
      return build?.manifest.design === id ? build : undefined;
    },
    check: (build, signal) => simulate(signal, (api) => api.check(build)),
    async measure(build, signal) {
      const key = `measurements ${build.manifest.stamp}`;
      return (await read<Measurement[]>(key)) ?? keep(key, await simulate(signal, (api) => api.measure(build)));
    },
    async synthesise(build, signal, onProgress) {
      const cached = await read<Synthesis>(synthesisKey(build));
      if (cached) return cached;
      return keep(synthesisKey(build), await runFlow(signal, onProgress, (api, tell) => api.synthesise(build, tell)));
    },
    cachedSynthesis: (build) => read(synthesisKey(build)),
    async probe(timed, signals, signal) {
      signal.throwIfAborted();
      const worker = host.connect();
      signal.addEventListener('abort', () => worker.close(signal.reason));
      return {
        ...{ sites: timed.model.sites, timing: timed.timing },
        rows: await worker.call((api) => api.openProbe(timed, signals)),
        run: (before, now) => worker.call((api) => api.runProbe(before, now)),
        stateAt: (ns) => worker.call((api) => api.probedState(ns)),
      };
    },
    gates,
    async estimate(build, algorithm, signal, onProgress) {
      const key = `energy ${build.manifest.stamp} ${algorithm}`;
      const cached = await read<Energy | string>(key);
      if (cached) return cached;
      const { model } = await gates(build, signal, onProgress);
      const estimate = await callWithProgress(simulators, signal, onProgress, (api, tell) =>
        api.estimate(build, algorithm, model, tell),
      );
      return keep(key, estimate);
    },
  };
}
