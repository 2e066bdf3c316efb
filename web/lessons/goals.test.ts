import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scoreGoals } from './goals';

const figure = (value) => ({ label: 'Figure', value, unit: '', origin: 'synthesised', source: '' });
const fast = { figure: 'throughput', bound: 'atLeast', target: 20, marks: 4, near: { within: 10, marks: 1 } };
const small = { figure: 'area', bound: 'atMost', target: 3, marks: 2, needs: 'throughput' };
const frugal = { figure: 'energy', bound: 'atMost', target: 5, marks: 3, isBest: true };

const score = (goals, values, isRight = true) =>
  scoreGoals(goals, Object.fromEntries(Object.entries(values).map(([id, it]) => [id, figure(it)])), isRight).map(
    ({ verdict, marks }) => `${verdict} ${marks}`,
  );

test.each([
  [20, 3, ['met 4', 'met 2']],
  [19.9996, 3.0004, ['met 4', 'met 2']],
  [25, 3.001, ['met 4', 'missed 0']],
  [18, 2, ['near 1', 'held back 0.5']],
  [17.99, 2, ['missed 0', 'held back 0']],
])('%d Gbit/s in %d kGE earns %j', (throughput, area, verdicts) => {
  expect(score([fast, small], { throughput, area })).toEqual(verdicts);
});

test('being the best counts only with all the other goals, wherever it stands', () => {
  expect(score([frugal, fast], { energy: 5, throughput: 20 })).toEqual(['met 3', 'met 4']);
  expect(score([frugal, fast], { energy: 4, throughput: 19 })).toEqual(['held back 0', 'near 1']);
});

test('a goal of no marks still holds back one that needs it', () => {
  const gate = { ...fast, marks: 0, near: undefined };
  expect(score([gate, small], { throughput: 20, area: 3 })).toEqual(['met 0', 'met 2']);
  expect(score([gate, small], { throughput: 19, area: 3 })).toEqual(['missed 0', 'held back 0']);
});

test('a figure that the design lacks misses its goal, and says why', () => {
  expect(scoreGoals([fast], { throughput: 'no paper gives it' }, true)).toMatchObject([
    { verdict: 'missed', marks: 0, reason: 'no paper gives it' },
  ]);
});

test('a better design never earns less, and a wrong one earns nothing', () => {
  const total = (throughput, area, isRight) =>
    scoreGoals([fast, small], { throughput: figure(throughput), area: figure(area) }, isRight).reduce(
      (sum, { marks }) => sum + marks,
      0,
    );
  const upTo = (max) => fc.integer({ min: 0, max: 1000 * max }).map((thousandths) => thousandths / 1000);
  fc.assert(
    fc.property(upTo(30), upTo(5), upTo(5), upTo(1), (throughput, area, faster, larger) => {
      expect(total(throughput + faster, area, true)).toBeGreaterThanOrEqual(total(throughput, area + larger, true));
      expect(total(throughput, area, false)).toBe(0);
    }),
  );
});
