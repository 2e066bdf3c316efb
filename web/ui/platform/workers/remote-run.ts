import { TileCache } from '../../../analysis/waves/tile-cache';
import { InputError } from '../../../base/errors';
import { SignalTable } from '../../../engine/signals';
import { Trace } from '../../../engine/trace';
import { measuredRates } from '../../../figures/entries';
import { parseJob } from '../../../jobs/parse-job';
import { chartSignalsOf, type Frame, toFrame } from '../../../jobs/session/frame';
import type { Judgement } from '../../../jobs/session/judge';
import type { Arrival } from '../../../jobs/session/output-log';
import { type Phase, phasesOf } from '../../../jobs/session/phases';
import type { Move, MoveResult } from '../../../jobs/session/session';
import type { Tile } from '../../../jobs/session/wave-tiles';
import type { WireSources } from '../../../jobs/wire-sources';
import type { BenchView } from '../../../model/bench-view';
import type { Design, Job } from '../../../model/design';
import type { Flip, JobInput } from '../../../model/job-input';
import type { Connection } from './connection';
import type { Opened, Refusal, SessionApi } from './session-api';

/** Short enough that Pause takes effect at once, long enough that frames cost little of a flat-out run. */
const BUDGET_MS = 45;
/** Judging goes on in the background, and a step or a seek may have to wait for one piece of it. */
const JUDGE_BUDGET_MS = 1;

/** A job that is open in the worker, with all that the page knows of it that does not change from cycle to cycle. */
export interface RemoteRun {
  readonly input: JobInput;
  readonly job: Job;
  readonly view: BenchView;
  readonly table: SignalTable;
  /** A hash of the core, which tells one design from another whatever their ids. */
  readonly stamp: string;
  /** The waveforms worked out so far. */
  readonly tiles: TileCache;
  readonly startCycle: number;
  readonly phases: readonly Phase[];
  /** Whether the last phase ends with the job, rather than going on. */
  readonly phasesReachEnd: boolean;
  move(move: Move): Promise<MoveResult & { frame: Frame }>;
  /** The running cycle after this many running clocks, searched for from `nearCycle`. */
  frameAfter(runningClocks: number, nearCycle: number): Promise<Frame>;
  judge(cycle: number): Promise<Judgement | undefined>;
  /** When the output up to this cycle came. */
  arrivals(cycle: number): Promise<readonly Arrival[]>;
  wireSources(wire: Flip): Promise<WireSources>;

  /** One short piece of work, so that a step never waits long behind it. */
  fillTiles(tiles: readonly Tile[]): Promise<readonly Tile[]>;
}

/** However many moves it takes. */
export async function frameAt(run: RemoteRun, cycle: number, from: number): Promise<Frame> {
  const moved = await run.move({ from, to: cycle });
  return moved.outcome === 'underway' ? frameAt(run, cycle, moved.cycle) : moved.frame;
}

/** Replaces the worker's run of this name. Throws InputError, and then leaves the earlier run as it was. */
export async function openRun(
  simulator: Connection<SessionApi>,
  name: string,
  design: Design,
  input: JobInput,
): Promise<RemoteRun> {
  const job = parseJob(design, input, { endless: true });
  const view = (await job.family.loadView(job))(job, measuredRates(design, job.algorithm));
  const signals = { charts: chartSignalsOf(view), phases: view.phases.signals };
  const opened = await simulator.call<Opened | Refusal>((api) => api.open(name, input, signals));
  if ('refused' in opened) throw new InputError(opened.refused.field, opened.refused.reason);
  const table = new SignalTable(opened.signals);
  return {
    input,
    job,
    view,
    table,
    stamp: opened.stamp,
    tiles: new TileCache(),
    startCycle: opened.startCycle,
    phases: phasesOf(new Trace(opened.survey.trace), view.phases),
    phasesReachEnd: opened.survey.reachesEnd,
    async move(move) {
      const { frame, ...result } = await simulator.call((api) => api.move(name, move, BUDGET_MS));
      return { ...result, frame: toFrame(frame, table) };
    },
    frameAfter: async (runningClocks, nearCycle) =>
      toFrame(await simulator.call((api) => api.frameAfter(name, runningClocks, nearCycle, BUDGET_MS)), table),
    judge: (cycle) => simulator.call((api) => api.judge(name, cycle, JUDGE_BUDGET_MS)),
    arrivals: (cycle) => simulator.call((api) => api.arrivals(name, cycle)),
    wireSources: (wire) => simulator.call((api) => api.wireSources(name, wire)),
    fillTiles: (tiles) => simulator.call((api) => api.fillTiles(name, tiles, BUDGET_MS / 3)),
  };
}
