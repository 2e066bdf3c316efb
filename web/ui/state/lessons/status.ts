import * as v from 'valibot';
import { createStore } from 'zustand/vanilla';
import type { TabServices } from '../common/services';
import type { Store } from '../common/store';

/** The little that the page needs to know of lessons before any of their code is downloaded. */
export interface LessonStatus
  extends Store<{ readonly open?: LessonPlace; readonly editing?: Editing; readonly isOffered: boolean }> {
  readonly setEditing: (editing: Editing | undefined) => void;
  readonly withdrawOffer: () => void;
  readonly setOpen: (open: LessonPlace | undefined) => void;
}

/** The draft in the lesson editor, and whether its author is taking it as a student would. */
export interface Editing {
  readonly draft: string;
  readonly isTrying: boolean;
}

/** The lesson that stands beside the screen, its page, and the student who is signed in to it. */
const placeSchema = v.object({
  key: v.string(),
  /** In the course, such as "3.2". */
  place: v.optional(v.string()),
  at: v.number(),
  student: v.optional(v.string()),
});
export type LessonPlace = v.InferOutput<typeof placeSchema>;

export function createLessonStatus({ records, tab }: TabServices): LessonStatus {
  const settings = records.collection('setting', v.object({ answered: v.boolean() }));
  const draft = tab.isReload ? tab.recall('lesson-draft', (data) => v.parse(v.string(), data)) : undefined;
  const store = createStore(() => ({
    editing: draft === undefined ? undefined : { draft, isTrying: false },
    // Only a reload comes back to the lesson: any other address shows what it names.
    open: tab.isReload ? tab.recall('lesson', (data) => v.parse(placeSchema, data)) : undefined,
    isOffered: !settings.get('lesson-offer')?.answered,
  }));
  // The editor opens its own preview again.
  tab.keep('lesson', () => (store.getState().editing ? undefined : store.getState().open));
  tab.keep('lesson-draft', () => store.getState().editing?.draft);
  return {
    ...store,
    withdrawOffer() {
      if (store.getState().isOffered) settings.put('lesson-offer', { answered: true });
      store.setState({ isOffered: false });
    },
    setEditing: (editing) => store.setState({ editing }),
    setOpen: (open) => store.setState({ open }),
  };
}
