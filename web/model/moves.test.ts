import { expect, test } from 'vitest';
import { DESIGNS, designOf } from '../../tests/support/cores';
import { distinctPositions } from './axes';
import { familiesOf } from './catalogue';
import { movesOf } from './moves';

test('the whole way, AES has the five moves of a textbook’s figure', () => {
  const moves = movesOf(designOf('aes-h1-u1').family, false);
  expect(moves.map(({ kind, from, to }) => `${kind} ${from.id} ${to.id}`)).toEqual([
    'fold aes-h1-u1 aes-w8',
    'unroll aes-h1-u1 aes-h10-u10',
    'outer aes-h10-u10 aes-h10-u1',
    'inner aes-h1-u1 aes-h1-c4',
    'inner aes-h10-u1 aes-h10-c4',
  ]);
});

test.each(familiesOf(DESIGNS).filter(({ axes }) => axes))(
  'step by step, one move leads to each position of $name but the basic iterative',
  (family) => {
    const others = distinctPositions(family).filter(({ architecture }) => architecture !== 'iterative');
    const ends = movesOf(family, true).map(({ to }) => to.id);
    expect(ends.sort()).toEqual(others.map(({ id }) => id).sort());
  },
);
