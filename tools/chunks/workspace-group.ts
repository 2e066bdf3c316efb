// What every screen behind the front door starts with. It compresses better as one file than as a dozen.
import { resolve } from 'node:path';

interface ModuleGraph {
  readonly getModuleInfo: (id: string) => { readonly importedIds: readonly string[] } | null;
}

const ROOTS = ['web/ui/app/wire-workspace.ts', 'web/builtin/catalogue.ts'];
/** Loaded on demand by the front door, which must not draw the workspace in with what the two share. */
const FRONT_DOOR_VIEW = 'web/families/salsa20/view.ts';

function importedBy(graph: ModuleGraph, paths: readonly string[]): Set<string> {
  const found = new Set(paths.map((path) => resolve(path).replaceAll('\\', '/')));
  for (const id of found) for (const imported of graph.getModuleInfo(id)?.importedIds ?? []) found.add(imported);
  return found;
}

export function workspaceGroup() {
  let members: ReadonlySet<string> | undefined;
  return {
    debugName: 'workspace',
    includeDependenciesRecursively: false,
    name(id: string, graph: ModuleGraph): string | undefined {
      if (!members) {
        const shared = importedBy(graph, [FRONT_DOOR_VIEW]);
        // A package's index reaches all of it, so packages are left to the bundler.
        const own = [...importedBy(graph, ROOTS)].filter((member) => !member.includes('/node_modules/'));
        members = new Set(own.filter((member) => !shared.has(member)));
      }
      return members.has(id) ? 'workspace' : undefined;
    },
  };
}
