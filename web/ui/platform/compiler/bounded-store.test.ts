import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bytesIn, surplusOf } from './bounded-store';

test('what stays is the most recently used, and all of it that fits', () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.nat(99)), fc.integer({ min: -50, max: 500 }), (times, room) => {
      const uses = times.map((usedAt) => ({ key: `at ${usedAt}`, bytes: 1 + ((7 * usedAt) % 50), usedAt }));
      const surplus = surplusOf(uses, room);
      const kept = uses.filter(({ key }) => !surplus.includes(key));
      const [latestDropped] = uses.filter(({ key }) => surplus.includes(key)).sort((a, b) => b.usedAt - a.usedAt);
      const keptBytes = kept.reduce((sum, { bytes }) => sum + bytes, 0);
      expect(keptBytes).toBeLessThanOrEqual(Math.max(0, room));
      if (!latestDropped) return;
      expect(keptBytes + latestDropped.bytes).toBeGreaterThan(room);
      expect(kept.filter(({ usedAt }) => usedAt < latestDropped.usedAt)).toEqual([]);
    }),
  );
});

test('a value’s size counts its text and its bytes, however deep', () => {
  const value = { wasm: new Uint8Array(5000), files: new Map([['a', ['x'.repeat(3000)]]]) };
  expect(bytesIn(value) / 8000).toBeCloseTo(1, 1);
});
