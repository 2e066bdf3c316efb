// From a placement to real figures: its RTL is written, built, run against the uncut function, and synthesised.

import { sleep } from '../../../base/tasks';
import type { Synthesis } from '../../../model/synthesis';
import { checkPipeline, type PipelineCheck } from '../../../workshop/cuts/check';
import type { Dataflow } from '../../../workshop/cuts/dataflow';
import { type Placement, UNCUT } from '../../../workshop/cuts/placement';
import { writePipeline } from '../../../workshop/cuts/write-pipeline';
import { coreOf } from '../../../workshop/design';
import type { Compiler, SynthesisProgress } from '../../platform/compiler/compiler';
import { type BackgroundTask, createBackgroundTask } from '../common/background-task';

export interface Proof {
  readonly progress?: SynthesisProgress;
  readonly check?: PipelineCheck;
  readonly synthesis?: Synthesis;
  /** Of the function with no cut, to set the other against. */
  readonly uncut?: Synthesis;
}

export type Proving = BackgroundTask<{ readonly flow: Dataflow; readonly placement: Placement }, Proof>;

/** Arrow keys move a cut several times in a row, and each build that is cancelled costs a worker. */
const SETTLING_MS = 250;

export function createProving(compiler: Compiler): Proving {
  return createBackgroundTask(async ({ flow, placement }, signal, report) => {
    let proof: Proof = {};
    const note = (changes: Proof): void => {
      proof = { ...proof, ...changes };
      report(proof);
    };
    await sleep(SETTLING_MS, signal);
    const build = await compiler.build(writePipeline(flow, placement).source, signal);
    note({ check: checkPipeline(flow, await coreOf(build)) });
    const synthesis = await compiler.synthesise(build, signal, (progress) => note({ progress }));
    const uncutBuild = await compiler.build(writePipeline(flow, UNCUT).source, signal);
    // Together, since an estimate of one and a synthesis of the other would give a false ratio.
    note({ synthesis, uncut: await compiler.synthesise(uncutBuild, signal, (progress) => note({ progress })) });
  });
}
