import { InputError } from '../../../base/errors';
import { seekRunningClock } from '../../../engine/running-clock';
import type { Signal } from '../../../engine/signals';
import { openJob } from '../../../jobs/run-job';
import type { Judgement } from '../../../jobs/session/judge';
import type { Arrival } from '../../../jobs/session/output-log';
import { type FrameData, type Move, type MoveResult, Session } from '../../../jobs/session/session';
import type { Tile } from '../../../jobs/session/wave-tiles';
import type { WireSources } from '../../../jobs/wire-sources';
import type { Flip, JobInput } from '../../../model/job-input';
import { WorkerCatalogue } from './worker-catalogue';

export interface Opened {
  readonly stamp: string;
  readonly signals: readonly Signal[];
  readonly startCycle: number;
  readonly survey: ReturnType<Session['survey']>;
}

/** An InputError's fields, which would not survive being thrown across threads. */
export interface Refusal {
  readonly refused: Pick<InputError, 'field' | 'reason'>;
}

/** A worker's sessions, by name, so that one worker can hold the runs of a race. */
export class SessionApi extends WorkerCatalogue {
  private readonly sessions = new Map<string, { session: Session; content: string }>();

  /** A refused job leaves the earlier one open. */
  async open(
    name: string,
    input: JobInput,
    signals: Record<'charts' | 'phases', readonly string[]>,
  ): Promise<Opened | Refusal> {
    try {
      const { job, core } = await openJob(await this.catalogueFor(input.design), input, { endless: true });
      const { stamp } = core.manifest;
      const content = JSON.stringify({ ...input, flips: undefined, events: undefined, stamp });
      if (this.sessions.get(name)?.content === content) this.session(name).setEvents(job);
      else this.sessions.set(name, { session: new Session(core, job, signals.charts), content });
      const session = this.session(name);
      return {
        stamp,
        signals: core.table.signals,
        startCycle: session.startCycle,
        survey: session.survey(signals.phases),
      };
    } catch (error) {
      if (error instanceof InputError) return { refused: { field: error.field, reason: error.reason } };
      throw error;
    }
  }

  move(name: string, move: Move, budgetMs: number): MoveResult & { frame: FrameData } {
    const session = this.session(name);
    const result = session.move(move, budgetMs);
    // A move that is still under way gives the judge little time; the judgement catches up afterwards.
    return { ...result, frame: session.frame(result.cycle, result.outcome === 'underway' ? 1 : 5) };
  }

  frameAfter(name: string, runningClocks: number, nearCycle: number, judgeBudgetMs: number): FrameData {
    const session = this.session(name);
    seekRunningClock(session.simulation, runningClocks, nearCycle);
    return session.frame(session.simulation.status.cycle, judgeBudgetMs);
  }

  judge(name: string, cycle: number, budgetMs: number): Judgement | undefined {
    return this.session(name).judgeUpTo(cycle, budgetMs);
  }

  arrivals(name: string, cycle: number): Arrival[] {
    return this.session(name).arrivalsUpTo(cycle);
  }

  wireSources(name: string, wire: Flip): WireSources {
    return this.session(name).wireSources(wire);
  }

  fillTiles(name: string, tiles: readonly Tile[], budgetMs: number): readonly Tile[] {
    return this.session(name).fillTiles(tiles, budgetMs);
  }

  private session(name: string): Session {
    const entry = this.sessions.get(name);
    if (!entry) throw new Error(`no run called ${name} is open`);
    return entry.session;
  }
}
