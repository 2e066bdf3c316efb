// A cache in the browser. It is IndexedDB, since a page on plain HTTP has no Cache API.

import { type IDBPDatabase, openDB } from 'idb';

/** Any call may reject, as where storage is full or turned off. */
export interface BoundedStore {
  readonly read: (key: string) => Promise<unknown>;
  /** Drops what was used longest ago, to make room. */
  readonly write: (key: string, value: unknown) => Promise<void>;
}

export interface Use {
  readonly key: string;
  readonly bytes: number;
  readonly usedAt: number;
}

const [VALUES, USES] = ['values', 'uses'];

/** Roughly what it takes to store. */
export function bytesIn(value: unknown): number {
  if (typeof value === 'string') return value.length;
  if (value instanceof ArrayBuffer || ArrayBuffer.isView(value)) return value.byteLength;
  if (typeof value !== 'object' || value === null) return 4;
  const parts = value instanceof Map || value instanceof Set ? [...value] : Object.values(value);
  return parts.reduce<number>((sum, part) => sum + bytesIn(part), 16);
}

/** The keys that must go, for the rest to fit. */
export function surplusOf(uses: readonly Use[], roomBytes: number): string[] {
  let left = roomBytes;
  return uses
    .toSorted((a, b) => b.usedAt - a.usedAt)
    .flatMap(({ key, bytes }) => {
      left -= bytes;
      return left < 0 ? [key] : [];
    });
}

/** It holds at most `maxBytes`, or one value that is larger. */
export function boundedStore(name: string, maxBytes: number): BoundedStore {
  let opening: Promise<IDBPDatabase> | undefined;
  const forget = (): void => {
    opening = undefined;
  };

  async function transact() {
    opening ??= openDB(name, 1, {
      upgrade(database) {
        database.createObjectStore(VALUES);
        database.createObjectStore(USES, { keyPath: 'key' });
      },
      blocking(_current, _wanted, { target }) {
        (target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    });
    opening.catch(forget);
    const transaction = (await opening).transaction([VALUES, USES], 'readwrite');
    // A read does not wait for it, and so does not fail with it.
    transaction.done.catch(() => undefined);
    return { values: transaction.objectStore(VALUES), uses: transaction.objectStore(USES), done: transaction.done };
  }

  return {
    async read(key) {
      const { values, uses } = await transact();
      const [value, use] = await Promise.all([values.get(key), uses.get(key)]);
      if (use) uses.put({ ...use, usedAt: Date.now() }).catch(() => undefined);
      return value;
    },
    async write(key, value) {
      const use: Use = { key, bytes: bytesIn(value), usedAt: Date.now() };
      const { values, uses, done } = await transact();
      const others = ((await uses.getAll()) as Use[]).filter((other) => other.key !== key);
      const drops = surplusOf(others, maxBytes - use.bytes).flatMap((old) => [values.delete(old), uses.delete(old)]);
      await Promise.all([...drops, values.put(value, key), uses.put(use), done]);
    },
  };
}
