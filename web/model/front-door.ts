import type { Catalogue } from './catalogue';
import type { Design, Family } from './design';
import type { JobInput } from './job-input';

/** What the front door says of a family. It is plain data, so that showing it needs none of the family's code. */
export interface FamilyCard {
  /** The family's showcase, and its first algorithm. */
  readonly design: string;
  readonly algorithm: string;
  readonly name: string;
  readonly topic?: string;
  /** "ZUC, SNOW 3G" or "24 ways to build it". */
  readonly contents: string;
}

/** All that the front door knows of the designs. */
export interface FrontDoor {
  /** The points that the live core moves between. */
  readonly catalogue: Catalogue;
  readonly opening: Pick<JobInput, 'design' | 'algorithm'>;
  readonly cards: readonly (FamilyCard & Pick<Design, 'loadThumbnail'>)[];
}

function describeContents({ points }: Family): string {
  const algorithms = new Set(points.flatMap((point) => point.algorithms));
  const names = [...algorithms].filter(({ kind }) => kind !== 'program').map(({ name }) => name);
  if (names.length === 1) return `${points.length} ways to build it`;
  return names.length > 2 ? `${names[0]} and ${names.length - 1} more` : names.join(', ');
}

export const cardOf = ({ family, point }: Design): FamilyCard => ({
  design: point.id,
  algorithm: point.algorithms[0].id,
  name: family.name,
  topic: family.topic,
  contents: describeContents(family),
});
