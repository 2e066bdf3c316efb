import { withEstimate } from '../../../model/synthesis';
import type { RtlCalls } from '../../../workshop/rtl-tools';
import type { Compiler } from '../../platform/compiler/compiler';

/** The compiler for a grader. Unlike a lesson's, what it builds does not become a design of the page's. */
export function compilerCalls(
  loadCompiler: () => Promise<Compiler>,
  closed: AbortSignal,
  onStage: (stage: string) => void,
): RtlCalls {
  let stopping = new AbortController();
  async function call<Result>(stage: string, work: (compiler: Compiler, signal: AbortSignal) => Promise<Result>) {
    const signal = AbortSignal.any([closed, stopping.signal]);
    onStage(stage);
    return work(await loadCompiler(), signal);
  }
  return {
    build: (source) => call('building', (compiler, signal) => compiler.build(source, signal)),
    readFunction: (wanted) => call('reading the function', (compiler, signal) => compiler.readFunction(wanted, signal)),
    figures: (build, withEnergy) =>
      call('synthesising', async (compiler, signal) => {
        const measurements = await compiler.measure(build, signal);
        let synthesis = await compiler.synthesise(build, signal, () => undefined);
        const named = build.source.algorithm;
        for (const { algorithm } of withEnergy ? measurements : []) {
          if (named !== undefined && algorithm !== named) continue;
          onStage('estimating the energy');
          synthesis = withEstimate(
            synthesis,
            algorithm,
            await compiler.estimate(build, algorithm, signal, () => undefined),
          );
        }
        return { measurements, synthesis };
      }),
    async stop() {
      stopping.abort(new Error('it was stopped'));
      stopping = new AbortController();
    },
  };
}
