// The place that a schematic shows, as the text that a bench document's `focus` holds.

import type { Circuit, Instance } from './circuit';

export interface Focus {
  readonly instance: Instance;
  /** The folded blocks that have been opened inside it, outermost first. */
  readonly folds: readonly string[];
}

/** A family's own drawing has parts too, and none of their names starts so. */
export const isSchematicFocus = (focus: string | undefined): boolean => focus?.startsWith('/') === true;

export const focusOn = (path: string, folds: readonly string[] = []): string => `/${[path, ...folds].join('/')}`;

/** Undefined for the whole of the top module. */
export const writeFocus = ({ instance, folds }: Focus): string | undefined =>
  instance.parent || folds.length > 0 ? focusOn(instance.path, folds) : undefined;

/** An edit may take the instance away, and the nearest one around it then stands in. */
export function readFocus({ instances, top }: Circuit, focus: string | undefined): Focus {
  const [, path = '', ...folds] = focus && isSchematicFocus(focus) ? focus.split('/') : [];
  const instance = instances.get(path);
  if (instance) return { instance, folds };
  return { instance: [...instances.values()].findLast((each) => path.startsWith(`${each.path}.`)) ?? top, folds: [] };
}
