import type { StoredRecord } from './record';
import { Records } from './records';

/** Records that no other tab sees, and that go with this page. */
export function scratchRecords(): Records {
  const rows = new Map<string, StoredRecord>();
  const nothing = (): void => undefined;
  return new Records(
    {
      readAll: async () => [...rows.values()],
      update: async (keys, change) =>
        keys.map((key) => {
          const row = change(key, rows.get(key));
          rows.set(key, row);
          return row;
        }),
      onChange: nothing,
      persist: nothing,
    },
    nothing,
  );
}
