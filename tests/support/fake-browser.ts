import { expose } from 'comlink';
import { CATALOGUE } from '../../wasm/build/designs';
import { once } from '../../web/base/tasks';
import { FURTHER_ALGORITHMS } from '../../web/builtin/algorithms';
import { OPENINGS } from '../../web/builtin/catalogue';
import { builtinFrontDoor } from '../../web/builtin/front-door';
import { PACKAGE_FILES } from '../../web/cli/io/package-files';
import { wireShell } from '../../web/ui/app/wire-shell';
import { Connection } from '../../web/ui/platform/workers/connection';
import { SessionApi } from '../../web/ui/platform/workers/session-api';
import { TaskApi } from '../../web/ui/platform/workers/task-api';
import { HOME } from '../../web/ui/state/common/router';

/** Local or session storage. */
export function fakeStorage(items = {}) {
  const texts = new Map(Object.entries(items));
  return { texts, getItem: (key) => texts.get(key) ?? null, setItem: (key, text) => texts.set(key, text) };
}

/** What the tabs of one browser share. With `isFull`, every write to its database fails. */
export const fakeBrowser = (localItems = {}) => ({
  rows: new Map(),
  localStorage: fakeStorage(localItems),
  builds: new Map(),
  isFull: false,
  tabs: new Set(),
});

/** Each call takes a turn of the event loop, and other tabs hear of a write a turn later still, so that they can race. */
function databaseOf(browser, tab) {
  const later = (work) =>
    new Promise((resolve) => setImmediate(resolve)).then(() => (tab.isClosed ? new Promise(() => undefined) : work()));
  return {
    readAll: () => later(() => structuredClone([...browser.rows.values()])),
    update: (keys, change) =>
      later(() => {
        if (browser.isFull) throw new Error('over the quota');
        const rows = keys.map((key) => change(key, structuredClone(browser.rows.get(key))));
        for (const row of rows) browser.rows.set(row.key, structuredClone(row));
        for (const other of browser.tabs) if (other !== tab) later(other.onDatabaseChange);
        return rows;
      }),
    onChange: (listener) => Object.assign(tab, { onDatabaseChange: listener }),
    persist: () => undefined,
  };
}

const openTabs = new Set();

export function closeTabs() {
  for (const close of openTabs) close();
}

/** A tab's whole state, wired as the page wires it, with no React. `visit` is the user typing an address. */
export async function openTab(
  hash = '#/bench',
  { browser = fakeBrowser(), tabStorage = fakeStorage(), lessons = [], course = undefined } = {},
) {
  const url = new URL(hash, 'https://course.example/');
  const [saved, ports, tab] = [[], [], {}];

  /** The real service, behind a real message channel in this thread. */
  function connectTo(api, onCrash, onClose) {
    const { port1, port2 } = new MessageChannel();
    expose(api, port2);
    ports.push(port1);
    const terminate = () => {
      port1.close();
      onClose?.();
    };
    return new Connection(Object.assign(port1, { terminate }), onCrash);
  }

  function close() {
    tab.onLeaving?.();
    tab.isClosed = true;
    for (const port of ports) port.close();
    browser.tabs.delete(tab);
    openTabs.delete(close);
  }

  openTabs.add(close);
  browser.tabs.add(tab);
  const content = {
    catalogue: CATALOGUE,
    openings: OPENINGS,
    loadFurtherAlgorithms: async () => FURTHER_ALGORITHMS,
    loadLessons: async () => ({ files: new Map(lessons.map((source, at) => [at + 1, source])), course }),
  };
  const shell = await wireShell(
    { frontDoor: builtinFrontDoor(PACKAGE_FILES), loadContent: async () => content },
    {
      openDatabase: () => databaseOf(browser, tab),
      localStorage: () => browser.localStorage,
      tabStorage: () => tabStorage,
      onLocalStorageChange: (listener) => Object.assign(tab, { onLocalStorageChange: listener }),
      onLeaving: (save) => Object.assign(tab, { onLeaving: save }),
      addressBar: {
        read: () => new URL(url),
        write: (next) => Object.assign(url, { hash: next }),
        onChange: (listener) => Object.assign(tab, { onAddressChange: listener }),
      },
      connectSessions: (onCrash) => connectTo(new SessionApi(CATALOGUE, FURTHER_ALGORITHMS), onCrash),
      connectTasks: () => connectTo(new TaskApi(CATALOGUE, FURTHER_ALGORITHMS)),
      loadCompiler: once(async () => (await import('./fake-compiler')).fakeCompiler(browser, connectTo)),
      saveFile: (name, contents) => saved.push({ name, contents }),
    },
  );
  const workspace = await shell.loadWorkspace();
  const isHome = () => workspace.router.getState().screen === HOME;
  const followed = () =>
    until(workspace.navigation, ({ screen, isOpeningLink }) => (screen || isHome()) && !isOpeningLink).then(
      () => new Promise(setImmediate),
    );
  await followed();
  return {
    ...{ ...workspace, url, saved, close, browser, tabStorage },
    messages: () => workspace.notices.getState().map(({ message }) => message),
    job: () => workspace.bench.getState().document.job,
    async visit(address) {
      url.hash = new URL(address, url).hash;
      tab.onAddressChange();
      await followed();
    },
    /** With an `address`, the user loads that in this tab instead. */
    reload(address = url.hash) {
      close();
      return openTab(address, { browser, tabStorage, lessons, course });
    },
  };
}

/** Resolves once a store's state passes the test. */
export const until = (store, isReached) =>
  new Promise((resolve) => {
    const check = () => isReached(store.getState()) && resolve(store.getState());
    store.subscribe(check);
    check();
  });

/** Resolves once the bench shows the job in its document, or has refused it. */
export const benchAtRest = ({ bench }) =>
  until(
    bench,
    ({ document, run, problem, activity }) => activity === 'paused' && (run?.input === document.job || problem),
  );

/** Opens a lesson, signs in if there is a student, and goes to the page of a step. */
export async function lessonAt(tab, key, step, student = undefined) {
  await tab.visit(`#/lessons/${key}`);
  const lessons = await tab.loadLessons();
  const { open } = await until(lessons.store, (state) => state.open);
  if (student) await lessons.signIn(student);
  await lessons.goToPage(open.pages.findIndex((page) => page.step?.id === step));
  return lessons;
}
