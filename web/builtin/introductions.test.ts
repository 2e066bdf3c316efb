import { expect, test } from 'vitest';
import { blake256 } from '../algorithms/blake';
import { chacha } from '../algorithms/chacha';
import { serpent } from '../algorithms/serpent';
import { describeSizes } from '../model/introduction';
import { FURTHER_ALGORITHMS } from './algorithms';
import { FAMILIES } from './families';
import { INTRODUCTIONS } from './introductions';

test('every algorithm that ships has one introduction', () => {
  const run = FAMILIES.flatMap(({ points }) => points.flatMap(({ algorithms }) => algorithms));
  const ids = new Set([...run, ...FURTHER_ALGORITHMS].map(({ id }) => id));
  expect(INTRODUCTIONS.map(({ algorithm }) => algorithm.id).sort()).toEqual([...ids].sort());
});

test.each(INTRODUCTIONS.filter(({ algorithm }) => algorithm.reference))(
  'the introduction to $algorithm.name is whole, and short',
  ({ story, details }) => {
    expect(details?.steps.length).toBeGreaterThanOrEqual(3);
    const words = [story, ...Object.values(details ?? {}).flat()].join(' ').split(' ').length;
    expect(words).toBeGreaterThanOrEqual(100);
    expect(words).toBeLessThanOrEqual(160);
  },
);

test('sizes come from the algorithm, in bits', () => {
  expect([chacha, serpent, blake256].map(describeSizes)).toEqual([
    ['key: 128 or 256 bits', 'IV: 64, 96 or 128 bits', 'rounds: 8, 12 or 20'],
    ['key: 8 to 256 bits', 'block: 128 bits'],
    ['block: 512 bits', 'digest: 256 bits'],
  ]);
});
