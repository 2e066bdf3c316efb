import * as v from 'valibot';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { anyOf, compileBreakpoint } from '../../../analysis/signals/breakpoints';
import { InputError } from '../../../base/errors';
import type { Ref } from '../../../engine/signals';
import { type Catalogue, type Openings, requireDesign, requireSubject } from '../../../model/catalogue';
import { isSameSubject, type JobInput } from '../../../model/job-input';
import type { RemoteRun } from '../../platform/workers/remote-run';
import type { EditorMemory } from '../../views/editor/code-editor';
import { isEmbedded } from '../common/router';
import type { Services } from '../common/services';
import type { Store } from '../common/store';
import { reduceVisits, rememberedScreen, type VisitAction, type VisitOrigin, withTyped } from '../common/visits';
import { type BenchDocument, benchSchema, openingBench, type PaneId, type Wave, withoutHistory } from './document';
import { DATA_FIELDS, Drafts } from './drafts';
import { type JobAction, type OpenAt, openAtAfter, reduceJob } from './job-actions';
import { type BenchState, Runner } from './runner';
import { type BenchTasks, createBenchTasks } from './tasks';
import { createTransport, type Transport } from './transport';
import { changedFields, withStepBack } from './undo';
import { openingWaves, reduceView, type ViewAction } from './view-actions';

export interface Bench extends Store<BenchState>, Transport {
  /** Resolves once the new run, or the reason for refusing it, is shown. */
  readonly dispatch: (action: JobAction) => Promise<void>;
  readonly view: (action: ViewAction) => void;
  readonly changeVisit: (action: VisitAction<BenchDocument>) => Promise<void>;
  /** Opens a job from elsewhere, in a view of its own. */
  readonly visitJob: (
    origin: VisitOrigin,
    fields: Partial<BenchDocument> & Pick<BenchDocument, 'job'>,
  ) => Promise<void>;
  /** Short for the commonest actions. */
  readonly edit: (changes: Partial<JobInput>, at?: OpenAt) => Promise<void>;
  readonly select: (ref?: Ref) => void;
  readonly showTab: (pane: PaneId, tab: string) => void;
  /** Keeps the user's inputs, and the algorithm if none is named and the point has it. Throws InputError. */
  readonly chooseDesign: (design: string, algorithm?: string) => Promise<void>;
  readonly editWaves: (run: RemoteRun, edit: (waves: readonly Wave[]) => Wave[]) => void;
  readonly startCampaign: (job: JobInput, settings: NonNullable<BenchDocument['campaign']>['settings']) => void;
  readonly cancelCampaign: () => void;
  /** Opens the document's job, unless that has been done. */
  readonly ensureOpen: () => void;
  readonly retry: () => Promise<void>;
  /** Hears of each change that the user makes to the job on one design. */
  readonly onEdit: (listener: (job: JobInput, before: JobInput, origin?: VisitOrigin) => void) => void;
  readonly drafts: Drafts;
  /** The editor's text, selection and undo history, which outlive a visit to another tab. */
  readonly editorMemory: EditorMemory;
  readonly tasks: BenchTasks;
}

/** A bench whose design is in the catalogue. */
export const knownBenchSchema = (catalogue: Catalogue): v.GenericSchema<unknown, BenchDocument> =>
  v.pipe(
    benchSchema,
    v.check(({ job }) => Boolean(requireSubject(catalogue, job))),
  );

/** The ids of the designs that a bench names. */
export function designsOnBench({ job, campaign, undo, redo }: BenchDocument, withHistory = false): string[] {
  return [job, campaign?.job ?? job, ...(withHistory ? [...undo, ...redo].map((step) => step.job) : [])].map(
    ({ design }) => design,
  );
}

/**
 * With `first`, the tab's own bench, it makes a second one. That reads the same drafts but never writes them, as in a
 * visit, and is not remembered across a reload.
 */
export function createBench(services: Services, opening: Openings['bench'], first?: Pick<Bench, 'drafts'>): Bench {
  const { catalogue, notices, router } = services;
  const drafts = first?.drafts ?? new Drafts(services);
  const tab = first ? undefined : services.tab;
  const tasks = createBenchTasks(services, tab);
  /** An embed and a second bench are visits from start to end. */
  const hasDraft = (): boolean => !first && !isEmbedded(router.getState());
  const firstVisit = openingBench(drafts.jobFor(requireSubject(catalogue, opening), undefined, hasDraft()));
  const store: StoreApi<BenchState> = createStore(() => ({
    document: firstVisit,
    leftViews: [],
    ...(tab && rememberedScreen(tab, 'bench', knownBenchSchema(catalogue), () => store.getState(), withoutHistory)),
    furthestCycle: 0,
    activity: 'paused',
    stops: {},
  }));
  const runner = new Runner(store, services);
  const editListeners: Parameters<Bench['onEdit']>[0][] = [];
  const isDraft = (): boolean => !store.getState().visit && hasDraft();
  catalogue.hold(store, designsOnBench, !first);

  function followCampaign(): void {
    const { campaign } = store.getState().document;
    if (campaign) void tasks.campaign.start(campaign);
    else tasks.campaign.clear();
  }

  function traceFollowed(): void {
    const { run, document } = store.getState();
    const { followed, focus, job } = document;
    if (!run || !followed || !isSameSubject(run.input, job)) tasks.trail.clear();
    else void tasks.trail.start({ run, slice: followed.slice, cycle: followed.cycle ?? run.startCycle, focus });
  }

  store.subscribe(({ run, document: { breakpoints, campaign, followed } }, earlier) => {
    if (followed !== earlier.document.followed || (followed && run !== earlier.run)) traceFollowed();
    if (campaign?.settings !== earlier.document.campaign?.settings) followCampaign();
    // What an export had to say was about the last job. One that is under way still ends in a file.
    for (const task of run === earlier.run ? [] : [tasks.vcd, tasks.testbench])
      if (task.getState().stage !== 'running') task.clear();
    if (run === earlier.run && breakpoints === earlier.document.breakpoints) return;
    const enabled = breakpoints.filter(({ disabled }) => !disabled);
    store.setState({ stops: run ? anyOf(enabled.map((breakpoint) => compileBreakpoint(breakpoint, run))) : {} });
  });

  /** With a step of Undo, if the work has changed. */
  function change(document: BenchDocument): void {
    const state = store.getState();
    const changed =
      state.document === firstVisit && !runner.hasJob ? undefined : withStepBack(state.document, document);
    store.setState(changed ? withTyped(state, changed) : { document });
  }

  async function dispatch(action: JobAction): Promise<void> {
    const { document: before, visit } = store.getState();
    const document = reduceJob(before, action);
    if (action.type === 'undo' || action.type === 'redo') store.setState({ document });
    else change(document);
    if (document.job === before.job) return;
    if (isSameSubject(document.job, before.job)) {
      if (isDraft()) drafts.remember(document.job, changedFields(before.job, document.job), before.job);
      for (const listener of editListeners) listener(document.job, before.job, visit?.origin);
    }
    await runner.open(openAtAfter(action));
  }

  function edit(changes: Partial<JobInput>, at?: OpenAt): Promise<void> {
    // A record's stretch of keystream means nothing under another key.
    const leavesRecord = store.getState().visit?.origin.kind === 'vector' && ('key' in changes || 'iv' in changes);
    return dispatch({
      type: 'edit',
      changes: leavesRecord ? { skip: undefined, length: undefined, ...changes } : changes,
      at,
    });
  }

  function view(action: ViewAction): void {
    try {
      const document = reduceView(store.getState().document, action);
      // Breakpoints that follow their text belong to the edit that moved it.
      if (action.type === 'moveLineBreakpoints') store.setState({ document });
      else change(document);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      notices.notify(error.reason);
    }
  }

  async function changeVisit(action: VisitAction<BenchDocument>): Promise<void> {
    const before = store.getState();
    const { job } = before.document;
    store.setState(reduceVisits(before, action));
    if (action.type === 'keep') return drafts.remember(job, [...DATA_FIELDS, 'options', 'program', 'memory'], {});
    // The view that is left lasts as long as the tab, and its program for good.
    const wasTyped =
      before.visit &&
      !before.visit.origin.task &&
      before.document.undo.some((step) => step.job.program !== job.program);
    if (wasTyped && job.program?.trim())
      drafts.setAside(requireSubject(catalogue, job), job.program, before.visit.origin);
    const { document } = store.getState();
    if (document.job !== job) await runner.open(document.cycle ?? 'start');
  }

  const visitJob: Bench['visitJob'] = (origin, fields) => {
    const { radix, speed, paneSizes } = store.getState().document;
    const document = { ...openingBench(fields.job), radix, speed, paneSizes, ...fields, job: { ...fields.job } };
    return changeVisit({ type: 'begin', origin, document });
  };

  function chooseDesign(design: string, named?: string): Promise<void> {
    const {
      document: { job, tabs, areas },
      visit,
    } = store.getState();
    const { algorithms } = requireDesign(catalogue, design).point;
    if (algorithms.length === 0)
      throw new InputError('design', `${design} has no algorithm; choose one in the Workshop`);
    const algorithm = named || (algorithms.find(({ id }) => id === job.algorithm) ?? algorithms[0]).id;
    const subject = requireSubject(catalogue, { design, algorithm });
    const next = drafts.jobFor(subject, algorithm === job.algorithm ? job : undefined, isDraft());
    // A program for another algorithm is no answer to the lesson's task.
    if (visit?.origin.task && algorithm !== job.algorithm)
      return visitJob({ ...visit.origin, task: undefined }, { job: next, tabs, areas });
    return dispatch({ type: 'switch', job: next });
  }

  services.records.onRestore(() => {
    const { document } = store.getState();
    const job = { ...document.job, ...drafts.programFor(requireSubject(catalogue, document.job)) };
    if (!isDraft() || changedFields(document.job, job).length === 0) return;
    change({ ...document, job });
    void runner.open('start');
  });

  return {
    ...store,
    ...createTransport(runner),
    ...{ dispatch, view, changeVisit, visitJob, edit, chooseDesign, drafts, tasks },
    editorMemory: {},

    select: (ref) => view({ type: 'select', ref }),
    showTab: (pane, tab) => view({ type: 'showTab', pane, tab }),
    editWaves(run, editList) {
      const { waves = openingWaves(run) } = store.getState().document.waveforms;
      view({ type: 'setWaveforms', changes: { waves: editList(waves) } });
    },
    startCampaign: (job, settings) =>
      view({ type: 'set', changes: { campaign: { job, settings }, chosenTrial: undefined } }),
    cancelCampaign() {
      tasks.campaign.cancel();
      const { request, findings } = tasks.campaign.getState();
      view({ type: 'set', changes: { campaign: request && { ...request, flips: findings?.trials.length ?? 0 } } });
    },
    ensureOpen() {
      if (!runner.hasJob) void runner.open(store.getState().document.cycle ?? 'start');
      if (tasks.campaign.getState().stage === 'idle') followCampaign();
    },
    retry: runner.retry,
    onEdit: (listener) => editListeners.push(listener),
  };
}
