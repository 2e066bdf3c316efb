// What a new design can start from.

import type { Algorithm } from '../../../model/algorithm';
import type { Design } from '../../../model/design';
import { plainNameOf } from '../../../model/point';
import { blankSocket } from '../../../workshop/files/blank';
import { TRIVIUM } from '../../../workshop/files/example-sources';
import { MAX_NAME_LENGTH, type Project } from '../../../workshop/files/project';
import { sourceOfDesign } from '../../../workshop/source/source-of';

export const EXAMPLE: Project = {
  name: 'my-trivium',
  source: TRIVIUM,
  // Each divides the warm-up, and all but the first fill whole bytes, so that only the unrolling differs.
  sweep: { parameter: 'Unroll', values: [1, 8, 32, 64, 72, 144, 288] },
};

export const blankProject = (algorithm: Algorithm): Project => ({
  name: `my-${algorithm.id}`,
  source: { files: { 'blank.sv': blankSocket(algorithm) }, parameters: {}, algorithm: algorithm.id },
});

export async function copyOf(design: Design, algorithm?: string): Promise<Project> {
  const { source, point } = design;
  if (source) return { name: plainNameOf(point).slice(0, MAX_NAME_LENGTH), source };
  const runs = point.algorithms.some(({ id }) => id === algorithm);
  return { name: `my-${point.id}`, source: await sourceOfDesign(design, runs ? algorithm : undefined) };
}
