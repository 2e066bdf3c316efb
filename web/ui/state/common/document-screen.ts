import type { ScreenState } from './navigation';
import { isEmbedded, type Router, VIEW_PARAMETER } from './router';
import type { Visitable } from './visits';

/** What differs between the screens that have a document. */
export interface DocumentScreen<D> extends Pick<ScreenState, 'designsAt'> {
  readonly state: Visitable<D>;
  readonly addressOf: (document: D) => string;
  /** Plain JSON, without what is private to the user. */
  readonly toLink: (document: D) => unknown;
  /** Throws InputError. */
  readonly fromLink: (saved: unknown) => D;
  /** The ids of the designs that a link to it names. */
  readonly designsIn?: (document: D) => readonly string[];
  readonly synthesises?: (document: D) => 'before' | 'after' | undefined;
  /** Shows what the rest of an address names. */
  readonly followPath?: (path: readonly string[]) => void;
  readonly enter?: () => unknown;
  readonly leave?: () => unknown;
}

/** Keeps the address and the document in step, both ways, and opens each link as a visit. */
export function documentScreen<D>(router: Router, screen: DocumentScreen<D>): ScreenState {
  const { state } = screen;
  const address = (): string => screen.addressOf(state.getState().document);
  let isInFront = false;
  /** The address of what is on this screen. Any other that names something ends a visit. */
  let known: string | undefined;

  state.subscribe(({ document, visit }, earlier) => {
    if (visit === earlier.visit && screen.addressOf(document) === screen.addressOf(earlier.document)) return;
    known = address();
    // A link in the address no longer says what is on screen.
    if (isInFront) router.replace(known);
  });

  return {
    visits: state as Visitable<unknown>,
    follow(route) {
      const [wasInFront, hasLink] = [isInFront, route.query.has(VIEW_PARAMETER)];
      const isElsewhere = route.path.length > 0 && known !== undefined && known !== router.urlOf().hash;
      isInFront = false;
      if (isElsewhere && !hasLink && !isEmbedded(route) && state.getState().visit)
        state.changeVisit({ type: 'returnToDraft' });
      screen.followPath?.(route.path);
      if (!wasInFront) screen.enter?.();
      isInFront = true;
      if (!hasLink) router.replace(address());
      known = router.urlOf().hash;
    },
    leave() {
      isInFront = false;
      screen.leave?.();
    },
    capture() {
      const { document } = state.getState();
      return { address: address(), state: screen.toLink(document), designs: screen.designsIn?.(document) };
    },
    designsAt: screen.designsAt,
    synthesises: (saved) => screen.synthesises?.(screen.fromLink(saved)),
    restore: (saved) =>
      void state.changeVisit({ type: 'begin', origin: { kind: 'link' }, document: screen.fromLink(saved) }),
    readDraft: screen.fromLink,
    captureDraft() {
      const { document, visit } = state.getState();
      return screen.toLink(visit?.draft ?? document);
    },
  };
}
