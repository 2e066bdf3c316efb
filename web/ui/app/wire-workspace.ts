import { proxy } from 'comlink';
import { type Loader, once } from '../../base/tasks';
import { loadFigures } from '../../figures/entries';
import type { ShippedLessons } from '../../lessons/course';
import type { Algorithm } from '../../model/algorithm';
import type { Catalogue, Openings } from '../../model/catalogue';
import type { Introduction } from '../../model/introduction';
import type { Platform } from '../platform/platform';
import type { Connection } from '../platform/workers/connection';
import type { WorkerCatalogue } from '../platform/workers/worker-catalogue';
import { type Bench, createBench } from '../state/bench/bench';
import type { Probe } from '../state/bench/probe';
import { benchScreen } from '../state/bench/screen';
import { createBackups } from '../state/common/backup';
import type { Carrier, ScreenState } from '../state/common/navigation';
import { PageCatalogue } from '../state/common/page-catalogue';
import { isEmbedded } from '../state/common/router';
import type { Services } from '../state/common/services';
import type { LessonScreens } from '../state/lessons/views';
import type { Shell, Workspace } from '../state/workspace';

/** What a page offers behind its front door. */
export interface Content {
  readonly catalogue: Catalogue;
  readonly openings: Openings;
  /** Those that no design of the catalogue runs, and that are there for the user's own RTL. */
  readonly loadFurtherAlgorithms?: () => Promise<readonly Algorithm[]>;
  readonly loadIntroductions?: () => Promise<readonly Introduction[]>;
  readonly loadLessons: () => Promise<ShippedLessons>;
}

/** Builds the state of the screens behind the front door, and joins its parts. */
export async function wireWorkspace(shell: Shell, content: Content): Promise<Workspace> {
  const { platform: browser, router, records, tab, preferences, lessonStatus } = shell;
  const { openings } = content;
  const catalogue = new PageCatalogue(content.catalogue);
  const loadBuild = async (id: string) => (await (await loadOwnDesigns()).load(id)).build;
  const askForBuild = proxy(loadBuild);
  function withBuilds<Api extends WorkerCatalogue>(worker: Connection<Api>): Connection<Api> {
    // If this fails then so does every later call, which reports it.
    (worker as Connection<WorkerCatalogue>).call((api) => api.takeBuildsFrom(askForBuild)).catch(() => undefined);
    return worker;
  }
  const platform: Platform = {
    ...browser,
    connectSessions: (onCrash) => withBuilds(browser.connectSessions(onCrash)),
    connectTasks: () => withBuilds(browser.connectTasks()),
  };
  const services: Services = { catalogue, platform, notices: shell.notices, router, records, tab };

  const loadOwnDesigns = once(async () => {
    const [{ createOwnDesigns }, algorithms = []] = await Promise.all([
      import('../state/own/own-designs'),
      content.loadFurtherAlgorithms?.(),
    ]);
    return createOwnDesigns(services, algorithms);
  });
  const loadCarrier = async (): Promise<Carrier> => (await loadOwnDesigns()).carrier;
  /** Loads them once any tab has offered one. */
  const loadOffered = async (): Promise<unknown> =>
    [...records.store.getState().values()].some(({ kind, data }) => kind === 'offer' && data) &&
    loadOwnDesigns().catch(() => undefined);
  records.store.subscribe(loadOffered);
  void loadOffered();
  // A screen comes back after a reload only if its ids mean something by then.
  if (tab.recall('own-designs', Boolean)) await loadOwnDesigns().catch(() => undefined);

  const bench = createBench(services, openings.bench);

  const probes = new Map<Bench, Loader<Probe>>();
  function probeOf(own: Bench): Loader<Probe> {
    const load =
      probes.get(own) ?? once(async () => (await import('../state/bench/probe')).createProbe(own, services, loadBuild));
    probes.set(own, load);
    return load;
  }

  const loadPairs = once(() => loadFigures(catalogue.shipped.pairs));
  const loadRace = once(async () => {
    const [{ createRace }, pairs] = await Promise.all([import('../state/race/race'), loadPairs(), loadOffered()]);
    return createRace(services, pairs, openings.lanes);
  });
  const loadExplorer = once(async () => {
    const [{ createExplorer }, pairs] = await Promise.all([
      import('../state/explorer/explorer'),
      loadPairs(),
      loadOffered(),
    ]);
    return createExplorer(services, pairs, openings.explorer);
  });
  const loadRaceScreen = once(async () =>
    (await import('../state/race/screen')).raceScreen(await loadRace(), services),
  );
  async function loadLessonScreens(): Promise<LessonScreens> {
    const [explorer, race] = await Promise.all([loadExplorer(), loadRace(), loadRaceScreen()]);
    return { router, bench, race, explorer, loadOwnDesigns, loadWorkshop, loadCuts };
  }
  const loadLessons = once(async () => {
    const [{ Lessons }, shipped, screens] = await Promise.all([
      import('../state/lessons/lessons'),
      content.loadLessons(),
      loadLessonScreens(),
    ]);
    return new Lessons(services, shipped, lessonStatus, screens);
  });
  const loadLessonEditor = once(async () => {
    const [{ LessonEditor }, lessons, screens] = await Promise.all([
      import('../state/lesson-editor/editor'),
      loadLessons(),
      loadLessonScreens(),
    ]);
    return new LessonEditor(services, { lessons, screens, preferences, status: lessonStatus, opening: openings.bench });
  });
  const loadMarking = once(async () => {
    const [{ ClassMarking }, lessons, screens] = await Promise.all([
      import('../state/marking/class-marking'),
      loadLessons(),
      loadLessonScreens(),
    ]);
    return new ClassMarking(services, lessons, screens);
  });

  const loadWorkshop = once(async () => {
    const [{ createWorkshop }, own, compiler] = await Promise.all([
      import('../state/workshop/workshop'),
      loadOwnDesigns(),
      platform.loadCompiler(),
    ]);
    return createWorkshop(services, own, compiler, { bench, opening: openings.bench });
  });
  const loadWorkshopScreen = once(async () =>
    (await import('../state/workshop/screen')).workshopScreen(await loadWorkshop(), services),
  );

  const loadCuts = once(async () => {
    const [{ createCuts }, workshop] = await Promise.all([import('../state/cuts/cuts'), loadWorkshop()]);
    return createCuts(services, workshop);
  });
  const loadCutsScreen = once(async () =>
    (await import('../state/cuts/screen')).cutsScreen(await loadCuts(), services),
  );

  const benchAtAddress = benchScreen(bench, services);
  const screens = new Map<string, () => Promise<ScreenState>>([
    ['bench', async () => benchAtAddress],
    ['compare', loadRaceScreen],
    ['explore', async () => (await loadExplorer()).screen],
    ['workshop', loadWorkshopScreen],
    ['cuts', loadCutsScreen],
    ['lessons', loadLessons],
    ['marking', loadMarking],
  ]);

  // The panes go back to what suits the new room, unless a lesson's page may speak of them.
  const resetAreas = (): unknown =>
    bench.getState().visit?.origin.kind === 'lesson' || bench.view({ type: 'set', changes: { areas: {} } });
  preferences.subscribe((now, before) => now.projector !== before.projector && resetAreas());
  router.subscribe((now, before) => isEmbedded(now) !== isEmbedded(before) && resetAreas());

  const backups = createBackups(records, screens, bench.drafts, loadCarrier);

  return {
    ...shell,
    ...services,
    screens,
    backups,
    bench,
    loadPairs,
    loadIntroductions: once(async () => (await content.loadIntroductions?.()) ?? []),
    loadOwnDesigns,
    probeOf,
    loadRace,
    loadExplorer,
    loadWorkshop,
    loadCuts,
    loadLessons,
    loadLessonEditor,
    loadMarking,
  };
}
