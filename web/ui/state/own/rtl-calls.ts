// The compiler for a lesson's worker. What it builds becomes a design of the page's, so the screens can show it.

import type { RtlCalls } from '../../../workshop/rtl-tools';
import type { Compiler } from '../../platform/compiler/compiler';
import { afterSynthesis, type OwnDesigns, SYNTHESIS_SHARE } from './own-designs';
import type { Report } from './visible-work';

/**
 * Nothing is loaded until the first call, and each ends when `closed` aborts. Progress shows only while `isAwaited`,
 * since its bar would move the screen under a student who is working there.
 */
export function pageRtlCalls(
  loadOwn: () => Promise<OwnDesigns>,
  loadCompiler: () => Promise<Compiler>,
  closed: AbortSignal,
  isAwaited: () => boolean,
): RtlCalls {
  let stopping = new AbortController();

  async function run<Result>(
    work: (own: OwnDesigns, signal: AbortSignal, report: Report) => Promise<Result>,
  ): Promise<Result> {
    const own = await loadOwn();
    return own.visibleWork.run(
      (signal, report) => work(own, signal, (text, fraction) => isAwaited() && report(text, fraction)),
      AbortSignal.any([closed, stopping.signal]),
    );
  }

  return {
    build: (source) =>
      run(async (own, signal, report) => {
        report('Building the lesson’s RTL.');
        return (await own.build(source, signal)).build;
      }),

    figures: ({ source }, withEnergy) =>
      run(async (own, signal, report) => {
        // The page keeps only its latest builds.
        const { id } = await own.build(source, signal);
        await own.synthesise(id, signal, ({ fraction }) => report('Synthesising.', SYNTHESIS_SHARE * fraction));
        await own.measure(id, signal);
        if (withEnergy)
          await own.estimate(id, signal, ({ fraction }) => report('Estimating the energy.', afterSynthesis(fraction)));
        const { measurements, synthesis } = await own.load(id, signal);
        if (!measurements || !synthesis) throw new Error(`${id} has no figures`);
        return { measurements, synthesis };
      }),

    readFunction: (wanted) =>
      run(async (_, signal, report) => {
        report('Reading the lesson’s function.');
        return (await loadCompiler()).readFunction(wanted, signal);
      }),

    async stop() {
      stopping.abort(new Error('it was stopped'));
      stopping = new AbortController();
    },
  };
}
