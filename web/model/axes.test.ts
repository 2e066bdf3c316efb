import { expect, test } from 'vitest';
import { DESIGNS, designOf, loadCore } from '../../tests/support/cores';
import { registerBitsFigure } from '../figures/structure';
import { ARCHITECTURE_IDS, architectureNameOf } from './architectures';
import { chooseArchitecture, nearestPoint, slide, stopsOf, variantsAt } from './axes';
import { familiesOf } from './catalogue';

/** The last of some moves of the sliders, each from where the one before has led. */
function afterSliding(from, ...moves) {
  return moves.reduce((last, [axis, value]) => {
    const design = designOf(last?.point.id ?? from);
    return slide(design, design.point.position, axis, value, last);
  }, undefined);
}

test.each([
  ['salsa20-i20', 'h', { h: 4, u: 1 }, 'salsa20-h4-u1'],
  ['salsa20-i20', 'u', { h: 1, u: 5 }, 'salsa20-h5-u5'],
  ['salsa20-h4-u2', 'h', { h: 5, u: 2 }, 'salsa20-h5-u1'],
  ['serpent-comb', 'h', { h: 8, u: 32 }, 'serpent-h8-u8'],
  ['serpent-h32-u2', 'u', { h: 32, u: 1 }, 'serpent-pipe'],
  ['serpent-pipe-dec', 'u', { h: 32, u: 32 }, 'serpent-comb-dec'],
])('from %s, moving %s to %j reaches %s', (from, axis, wanted, to) => {
  const design = designOf(from);
  expect(nearestPoint(design, axis, { ...design.point.position, ...wanted }).id).toBe(to);
});

test.each([
  ['aes-h1-u1', 'Basic iterative'],
  ['aes-h5-u5', 'Loop unrolling'],
  ['aes-h10-u10', 'Loop unrolling'],
  ['aes-h2-u1', 'Outer-round pipelining'],
  ['aes-h10-u5', 'Outer-round pipelining'],
  ['aes-h1-c4', 'Inner-round pipelining'],
  ['aes-h10-c2', 'Mixed pipelining'],
  ['aes-w8', 'Folded'],
  ['hipacc-3k', undefined],
])('the architecture of %s is %s', (id, name) => {
  expect(architectureNameOf(designOf(id).point)).toBe(name);
});

test.each([
  ['aes-h5-u1', 'unrolled', 'aes-h5-u5'],
  ['aes-h1-u1', 'outer', 'aes-h2-u1'],
  ['aes-h1-c4', 'mixed', 'aes-h10-c4'],
  ['aes-h10-u1', 'folded', 'aes-w32'],
  ['serpent-pipe-dec', 'unrolled', 'serpent-comb-dec'],
  ['serpent-pipe', 'inner', undefined],
])('from %s, choosing %s by name reaches %s', (from, architecture, to) => {
  const design = designOf(from);
  expect(chooseArchitecture(design, design.point.position, architecture)?.point.id).toBe(to);
});

test('a move says which other parameters it forced, and why', () => {
  expect(afterSliding('aes-h10-u1', ['c', 2])).toMatchObject({ point: { id: 'aes-h10-c2' }, pushed: [], words: '' });
  expect(afterSliding('aes-h5-u5', ['w', 8])).toMatchObject({
    point: { id: 'aes-w8' },
    pushed: ['h', 'u'],
    words: expect.stringMatching(/hardware went from 5 to 1 and .* stage went from 5 to 1: a folded datapath/),
  });
  expect(afterSliding('aes-h1-c2', ['h', 2]).words).toMatch(/per round went from 2 to 1: AES has no cut point/);
});

test('a parameter that was pushed aside comes back, but not once another slider has been taken up', () => {
  expect(afterSliding('aes-h1-c2', ['h', 2], ['h', 10])).toMatchObject({
    point: { id: 'aes-h10-c2' },
    words: 'Stages per round is back at 2.',
  });
  expect(afterSliding('aes-w32', ['h', 2], ['u', 2], ['h', 1]).point.id).toBe('aes-h1-u1');
});

test.each(familiesOf(DESIGNS).filter(({ axes }) => axes))('the control reaches every point of $name', (family) => {
  const reached = new Set([family.points[0]]);
  for (const point of reached) {
    const [design, here] = [{ family, point }, point.position];
    const next = [
      ...family.axes.flatMap(({ id }) => stopsOf(design, id).map((stop) => slide(design, here, id, stop).point)),
      ...ARCHITECTURE_IDS.flatMap((id) => chooseArchitecture(design, here, id)?.point ?? []),
      ...variantsAt(design, here),
    ];
    for (const other of next) reached.add(other);
  }
  expect(reached.size).toBe(family.points.length);
});

test('sliders offer only the stops that keep the direction of the cipher', () => {
  expect(stopsOf(designOf('serpent-pipe'), 'u')).toEqual([1, 2, 4, 8, 16, 32]);
  expect(stopsOf(designOf('serpent-pipe-dec'), 'u')).toEqual([1, 32]);
  expect(stopsOf(designOf('serpent-pipe-dec'), 'h')).toEqual([32]);
});

test('every point that a slider reaches takes the same options', () => {
  for (const design of DESIGNS.filter(({ point }) => point.position)) {
    const { family, point } = design;
    const optionsAt = (other) => other.algorithms.map((algorithm) => family.options?.(other, algorithm));
    for (const { id } of family.axes ?? []) {
      for (const stop of stopsOf(design, id)) {
        expect(optionsAt(nearestPoint(design, id, { ...point.position, [id]: stop }))).toEqual(optionsAt(point));
      }
    }
  }
});

test('register bits leave out what exists only for display', async () => {
  const { family } = designOf('serpent-pipe');
  const { value } = registerBitsFigure(family, (await loadCore('serpent-pipe')).table);
  const [banks, validBits, key, flags] = [32 * 128, 32, 256 + 2, 2];
  expect(value).toBe(banks + validBits + key + flags);
});
