// The user's designs, as the page builds, measures and offers them.

import { createStore } from 'zustand/vanilla';
import { InputError, reasonOf } from '../../../base/errors';
import type { Algorithm } from '../../../model/algorithm';
import type { Design } from '../../../model/design';
import { type DesignSource, describeAbsentDesign } from '../../../model/design-source';
import type { Measurement } from '../../../model/measurement';
import { plainNameOf } from '../../../model/point';
import { type Synthesis, withEstimate } from '../../../model/synthesis';
import { type Build, type Library, libraryOf } from '../../../workshop/design';
import type { SynthesisProgress } from '../../platform/compiler/compiler';
import type { Carrier } from '../common/navigation';
import { unestimatedOf } from '../common/own-pairs';
import type { Services } from '../common/services';
import type { Store } from '../common/store';
import { createCarrier } from './carrying';
import { isSameJson, type Known, KnownDesigns } from './known-designs';
import { SharedWork } from './shared-work';
import type { Offered } from './stored-designs';
import { VisibleWork } from './visible-work';

export interface OwnDesign {
  readonly id: string;
  readonly build: Build;
  readonly design: Design;
  readonly measurements?: readonly Measurement[];
  readonly synthesis?: Synthesis;
}

export interface OwnDesignsState {
  /** Those whose builds are in memory: the latest few, and any that is offered or on a screen and has been used. */
  readonly designs: ReadonlyMap<string, OwnDesign>;
}

/** A call that takes a signal rejects with its reason as soon as it is aborted. */
export interface OwnDesigns extends Store<OwnDesignsState> {
  readonly library: Library;
  /** Afterwards its id means something to the catalogue and to every worker. Rejects as `Compiler.build` does. */
  readonly build: (source: DesignSource, signal: AbortSignal) => Promise<OwnDesign>;
  /** From memory, the build cache or its stored source, in that order. Rejects with an InputError if none has it. */
  readonly load: (id: string, signal?: AbortSignal) => Promise<OwnDesign>;
  /** Also runs its known answers, so that a wrong design has no figures without its mark. */
  readonly measure: (id: string, signal: AbortSignal) => Promise<void>;
  readonly synthesise: (
    id: string,
    signal: AbortSignal,
    onProgress: (progress: SynthesisProgress) => void,
  ) => Promise<void>;
  /** Adds energy to the synthesis, an algorithm at a time. Does nothing until the design is measured and synthesised. */
  readonly estimate: OwnDesigns['synthesise'];
  /** Stored. These stand in the pickers, the race and the explorer, in place of what this key offered before. */
  readonly offer: (key: string, designs: readonly Offered[]) => void;
  /** What to call a design that nothing offers. Its first name stays. */
  readonly name: (id: string, name: string) => void;
  /** Synthesises, measures and estimates these in turn, with progress and Cancel above the screen. Tells of a failure there. */
  readonly completeFigures: (ids: readonly string[], signal?: AbortSignal) => Promise<void>;
  readonly visibleWork: VisibleWork;
  /** For links, backups and addresses. */
  readonly carrier: Carrier;
}

/** Of the time that a design's figures take, for a bar that covers its energy too. */
export const SYNTHESIS_SHARE = 0.75;
export const afterSynthesis = (fraction: number): number => SYNTHESIS_SHARE + (1 - SYNTHESIS_SHARE) * fraction;

export function createOwnDesigns(services: Services, furtherAlgorithms: readonly Algorithm[]): OwnDesigns {
  const { platform, catalogue, notices } = services;
  const library = libraryOf(catalogue.shipped, furtherAlgorithms);
  const store = createStore<OwnDesignsState>(() => ({ designs: new Map() }));
  const known = new KnownDesigns(services, library, async (id) => (await load(id)).build, follow);
  const visibleWork = new VisibleWork(catalogue, platform.loadCompiler);
  /** Designs that are measured unasked, because a screen may show their figures. */
  const unasked = new Map<string, AbortController>();

  function nameOf(id: string): string {
    const point = known.get(id)?.entry?.design.point;
    return point ? plainNameOf(point) : id;
  }

  function follow(all: readonly Known[]): void {
    const before = store.getState().designs;
    const built = all.flatMap(({ outline: { id }, build, entry, findings: { measurements, synthesis } }) => {
      if (!build || !entry) return [];
      const earlier = before.get(id);
      return earlier?.design === entry.design ? earlier : { id, build, design: entry.design, measurements, synthesis };
    });
    if (built.length !== before.size || built.some((design) => design !== before.get(design.id)))
      store.setState({ designs: new Map(built.map((design) => [design.id, design])) });

    for (const [id, controller] of unasked) {
      if (known.isWanted(id)) continue;
      controller.abort();
      unasked.delete(id);
    }
    for (const { id, measurements } of built) {
      if (measurements || unasked.has(id) || !known.isWanted(id)) continue;
      const controller = new AbortController();
      unasked.set(id, controller);
      // One that gives no output has no counts, and its failed known answers say so.
      measuring.join(id, controller.signal).catch(() => undefined);
    }
  }

  async function take(build: Build): Promise<OwnDesign> {
    const id = build.manifest.design;
    const compiler = await platform.loadCompiler();
    const synthesis = known.get(id)?.findings.synthesis ? undefined : await compiler.cachedSynthesis(build);
    known.takeBuild(build);
    if (synthesis) known.note(id, { synthesis });
    return store.getState().designs.get(id) as OwnDesign;
  }

  const loading = new SharedWork<OwnDesign>(async (id, outer) => {
    const compiler = await platform.loadCompiler();
    const cached = await compiler.cachedBuild(id);
    const source = known.get(id)?.outline.source;
    if (cached && (!source || isSameJson(cached.source, source))) return take(cached);
    if (!source) throw new InputError('design', describeAbsentDesign(id));
    const rebuilt = await visibleWork
      .run((signal, report) => {
        report(`Building ${nameOf(id)} from its RTL.`);
        return compiler.build(source, signal);
      }, outer)
      .catch((error: unknown) => {
        // No field of a job could mend it, so it is no InputError.
        throw new Error(`${nameOf(id)} was not built: ${reasonOf(error, 'design')}`);
      });
    if (rebuilt.manifest.design !== id) throw new Error(`the stored RTL of ${id} is damaged`);
    return take(rebuilt);
  });

  const load = async (id: string, signal?: AbortSignal): Promise<OwnDesign> =>
    store.getState().designs.get(id) ?? loading.join(id, signal);

  const measuring = new SharedWork<void>(async (id, signal) => {
    const [compiler, { build, design }] = await Promise.all([platform.loadCompiler(), load(id, signal)]);
    if (!known.get(id)?.findings.failedAlgorithms) {
      const failedAlgorithms: string[] = [];
      // An edited built-in runs all of its family's algorithms, and an edit may break any one of them.
      for (const { id: algorithm, kind } of design.point.algorithms) {
        if (kind === 'program') continue;
        const { firstWrong } = await compiler.check({ ...build, source: { ...build.source, algorithm } }, signal);
        if (firstWrong) failedAlgorithms.push(algorithm);
      }
      known.note(id, { failedAlgorithms });
    }
    known.note(id, { measurements: await compiler.measure(build, signal) });
  });

  const synthesising = new SharedWork<void, SynthesisProgress>(async (id, signal, report) => {
    const [compiler, { build, synthesis }] = await Promise.all([platform.loadCompiler(), load(id, signal)]);
    if (!synthesis) known.note(id, { synthesis: await compiler.synthesise(build, signal, report) });
  });

  const unestimated = (id: string): Algorithm[] => {
    const entry = known.get(id)?.entry;
    return entry ? unestimatedOf(entry) : [];
  };

  const estimating = new SharedWork<void, SynthesisProgress>(async (id, signal, report) => {
    const [compiler, { build }] = await Promise.all([platform.loadCompiler(), load(id, signal)]);
    const algorithms = unestimated(id);
    for (const [at, algorithm] of algorithms.entries()) {
      const estimate = await compiler.estimate(build, algorithm.id, signal, ({ stage, fraction }) =>
        report(
          algorithms.length > 1
            ? {
                stage: `${algorithm.name}, ${at + 1} of ${algorithms.length}`,
                fraction: (at + fraction) / algorithms.length,
              }
            : { stage, fraction },
        ),
      );
      const synthesis = known.get(id)?.findings.synthesis;
      if (synthesis) known.note(id, { synthesis: withEstimate(synthesis, algorithm.id, estimate) });
    }
  });

  const measure: OwnDesigns['measure'] = async (id, signal) => {
    if (!known.get(id)?.findings.measurements) await measuring.join(id, signal);
  };

  const synthesise: OwnDesigns['synthesise'] = async (id, signal, onProgress) => {
    if (!known.get(id)?.findings.synthesis) await synthesising.join(id, signal, onProgress);
  };

  const estimate: OwnDesigns['estimate'] = async (id, signal, onProgress) => {
    if (unestimated(id).length > 0) await estimating.join(id, signal, onProgress);
  };

  const completeFigures: OwnDesigns['completeFigures'] = (ids, outer) =>
    visibleWork.run(async (signal, report) => {
      for (const [at, id] of ids.entries()) {
        const subject = `${nameOf(id)}${ids.length > 1 ? `, ${at + 1} of ${ids.length}` : ''}`;
        const tell = (doing: string, fraction: number): void =>
          report(`${doing} ${subject}.`, (at + fraction) / ids.length);
        if (!known.get(id)?.findings.synthesis) tell('Synthesising', 0);
        try {
          await synthesise(id, signal, ({ fraction }) => tell('Synthesising', SYNTHESIS_SHARE * fraction));
          tell('Estimating the energy of', SYNTHESIS_SHARE);
          await measure(id, signal);
          await estimate(id, signal, ({ fraction }) => tell('Estimating the energy of', afterSynthesis(fraction)));
        } catch (error) {
          if (signal.aborted) return;
          notices.notify(`Could not get the figures of ${nameOf(id)}: ${reasonOf(error, 'design')}.`);
          // The rest would fail in the same way.
          if ((await platform.loadCompiler()).status.getState().stage === 'failed') return;
        }
      }
    }, outer);

  const build: OwnDesigns['build'] = async (source, signal) =>
    take(await (await platform.loadCompiler()).build(source, signal));

  known.start();
  return {
    ...store,
    ...{ library, visibleWork, build, load, measure, synthesise, estimate, completeFigures },
    carrier: createCarrier({ known, visibleWork, build, load, completeFigures }),
    offer: (key, designs) => known.offer(key, designs),
    name: (id, name) => known.name(id, name),
  };
}
