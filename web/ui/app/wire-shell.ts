import { createStore } from 'zustand/vanilla';
import { once } from '../../base/tasks';
import { findDesign } from '../../model/catalogue';
import type { FrontDoor } from '../../model/front-door';
import type { Platform } from '../platform/platform';
import { createNavigation } from '../state/common/navigation';
import { createNotices } from '../state/common/notices';
import { openRecords } from '../state/common/open-records';
import { createPreferences } from '../state/common/preferences';
import { createRouter, HOME, isEmbedded, VIEW_PARAMETER } from '../state/common/router';
import type { TabServices } from '../state/common/services';
import { followLastPlace } from '../state/home/last-place';
import { createLiveCore } from '../state/home/live-core';
import { createLessonStatus } from '../state/lessons/status';
import { TabMemory } from '../state/storage/tab-memory';
import type { Shell, Workspace } from '../state/workspace';
import type { Content } from './wire-workspace';

/** What a page offers. */
export interface Site {
  readonly frontDoor: FrontDoor;
  readonly loadContent: () => Promise<Content>;
}

/** Builds the state that a tab starts with, and follows the address. */
export async function wireShell({ frontDoor, loadContent }: Site, platform: Platform): Promise<Shell> {
  const notices = createNotices();
  const router = createRouter(platform.addressBar);
  const isEmbed = isEmbedded(router.getState());
  const tab = new TabMemory(platform, isEmbed);
  const records = await openRecords(platform, tab, notices, isEmbed);
  const services: TabServices = { platform, notices, router, records, tab };

  const arrival = createStore<{ readonly workspace?: Workspace }>(() => ({}));
  const loadWorkspace = once(
    async (): Promise<Workspace> => {
      const [{ wireWorkspace }, content] = await Promise.all([import('./wire-workspace'), loadContent()]);
      const workspace = await wireWorkspace(shell, content);
      arrival.setState({ workspace });
      return workspace;
    },
    { retry: true },
  );
  const lessonStatus = createLessonStatus(services);
  const navigation = createNavigation(services, {
    loadScreen: async (id) => (id === HOME ? undefined : (await loadWorkspace()).screens.get(id)?.()),
    loadCarrier: async () => (await (await loadWorkspace()).loadOwnDesigns()).carrier,
    isKnown: (design) => Boolean(loadWorkspace.loaded && findDesign(loadWorkspace.loaded.catalogue, design)),
  });
  const shell: Shell = {
    ...services,
    ...{ navigation, lessonStatus, frontDoor, loadWorkspace, arrival },
    preferences: createPreferences(records),
    lastPlace: followLastPlace(services, navigation, lessonStatus),
    liveCore: createLiveCore(services, frontDoor),
  };

  const closeLesson = (): void => loadWorkspace.loaded?.loadLessons.loaded?.close();
  // A link is about its own view, and not about the lesson that was open.
  router.subscribe(({ query }) => query.has(VIEW_PARAMETER) && closeLesson());
  navigation.start(tab.isReload);
  // After the navigation, so that the lesson's screen has left the front and cannot take the address back.
  router.subscribe(({ screen }) => screen === HOME && closeLesson());

  const { open } = lessonStatus.getState();
  // The lesson's panel reports a failed download.
  if (open)
    loadWorkspace()
      .then(async ({ loadLessons }) => (await loadLessons()).resume(open))
      .catch(() => undefined);
  return shell;
}
