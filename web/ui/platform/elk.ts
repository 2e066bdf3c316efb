// ELK, in a worker: its first layout takes about a second, which the page must not wait for.
import ELK, { type ElkNode } from 'elkjs/lib/elk-api';
import workerUrl from 'elkjs/lib/elk-worker.min.js?url';

const LIMIT_SECONDS = 60;
const MOST_KEPT = 100;

interface Running {
  readonly elk: InstanceType<typeof ELK>;
  /** Rejects when the worker is given up, since ELK's own promises would then never settle. */
  readonly ended: Promise<never>;
  readonly end: (reason: string) => void;
}

/** By the graph as text. Most edits leave most of a module's parts as they were. */
const recent = new Map<string, ElkNode>();
let running: Running | undefined;

function start(): Running {
  const worker = new Worker(workerUrl);
  let reject: (error: Error) => void;
  const ended = new Promise<never>((_, rejectEnded) => {
    reject = rejectEnded;
  });
  function end(reason: string): void {
    if (running?.ended === ended) running = undefined;
    worker.terminate();
    reject(new Error(reason));
  }
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    end(event.message || 'its code could not be downloaded');
  });
  return { elk: new ELK({ workerFactory: () => worker, algorithms: ['layered'] }), ended, end };
}

export async function layOut(graph: ElkNode): Promise<ElkNode> {
  const key = JSON.stringify(graph);
  const known = recent.get(key);
  if (known) return known;
  running ??= start();
  const { elk, ended, end } = running;
  const timer = setTimeout(() => end(`it was stopped after ${LIMIT_SECONDS} s`), 1000 * LIMIT_SECONDS);
  try {
    const done = await Promise.race([elk.layout(graph), ended]);
    if (recent.set(key, done).size > MOST_KEPT) recent.delete([...recent.keys()][0]);
    return done;
  } finally {
    clearTimeout(timer);
  }
}
