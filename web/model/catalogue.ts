import { InputError } from '../base/errors';
import { quote } from '../base/wording';
import type { Algorithm } from './algorithm';
import type { Design, Family } from './design';
import { describeAbsentDesign, isOwnId } from './design-source';
import type { JobInput } from './job-input';
import { requireAlgorithm } from './point';

/** One algorithm on one design. */
export interface Subject extends Design {
  readonly algorithm: Algorithm;
}

/** A subject that has a rate to measure, which a user's own program has not. */
export interface Pair extends Subject {
  /** `DESIGN:ALGORITHM`, as in the routes. */
  readonly key: string;
}

/** The designs on offer, in the order of the menus. It is what gives an id its meaning. */
export interface Catalogue {
  readonly designs: readonly Design[];
  readonly families: readonly Family[];
  readonly pairs: readonly Pair[];
  /** Designs of the user's whose ids have a meaning, though they stand in no menu. */
  readonly unlisted?: readonly Design[];
}

export const pairKey = ({ design, algorithm }: { design: string; algorithm: string }): string =>
  `${design}:${algorithm}`;

export const designOfKey = (key: string): string => key.split(':')[0];

/** One for each id, in order. */
export const familiesOf = (designs: readonly Pick<Design, 'family'>[]): Family[] => [
  ...new Map(designs.map(({ family }) => [family.id, family])).values(),
];

/** The mark of such a design, wherever it stands beside others. */
export const WRONG_OUTPUT = 'wrong output';

export const failsKnownAnswers = ({ failedAlgorithms, algorithm }: Subject): boolean =>
  failedAlgorithms?.includes(algorithm.id) ?? false;

export const catalogueOf = (designs: readonly Design[]): Catalogue => ({
  designs,
  families: familiesOf(designs),
  pairs: designs.flatMap((design) =>
    design.point.algorithms
      .filter(({ kind }) => kind !== 'program')
      .map((algorithm) => ({
        ...design,
        algorithm,
        key: pairKey({ design: design.point.id, algorithm: algorithm.id }),
      })),
  ),
});

export const findDesign = ({ designs, unlisted = [] }: Catalogue, id: string): Design | undefined =>
  [...designs, ...unlisted].find(({ point }) => point.id === id);

export function requireDesign(catalogue: Catalogue, id: string): Design {
  const design = findDesign(catalogue, id);
  if (design) return design;
  if (isOwnId(id)) throw new InputError('design', describeAbsentDesign(id));
  const relatives = catalogue.designs
    .map(({ point }) => point.id)
    .filter((other) => other.split('-')[0] === id.toLowerCase().split('-')[0]);
  const remedy = relatives.length > 0 ? `its family has ${relatives.join(', ')}` : '"cipherscope list" shows them all';
  throw new InputError('design', `no design point is called ${quote(id)}; ${remedy}`);
}

/** What a job's two ids stand for. Throws InputError. */
export function requireSubject(catalogue: Catalogue, ids: Pick<JobInput, 'design' | 'algorithm'>): Subject {
  const design = requireDesign(catalogue, ids.design);
  return { ...design, algorithm: requireAlgorithm(design.point, ids.algorithm) };
}

export interface PairFilter {
  readonly design?: string | null;
  readonly family?: string | null;
  readonly algorithm?: string | null;
}

export const filterPairs = <P extends Pair>(pairs: readonly P[], { design, family, algorithm }: PairFilter): P[] =>
  pairs.filter(
    (pair) =>
      (!design || pair.point.id === design) &&
      (!family || pair.family.id === family) &&
      (!algorithm || pair.algorithm.id === algorithm),
  );

/** What each screen behind the front door first shows. */
export interface Openings {
  readonly bench: Pick<JobInput, 'design' | 'algorithm'>;
  /** Pair keys. */
  readonly lanes: readonly string[];
  /** For a link or a lesson that leaves these out. A first visit shows the whole space instead. */
  readonly explorer: { readonly algorithm: string; readonly selected: readonly string[] };
}
