// How the masthead and the front door reach the state of their tab, without the bench's code.
import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { Route } from '../state/common/router';
import type { Shell, Workspace } from '../state/workspace';

export const ShellContext = createContext<Shell | null>(null);

export function useShell(): Shell {
  const shell = use(ShellContext);
  if (!shell) throw new Error('a panel needs a ShellContext');
  return shell;
}

/** Null until the workspace has been downloaded. */
export const WorkspaceContext = createContext<Workspace | null>(null);

export const useRoute = <T>(select: (route: Route) => T): T => useStore(useShell().router, select);
