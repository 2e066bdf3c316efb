import { expect, test } from 'vitest';
import { DESIGNS, designOf } from '../../../../tests/support/cores';
import { algorithmSought, searchDesigns } from './search';

test.each([
  ['eno3-uu', ['triples-eno3-uu']],
  ['I.x10', ['salsa20-i10']],
  ['  RC4 ', ['intacc', 'intacc-rc4']],
  ['chach', ['coarx-pe1', 'coarx-pe2', 'coarx-pe3']],
  ['fault', ['hipacc-fault', 'triples-eno2-u-fault']],
  ['salsa20 loop of 1', ['salsa20-i20']],
  ['zuc two steps', ['hipacc-zuc-x2']],
  ['hazards', ['intacc', 'intacc-rc4', 'intacc-hc128']],
  ['salsa20 loop of 1/4', ['salsa20-quarter']],
  ['aes inner-round', ['aes-h1-c2', 'aes-h1-c4']],
  ['(enigma[', []],
])('"%s" finds %j', (query, ids) => {
  expect(searchDesigns(DESIGNS, query).map(({ point }) => point.id)).toEqual(ids);
});

test('a search names an algorithm only by the start of its name', () => {
  const sought = (query) => algorithmSought(designOf('hipacc-3k'), query)?.id;
  expect(['snow', 'fault SNOW 3G', 'tables', '3', ''].map(sought)).toEqual([
    'snow3g',
    'snow3g',
    undefined,
    undefined,
    undefined,
  ]);
});
