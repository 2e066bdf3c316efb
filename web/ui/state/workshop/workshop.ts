import * as v from 'valibot';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { isSameData } from '../../../base/same-data';
import type { Algorithm } from '../../../model/algorithm';
import type { Openings } from '../../../model/catalogue';
import { fitsSimpleSocket } from '../../../workshop/files/blank';
import type { Project } from '../../../workshop/files/project';
import type { Compiler } from '../../platform/compiler/compiler';
import type { EditorMemories } from '../../views/editor/rtl-editor';
import { type Bench, createBench } from '../bench/bench';
import { isEmbedded } from '../common/router';
import type { Services } from '../common/services';
import type { Store } from '../common/store';
import { reduceVisits, rememberedScreen, type VisitAction, type Visiting, withTyped } from '../common/visits';
import type { OwnDesigns } from '../own/own-designs';
import { Builder } from './builder';
import {
  documentOf,
  reduceWorkshop,
  runViewSchema,
  type WorkshopAction,
  type WorkshopDocument,
  workshopSchema,
} from './document';
import { offersOf } from './offers';
import { Projects } from './projects';
import { blankProject, EXAMPLE } from './starts';
import { createSweep, isOnCurve, type Sweep } from './sweep';

export interface WorkshopState extends Visiting<WorkshopDocument> {
  /** Counts the designs that have been opened, so that the editor can tell one's history from another's. */
  readonly opening: number;
}

export interface Workshop extends Store<WorkshopState> {
  readonly changeVisit: (action: VisitAction<WorkshopDocument>) => void;
  /** Runs what was built. It is not the bench of `#/bench`. */
  readonly bench: Bench;
  readonly own: OwnDesigns;
  readonly compiler: Compiler;
  readonly builder: Builder;
  readonly sweep: Sweep;
  readonly projects: Projects;
  readonly editorMemories: EditorMemories;
  /** Throws InputError. A change of anything but the text is built at once. */
  readonly dispatch: (action: WorkshopAction) => void;
  readonly build: () => Promise<void>;
  /** Becomes the draft. It is stored at once if `isKept`, and otherwise when it is first changed. */
  readonly start: (project: Project, isKept?: boolean) => void;
  /** As `start`, unless a stored design has that source, which is then opened. */
  readonly startOrOpen: Workshop['start'];
  readonly startBlank: () => void;
  readonly chooseAlgorithm: (algorithm: Algorithm) => void;
  readonly open: (record: string) => void;
  readonly remove: (record: string) => void;
  /** Nothing is built, and the compiler is not fetched, until the screen is in front. */
  readonly setInFront: (isInFront: boolean) => void;
}

export const nameOf = ({ name }: Project): string => name.trim() || 'unnamed';

export function createWorkshop(
  services: Services,
  own: OwnDesigns,
  compiler: Compiler,
  first: { readonly bench: Bench; readonly opening: Openings['bench'] },
): Workshop {
  const { records, notices, router, tab } = services;
  const projects = new Projects(records);
  const isEmbed = (): boolean => isEmbedded(router.getState());

  function lastOpened(): WorkshopDocument {
    const last = isEmbed() ? undefined : projects.last;
    return last ? documentOf(last.project, { record: last.record }) : documentOf(EXAMPLE);
  }

  const store: StoreApi<WorkshopState> = createStore(() => ({
    document: lastOpened(),
    leftViews: [],
    opening: 0,
    ...rememberedScreen(tab, 'workshop', workshopSchema, () => store.getState()),
  }));
  const current = (): WorkshopDocument => store.getState().document;
  const isDraft = (): boolean => !store.getState().visit && !isEmbed();
  const setView = (changes: Partial<WorkshopDocument>): void =>
    store.setState({ document: { ...current(), ...changes } });

  const bench = createBench(services, first.opening, first.bench);
  const builder = new Builder(services, own, compiler, bench, () => current().run);
  const sweep = createSweep(own);
  let isInFront = false;

  bench.subscribe(({ document }, before) => {
    if (document !== before.document && document.job.design === builder.store.getState().id)
      setView({
        run: v.parse(runViewSchema, { ...document, speed: Number.isFinite(document.speed) ? document.speed : null }),
      });
  });

  function offer(): void {
    const { record, project } = current();
    const { built } = builder;
    if (!built) return;
    const offers = offersOf(nameOf(project), built, sweep.getState());
    // What an earlier sweep offered stays until this one has its own points.
    const isSweeping = sweep.getState().stage === 'running';
    // An offer would keep the measuring going while the next build waits for the processor.
    const isMeasured = ['done', 'failed'].includes(builder.checking.getState().stage);
    if (isDraft() && record !== undefined && !isSweeping && isMeasured) own.offer(record, offers);
    for (const { id, name } of [...offers, { id: built.id, name: nameOf(project) }]) own.name(id, name);
  }
  sweep.subscribe(({ stage }, before) => stage !== before.stage && offer());
  builder.checking.subscribe(({ stage }, before) => stage !== before.stage && offer());

  async function build(isRestored = false): Promise<void> {
    if (!isInFront) return;
    const { source } = current().project;
    await builder.building.start({ source, isRestored });
    const { request, findings } = builder.building.getState();
    if (request?.source !== source || findings?.seconds === undefined) return;
    const [{ isSwept, project }, swept] = [current(), sweep.getState().request];
    if (swept && !isOnCurve(swept, source)) {
      sweep.clear();
      setView({ isSwept: false });
    } else if (isSwept && project.sweep && !swept) void sweep.start({ source, ...project.sweep });
    offer();
  }

  const buildAsOpened = (): Promise<void> => build(current().run.cycle !== undefined);

  function show(state: Visiting<WorkshopDocument>): void {
    builder.clear();
    sweep.clear();
    store.setState({ ...state, opening: store.getState().opening + 1 });
    followStorage();
    void buildAsOpened();
  }

  function showDraft(project: Project, record?: string): void {
    const { paneSizes } = current();
    if (record !== undefined) projects.noteOpened(record);
    const state = reduceVisits(store.getState(), { type: 'returnToDraft' });
    show({ ...state, document: documentOf(project, { record, paneSizes }) });
  }

  /** Takes up what another tab, a backup or the choice between two versions has made of the draft. */
  function followStorage(): void {
    const { record, project } = current();
    const stored = isDraft() && record !== undefined ? projects.stored.get(record) : undefined;
    if (stored && !isSameData(stored, project)) setView({ project: stored });
  }
  let isSaving = false;
  records.store.subscribe(() => isSaving || followStorage());
  followStorage();

  function save(document: WorkshopDocument, before?: Project): string {
    isSaving = true;
    try {
      return projects.save(document.project, document.record, before);
    } finally {
      isSaving = false;
    }
  }

  /** What follows from a change of the project. */
  function follow(action: WorkshopAction): void {
    const { source } = current().project;
    if (action.type === 'sweep') void sweep.start({ source, ...action.sweep });
    const needsBuild = ['setParameter', 'setSource', 'setTop', 'sweep'].includes(action.type);
    if (needsBuild && !isSameData(builder.building.getState().request?.source, source)) void build();
  }

  function dispatch(action: WorkshopAction): void {
    const state = store.getState();
    const document = reduceWorkshop(state.document, action);
    if (document.project === state.document.project) {
      store.setState({ document });
      return;
    }
    const record = isDraft() ? save(document, state.document.project) : undefined;
    store.setState(withTyped(state, { ...document, record }));
    follow(action);
    if (action.type === 'rename' || record !== state.document.record) offer();
  }

  /** The draft that it replaces is among the stored designs. */
  function keepVisit(): void {
    const document = { ...current(), project: projects.named(current().project), record: undefined };
    store.setState({ visit: undefined, document: { ...document, record: save(document) } });
    offer();
  }

  const changeVisit: Workshop['changeVisit'] = (action) =>
    action.type === 'keep' ? keepVisit() : show(reduceVisits(store.getState(), action));

  function start(project: Project, isKept = false): void {
    const named = projects.named(project);
    showDraft(named, isKept && !isEmbed() ? save(documentOf(named)) : undefined);
  }

  const algorithmOf = ({ source }: Project): Algorithm | undefined =>
    own.library.algorithms.find(({ id }) => id === source.algorithm);

  function remove(record: string): void {
    const project = projects.stored.get(record);
    if (!project) return;
    projects.stored.put(record, undefined, project);
    own.offer(record, []);
    const { document, visit } = store.getState();
    if (visit?.draft.record === record) store.setState({ visit: { ...visit, draft: lastOpened() } });
    else if (document.record === record) show({ ...store.getState(), document: lastOpened() });
    const undo = (): void => showDraft(project, projects.save(project, record));
    notices.notify(`Deleted ${nameOf(project)}.`, { label: 'Undo', act: undo });
  }

  return {
    ...store,
    ...{ bench, own, compiler, builder, sweep, projects, dispatch, changeVisit, start },
    editorMemories: { opening: -1, files: new Map() },
    build: () => build(),
    startOrOpen(project, isKept) {
      const found = [...projects.stored.list()].find(([, { source }]) => isSameData(source, project.source));
      if (found) showDraft(found[1], found[0]);
      else start(project, isKept);
    },
    startBlank() {
      const algorithm = [algorithmOf(current().project), algorithmOf(EXAMPLE)].find(
        (each) => each && fitsSimpleSocket(each),
      );
      if (algorithm) start(blankProject(algorithm));
    },
    chooseAlgorithm(algorithm) {
      const { project, record } = current();
      const before = algorithmOf(project);
      const isBlank = before && fitsSimpleSocket(algorithm) && isSameData(blankProject(before).source, project.source);
      // An untouched socket follows its algorithm.
      if (isBlank && record === undefined && isDraft()) start(blankProject(algorithm));
      else
        dispatch({
          type: 'setSource',
          changes: isBlank ? blankProject(algorithm).source : { algorithm: algorithm.id },
        });
    },
    open(record) {
      const project = projects.stored.get(record);
      if (project) showDraft(project, record);
    },
    remove,
    setInFront(isIn) {
      isInFront = isIn;
      compiler.keepWarm(store, isIn);
      if (!isIn) return bench.pause();
      if (builder.building.getState().stage === 'idle') void buildAsOpened();
      compiler.warmUp();
    },
  };
}
