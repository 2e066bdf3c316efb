import { type Algorithm, ANY_FUNCTION } from '../model/algorithm';

/** For RTL that is no cipher, such as one round or an adder. Its ports set the sizes, and nothing judges its output. */
export const anyFunction: Algorithm = {
  id: ANY_FUNCTION,
  name: 'Any function',
  kind: 'block',
  blockBytes: 4,
  byteOrder: 'byte k is bits 8k+7:8k of the port',
  examples: [],
};
