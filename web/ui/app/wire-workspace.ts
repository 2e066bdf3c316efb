import { proxy } from 'comlink';
import { once } from '../../base/tasks';
import { loadFigures } from '../../figures/entries';
import type { Algorithm } from '../../model/algorithm';
import type { Catalogue, Openings } from '../../model/catalogue';
import type { Platform } from '../platform/platform';
import type { Connection } from '../platform/workers/connection';
import type { WorkerCatalogue } from '../platform/workers/worker-catalogue';
import { createBench } from '../state/bench/bench';
import { benchScreen } from '../state/bench/screen';
import { createBackups } from '../state/common/backup';
import { type Carrier, createNavigation, type ScreenState } from '../state/common/navigation';
import { createNotices } from '../state/common/notices';
import { openRecords } from '../state/common/open-records';
import { PageCatalogue } from '../state/common/page-catalogue';
import { createPreferences } from '../state/common/preferences';
import { createRouter, HOME, isEmbedded, VIEW_PARAMETER } from '../state/common/router';
import type { Services } from '../state/common/services';
import { followLastPlace } from '../state/home/last-place';
import { createLiveCore } from '../state/home/live-core';
import { createLessonStatus } from '../state/lessons/status';
import { TabMemory } from '../state/storage/tab-memory';
import type { Workspace } from '../state/workspace';

/** What a page offers. */
export interface Content {
  readonly catalogue: Catalogue;
  readonly openings: Openings;
  /** Those that no design of the catalogue runs, and that are there for the user's own RTL. */
  readonly loadFurtherAlgorithms?: () => Promise<readonly Algorithm[]>;
  /** The text of each lesson, by its number. */
  readonly loadLessons: () => Promise<ReadonlyMap<number, string>>;
}

/** Builds a tab's state, joins its parts, and follows the address. */
export async function wireWorkspace(content: Content, browser: Platform): Promise<Workspace> {
  const { openings } = content;
  const catalogue = new PageCatalogue(content.catalogue);
  const askForBuild = proxy(async (id: string) => (await (await loadOwnDesigns()).load(id)).build);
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
  const notices = createNotices();
  const router = createRouter(platform.addressBar);
  const isEmbed = isEmbedded(router.getState());
  const tab = new TabMemory(platform, isEmbed);
  const records = await openRecords(platform, tab, notices, isEmbed);
  const services: Services = { catalogue, platform, notices, router, records, tab };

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

  const preferences = createPreferences(records);
  const lessonStatus = createLessonStatus(services);
  const bench = createBench(services, openings.bench);

  const liveCore = createLiveCore(services, openings.home);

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
  const loadLessons = once(async () => {
    const [{ Lessons }, shipped, explorer, race] = await Promise.all([
      import('../state/lessons/lessons'),
      content.loadLessons(),
      loadExplorer(),
      loadRace(),
      loadRaceScreen(),
    ]);
    return new Lessons(services, shipped, lessonStatus, { router, bench, race, explorer });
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

  const benchAtAddress = benchScreen(bench, services);
  const screens = new Map<string, () => Promise<ScreenState>>([
    ['bench', async () => benchAtAddress],
    ['compare', loadRaceScreen],
    ['explore', async () => (await loadExplorer()).screen],
    ['workshop', loadWorkshopScreen],
    ['lessons', loadLessons],
  ]);
  const navigation = createNavigation(services, screens, loadCarrier);
  const lastPlace = followLastPlace(services, navigation, lessonStatus);

  // The panes go back to what suits the new room, unless a lesson's page may speak of them.
  const resetAreas = (): unknown =>
    bench.getState().visit?.origin.kind === 'lesson' || bench.view({ type: 'set', changes: { areas: {} } });
  preferences.subscribe((now, before) => now.projector !== before.projector && resetAreas());
  router.subscribe((now, before) => isEmbedded(now) !== isEmbedded(before) && resetAreas());

  // A link is about its own view, and not about the lesson that was open.
  router.subscribe(({ query }) => query.has(VIEW_PARAMETER) && loadLessons.loaded?.close());

  navigation.start(tab.isReload);
  // After the navigation, so that the lesson's screen has left the front and cannot take the address back.
  router.subscribe(({ screen }) => screen === HOME && loadLessons.loaded?.close());
  const { open } = lessonStatus.getState();
  // The lesson's panel reports a failed download.
  if (open)
    loadLessons().then(
      (lessons) => lessons.resume(open),
      () => undefined,
    );
  const backups = createBackups(records, screens, bench.drafts, loadCarrier);

  return {
    ...services,
    preferences,
    navigation,
    backups,
    bench,
    lessonStatus,
    lastPlace,
    liveCore,
    loadPairs,
    loadOwnDesigns,
    loadRace,
    loadExplorer,
    loadWorkshop,
    loadLessons,
  };
}
