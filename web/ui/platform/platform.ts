import { once } from '../../base/tasks';
import type { Compiler } from './compiler/compiler';
import { type Database, indexedDatabase } from './database';
import { saveFile } from './files';
import { Connection } from './workers/connection';
import type { SessionApi } from './workers/session-api';
import type { TaskApi } from './workers/task-api';

export interface AddressBar {
  readonly read: () => URL;
  /** Without `replace`, the old address stays in the history. */
  readonly write: (hash: string, replace: boolean) => void;
  /** Hears of the user's changes, and not of `write`. */
  readonly onChange: (listener: () => void) => void;
}

/** All that the page's state needs of a browser, so that tests can stand in for one. */
export interface Platform {
  readonly openDatabase: <Row extends { readonly key: string }>() => Database<Row>;
  /** These two throw where storage is turned off. Local storage is only read: release 1 keeps its data there. */
  readonly localStorage: () => Pick<Storage, 'getItem'>;
  readonly tabStorage: () => Pick<Storage, 'getItem' | 'setItem'>;
  readonly onLocalStorageChange: (listener: () => void) => void;
  /** Calls `save` whenever the page may be about to go. If that fails, the browser asks before it leaves. */
  readonly onLeaving: (save: () => 'saved' | 'failed') => void;
  readonly addressBar: AddressBar;
  readonly connectSessions: (onCrash: (error: Error) => void) => Connection<SessionApi>;
  readonly connectTasks: () => Connection<TaskApi>;
  /** Always the same one. Loading it does not fetch Yosys. */
  readonly loadCompiler: () => Promise<Compiler>;
  readonly saveFile: (name: string, contents: Blob) => void;
}

export interface Workers {
  readonly startSessions: () => Worker;
  readonly startTasks: () => Worker;
  readonly startCompiler: () => Promise<Compiler>;
}

export const browserPlatform = ({ startSessions, startTasks, startCompiler }: Workers): Platform => ({
  openDatabase: indexedDatabase,
  onLocalStorageChange: (listener) => addEventListener('storage', listener),
  onLeaving(save) {
    addEventListener('beforeunload', (event) => save() === 'failed' && event.preventDefault());
    addEventListener('pagehide', save);
    document.addEventListener('visibilitychange', () => document.hidden && save());
  },
  localStorage: () => localStorage,
  tabStorage: () => sessionStorage,
  addressBar: {
    read: () => new URL(location.href),
    write: (hash, replace) => history[replace ? 'replaceState' : 'pushState'](null, '', hash),
    onChange: (listener) => addEventListener('hashchange', listener),
  },
  connectSessions: (onCrash) => new Connection(startSessions(), onCrash),
  connectTasks: () => new Connection(startTasks()),
  loadCompiler: once(startCompiler, { retry: true }),
  saveFile,
});
