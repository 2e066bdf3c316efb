import { createStore } from 'zustand/vanilla';
import type { AddressBar } from '../../platform/platform';
import type { Store } from './store';

/** `#/bench/hipacc-3k/zuc?a=b` has the screen `bench`, the path `[hipacc-3k, zuc]` and the query `a=b`. */
export interface Route {
  readonly screen: string;
  readonly path: readonly string[];
  readonly query: URLSearchParams;
}

/** The screen of `#/` and of the bare address: the front door. */
export const HOME = '';

/** Holds a saved view. */
export const VIEW_PARAMETER = 'view';
/** Leaves out the masthead, for an iframe. */
export const EMBED_PARAMETER = 'embed';

export const isEmbedded = ({ query }: Route): boolean => query.has(EMBED_PARAMETER);

export const benchAddress = (design: string, algorithm: string): string => `#/bench/${design}/${algorithm}`;
/** With a design and its algorithm, it starts on a copy of that. */
export const workshopAddress = (...copied: readonly string[]): string => ['#/workshop', ...copied].join('/');
/** With a shipped function's id, or FROM_WORKSHOP for the design that is open there. */
export const cutsAddress = (...chosen: readonly string[]): string => ['#/cuts', ...chosen].join('/');
export const FROM_WORKSHOP = 'workshop';
/** After `#/lessons/`, it stands for whichever lesson the course begins with. */
export const FIRST_LESSON = 'start';
export const COURSE_START = `#/lessons/${FIRST_LESSON}`;
export const raceAddress = (lanes: readonly string[]): string => `#/compare/${lanes.join('/')}`;

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

function parseRoute(hash: string): Route {
  const [address, ...rest] = hash.replace(/^#/, '').split('?');
  const query = new URLSearchParams(rest.join('?'));
  // A link or an embed that names no screen means the bench.
  const unnamed = query.has(VIEW_PARAMETER) || query.has(EMBED_PARAMETER) ? 'bench' : HOME;
  const [screen = unnamed, ...path] = address.split('/').filter(Boolean).map(decode);
  return { screen, path, query };
}

export interface Router extends Store<Route> {
  readonly navigate: (address: string) => void;
  /** Leaves no entry in the browser's history, and an embedded page embedded. */
  readonly replace: (address: string) => void;
  /** The whole URL of an address; by default, of this one. */
  readonly urlOf: (address?: string) => URL;
}

export function createRouter(addressBar: AddressBar): Router {
  const current = (): Route => parseRoute(addressBar.read().hash);
  const store = createStore(current);
  addressBar.onChange(() => store.setState(current()));

  function go(address: string, replace: boolean): void {
    if (address === addressBar.read().hash) return;
    addressBar.write(address, replace);
    store.setState(current());
  }

  return {
    ...store,
    navigate: (address) => go(address, false),
    replace: (address) => go(isEmbedded(store.getState()) ? `${address}?${EMBED_PARAMETER}` : address, true),
    urlOf: (address) => new URL(address ?? addressBar.read(), addressBar.read()),
  };
}
