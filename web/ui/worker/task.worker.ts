// Long work with files. A worker does one task, so that ending the worker cancels it and frees its memory.

import { type Testbench, type TestbenchRequest, testbenchInSlices } from '../../cores/exports/testbench';
import { type VcdRequest, type VcdSlice, vcdInSlices } from '../../cores/exports/vcd';
import type { JobInput } from '../../cores/job';
import { describeSize, LIMITS } from '../../cores/limits';
import { parseJob } from '../../cores/parse-job';
import { checkInSlices, type Subject, type Tally } from '../../cores/vectors/check';
import { InputError } from '../../engine/input-error';
import { decodeText } from '../../formats/text-file';
import { readVectorFile } from '../../formats/vectors';
import { loadCore } from './load-core';
import { serve } from './serve';

/** What each task is given, what it reports on its way, and what it ends with. */
export interface Tasks {
  check: { request: { file: Blob; subject: Subject }; progress: Tally; result: Tally };
  vcd: { request: VcdRequest & { input: JobInput }; progress: number; result: { file: Blob; lastCycle: number } };
  testbench: { request: TestbenchRequest; progress: number; result: Testbench };
}

type Slices<Name extends keyof Tasks> = Generator<Tasks[Name]['progress'], Tasks[Name]['result']>;

const BUDGET_MS = 60;
const BLOB_PIECE_BYTES = 2 ** 22;

/** Hands the text to the browser in large pieces, which it may keep on disk. */
function* gatherVcd(slices: Generator<VcdSlice, number>): Slices<'vcd'> {
  const pieces: Blob[] = [];
  let [pending, size] = ['', 0];
  for (;;) {
    const slice = slices.next();
    if (slice.done) return { file: new Blob([...pieces, pending], { type: 'text/plain' }), lastCycle: slice.value };
    const { cycle, text } = slice.value;
    pending += text;
    size += text.length;
    if (size > LIMITS.pageVcd) {
      const remedy = 'choose fewer cycles, or use "cipherscope run --vcd", which has no limit';
      throw new InputError('to', `by cycle ${cycle} the file is over ${describeSize(LIMITS.pageVcd)}; ${remedy}`);
    }
    if (pending.length > BLOB_PIECE_BYTES) {
      pieces.push(new Blob([pending]));
      pending = '';
    }
    yield cycle;
  }
}

const STARTERS: { [Name in keyof Tasks]: (request: Tasks[Name]['request']) => Promise<Slices<Name>> } = {
  async check({ file, subject }) {
    const vectors = readVectorFile(decodeText(new Uint8Array(await file.arrayBuffer())));
    return checkInSlices(await loadCore(subject.design), vectors, subject);
  },
  vcd: async ({ input, ...range }) =>
    gatherVcd(vcdInSlices(await loadCore(input.design), parseJob(input, { endless: true }), range)),
  testbench: async (request) =>
    testbenchInSlices(await loadCore(request.input.design), parseJob(request.input, { endless: true }), request),
};

let slices: Generator<unknown, unknown>;

const api = {
  async start<Name extends keyof Tasks>(name: Name, request: Tasks[Name]['request']): Promise<void> {
    slices = await STARTERS[name](request);
  },

  resume(): IteratorResult<unknown, unknown> {
    const deadline = performance.now() + BUDGET_MS;
    for (;;) {
      const slice = slices.next();
      if (slice.done || performance.now() > deadline) return slice;
    }
  },
};

export type TaskApi = typeof api;

serve(api);
