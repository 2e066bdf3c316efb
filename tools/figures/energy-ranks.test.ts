import { expect, test } from 'vitest';
import { rankCorrelation } from './energy-ranks';

test.each([
  [[1, 2, 3, 4], [5, 60, 700, 8000], 1],
  [[1, 2, 3, 4], [4, 3, 2, 1], -1],
  [[1, 2, 3, 4], [1, 3, 2, 4], 0.8],
  [[1, 2, 2, 4], [1, 2, 3, 4], Math.sqrt(0.9)],
])('the rank correlation of %j and %j is %d', (xs, ys, wanted) => {
  expect(rankCorrelation(xs, ys)).toBeCloseTo(wanted, 9);
});
