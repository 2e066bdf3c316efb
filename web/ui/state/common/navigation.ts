import { createStore } from 'zustand/vanilla';
import { InputError, reasonOf } from '../../../base/errors';
import { TaskSlot } from '../../../base/tasks';
import { isOwnId } from '../../../model/design-source';
import { packLink, type SavedView, unpackLink } from '../../platform/saved-view';
import type { StoredRecord } from '../storage/record';
import { type Route, VIEW_PARAMETER } from './router';
import type { TabServices } from './services';
import type { Store } from './store';
import type { Visitable } from './visits';

/** How a screen's state meets the address, links and saved files. */
export interface ScreenState {
  /** Called with each address of this screen, once any link in it has been opened. */
  readonly follow?: (route: Route) => void;
  /** Another screen has come to the front, or a link is being opened. */
  readonly leave?: () => void;
  /** Plain JSON, and the route that a link to it starts with. Without this, a link is just the address. */
  readonly capture?: () => {
    readonly address: string;
    readonly state: unknown;
    /** The ids of the designs in it. */
    readonly designs?: readonly string[];
  };
  /** The ids of the designs that the rest of an address names. */
  readonly designsAt?: (path: readonly string[]) => readonly string[];
  /** Whether the designs that came with a saved state are synthesised, and if so `before` or `after` it opens. */
  readonly synthesises?: (state: unknown) => 'before' | 'after' | undefined;
  /** Opens it as a visit. Throws InputError, and then changes nothing. */
  readonly restore?: (state: unknown) => void;
  /** As `capture`, but of the user's own document, whatever is on screen. */
  readonly captureDraft?: () => unknown;
  /** What `restore` would open. Throws InputError. */
  readonly readDraft?: (state: unknown) => unknown;
  readonly visits?: Visitable<unknown>;
}

/** How the user's designs travel with the documents that name them. */
export interface Carrier {
  /** Plain JSON. Throws InputError. */
  readonly pack: (ids: readonly string[]) => unknown;
  /** Builds what was packed, and gives the ids. */
  readonly unpack: (carried: unknown, signal?: AbortSignal) => Promise<string[]>;
  /** Looks for these in this browser. Never rejects. */
  readonly find: (ids: readonly string[], signal: AbortSignal) => Promise<void>;
  /** Gives the designs among a backup's records their meaning, before any of it is stored. */
  readonly expectRecords: (records: readonly Pick<StoredRecord, 'kind' | 'id' | 'data'>[]) => void;
  readonly completeFigures: (ids: readonly string[], signal?: AbortSignal) => Promise<void>;
}

/** While a link is being unpacked no screen is shown, or it would open its default first. */
export interface Navigation extends Store<{ readonly isOpeningLink: boolean; readonly screen?: ScreenState }> {
  /** Follows the address as it is now, and each later one. After a reload, a link there is already open. */
  readonly start: (isReload: boolean) => void;
  /** Undefined on a screen whose address says it all. */
  readonly captureView: () => Promise<{ address: string; view: SavedView } | undefined>;
  readonly linkToView: () => Promise<string>;
  /** Throws InputError. */
  readonly restoreView: (view: SavedView) => Promise<void>;
}

/** What lies behind the front door, and is downloaded only when an address leads there. */
export interface Destinations {
  /** Undefined for an id that is no screen's. */
  readonly loadScreen: (id: string) => Promise<ScreenState | undefined>;
  readonly loadCarrier: () => Promise<Carrier>;
  /** Whether the id of a design has a meaning by now. */
  readonly isKnown: (design: string) => boolean;
}

export function createNavigation(
  { router, notices, tab }: TabServices,
  { loadScreen, loadCarrier, isKnown }: Destinations,
): Navigation {
  const store = createStore<ReturnType<Navigation['getState']>>(() => ({ isOpeningLink: false }));
  const following = new TaskSlot();
  let inFront: { readonly id: string; readonly screen?: ScreenState } | undefined;
  /** Building a link's designs takes time and may fail, and a reload should then try again. */
  let isUnbuilt = false;
  tab.keep('unbuilt-link', () => isUnbuilt);

  async function captureView(): ReturnType<Navigation['captureView']> {
    const { screen } = router.getState();
    const captured = (await loadScreen(screen))?.capture?.();
    if (!captured) return undefined;
    const own = captured.designs?.filter(isOwnId) ?? [];
    const carried = own.length > 0 && { designs: (await loadCarrier()).pack(own) };
    return { address: captured.address, view: { screen, state: captured.state, ...carried } };
  }

  async function linkToView(): Promise<string> {
    const captured = await captureView();
    return router.urlOf(captured && `${captured.address}?${VIEW_PARAMETER}=${await packLink(captured.view)}`).href;
  }

  async function restoreView({ screen, state, designs }: SavedView, signal?: AbortSignal): Promise<void> {
    const { restore, capture, synthesises } = (await loadScreen(screen)) ?? {};
    if (!restore || !capture) throw new InputError('screen', 'this Cipherscope has no such screen');
    const carrier = designs === undefined ? undefined : await loadCarrier();
    const ids = (await carrier?.unpack(designs, signal)) ?? [];
    const when = carrier && synthesises?.(state);
    if (when === 'before') await carrier?.completeFigures(ids, signal);
    signal?.throwIfAborted();
    restore(state);
    if (when === 'after') void carrier?.completeFigures(ids);
    if (router.getState().screen !== screen) router.navigate(capture().address);
  }

  async function openLink(route: Route, packed: string, signal: AbortSignal): Promise<void> {
    try {
      const view = await unpackLink(packed);
      if (signal.aborted) return;
      isUnbuilt = view.designs !== undefined;
      await restoreView(view, signal);
      isUnbuilt = false;
    } catch (error) {
      if (signal.aborted) return;
      const address = router.urlOf().hash;
      const act = (): unknown => (router.getState() === route ? follow(route) : router.navigate(address));
      const canPass = isUnbuilt && !(error instanceof InputError);
      const message = `Could not open the link: ${reasonOf(error, 'link').replace(/\.$/, '')}.`;
      notices.notify(message, canPass ? { label: 'Try again', act } : undefined);
    }
  }

  async function follow(route: Route, isLinkOpen = false): Promise<void> {
    const signal = following.start();
    const packed = isLinkOpen ? null : route.query.get(VIEW_PARAMETER);
    isUnbuilt = false;
    store.setState({ isOpeningLink: packed !== null });
    if (packed !== null || inFront?.id !== route.screen) {
      inFront?.screen?.leave?.();
      inFront = undefined;
      store.setState({ screen: undefined });
    }
    if (packed !== null) await openLink(route, packed, signal);
    // A screen that cannot be downloaded says so in its own place.
    const screen = await loadScreen(route.screen).catch(() => undefined);
    if (signal.aborted) return;
    // The link's own message has said why its designs are not here.
    const path = isUnbuilt ? [] : route.path;
    const unknown = screen?.designsAt?.(path).filter((id) => isOwnId(id) && !isKnown(id)) ?? [];
    if (unknown.length > 0) {
      store.setState({ isOpeningLink: true });
      await (await loadCarrier().catch(() => undefined))?.find(unknown, signal);
      if (signal.aborted) return;
    }
    inFront = { id: route.screen, screen };
    store.setState({ isOpeningLink: false, screen });
    screen?.follow?.({ ...route, path });
  }

  function start(isReload: boolean): void {
    router.subscribe((route) => follow(route));
    void follow(router.getState(), isReload && !tab.recall('unbuilt-link', Boolean));
  }

  return { ...store, start, captureView, linkToView, restoreView };
}
