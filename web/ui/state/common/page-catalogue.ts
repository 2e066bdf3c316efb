import { createStore } from 'zustand/vanilla';
import { type Catalogue, catalogueOf } from '../../../model/catalogue';
import type { Design } from '../../../model/design';
import type { Synthesis } from '../../../model/synthesis';
import type { Store } from './store';
import type { Visiting } from './visits';

export interface OwnEntry {
  readonly design: Design;
  readonly synthesis?: Synthesis;
  readonly isOffered: boolean;
}

/** A screen, as far as the designs that it names go. */
export interface Holder {
  readonly subscribe: (listener: () => void) => unknown;
  /** Those on screen, and those that Undo or the end of a visit could bring back. */
  readonly ids: () => { readonly shown: readonly string[]; readonly all: readonly string[] };
  /** Whether a reload should find them again. */
  readonly lasts: boolean;
}

export interface CatalogueState {
  readonly catalogue: Catalogue;
  readonly own: readonly OwnEntry[];
  readonly holders: readonly Holder[];
  /** What a screen is waiting for, such as the build of a design from a link. */
  readonly work?: { readonly text: string; readonly fraction?: number; readonly cancel: () => void };
}

/** The shipped designs, and those of the user's that `OwnDesigns` has made known by now. */
export class PageCatalogue implements Catalogue {
  readonly store;

  constructor(readonly shipped: Catalogue) {
    this.store = createStore<CatalogueState>(() => ({ catalogue: shipped, own: [], holders: [] }));
  }

  get designs(): Catalogue['designs'] {
    return this.store.getState().catalogue.designs;
  }

  get families(): Catalogue['families'] {
    return this.store.getState().catalogue.families;
  }

  get pairs(): Catalogue['pairs'] {
    return this.store.getState().catalogue.pairs;
  }

  get unlisted(): Catalogue['unlisted'] {
    return this.store.getState().catalogue.unlisted;
  }

  setOwn(own: readonly OwnEntry[]): void {
    const [offered, unlisted] = [true, false].map((wanted) =>
      own.flatMap(({ design, isOffered }) => (isOffered === wanted ? design : [])),
    );
    this.store.setState({ own, catalogue: { ...catalogueOf([...this.shipped.designs, ...offered]), unlisted } });
  }

  /** No design that a screen's documents name is forgotten. */
  hold<D>(screen: Store<Visiting<D>>, idsIn: (document: D, withHistory: boolean) => string[], lasts = true): void {
    function ids(): ReturnType<Holder['ids']> {
      const { document, visit, leftViews } = screen.getState();
      const documents = [document, visit?.draft ?? document, ...leftViews.map((left) => left.document)];
      return { shown: idsIn(document, false), all: documents.flatMap((each) => idsIn(each, true)) };
    }
    this.store.setState(({ holders }) => ({ holders: [...holders, { subscribe: screen.subscribe, ids, lasts }] }));
  }
}
