import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MESSAGE_BYTES, STEADY_BYTES } from '../model/measurement';
import { printed } from '../model/paper';
import { formatRatio } from './changes';
import { crossover } from './message-length';
import { paretoFront } from './pareto';
import { judgeLatency, judgeRate } from './verdict';

test('the Pareto front holds exactly the points that nothing dominates', () => {
  const points = fc.array(fc.record({ area: fc.nat(6), rate: fc.nat(6) }));
  fc.assert(
    fc.property(points, (all) => {
      const dominates = (a, b) => a.area <= b.area && a.rate >= b.rate && (a.area < b.area || a.rate > b.rate);
      const front = paretoFront(all, { of: (p) => p.area, better: 'lower' }, { of: (p) => p.rate, better: 'higher' });
      expect(new Set(front)).toEqual(new Set(all.filter((point) => !all.some((other) => dominates(other, point)))));
    }),
  );
});

describe('the crossover', () => {
  const curve = (setupNs, nsPerByte) =>
    MESSAGE_BYTES.map((bytes) => ({ bytes, value: (8 * bytes) / (setupNs + nsPerByte * bytes) }));

  test('is where the faster core has earned back its longer set-up', () => {
    const found = crossover(curve(10, 2), curve(310, 1));
    expect(found.bytes).toBeCloseTo(300);
    expect(found.value).toBeCloseTo(2400 / 610);
    expect(found.betterBeyond).toBe(1);
  });

  test('is found when it falls on a measured length', () => {
    expect(crossover(curve(266, 1), curve(10, 2))).toMatchObject({ bytes: expect.closeTo(256), betterBeyond: 0 });
  });

  test('is absent if one core always leads, or they are equal', () => {
    expect(crossover(curve(10, 1), curve(20, 2))).toBeUndefined();
    expect(crossover(curve(10, 1), curve(10, 1))).toBeUndefined();
  });
});

describe('a verdict', () => {
  const cyclesAt = (bitsPerCycle) => [(8 * (STEADY_BYTES[1] - STEADY_BYTES[0])) / bitsPerCycle, 0];
  const measured = (bitsPerCycle, more = {}) => ({ steady: cyclesAt(bitsPerCycle), firstOutput: [21, 5], ...more });
  const paper = (bitsPerCycle) => ({ bitsPerCycle: printed(bitsPerCycle, 'Table 1') });
  const EXTENSION = { verdict: 'extension', extension: 'a chained instruction' };

  test('allows for the paper’s rounding, but not for one cycle in 172', () => {
    expect(judgeRate(paper(21.33), measured(64 / 3))).toEqual({ kind: 'reproduced' });
    expect(judgeRate(paper(512 / 172), measured(512 / 173))).toEqual({
      kind: 'differs',
      detail: 'Ours is 0.6% slower.',
    });
  });

  test('names the extension behind a match, and the rate without it', () => {
    expect(judgeRate(paper(4), measured(4, { steadyAsDescribed: cyclesAt(128 / 34) }), EXTENSION)).toEqual({
      kind: 'extension',
      detail: 'a chained instruction (3.765 bits/cycle without it)',
    });
  });

  test('names a choice of ours behind a match, and only behind a match', () => {
    const caveat = { verdict: 'reproduced', choice: 'The nop is ours.' };
    expect(judgeRate(paper(4), measured(4), caveat)).toEqual({ kind: 'reproduced', detail: 'The nop is ours.' });
    expect(judgeRate(paper(4), measured(3), caveat)).toEqual({ kind: 'differs', detail: 'Ours is 25.0% slower.' });
  });

  test('is never raised by a caveat', () => {
    expect(judgeRate(paper(4), measured(3), EXTENSION).kind).toBe('differs');
    expect(judgeRate(paper(4), measured(4), { verdict: 'differs', why: 'An approximation.' })).toEqual({
      kind: 'differs',
      detail: 'The rate is the same. An approximation.',
    });
  });

  test('is “quoted only” with nothing to compare', () => {
    expect(judgeRate({}, measured(4)).kind).toBe('quoted');
    expect(judgeRate(paper(4), undefined).kind).toBe('quoted');
  });

  test('on latency counts the periods before the first output', () => {
    expect(judgeLatency({ latencyCycles: printed(20, 'Table 2') }, measured(4)).kind).toBe('reproduced');
    expect(judgeLatency({ latencyCycles: printed(21, 'Table 2') }, measured(4)).kind).toBe('differs');
  });
});

test.each([
  [3, '×3'],
  [0.828, '−17%'],
  [1.004, '+0.4%'],
  [1, 'same'],
])('a ratio of %d reads %s', (ratio, text) => {
  expect(formatRatio(ratio)).toBe(text);
});
