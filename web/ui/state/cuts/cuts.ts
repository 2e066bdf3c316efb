import { createStore, type StoreApi } from 'zustand/vanilla';
import { isSameData } from '../../../base/same-data';
import type { Dataflow, FunctionSource } from '../../../workshop/cuts/dataflow';
import { clocklessModules, moduleOf } from '../../../workshop/cuts/own-modules';
import type { Cut } from '../../../workshop/cuts/placement';
import { PIPELINE_INSTANCE, writePipeline } from '../../../workshop/cuts/write-pipeline';
import type { Entry } from '../../../workshop/files/archive';
import { MAX_NAME_LENGTH, type Project } from '../../../workshop/files/project';
import { focusOn } from '../../../workshop/schematic/focus';
import type { Compiler } from '../../platform/compiler/compiler';
import { type BackgroundTask, createBackgroundTask } from '../common/background-task';
import { workshopAddress } from '../common/router';
import type { Services } from '../common/services';
import type { Store } from '../common/store';
import { reduceVisits, rememberedScreen, type VisitAction, type Visiting, withTyped } from '../common/visits';
import { importFiles } from '../workshop/import-files';
import type { Workshop } from '../workshop/workshop';
import {
  type CutsAction,
  type CutsDocument,
  cutsSchema,
  FIRST_DOCUMENT,
  functionOf,
  keyOf,
  reduceCuts,
  type Subject,
} from './document';
import { createProving, type Proving } from './proving';

export interface CutsState extends Visiting<CutsDocument> {
  /** Where a cut that is being dragged would land. */
  readonly drag?: { readonly index: number; readonly cut: Cut };
}

export interface Cuts extends Store<CutsState> {
  readonly changeVisit: (action: VisitAction<CutsDocument>) => void;
  readonly dispatch: (action: CutsAction) => void;
  readonly setDrag: (drag: CutsState['drag']) => void;
  readonly compiler: Compiler;
  readonly reading: BackgroundTask<FunctionSource, Dataflow>;
  readonly proving: Proving;
  /** Takes up whatever was cancelled or has failed. */
  readonly retry: () => void;
  /** The modules with no clock in the design that is open in the Workshop, and then in the stored ones. */
  readonly ownSubjects: () => Exclude<Subject, string>[];
  /** Chooses such a module of the design that is open in the Workshop, if it has one. */
  readonly takeFromWorkshop: () => void;
  /** Stores the files as a design, and chooses from that. */
  readonly importFunction: (given: Promise<readonly Entry[]>) => Promise<void>;
  /** These two go to the Workshop's editor. */
  readonly editFunction: () => void;
  readonly openAsRtl: () => void;
  /** Nothing is read, and the compiler is not fetched, until the screen is in front. */
  readonly setInFront: (isInFront: boolean) => void;
}

const subjectsIn = (project: Project, record?: string): Exclude<Subject, string>[] =>
  clocklessModules(project.source).map((module) => ({
    name: project.name,
    source: moduleOf(project.source, module),
    ...(record !== undefined && { record }),
  }));

export function createCuts({ tab, router, records, notices }: Services, workshop: Workshop): Cuts {
  const { compiler, projects } = workshop;
  const store: StoreApi<CutsState> = createStore(() => ({
    document: FIRST_DOCUMENT,
    leftViews: [],
    ...rememberedScreen(tab, 'cuts', cutsSchema, () => store.getState()),
  }));
  const current = (): CutsDocument => store.getState().document;
  const reading: Cuts['reading'] = createBackgroundTask(async (wanted, signal, report) =>
    report(await compiler.readFunction(wanted, signal)),
  );
  const proving = createProving(compiler);
  let isInFront = false;

  function follow(): void {
    if (!isInFront) return;
    const [wanted, { placement }] = [functionOf(current()), current()];
    const { request, findings: flow } = reading.getState();
    if (!isSameData(request, wanted)) {
      proving.clear();
      void reading.start(wanted);
      return;
    }
    const proved = proving.getState().request;
    if (flow && (proved?.flow !== flow || !isSameData(proved.placement, placement)))
      void proving.start({ flow, placement });
  }
  store.subscribe(({ document }, before) => document !== before.document && follow());
  reading.subscribe(({ findings }) => findings && follow());

  function dispatch(action: CutsAction): void {
    const state = store.getState();
    const document = reduceCuts(state.document, action);
    const isWork = document.placement !== state.document.placement;
    store.setState({ ...(isWork ? withTyped(state, document) : { document }), drag: undefined });
  }

  /** Takes up an edit of the stored design that the function comes from. */
  function followStorage(): void {
    const { subject } = current();
    if (!isInFront || typeof subject === 'string' || subject.record === undefined) return;
    const project = projects.stored.get(subject.record);
    if (!project) return;
    const modules = subjectsIn(project, subject.record);
    // A module that has been renamed, or has gained a clock, is better replaced or refused than shown as it was.
    const edited = modules.find(({ source }) => source.top === subject.source.top) ??
      modules.at(0) ?? { ...subject, source: { ...subject.source, files: project.source.files } };
    if (!isSameData(edited, subject)) dispatch({ type: 'choose', subject: edited, keepsCuts: true });
  }
  records.store.subscribe(followStorage);

  function inWorkshop(): Exclude<Subject, string>[] {
    const { project, record } = workshop.getState().document;
    return subjectsIn(project, record);
  }

  function takeFromWorkshop(): void {
    const modules = inWorkshop();
    const chosen = modules.find((each) => keyOf(each) === keyOf(current().subject)) ?? modules.at(0);
    if (chosen) dispatch({ type: 'choose', subject: chosen });
  }

  function showInWorkshop(project: Project): void {
    workshop.startOrOpen({ ...project, name: project.name.slice(0, MAX_NAME_LENGTH) }, true);
    router.navigate(workshopAddress());
  }

  return {
    ...store,
    ...{ compiler, reading, proving, dispatch, takeFromWorkshop },
    changeVisit: (action) => store.setState({ ...reduceVisits(store.getState(), action), drag: undefined }),
    setDrag: (drag) => isSameData(drag, store.getState().drag) || store.setState({ drag }),
    retry() {
      for (const task of [reading, proving]) if (task.getState().stage !== 'done') task.clear();
      follow();
    },
    ownSubjects() {
      const open = workshop.getState().document.record;
      const stored = [...projects.stored.list()].filter(([record]) => record !== open);
      return [...inWorkshop(), ...stored.flatMap(([record, project]) => subjectsIn(project, record))];
    },
    async importFunction(given) {
      const before = workshop.getState().document.project;
      await importFiles(workshop, notices, given);
      const { project } = workshop.getState().document;
      if (project === before) return;
      if (inWorkshop().length > 0) takeFromWorkshop();
      else notices.notify(`${project.name} is now among your designs, but has no module without a clock to cut.`);
    },
    editFunction() {
      const { subject } = current();
      const [{ source }, record] = [functionOf(current()), typeof subject === 'string' ? undefined : subject.record];
      const stored = record === undefined ? undefined : projects.stored.get(record);
      showInWorkshop(stored ?? { name: typeof subject === 'string' ? `my-${subject}` : subject.name, source });
      const copy = inWorkshop().find((each) => each.source.top === source.top);
      if (copy) dispatch({ type: 'choose', subject: copy, keepsCuts: true });
    },
    openAsRtl() {
      const flow = reading.getState().findings;
      if (!flow) return;
      const { source, file } = writePipeline(flow, current().placement);
      showInWorkshop({ name: `${flow.module}-cut`, source });
      // The socket round it has nothing to show.
      const run = { ...workshop.getState().document.run, focus: focusOn(PIPELINE_INSTANCE) };
      workshop.dispatch({ type: 'view', changes: { file, run } });
    },
    setInFront(isIn) {
      isInFront = isIn;
      compiler.keepWarm(store, isIn);
      // The Workshop's own build should not wait for a synthesis that nobody is watching.
      if (!isIn && proving.getState().stage === 'running') proving.clear();
      followStorage();
      follow();
    },
  };
}
