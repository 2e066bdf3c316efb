import * as v from 'valibot';
import { createStore } from 'zustand/vanilla';
import type { Records } from '../storage/records';
import type { Store } from './store';

export const TEXT_SCALES = [1, 1.15, 1.3] as const;

const schema = v.object({
  /** Unset follows the system. */
  theme: v.optional(v.picklist(['light', 'dark'])),
  textScale: v.optional(v.picklist(TEXT_SCALES), 1),
  projector: v.optional(v.boolean(), false),
  /** Saved pictures take the plain style for print. */
  picturesForPrint: v.optional(v.boolean()),
  showsLecturerNotes: v.optional(v.boolean()),
});

export type DisplaySettings = v.InferOutput<typeof schema>;

export interface Preferences extends Store<DisplaySettings> {
  readonly change: (changes: Partial<DisplaySettings>) => void;
}

export function createPreferences(records: Records): Preferences {
  const settings = records.collection('setting', schema);
  const store = createStore(() => settings.get('display') ?? v.parse(schema, {}));
  records.onRestore(() => store.setState(settings.get('display') ?? {}));
  return {
    ...store,
    change(changes) {
      store.setState(changes);
      settings.put('display', { ...(settings.get('display') ?? store.getState()), ...changes });
    },
  };
}
