// Keeps the worker's runs, and the frames on screen, in step with the race's document.

import { createStore, type StoreApi } from 'zustand/vanilla';
import { InputError, messageOf } from '../../../base/errors';
import { isSameData } from '../../../base/same-data';
import { TaskQueue, TaskSlot } from '../../../base/tasks';
import { DEFAULT_BASIS } from '../../../figures/basis';
import type { PairFigures } from '../../../figures/entries';
import type { PlotPoint } from '../../../figures/exports/plain-plot';
import type { Evaluation } from '../../../figures/metrics';
import { outputStairs } from '../../../figures/race-output';
import { evaluateRun, type Timing, timingOf } from '../../../figures/race-timing';
import { numberOf } from '../../../figures/reading';
import { raceBasis } from '../../../figures/space/race-conditions';
import { hasMessage } from '../../../jobs/message-job';
import { clocksBy, nextEdge, previousEdge } from '../../../jobs/race';
import type { Frame } from '../../../jobs/session/frame';
import { designOfKey } from '../../../model/catalogue';
import type { Connection } from '../../platform/workers/connection';
import { frameAt, openRun, type RemoteRun } from '../../platform/workers/remote-run';
import type { SessionApi } from '../../platform/workers/session-api';
import { ownPairs } from '../common/own-pairs';
import { playAt } from '../common/playback';
import type { Services } from '../common/services';
import type { Store } from '../common/store';
import { reduceVisits, rememberedScreen, type VisitAction, type Visiting, withTyped } from '../common/visits';
import {
  knownRaceSchema,
  laneJob,
  openingRace,
  type RaceAction,
  type RaceDocument,
  reduceRace,
  requirePair,
} from './document';

export interface Lane {
  readonly run: RemoteRun;
  readonly frame: Frame;
  /** Its bits against the race's time, so far. */
  readonly output: readonly PlotPoint[];
  /** When its last output had arrived, once it has. */
  readonly finishTime?: number;
  readonly result?: Evaluation;
}

export interface RaceState extends Visiting<RaceDocument> {
  /** These three change together, and trail the document while the worker catches up. No lane outlives its design. */
  readonly lanes: readonly Lane[];
  readonly timing: Timing;
  readonly time: number;
  readonly isRunning: boolean;
  readonly problem?: { readonly algorithm: string; readonly error: InputError };
  readonly failure?: string;
}

export interface Race extends Store<RaceState> {
  /** Resolves once the screen has caught up, or a later action has taken over. Throws InputError. */
  readonly dispatch: (action: RaceAction) => Promise<void>;
  readonly changeVisit: (action: VisitAction<RaceDocument>) => Promise<void>;
  /** A fresh race of these lanes. Throws InputError. */
  readonly documentFor: (lanes: readonly string[], rest?: Partial<RaceDocument>) => RaceDocument;
  readonly pairsOf: (lanes: readonly string[]) => PairFigures[];
  readonly goTo: (time: number) => Promise<void>;
  /** To the next or the last clock edge of any lane. */
  readonly step: () => Promise<void>;
  readonly back: () => Promise<void>;
  /** The speed counts clocks of the fastest lane that is still racing. */
  readonly play: () => Promise<void>;
  readonly pause: () => Promise<void>;
  /** Starts the worker, unless it is running. */
  readonly connect: () => Promise<void>;
  readonly disconnect: () => void;
}

/** Clocks of the fastest lane between two frames of a long move, which keeps Pause prompt. */
const FRAME_CYCLES = 4096;

export function createRace(
  { platform, tab, catalogue }: Services,
  shipped: readonly PairFigures[],
  openingLanes: readonly string[],
): Race {
  /** All that is on offer, with the user's designs in these lanes whether or not they are. */
  const pairsFor = (lanes: readonly string[]): PairFigures[] => [
    ...shipped,
    ...ownPairs(catalogue.store.getState().own, lanes.map(designOfKey)),
  ];
  const store: StoreApi<RaceState> = createStore(() => ({
    document: openingRace(openingLanes),
    leftViews: [],
    ...rememberedScreen(tab, 'compare', knownRaceSchema(pairsFor), () => store.getState()),
    lanes: [],
    timing: { basis: DEFAULT_BASIS, periods: [], waits: [] },
    time: 0,
    isRunning: false,
  }));
  const { getState, setState } = store;
  const [queue, playing] = [new TaskQueue(fail), new TaskSlot()];
  let connection: Connection<SessionApi> | undefined;
  let opened: { readonly content: string; readonly runs: readonly RemoteRun[] } | undefined;

  const pairsOf = (lanes: readonly string[]): PairFigures[] => lanes.map((key) => requirePair(pairsFor(lanes), key));

  function timingNow(): Timing {
    const { document } = getState();
    const lanes = pairsOf(document.lanes);
    return timingOf(lanes, raceBasis(document, lanes), document.clocks === 'cycles');
  }

  // Results must never stand under another design's name, even while its core is on its way.
  store.subscribe(({ document, lanes }, before) => {
    if (lanes.length > 0 && !isSameData(document.lanes, before.document.lanes)) setState({ lanes: [], time: 0 });
  });

  function stopPlaying(): void {
    playing.cancel();
    setState({ isRunning: false });
  }

  function fail(error: unknown): void {
    connection?.close();
    stopPlaying();
    setState({ failure: messageOf(error), lanes: [] });
  }

  async function openRuns(
    worker: Connection<SessionApi>,
    document: RaceDocument,
  ): Promise<readonly RemoteRun[] | undefined> {
    const content = JSON.stringify([
      document.lanes,
      document.inputs,
      document.given,
      document.messageBytes,
      document.mode,
    ]);
    if (opened?.content === content) return opened.runs;
    opened = undefined;
    const runs: RemoteRun[] = [];
    for (const [lane, pair] of pairsOf(document.lanes).entries()) {
      try {
        runs.push(await openRun(worker, `lane ${lane}`, pair, laneJob(lane, pairsOf(document.lanes), document)));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        stopPlaying();
        setState({ problem: { algorithm: pair.algorithm.id, error }, lanes: [] });
        return undefined;
      }
    }
    if (worker === connection) opened = { content, runs };
    return runs;
  }

  /** Shows one frame on the way to the document's time. True if there is further to go. */
  async function showNextFrame(runs: readonly RemoteRun[], timing: Timing, asked: RaceDocument): Promise<boolean> {
    const [shown, target, { basis }] = [getState(), asked.time, timing];
    const isSameRace = shown.lanes[0]?.run === runs[0];
    const time = Math.min(target, (isSameRace ? shown.time : 0) + FRAME_CYCLES * Math.min(...timing.periods));
    const lanes = await Promise.all(
      runs.map(async (run, lane): Promise<Lane> => {
        const period = timing.periods[lane];
        const clocks = Math.max(0, clocksBy(time, period) - timing.waits[lane]);
        const near = isSameRace ? shown.lanes[lane].frame.status.cycle : 0;
        const frame = await (basis.countHost ? frameAt(run, clocks, near) : run.frameAfter(clocks, near));
        const { job } = run;
        const arrivals = await run.arrivals(frame.status.cycle);
        const outputUntil = (until: number): PlotPoint[] =>
          outputStairs(arrivals, timing, lane, { bytes: job.length, until });
        if (!frame.status.finished) return { run, frame, output: outputUntil(time) };
        const ownBytes = job.algorithm.kind === 'stream' ? job.length : job.input.length;
        const bytes = hasMessage(asked.given[lane] ?? {}) ? ownBytes : asked.messageBytes;
        const result = evaluateRun(pairsOf(asked.lanes)[lane], job, frame.status, bytes, basis);
        const finishTime = (numberOf(result.cycles) ?? 0) * period;
        return { run, frame, result, finishTime, output: outputUntil(finishTime) };
      }),
    );
    const { document } = getState();
    // A Pause meanwhile has pulled the time back to the frame on screen, or the lanes have changed.
    if (document.time < time || document.lanes !== asked.lanes) return false;
    const end = Math.max(...lanes.map(({ finishTime }) => finishTime ?? Infinity));
    setState({ lanes, timing, time: Math.min(time, end), problem: undefined });
    if (time < end) return time < target;
    stopPlaying();
    setState({ document: { ...document, time: end } });
    return false;
  }

  const catchUp = (): Promise<void> =>
    queue.add(async (signal) => {
      const [worker, timing, { document }] = [connection, timingNow(), getState()];
      if (signal.aborted || !worker?.isOpen) return;
      try {
        const runs = await openRuns(worker, document);
        while (runs && (await showNextFrame(runs, timing, document)) && !signal.aborted);
      } catch (error) {
        // Leaving the screen closes the worker under a call, which is no failure.
        if (worker === connection) throw error;
      }
    });

  function dispatch(action: RaceAction): Promise<void> {
    const before = getState().document;
    const document = reduceRace(pairsFor(action.type === 'chooseLanes' ? action.lanes : before.lanes), before, action);
    setState(action.type === 'type' ? withTyped(getState(), document) : { document });
    return catchUp();
  }

  catalogue.hold(store, ({ lanes }) => lanes.map(designOfKey));
  // A lane of the user's may gain a clock, and a time in cycles means nothing in nanoseconds.
  catalogue.store.subscribe(({ own }, before) => {
    const { lanes, timing } = getState();
    if (own === before.own || !lanes.some(({ run }) => run.job.source)) return;
    void (isSameData(timing.periods, timingNow().periods) ? catchUp() : goTo(0));
  });

  function goTo(time: number): Promise<void> {
    stopPlaying();
    return dispatch({ type: 'set', changes: { time } });
  }

  /** The periods of the lanes that have not finished before the document's time, or by it. */
  function periodsStillRacing(counting: 'before' | 'by'): number[] {
    const {
      lanes,
      document: { time },
    } = getState();
    return timingNow().periods.filter((_, lane) => {
      const finishTime = lanes[lane]?.finishTime ?? Infinity;
      return counting === 'by' ? finishTime > time : finishTime >= time;
    });
  }

  async function step(): Promise<void> {
    const periods = periodsStillRacing('by');
    if (periods.length > 0) await goTo(nextEdge(getState().document.time, periods));
  }

  async function play(): Promise<void> {
    if (getState().isRunning || getState().failure || periodsStillRacing('by').length === 0) return;
    setState({ isRunning: true });
    await playAt(
      () => getState().document.speed,
      playing.start(),
      async (cycles) => {
        const period = Math.min(...periodsStillRacing('by'));
        const time = (clocksBy(getState().document.time, period) + Math.min(cycles, FRAME_CYCLES)) * period;
        await (period < Infinity ? dispatch({ type: 'set', changes: { time } }) : catchUp());
        return connection?.isOpen ? 'going' : 'over';
      },
    );
  }

  const pause = (): Promise<void> => goTo(Math.min(getState().time, getState().document.time));

  return {
    ...store,
    ...{ dispatch, pairsOf, goTo, step, play, pause },
    changeVisit(action) {
      stopPlaying();
      setState(reduceVisits(getState(), action));
      return catchUp();
    },
    documentFor: (lanes, rest) => ({
      ...reduceRace(pairsFor(lanes), openingRace(openingLanes), { type: 'chooseLanes', lanes }),
      ...rest,
    }),
    back: () => goTo(previousEdge(getState().document.time, periodsStillRacing('before'))),
    async connect() {
      if (connection?.isOpen) return;
      connection = platform.connectSessions(fail);
      opened = undefined;
      setState({ failure: undefined });
      await catchUp();
    },
    disconnect() {
      if (getState().isRunning) void pause();
      connection?.close();
      connection = undefined;
    },
  };
}
