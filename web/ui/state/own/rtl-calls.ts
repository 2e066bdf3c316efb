// The compiler for a lesson's worker. What it builds becomes a design of the page's, so the screens can show it.

import type { RtlCalls } from '../../../workshop/rtl-tools';
import type { Compiler } from '../../platform/compiler/compiler';
import { afterSynthesis, type OwnDesigns, SYNTHESIS_SHARE } from './own-designs';

/** Nothing is loaded until the first call. Each shows its progress above the screen, and ends when `closed` aborts. */
export function pageRtlCalls(
  loadOwn: () => Promise<OwnDesigns>,
  loadCompiler: () => Promise<Compiler>,
  closed: AbortSignal,
): RtlCalls {
  let stopping = new AbortController();
  const ended = (): AbortSignal => AbortSignal.any([closed, stopping.signal]);
  return {
    async build(source) {
      const own = await loadOwn();
      return own.visibleWork.run(async (signal, report) => {
        report('Building the lesson’s RTL.');
        return (await own.build(source, signal)).build;
      }, ended());
    },

    async figures({ source, top }, withEnergy) {
      const own = await loadOwn();
      return own.visibleWork.run(async (signal, report) => {
        // The page keeps only its latest builds.
        const { id } = await own.build(source, signal);
        await own.synthesise(id, signal, ({ fraction }) => report(`Synthesising ${top}.`, SYNTHESIS_SHARE * fraction));
        await own.measure(id, signal);
        if (withEnergy)
          await own.estimate(id, signal, ({ fraction }) =>
            report(`Estimating the energy of ${top}.`, afterSynthesis(fraction)),
          );
        const { measurements, synthesis } = await own.load(id, signal);
        if (!measurements || !synthesis) throw new Error(`${top} has no figures`);
        return { measurements, synthesis };
      }, ended());
    },

    async readFunction(wanted) {
      const [own, compiler] = await Promise.all([loadOwn(), loadCompiler()]);
      return own.visibleWork.run((signal, report) => {
        report('Reading the lesson’s function.');
        return compiler.readFunction(wanted, signal);
      }, ended());
    },

    async stop() {
      stopping.abort(new Error('it was stopped'));
      stopping = new AbortController();
    },
  };
}
