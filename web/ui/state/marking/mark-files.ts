import { proxy } from 'comlink';
import { messageOf } from '../../../base/errors';
import type { Row } from '../../../lessons/class/plan';
import type { Marked } from '../../../lessons/grade';
import type { Platform } from '../../platform/platform';
import type { Connection } from '../../platform/workers/connection';
import type { MarkingTerms } from '../../platform/workers/marking-work';
import type { TaskApi } from '../../platform/workers/task-api';
import { compilerCalls } from './compiler-calls';

export interface MarkingListener {
  readonly onStage: (stage: string) => void;
  readonly onMarked: (row: Row, marked: Marked) => void;
}

/** In a worker. Rejects for a mistake in the lesson or the marking file, and never for one in a submission. */
export async function markFiles(
  { connectTasks, loadCompiler }: Platform,
  terms: MarkingTerms,
  rows: readonly Row[],
  signal: AbortSignal,
  { onStage, onMarked }: MarkingListener,
): Promise<void> {
  let worker: Connection<TaskApi> | undefined;
  const close = (): void => worker?.close();
  signal.addEventListener('abort', close);

  async function open(): Promise<Connection<TaskApi>> {
    signal.throwIfAborted();
    const opened = connectTasks();
    worker = opened;
    onStage('checking the lesson');
    await opened.call((api) => api.openMarking(terms, proxy(compilerCalls(loadCompiler, signal, onStage))));
    return opened;
  }

  try {
    let grader = await open();
    for (const row of rows) {
      const { name, file } = row;
      onStage('');
      const marked = await grader
        .call((api) => api.mark(name, file.text, file.problem))
        .catch(async (crash: unknown): Promise<Marked> => {
          // A design that takes its worker down gets a row, and the next has a new one.
          close();
          grader = await open();
          const { grade } = await grader.call((api) => api.mark(name, '', messageOf(crash)));
          return { grade: { ...grade, student: file.submission?.student, status: 'error' } };
        });
      signal.throwIfAborted();
      onMarked(row, marked);
    }
  } finally {
    signal.removeEventListener('abort', close);
    close();
  }
}
