// The bench's cycle at the level of gates: fetches a design's netlist, and keeps its findings in step with the frame.

import { createStore } from 'zustand/vanilla';
import type { CycleFindings } from '../../../analysis/period/cycle-probe';
import { type Lens, lensOf } from '../../../analysis/period/lens';
import { SiteFinder } from '../../../analysis/period/site-finder';
import { type Moment, SettlingValues } from '../../../analysis/period/unsettled';
import { reasonOf } from '../../../base/errors';
import { TaskSlot } from '../../../base/tasks';
import { Values } from '../../../engine/signals';
import type { Frame } from '../../../jobs/session/frame';
import type { Build } from '../../../workshop/design';
import type { RemoteProbe } from '../../platform/compiler/compiler';
import type { RemoteRun } from '../../platform/workers/remote-run';
import { describeCompiler, type Progress } from '../common/compiler-progress';
import { playAt } from '../common/playback';
import type { Services } from '../common/services';
import type { Store } from '../common/store';
import type { Bench } from './bench';

export interface Gates extends RemoteProbe {
  readonly finder: SiteFinder;
}

/** One cycle as the gates went through it. It may trail the bench, so it names its own run and frame. */
export interface Probed {
  readonly gates: Gates;
  readonly run: RemoteRun;
  readonly frame: Frame;
  readonly found: CycleFindings;
}

/** What the datapath draws in place of the bench's own frame. */
export interface Sight extends Lens, Probed {
  readonly moment?: Moment;
  readonly showsEnergy: boolean;
  /** The frame, with the moment's values. */
  readonly shown: Frame;
}

export interface ProbeState {
  readonly stage: 'idle' | 'loading' | 'ready' | 'cancelled' | 'failed';
  /** Of the core that all this is for. */
  readonly stamp?: string;
  /** Unset while the cache is asked. */
  readonly progress?: Progress;
  readonly problem?: string;
  readonly probed?: Probed;
  readonly sight?: Sight;
  readonly isPlaying?: boolean;
}

export interface Probe extends Store<ProbeState> {
  /** It works only while something watches. Returns the way to stop. */
  readonly watch: () => () => void;
  readonly cancel: () => void;
  readonly retry: () => void;
  /** In nanoseconds after the clock's edge. Without any, the datapath shows the settled cycle again. */
  readonly goTo: (ns?: number) => void;
  /** Through the rest of the period, or from its start if little is left. Resolves when it stops. */
  readonly play: () => Promise<void>;
  readonly pause: () => void;
}

/** Playing a period takes five seconds. */
const PLAY = { steps: 100, perSecond: 20 };

export function createProbe(bench: Bench, { platform }: Services, loadBuild: (id: string) => Promise<Build>): Probe {
  const store = createStore<ProbeState>(() => ({ stage: 'idle' }));
  const [opening, playing] = [new TaskSlot(), new TaskSlot()];
  let watchers = 0;
  /** Asks the worker for whatever is out of date, once the gates are there. */
  let catchUp: (() => void) | undefined;

  async function openGates({ job, stamp, table }: RemoteRun, signal: AbortSignal): Promise<Gates> {
    const compiler = await platform.loadCompiler();
    const { id } = job.point;
    const core = job.source ? await loadBuild(id) : { manifest: { design: id, stamp, signals: table.signals } };
    let mapping: ProbeState['progress'];
    function report(): void {
      if (!signal.aborted) store.setState({ progress: describeCompiler(compiler.status.getState()) ?? mapping });
    }
    const unsubscribe = compiler.status.subscribe(report);
    try {
      report();
      const gates = await compiler.gates(core, signal, ({ stage, fraction }) => {
        mapping = { text: `${stage}…`, fraction };
        report();
      });
      const remote = await compiler.probe(gates, table.signals, signal);
      return { ...remote, finder: new SiteFinder(remote.sites) };
    } finally {
      unsubscribe();
    }
  }

  async function refresh(gates: Gates, signal: AbortSignal): Promise<void> {
    const { run, frame, document } = bench.getState();
    const { momentNs, showsEnergy = false } = document;
    const { stamp, probed: earlier, sight } = store.getState();
    if (!run || !frame || run.stamp !== stamp) return;
    const probed =
      earlier?.frame.now === frame.now
        ? earlier
        : { gates, run, frame, found: await gates.run(frame.before.bytes, frame.now.bytes) };
    const ns = momentNs === undefined ? undefined : Math.min(momentNs, probed.found.spanNs);
    if (probed === earlier && sight?.moment?.ns === ns && (sight?.showsEnergy ?? false) === showsEnergy) return;

    const { now } = probed.frame;
    const moment =
      ns === undefined ? ns : { ns, values: new SettlingValues(now, new Values(now.table, await gates.stateAt(ns))) };
    if (signal.aborted) return;
    // Against the settled run without the fault, every value on its way would look faulty.
    const shown = moment ? { ...frame, now: moment.values, clean: undefined } : frame;
    const lens = lensOf({ ...probed, finder: gates.finder, periodNs: gates.timing.periodNs, moment, showsEnergy });
    store.setState({
      stage: 'ready',
      probed,
      sight: moment || showsEnergy ? { ...probed, ...lens, moment, showsEnergy, shown } : undefined,
    });
  }

  /** Ends the worker too. */
  function close(state: ProbeState): void {
    opening.cancel();
    playing.cancel();
    catchUp = undefined;
    store.setState(state, true);
  }

  function open(run: RemoteRun): void {
    const { stamp } = run;
    close({ stage: 'loading', stamp });
    const signal = opening.start();
    function fail(error: unknown): void {
      if (!signal.aborted) close({ stage: 'failed', stamp, problem: reasonOf(error, 'design') });
    }
    openGates(run, signal).then((gates) => {
      if (signal.aborted) return;
      let isBusy = false;
      catchUp = async () => {
        if (isBusy) return;
        isBusy = true;
        try {
          // What comes and goes while the worker is busy is skipped.
          for (let seen: unknown; seen !== bench.getState() && watchers > 0 && !signal.aborted; ) {
            seen = bench.getState();
            await refresh(gates, signal);
          }
        } catch (error) {
          fail(error);
        }
        isBusy = false;
      };
      catchUp();
    }, fail);
  }

  function follow(): void {
    const { run } = bench.getState();
    if (!run) return;
    const { stamp, probed } = store.getState();
    if (watchers > 0 && run.stamp === stamp) catchUp?.();
    else if (watchers > 0) open(run);
    else if (stamp !== undefined && run.stamp !== stamp) close({ stage: 'idle' });
    // The next watcher must not be shown an old cycle.
    else if (probed) store.setState({ probed: undefined, sight: undefined });
  }
  bench.subscribe(follow);

  function pause(): void {
    playing.cancel();
    if (store.getState().isPlaying) store.setState({ isPlaying: false });
  }
  const setMoment = (momentNs?: number): void => bench.view({ type: 'set', changes: { momentNs } });

  return {
    ...store,
    pause,
    watch() {
      watchers++;
      follow();
      return () => {
        if (--watchers === 0) pause();
      };
    },
    cancel: () => close({ stage: 'cancelled', stamp: store.getState().stamp }),
    retry() {
      close({ stage: 'idle' });
      follow();
    },
    goTo(ns) {
      pause();
      setMoment(ns);
    },
    async play() {
      const spanNs = store.getState().probed?.found.spanNs;
      if (spanNs === undefined) return;
      const signal = playing.start();
      const reached = Math.floor((PLAY.steps * (bench.getState().document.momentNs ?? 0)) / spanNs);
      let step = reached > 0 && reached < PLAY.steps - 1 ? reached : -1;
      store.setState({ isPlaying: true });
      await playAt(
        () => PLAY.perSecond,
        signal,
        async (steps) => {
          step = Math.min(PLAY.steps, step + steps);
          setMoment(spanNs * (step / PLAY.steps));
          return step < PLAY.steps ? 'going' : 'over';
        },
      );
      if (!signal.aborted) pause();
    },
  };
}
