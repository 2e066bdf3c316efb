import * as v from 'valibot';
import type { PairFigures } from '../../../figures/entries';
import { METRICS } from '../../../figures/metrics';
import { isFigure } from '../../../figures/reading';
import { lacksPaper } from '../../../figures/reports';
import { MAX_SELECTED, spaceViewSchema } from '../../../figures/space/choices';
import { revealing } from '../../../figures/space/reveal';
import { type Space, spaceOf } from '../../../figures/space/space';
import { columnChoicesSchema } from '../../../figures/user/import';
import type { OwnRow } from '../../../figures/user/rows';
import { designOfKey, filterPairs, type PairFilter } from '../../../model/catalogue';
import { describeConditions } from '../../../model/conditions';
import { fullName, type Technology } from '../../../model/paper';
import { paneSizesSchema } from '../common/view-fields';

/** All that the explorer shows follows from this value, which a link holds as it is. */
export const explorerSchema = v.object({
  ...spaceViewSchema.entries,
  paneSizes: paneSizesSchema,
  /** The ids of designs of the user's that are plotted whether or not they are offered, as selected ones are. */
  ownDesigns: v.optional(v.array(v.string())),
  /** The last file of results, kept so that its columns can be chosen again. Never in a link. */
  importing: v.optional(
    v.nullable(v.object({ name: v.string(), text: v.string(), choices: columnChoicesSchema })),
    null,
  ),
});

export type ExplorerDocument = v.InferOutput<typeof explorerSchema>;

export const designsNamedBy = ({ selected, ownDesigns = [] }: ExplorerDocument): string[] => [
  ...selected.map(designOfKey),
  ...ownDesigns,
];

export type ExplorerAction =
  | { readonly type: 'set'; readonly changes: Partial<ExplorerDocument> }
  /** Changes what is in view. Selected designs stay selected if they run the new algorithm. */
  | { readonly type: 'filter'; readonly changes: Pick<PairFilter, 'algorithm' | 'family'> }
  /** One more than the most pushes the oldest out. A pair that the filters hide is first brought on to the plot. */
  | { readonly type: 'toggleSelected'; readonly key: string }
  /** Stops naming these designs of the user's, which takes those that are not offered off the plot. */
  | { readonly type: 'dropDesigns'; readonly ids: readonly string[] }
  /** Changes as little as it can to bring these designs and rows on to the plot. */
  | { readonly type: 'reveal'; readonly designs: readonly string[]; readonly rows: readonly OwnRow[] };

function apply(pairs: readonly PairFigures[], document: ExplorerDocument, action: ExplorerAction): ExplorerDocument {
  switch (action.type) {
    case 'set':
      return { ...document, ...action.changes };
    case 'filter': {
      const wanted = { algorithm: document.algorithm, family: document.family, ...action.changes };
      const filter =
        filterPairs(pairs, wanted).length > 0 ? wanted : { algorithm: null, family: null, ...action.changes };
      const selected = document.selected.flatMap((key) => {
        const candidates = filterPairs(pairs, { ...filter, design: designOfKey(key) });
        return (candidates.find((pair) => pair.key === key) ?? candidates.at(0))?.key ?? [];
      });
      return { ...document, ...filter, selected: [...new Set(selected)] };
    }
    case 'dropDesigns':
      return {
        ...document,
        selected: document.selected.filter((key) => !action.ids.includes(designOfKey(key))),
        ownDesigns: document.ownDesigns?.filter((id) => !action.ids.includes(id)),
      };
    case 'reveal':
      return { ...document, ...revealing(document, pairs, action) };
    case 'toggleSelected': {
      const { key } = action;
      const inView = filterPairs(pairs, document).map((pair) => pair.key);
      const hidden = pairs.find((pair) => pair.key === key && !inView.includes(key));
      if (hidden)
        return {
          ...document,
          algorithm: hidden.algorithm.id,
          family: hidden.family.id,
          selected: [key],
        };
      const keys = document.selected.filter((other) => inView.includes(other));
      return {
        ...document,
        selected: keys.includes(key) ? keys.filter((other) => other !== key) : [...keys, key].slice(-MAX_SELECTED),
      };
    }
  }
}

/** Writes down the conditions that were left to the points in view, so that no later choice moves them. */
function fixed(pairs: readonly PairFigures[], document: ExplorerDocument): ExplorerDocument {
  const { source, technology, withMemory } = spaceOf(document, pairs).basis;
  return { ...document, withMemory, technology: source === 'papers' ? technology : document.technology };
}

/**
 * No action changes a condition that it does not name, unless it brings other points into view of which the papers
 * have none under that condition. `describeMoved` then tells the user.
 */
export function reduceExplorer(
  pairs: readonly PairFigures[],
  document: ExplorerDocument,
  action: ExplorerAction,
): ExplorerDocument {
  const before = fixed(pairs, document);
  const after = apply(pairs, before, action);
  const isSameView = (['algorithm', 'family', 'source'] as const).every((field) => after[field] === before[field]);
  if (isSameView || after.source !== 'papers') return after;
  if (before.source === 'papers' && lacksPaper(filterPairs(pairs, after))) return { ...after, source: 'synthesis' };
  const hasArea = (candidate: ExplorerDocument): boolean =>
    spaceOf(candidate, pairs).simulated.some(({ figures }) => isFigure(figures.area));
  const loosened = [after, { ...after, withMemory: !after.withMemory }, { ...after, technology: null }];
  return fixed(pairs, loosened.find(hasArea) ?? after);
}

/** The conditions that an action changed without naming them. */
export function describeMoved(before: Space, after: Space, action: ExplorerAction): string | undefined {
  const named = action.type === 'set' ? action.changes : {};
  const has = (field: 'withMemory' | 'messageBytes' | 'mode' | 'x' | 'y'): boolean =>
    !(field in named) && { ...before.choices, ...before.basis }[field] !== { ...after.choices, ...after.basis }[field];
  const earlier = before.basis.source === 'papers' ? before.basis.technology : before.choices.technology;
  const { source, technology, withMemory, messageBytes, mode } = after.basis;
  const isElsewhere = source === 'papers' && earlier !== null && earlier !== technology && !('technology' in named);
  const moved = [
    source !== before.basis.source &&
      !('source' in named) &&
      (source === 'papers' ? 'the papers’ figures' : 'our synthesis, since no paper describes them'),
    isElsewhere && technologyName(after.technologies, technology),
    ...describeConditions({
      withMemory: has('withMemory') ? withMemory : undefined,
      messageBytes: has('messageBytes') ? messageBytes : undefined,
      mode: has('mode') ? mode : undefined,
    }),
    (has('x') || has('y')) && `${METRICS[after.choices.y].name} against ${METRICS[after.choices.x].name}`.toLowerCase(),
  ].filter(Boolean);
  return moved.length > 0 ? `To show these points, the plot is now for: ${moved.join('; ')}.` : undefined;
}

const technologyName = (known: readonly Technology[], id: string): string =>
  known.filter((technology) => technology.id === id).map(fullName)[0] ?? 'all technologies';
