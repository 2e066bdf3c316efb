import * as v from 'valibot';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { messageOf } from '../../../base/errors';
import { TaskSlot } from '../../../base/tasks';
import { exampleJob } from '../../../jobs/examples';
import { parseJob } from '../../../jobs/parse-job';
import { chartSignalsOf, type Frame, toFrame } from '../../../jobs/session/frame';
import { Session } from '../../../jobs/session/session';
import type { BenchView } from '../../../model/bench-view';
import { requireSubject, type Subject } from '../../../model/catalogue';
import type { FrontDoor } from '../../../model/front-door';
import { playAt } from '../common/playback';
import type { TabServices } from '../common/services';
import type { Store } from '../common/store';

/** In cycles a second: slow enough to follow one block by eye. */
const SPEED = 1;

const documentSchema = v.object({
  design: v.string(),
  /** Until the user says, it runs unless the browser asks for reduced motion. */
  isPaused: v.optional(v.boolean()),
});

export interface LiveRun {
  readonly subject: Subject;
  readonly view: BenchView;
  readonly session: Session;
  readonly frameAt: (cycle: number) => Frame;
}

interface LiveCoreState {
  readonly document: v.InferOutput<typeof documentSchema>;
  /** The last design's stay until the next one has come. */
  readonly run?: LiveRun;
  readonly frame?: Frame;
  readonly failure?: string;
}

/** The core that runs on the front door. It has a document of its own, and so never touches a draft. */
export interface LiveCore extends Store<LiveCoreState> {
  readonly subjectOf: (design: string) => Subject;
  /** Never rejects. */
  readonly open: () => Promise<void>;
  readonly choose: (design: string) => Promise<void>;
  readonly setPaused: (isPaused: boolean) => void;
  readonly step: () => void;
  readonly play: (signal: AbortSignal) => Promise<void>;
}

/** A clock a second costs the page next to nothing, and a worker would be a second download of every family. */
async function openRun(subject: Subject): Promise<LiveRun> {
  const job = parseJob(subject, exampleJob(subject.point, subject.algorithm), { endless: true });
  const [core, viewOf] = await Promise.all([subject.loadCore(), subject.family.loadView()]);
  const view = viewOf(job);
  const session = new Session(core, job, chartSignalsOf(view));
  return { subject, view, session, frameAt: (cycle) => toFrame(session.frame(cycle, 0), core.table) };
}

export function createLiveCore({ tab }: TabServices, { catalogue, opening }: FrontDoor): LiveCore {
  const subjectOf = (design: string): Subject => requireSubject(catalogue, { ...opening, design });
  const remembered = tab.recall('home', (data) => {
    const document = v.parse(documentSchema, data);
    subjectOf(document.design);
    return document;
  });
  const store: StoreApi<LiveCoreState> = createStore(() => ({
    document: remembered ?? { design: opening.design },
  }));
  tab.keep('home', () => store.getState().document);
  const loading = new TaskSlot();

  async function open(): Promise<void> {
    const signal = loading.start();
    const { document, run: earlier } = store.getState();
    store.setState({ failure: undefined });
    if (earlier?.subject.point.id === document.design) return;
    try {
      const run = await openRun(subjectOf(document.design));
      if (signal.aborted) return;
      // A clock for each row of the chart fills the stages, which at this speed would be a long wait.
      store.setState({ run, frame: run.frameAt(run.session.startCycle + run.view.charts[0].rows.length) });
    } catch (error) {
      if (!signal.aborted) store.setState({ run: undefined, frame: undefined, failure: messageOf(error) });
    }
  }

  function step(): void {
    const { run, frame } = store.getState();
    if (run && frame)
      store.setState({ frame: run.frameAt(frame.status.finished ? run.session.startCycle : frame.status.cycle + 1) });
  }

  return {
    ...store,
    ...{ subjectOf, open, step },
    choose(design) {
      store.setState(({ document }) => ({ document: { ...document, design } }));
      return open();
    },
    setPaused: (isPaused) => store.setState(({ document }) => ({ document: { ...document, isPaused } })),
    play: (signal) =>
      playAt(
        () => SPEED,
        signal,
        async () => {
          step();
          return 'going';
        },
      ),
  };
}
