import { createStore, type StoreApi } from 'zustand/vanilla';
import { isSameData } from '../../../base/same-data';
import type { PairFigures } from '../../../figures/entries';
import { lacksPaper } from '../../../figures/reports';
import { WHOLE_SPACE } from '../../../figures/space/choices';
import { spaceOf } from '../../../figures/space/space';
import { readImport } from '../../../figures/user/import';
import { parseSaved } from '../../../formats/versioned';
import { filterPairs, type Openings, pairKey } from '../../../model/catalogue';
import type { Measurement } from '../../../model/measurement';
import { runTask } from '../../platform/workers/run-task';
import { type BackgroundTask, createBackgroundTask } from '../common/background-task';
import { documentScreen } from '../common/document-screen';
import type { ScreenState } from '../common/navigation';
import { ownPairs } from '../common/own-pairs';
import { isEmbedded } from '../common/router';
import type { Services } from '../common/services';
import type { Store } from '../common/store';
import { reduceVisits, rememberedScreen, type VisitAction, type Visiting, withTyped } from '../common/visits';
import {
  describeMoved,
  designsNamedBy,
  type ExplorerAction,
  type ExplorerDocument,
  explorerSchema,
  reduceExplorer,
} from './document';
import { storedFigures, type UserFigures } from './stored-figures';

export interface ExplorerState extends Visiting<ExplorerDocument> {
  /** The stored figures, until "Measure again" replaces some with those of this browser; then the user's designs. */
  readonly pairs: readonly PairFigures[];
}

export interface Explorer extends Store<ExplorerState> {
  readonly screen: ScreenState;
  readonly changeVisit: (action: VisitAction<ExplorerDocument>) => void;
  /** What `saved` leaves out comes from `opening` and the schema. Throws InputError. */
  readonly documentOf: (saved: unknown) => ExplorerDocument;
  readonly dispatch: (action: ExplorerAction) => void;
  /** Short for the commonest action. */
  readonly set: (changes: Partial<ExplorerDocument>) => void;
  /** In the draft, these outlive the tab. */
  readonly setOwnFigures: (changes: Partial<UserFigures>) => void;
  /** Takes a file's figures, in place of those that it gave before, and shows them. One with a mistake changes none. */
  readonly importResults: (file: NonNullable<ExplorerDocument['importing']>) => void;
  /** Drops all that came from this file, apart from rows that the user has edited. */
  readonly removeFile: (name: string) => void;
  /** Reruns the RTL of the pairs with these keys, and names those whose counts are not the stored ones. */
  readonly remeasuring: BackgroundTask<
    readonly string[],
    { readonly done: number; readonly changed: readonly string[] }
  >;
}

const countsIn = (measurement?: Measurement): string =>
  JSON.stringify([
    measurement?.firstOutput,
    measurement?.steady,
    measurement?.steadyAsDescribed,
    measurement?.messages,
    measurement?.modes,
  ]);

export function createExplorer(
  { platform, records, tab, router, notices, catalogue }: Services,
  storedPairs: readonly PairFigures[],
  opening: Openings['explorer'],
): Explorer {
  const stored = storedFigures(records);

  /** A document that does not plot a clock or results of its own has the stored ones to hand. */
  function withStoredClocks(document: ExplorerDocument): ExplorerDocument {
    if (document.source === 'user') return document;
    const { clockText, userResults } = stored.read();
    return {
      ...document,
      clockText: document.clockText || clockText,
      userResults: document.userResults ?? userResults,
    };
  }

  function documentOf(saved: unknown): ExplorerDocument {
    const document = parseSaved(
      explorerSchema,
      typeof saved === 'object' && saved ? { ...opening, ...saved } : saved,
      'explorer',
    );
    const isUnpublished = !Object.hasOwn(Object(saved), 'source') && lacksPaper(filterPairs(storedPairs, document));
    return withStoredClocks(isUnpublished ? { ...document, source: 'synthesis' } : document);
  }

  const store: StoreApi<ExplorerState> = createStore(() => ({
    document: documentOf(WHOLE_SPACE),
    leftViews: [],
    ...rememberedScreen(
      tab,
      'explore',
      explorerSchema,
      () => store.getState(),
      (document) => ({ ...document, importing: null }),
    ),
    pairs: storedPairs,
  }));

  let shipped = storedPairs;

  function followDesigns(): void {
    const { document, visit, pairs: before } = store.getState();
    const named = designsNamedBy(document);
    // A link or a lesson shows what its author saw: one more point could change the front or the answer.
    const showsOffered = !visit || ['workshop', 'draft'].includes(visit.origin.kind);
    const own = ownPairs(catalogue.store.getState().own, named);
    const pairs = [...shipped, ...own.filter(({ point }) => showsOffered || named.includes(point.id))];
    if (pairs.length !== before.length || pairs.some((pair, at) => pair !== before[at])) store.setState({ pairs });
  }
  catalogue.hold(store, designsNamedBy);
  for (const source of [store, catalogue.store]) source.subscribe(followDesigns);
  followDesigns();

  const isDraft = (): boolean => !store.getState().visit && !isEmbedded(router.getState());
  const change = (changes: Partial<ExplorerDocument>): void =>
    store.setState(({ document }) => ({ document: { ...document, ...changes } }));

  /** The draft's rows are the stored ones, whichever tab wrote them. */
  function followStoredRows(): void {
    const { ownRows } = stored.read();
    if (isDraft() && !isSameData(ownRows, store.getState().document.ownRows)) change({ ownRows });
  }

  function changeVisit(action: VisitAction<ExplorerDocument>): void {
    const { clockText, userResults, ownRows, source } = store.getState().document;
    if (action.type === 'keep') stored.write({ ownRows, ...(source === 'user' && { clockText, userResults }) }, {});
    store.setState((state) => reduceVisits(state, action));
    followStoredRows();
  }

  let lastMoved: string | undefined;

  function dispatch(action: ExplorerAction): void {
    const { document: earlier, pairs } = store.getState();
    const document = reduceExplorer(pairs, earlier, action);
    store.setState({ document });
    const [before, after] = [spaceOf(earlier, pairs), spaceOf(document, pairs)];
    const [was, is] = [before, after].map(({ basis, choices: { algorithm, family, x, y } }) => [
      basis,
      algorithm,
      family,
      x,
      y,
    ]);
    if (isSameData(was, is)) return;
    // It spoke of a plot that has now gone.
    if (lastMoved) notices.dismiss(lastMoved);
    lastMoved = describeMoved(before, after, action);
    if (lastMoved) notices.notify(lastMoved);
  }

  function setOwnFigures(changes: Partial<UserFigures>): void {
    const state = store.getState();
    const { clockText, userResults, source } = { ...state.document, ...changes };
    const isNewSource = changes.clockText !== undefined || Boolean(changes.userResults);
    // A clock that is being retyped is empty for a moment, so only removing a file gives up the source.
    const isSourceGone = changes.userResults === null && !clockText && !userResults && source === 'user';
    const next = isNewSource ? 'user' : isSourceGone ? WHOLE_SPACE.source : source;
    store.setState(
      withTyped(
        state,
        reduceExplorer(state.pairs, state.document, { type: 'set', changes: { ...changes, source: next } }),
      ),
    );
    if (isDraft()) stored.write(changes, state.document);
  }

  function importResults(importing: NonNullable<ExplorerDocument['importing']>): void {
    change({ importing });
    const { imported } = readImport(importing, catalogue);
    if (!imported) return;
    const { ownRows, userResults } = store.getState().document;
    const kept = ownRows.filter(({ file }) => file !== importing.name);
    // A row that the user has edited is theirs now, and keeps its id.
    const rows = imported.ownRows
      .filter(({ id, name }) => !kept.some((row) => row.id === id && row.name === name))
      .map((row) => (kept.some(({ id }) => id === row.id) ? { ...row, id: `${row.id} ${row.name}` } : row));
    const replacesResults = imported.results !== null || userResults?.name === importing.name;
    setOwnFigures({ ownRows: [...kept, ...rows], ...(replacesResults && { userResults: imported.results }) });
    dispatch({ type: 'reveal', designs: imported.results?.rows.map(({ design }) => design) ?? [], rows });
  }

  function removeFile(name: string): void {
    const { ownRows, userResults, importing } = store.getState().document;
    if (importing?.name === name) change({ importing: null });
    setOwnFigures({
      ownRows: ownRows.filter(({ file }) => file !== name),
      ...(userResults?.name === name && { userResults: null }),
    });
  }

  records.onRestore(() => isDraft() && change(stored.read()));
  records.store.subscribe(followStoredRows);
  if (isDraft()) change(withStoredClocks(store.getState().document));
  followStoredRows();

  /** RTL may be confidential too. On the whole space, a design that is merely offered stays behind. */
  function ownDesignsInLink(document: ExplorerDocument): string[] {
    const named = designsNamedBy(document);
    const isNarrowed = Boolean(document.algorithm ?? document.family);
    const carried = filterPairs(store.getState().pairs, document).filter(
      ({ source, point }) => source && (isNarrowed || named.includes(point.id)),
    );
    return [...new Set(carried.map(({ point }) => point.id))];
  }

  /** A user's own figures may be confidential, so a link carries only those in view. */
  function toLink(document: ExplorerDocument): ExplorerDocument {
    const ownRows = spaceOf(document, store.getState().pairs).yours.map(({ row }) => row);
    const { ownDesigns: _, ...rest } = document;
    const ownDesigns = ownDesignsInLink(document);
    return {
      ...rest,
      ...(ownDesigns.length > 0 && { ownDesigns }),
      ownRows,
      importing: null,
      ...(document.source !== 'user' && { clockText: '', userResults: null }),
    };
  }

  return {
    ...store,
    ...{ dispatch, changeVisit, documentOf, setOwnFigures, importResults, removeFile },
    set: (changes) => dispatch({ type: 'set', changes }),
    remeasuring: createBackgroundTask(async (keys, signal, report) => {
      let [done, changed] = [0, [] as readonly string[]];
      await runTask(platform.connectTasks(), 'measure', keys, signal, (measurement) => {
        const key = pairKey(measurement);
        const earlier = [...storedPairs, ...store.getState().pairs].find((pair) => pair.key === key);
        if (countsIn(measurement) !== countsIn(earlier?.measurement)) {
          changed = [...changed, key];
          shipped = shipped.map((pair) => (pair.key === key ? { ...pair, measurement } : pair));
          followDesigns();
        }
        report({ done: ++done, changed });
      });
    }),
    screen: documentScreen(router, {
      state: { ...store, changeVisit },
      addressOf: () => '#/explore',
      toLink,
      fromLink: documentOf,
      designsIn: ownDesignsInLink,
      synthesises: ({ source }) => (source === 'synthesis' ? 'after' : undefined),
    }),
  };
}
