// From Build to the figures: the build, its run, its known answers, its rate, its synthesis and its energy, in that order.

import * as v from 'valibot';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { KnownAnswers } from '../../../analysis/vectors/known-answers';
import { InputError } from '../../../base/errors';
import { isSameData } from '../../../base/same-data';
import { exampleJob } from '../../../jobs/examples';
import type { DesignSource } from '../../../model/design-source';
import type { JobInput } from '../../../model/job-input';
import { functionAtTop, moduleOf } from '../../../workshop/cuts/own-modules';
import { type Diagnostic, RtlError } from '../../../workshop/source/diagnostic';
import type { Compiler, SynthesisProgress } from '../../platform/compiler/compiler';
import type { Bench } from '../bench/bench';
import { type BackgroundTask, createBackgroundTask } from '../common/background-task';
import { unestimatedOf } from '../common/own-pairs';
import type { Services } from '../common/services';
import type { OwnDesign, OwnDesigns } from '../own/own-designs';
import { type Summary, summaryOf, summaryOfOriginal, summarySchema } from './baseline';
import type { RunView } from './document';

export interface BuildRequest {
  readonly source: DesignSource;
  /** Whether the run opens just as the document has it, even if its output is wrong. */
  readonly isRestored: boolean;
}

export interface BuildFindings {
  /** Errors if it was refused, and otherwise warnings. */
  readonly diagnostics: readonly Diagnostic[];
  /** Why it was refused, where no line is at fault. */
  readonly refusal?: string;
  /** The top module, if it is a function with no clock and no mistake. Nothing then runs. */
  readonly function?: string;
  /** Set if it was built. */
  readonly seconds?: number;
}

interface BuilderState {
  /** The latest design that was built. It goes on running while a later text is refused. */
  readonly id?: string;
  /** The latest to have been synthesised, and what that is set against. */
  readonly latest?: Summary;
  readonly baseline?: Summary;
}

const rememberedSchema = v.object({ latest: v.optional(summarySchema), baseline: v.optional(summarySchema) });

function findingsOf(error: unknown): BuildFindings {
  if (error instanceof RtlError) return { diagnostics: error.diagnostics };
  if (error instanceof InputError) return { diagnostics: [], refusal: error.message };
  throw error;
}

export class Builder {
  readonly store: StoreApi<BuilderState>;
  readonly building: BackgroundTask<BuildRequest, BuildFindings>;
  readonly checking: BackgroundTask<{ readonly own: OwnDesign; readonly view?: RunView }, KnownAnswers>;
  readonly synthesising: BackgroundTask<string, SynthesisProgress>;
  readonly estimating: BackgroundTask<string, SynthesisProgress>;

  constructor(
    private readonly services: Services,
    private readonly own: OwnDesigns,
    compiler: Compiler,
    private readonly bench: Bench,
    private readonly runView: () => RunView,
  ) {
    const { tab } = services;
    const remembered = tab.isReload && tab.recall('workshop-figures', (data) => v.parse(rememberedSchema, data));
    this.store = createStore<BuilderState>(() => remembered || {});
    tab.keep('workshop-figures', () => this.store.getState());

    this.building = createBackgroundTask(async ({ source, isRestored }, signal, report) => {
      const top = functionAtTop(source);
      if (top !== undefined) {
        const reading = compiler.readFunction({ source: moduleOf(source, top), opensModules: false }, signal);
        return report(await reading.then(() => ({ diagnostics: [], function: top }), findingsOf));
      }
      const startedAt = performance.now();
      const resume = isSameData(source, this.built?.build.source) ? undefined : this.pause();
      const built = await own.build(source, signal).catch((error: unknown) => report(findingsOf(error)));
      if (signal.aborted) return;
      if (!built) return resume?.();
      const view = runView();
      await this.show(built, view, signal);
      report({ diagnostics: built.build.warnings, seconds: (performance.now() - startedAt) / 1000 });
      if (!signal.aborted) void this.checking.start({ own: built, view: isRestored ? view : undefined });
    });

    this.checking = createBackgroundTask(async ({ own: { build, id }, view }, signal, report) => {
      const answers = await compiler.check(build, signal).finally(() => signal.aborted || this.synthesise());
      if (answers.firstWrong) await this.openJob(answers.firstWrong.job, view ?? this.atMiss(answers));
      report(answers);
      if (answers.firstWrong?.kind !== 'stuck') await own.measure(id, signal);
      this.noteFigures(id);
      if (!signal.aborted) this.estimate();
    });

    this.synthesising = createBackgroundTask(async (id, signal, report) => {
      await own.synthesise(id, signal, report);
      this.noteFigures(id);
      if (!signal.aborted) this.estimate();
    });

    this.estimating = createBackgroundTask(async (id, signal, report) => {
      // The first algorithm's is what the next build is set against, even if that cuts the others short.
      await own.estimate(id, signal, (progress) => {
        this.noteFigures(id);
        report(progress);
      });
      this.noteFigures(id);
    });
  }

  get built(): OwnDesign | undefined {
    return this.own.getState().designs.get(this.store.getState().id ?? '');
  }

  /** What was last built, unless that is under way. */
  readonly synthesise = (): void => {
    const { id } = this.store.getState();
    if (id !== undefined && this.synthesising.getState().stage !== 'running') void this.synthesising.start(id);
  };

  /** Likewise, once it has both its rate and its synthesis. */
  readonly estimate = (): void => {
    const { built, estimating } = this;
    if (built && unestimatedOf(built).length > 0 && estimating.getState().stage !== 'running')
      void estimating.start(built.id);
  };

  /** For another design: nothing of this one's stays on screen. */
  clear(): void {
    for (const task of [this.building, this.checking, this.synthesising, this.estimating]) task.clear();
    this.bench.pause();
    this.store.setState({}, true);
  }

  /** Goes to the first wrong byte, or to where the host gave up. */
  async showMiss(): Promise<void> {
    const answers = this.checking.getState().findings;
    if (answers?.firstWrong) await this.openJob(answers.firstWrong.job, this.atMiss(answers));
  }

  /** With few cores, work on the last build would hold up the next. What this returns takes it up again. */
  private pause(): () => void {
    const { built, checking, synthesising, estimating } = this;
    const running = [checking, synthesising, estimating].filter((task) => task.getState().stage === 'running');
    for (const task of running) task.cancel();
    return () => {
      if (built && checking.getState().stage === 'cancelled') void checking.start({ own: built, view: this.runView() });
      else if (running.includes(synthesising)) this.synthesise();
      else if (running.includes(estimating)) this.estimate();
    };
  }

  private atMiss({ firstWrong }: KnownAnswers): RunView {
    // Where nothing ever came out, the start says more than the end of the wait.
    return { ...this.runView(), cycle: firstWrong?.kind === 'wrong' ? firstWrong.cycle : undefined };
  }

  private openJob(job: JobInput, view: RunView): Promise<void> {
    return this.bench.visitJob({ kind: 'workshop' }, { ...view, job });
  }

  private async show(built: OwnDesign, view: RunView, signal: AbortSignal): Promise<void> {
    const { id, design, build } = built;
    const { latest, baseline } = this.store.getState();
    const earlier = latest && latest.id !== id ? latest : baseline;
    const isComparable = earlier && earlier.algorithm === build.source.algorithm && earlier.id !== id;
    const against = isComparable ? earlier : await summaryOfOriginal(built, this.services.catalogue.shipped);
    if (signal.aborted) return;
    this.checking.clear();
    // The same synthesis again would otherwise be ended and begun anew.
    for (const task of [this.synthesising, this.estimating]) if (task.getState().request !== id) task.clear();
    this.store.setState({ id, baseline: against });
    const algorithm = design.point.algorithms.find((each) => each.id === build.source.algorithm);
    if (!algorithm) return;
    const isGone = view.selection && !build.manifest.signals.some(({ name }) => name === view.selection?.signal);
    // Lines move with an edit.
    const selectedLine = this.building.getState().request?.isRestored ? view.selectedLine : undefined;
    await this.openJob(exampleJob(design.point, algorithm), {
      ...view,
      selectedLine,
      selection: isGone ? undefined : view.selection,
    });
  }

  private noteFigures(id: string): void {
    const { built } = this;
    if (built?.id === id && built.synthesis) this.store.setState({ latest: summaryOf(built) });
  }
}
