import { create } from 'zustand';

/** Messages about the app as a whole, which stay until they are dismissed. */
export const useNotices = create<{ readonly notices: readonly string[] }>(() => ({ notices: [] }));

export function notify(message: string): void {
  useNotices.setState(({ notices }) => ({ notices: notices.includes(message) ? notices : [...notices, message] }));
}

export function dismiss(message: string): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((other) => other !== message) }));
}
