// A screen shows the user's own document, the draft, or a visit: a document from elsewhere, which leaves it alone.
import * as v from 'valibot';
import type { TabMemory } from '../storage/tab-memory';
import type { Store } from './store';

/** The key of the lesson that is being edited. Nothing done in it is stored. */
export const PREVIEW_KEY = 'editor/preview';

const originSchema = v.object({
  kind: v.picklist(['link', 'vector', 'race', 'lesson', 'draft', 'example', 'workshop', 'submission']),
  /** For a lesson: its key, the student of an assignment, and the step whose answer is being made. */
  lesson: v.optional(v.string()),
  student: v.optional(v.string()),
  task: v.optional(v.string()),
});

export type VisitOrigin = v.InferOutput<typeof originSchema>;

export interface Visiting<D> {
  /** The one on screen. */
  readonly document: D;
  readonly visit?: { readonly origin: VisitOrigin; readonly draft: D; readonly isEdited: boolean };
  /** Visits that were left with something typed in them, and drafts that a visit replaced. Newest first. */
  readonly leftViews: readonly { readonly origin: VisitOrigin; readonly document: D; readonly leftAt: number }[];
}

export const visitingSchema = <D>(document: v.GenericSchema<unknown, D>): v.GenericSchema<unknown, Visiting<D>> =>
  v.object({
    document,
    visit: v.optional(v.object({ origin: originSchema, draft: document, isEdited: v.boolean() })),
    leftViews: v.array(v.object({ origin: originSchema, document, leftAt: v.number() })),
  }) as v.GenericSchema<unknown, Visiting<D>>;

export type VisitAction<D> =
  | { readonly type: 'begin'; readonly origin: VisitOrigin; readonly document: D }
  | { readonly type: 'returnToDraft' }
  /** The visit becomes the draft. */
  | { readonly type: 'keep' }
  | { readonly type: 'reopen'; readonly at: number };

export function reduceVisits<D>(state: Visiting<D>, action: VisitAction<D>, now = Date.now()): Visiting<D> {
  const { document, visit, leftViews } = state;
  switch (action.type) {
    case 'returnToDraft': {
      // An assignment's views go with the student, or the next one would find them. A preview's are its author's.
      const isKept = visit?.isEdited && (visit.origin.student === undefined || visit.origin.lesson === PREVIEW_KEY);
      const left = isKept ? [{ origin: visit.origin, document, leftAt: now }] : [];
      return { document: visit?.draft ?? document, visit: undefined, leftViews: [...left, ...leftViews] };
    }
    case 'begin': {
      const own = reduceVisits(state, { type: 'returnToDraft' }, now);
      return {
        ...own,
        document: action.document,
        visit: { origin: action.origin, draft: own.document, isEdited: false },
      };
    }
    case 'keep': {
      const left = visit ? [{ origin: { kind: 'draft' as const }, document: visit.draft, leftAt: now }] : [];
      return { document, visit: undefined, leftViews: [...left, ...leftViews] };
    }
    case 'reopen': {
      const { origin, document: reopened } = leftViews[action.at];
      // It is no longer any lesson's.
      const kind = origin.kind === 'draft' ? 'draft' : 'link';
      const others = { ...state, leftViews: leftViews.toSpliced(action.at, 1) };
      return withTyped(reduceVisits(others, { type: 'begin', origin: { kind }, document: reopened }, now), reopened);
    }
  }
}

/** With a document in which the user has typed something. */
export const withTyped = <D>({ visit, leftViews }: Visiting<D>, document: D): Visiting<D> => ({
  document,
  visit: visit && !visit.isEdited ? { ...visit, isEdited: true } : visit,
  leftViews,
});

/** A screen's state, as far as drafts and visits go. */
export interface Visitable<D> extends Store<Visiting<D>> {
  changeVisit(action: VisitAction<D>): unknown;
}

/** What this tab had on a screen before a reload, and will have after the next. */
export function rememberedScreen<D>(
  tab: TabMemory,
  screen: string,
  schema: v.GenericSchema<unknown, D>,
  current: () => Visiting<D>,
  brief: (document: D) => D = (document) => document,
): Visiting<D> | undefined {
  tab.keep(screen, (isBrief) => {
    const { document, visit, leftViews } = current();
    if (!isBrief) return { document, visit, leftViews };
    return { document: brief(document), visit: visit && { ...visit, draft: brief(visit.draft) }, leftViews: [] };
  });
  const state = tab.recall(screen, (data) => v.parse(visitingSchema(schema), data));
  return state && !tab.isReload ? reduceVisits(state, { type: 'returnToDraft' }) : state;
}
